//! x

mod error;
mod ir;
mod library;
mod lower;
mod machine;
mod model;
mod number;
mod project;
mod report;
mod source;
mod subject;
mod syntax;

pub use error::{Error, ErrorKind};
pub use project::Project;
pub use report::{Accepted, Finding, Label, Location, Report, Rule, Severity, TypeReport, Verdict};

/// Runs one level of a recursion whose depth the input decides, on a new stack if need be.
#[inline]
fn with_stack<T>(recurse: impl FnOnce() -> T) -> T {
    const RED_ZONE: usize = 192 << 10;
    const GROWTH: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, GROWTH, recurse)
}
