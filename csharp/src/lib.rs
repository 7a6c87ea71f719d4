//! Runs the serializers of Cities: Skylines II mods from their C# source, and finds their faults.

mod error;
mod report;

pub use error::{Error, ErrorKind};
pub use report::{Accepted, Finding, Label, Location, Report, Rule, Severity, TypeReport, Verdict};
