//! Runs C# from its source, and traces where each value comes from.
//!
//! **This crate is internal to `savegate-csharp`, and promises nothing.** Any release may change any
//! of it.
//!
//! [`source`] prepares the text, [`syntax`] parses it, [`model`] resolves names in it and in the
//! [`library`], [`lower`] turns methods into the typed form of [`ir`], and [`machine`] runs that.
//! Each stage uses only those before it. Nothing here opens a file, or knows what a component or a
//! save is: a run reads and writes single values through a [`machine::Host`].

#![allow(
    missing_docs,
    missing_debug_implementations,
    reason = "items are public for one sibling crate, and not as an API"
)]

pub mod ir;
pub mod library;
pub mod lower;
pub mod machine;
pub mod model;
pub mod number;
pub mod source;
pub mod syntax;

/// Runs one level of a recursion whose depth the input decides, on a new stack if need be.
#[inline]
pub fn with_stack<T>(recurse: impl FnOnce() -> T) -> T {
    const RED_ZONE: usize = 192 << 10;
    const GROWTH: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, GROWTH, recurse)
}
