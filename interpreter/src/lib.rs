//! Runs C# from its source, and traces where each value comes from.
//!
//! **This crate is internal to `savegate-csharp`, and promises nothing.** Any release may change
//! any of it.
//!
//! `source` prepares the text, `syntax` parses it, `model` resolves names in it and in the
//! `library`, `lower` turns methods into the typed form of `ir`, and `machine` runs that.
//! Each stage uses only those before it. Nothing here opens a file, or knows what a component or a
//! save is: a run reads and writes single values through a [`Host`].

#![allow(
    missing_docs,
    missing_debug_implementations,
    reason = "items are public for one sibling crate, and not as an API"
)]

mod ir;
mod library;
mod lower;
mod machine;
mod model;
mod number;
mod source;
mod syntax;

pub use ir::{Code, Constant, Expr, Invocation, Op};
pub use lower::{Body, Program, Transient};
pub use machine::{
    Address, Cause, Comparison, Data, Documents, Host, Machine, Memory, NoStream, ObjectId,
    Occasion, Origin, Site, StandIns, Stop, Test, Trace, Value,
};
pub use model::{Collection, DefId, Definition, Env, FieldId, Form, FunctionId, Ty, TypeId, Wire};
pub use number::{BinaryOp, Prim};
pub use source::{Assembly, InputFile, Source, Span, has_word};
pub use syntax::ast::{CONSTRUCTOR, ExprKind, Modifier, TypeDecl, TypeKind};

/// Runs one level of a recursion whose depth the input decides, on a new stack if need be.
#[inline]
pub fn with_stack<T>(recurse: impl FnOnce() -> T) -> T {
    const RED_ZONE: usize = 192 << 10;
    const GROWTH: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, GROWTH, recurse)
}
