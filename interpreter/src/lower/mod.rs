//! From syntax to the typed form.
//!
//! Lowering never fails. What it cannot resolve becomes foreign code, and only a run shows whether
//! that matters.

mod argument;
mod assign;
mod call;
mod convert;
mod create;
mod disposal;
mod enums;
mod expression;
mod flow;
mod function;
mod gates;
mod lambda;
mod name;
mod operator;
mod overload;
mod pattern;
mod program;
mod provenance;
mod search;
mod statement;
mod statics;
mod stream;
mod transient;

use std::sync::Arc;

pub use program::Program;
pub use search::Body;
pub use transient::Transient;

use crate::ir::{Assignment, Code, Expr, Invocation, Op, Summary};
use crate::model::{Env, FieldId, FunctionId, Ty};
use crate::source::Span;
use crate::syntax::ast::{self, MethodDecl};

/// The state of lowering one body.
struct Lowerer<'a> {
    program: &'a Program,
    env: Env,
    has_this: bool,
    /// The name of the method, or nothing for an initializer.
    method: &'a str,
    /// `None` in a lambda whose result is still to be inferred.
    returns: Option<Ty>,
    is_checked: bool,
    /// What is in scope, the innermost last.
    bindings: Vec<(String, Binding)>,
    /// What a `Receiver` stands for, the innermost last.
    receivers: Vec<Expr>,
    labels: Vec<String>,
    /// The value that each enclosing `switch` tests.
    switches: Vec<Expr>,
    /// The local functions that are being expanded.
    inlining: Vec<Span>,
    slots: usize,
    counts: Counts,
    assignments: Vec<Assignment>,
    fields: Vec<FieldId>,
    calls: Vec<FunctionId>,
    invocations: Vec<Invocation>,
    enum_casts: Vec<(Span, Ty)>,
    /// Whether the next assignment is an entry of an object initializer.
    is_initializing: bool,
}

#[derive(Clone)]
enum Binding {
    Variable(Expr),
    Constant(Expr),
    Function(Arc<MethodDecl>),
}

/// Counts of what has been lowered. Two of them, compared, describe the code in between.
#[derive(Clone, Copy, Default)]
struct Counts {
    expressions: usize,
    variables: usize,
    transfers: usize,
    jumps: usize,
    calls: usize,
}

/// An expression, or one that has to wait for the type that is wanted of it.
#[derive(Clone)]
enum Operand<'s> {
    Ready(Expr),
    Pending(&'s ast::Expr),
}

impl<'a> Lowerer<'a> {
    fn new(program: &'a Program, env: &Env) -> Self {
        Self {
            program,
            env: env.clone(),
            has_this: false,
            method: "",
            returns: Some(Ty::Void),
            is_checked: false,
            bindings: Vec::new(),
            receivers: Vec::new(),
            labels: Vec::new(),
            switches: Vec::new(),
            inlining: Vec::new(),
            slots: 0,
            counts: Counts::default(),
            assignments: Vec::new(),
            fields: Vec::new(),
            calls: Vec::new(),
            invocations: Vec::new(),
            enum_casts: Vec::new(),
            is_initializing: false,
        }
    }

    fn finish(self, body: Expr) -> Code {
        Code {
            body,
            slots: self.slots,
            assignments: self.assignments,
            fields: self.fields,
            calls: self.calls,
            invocations: self.invocations,
            enum_casts: self.enum_casts,
        }
    }

    fn resolve(&self, written: &ast::TypeRef) -> Ty {
        self.program.resolve(written, &self.env)
    }

    fn new_slot(&mut self) -> usize {
        self.slots += 1;
        self.slots - 1
    }

    /// Gives the code that puts `value` in a new slot, and that slot.
    fn spill(&mut self, value: Expr) -> (Expr, Expr) {
        let (slot, ty, span) = (self.new_slot(), value.ty, value.span);
        (
            Expr::new(Op::Declare(slot, Box::new(value)), ty, span),
            Expr::new(Op::Local(slot), ty, span),
        )
    }

    fn spill_value(&mut self, written: &ast::Expr) -> (Expr, Expr) {
        let value = self.value(written);
        self.spill(value)
    }

    /// Brings a variable into scope, and gives the code that initializes it.
    fn declare(&mut self, name: &str, value: Expr, is_by_ref: bool) -> Expr {
        let (declaration, local) = self.spill(value);
        self.bind(name, local.referent_if(is_by_ref));
        declaration
    }

    fn bind(&mut self, name: &str, place: Expr) {
        if name != "_" {
            self.bindings
                .push((name.to_owned(), Binding::Variable(place)));
        }
    }

    fn binding(&self, name: &str) -> Option<&Binding> {
        self.bindings
            .iter()
            .rfind(|(bound, _)| bound == name)
            .map(|(_, binding)| binding)
    }

    fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.bindings.len();
        let lowered = lower(self);
        self.bindings.truncate(outer);
        lowered
    }

    fn measured<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> (T, Summary) {
        let before = self.counts;
        let lowered = lower(self);
        let summary = Summary {
            transfers: self.counts.transfers > before.transfers,
            leaves: self.counts.jumps > before.jumps,
            calls: self.counts.calls > before.calls,
        };
        (lowered, summary)
    }

    /// Whether code that is not lowered names a reader, a writer, or a function that may hold one.
    fn mentions_stream(&self, span: Span) -> bool {
        self.program
            .source(span)
            .words(span)
            .any(|word| match self.binding(word) {
                Some(Binding::Variable(place)) => self.program.is_stream(place.ty),
                Some(Binding::Function(_)) => true,
                _ => false,
            })
    }

    fn unsupported(&mut self, why: &'static str, span: Span) -> Expr {
        self.counts.transfers += 1;
        Expr::new(Op::Unsupported(why), Ty::Unknown, span)
    }

    /// An expression that is not lowered. It is merely unknown, unless it may read or write.
    fn passed_over(&mut self, span: Span) -> Expr {
        self.counts.variables += 1;
        if self.mentions_stream(span) {
            self.unsupported("is not supported", span)
        } else {
            Expr::unknown(Ty::Unknown, span)
        }
    }
}
