//! How an answer differs from the right one.

use std::fmt::Display;

use crate::implementation::{FailureKind, TesteeFailure};
use crate::layer::Layer;

/// What is wrong with an answer.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Fault {
    /// The kind of failure, in words that alike failures share.
    pub reason: String,
    /// What is particular to this one. May be empty.
    pub detail: String,
    /// For a decode or an encode, the right answer beside the one given, field by field.
    pub comparison: Vec<FieldComparison>,
    /// For a save, the part of the reader that is at fault.
    pub layer: Option<Layer>,
    /// The last lines that a testee wrote to standard error before it failed to answer.
    pub standard_error: String,
    pub(crate) symptom: Symptom,
    /// The fields that differ, in order.
    pub(crate) fields: Vec<String>,
}

/// One field of a wrong answer. What either side lacks is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldComparison {
    /// The field's name, after its record's index if there are several.
    pub field: String,
    /// The field's right bytes.
    pub expected_bytes: Vec<u8>,
    /// The bytes given, or those of the value given.
    pub actual_bytes: Vec<u8>,
    /// For a decode, the right value as JSON.
    pub expected_value: String,
    /// For a decode, the value given.
    pub actual_value: String,
}

impl FieldComparison {
    /// Whether the two sides differ.
    pub fn differs(&self) -> bool {
        self.expected_bytes != self.actual_bytes || self.expected_value != self.actual_value
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Symptom {
    Values,
    /// The wrong number of records, or of bytes.
    Length,
    Refused,
    Accepted,
    Misplaced,
    Unreadable,
    NoAnswer(FailureKind),
}

impl Symptom {
    /// Findings are named after these words, and known failures store those names.
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Values => "a value is wrong",
            Self::Length => "the answer has the wrong length",
            Self::Refused => "valid input was refused",
            Self::Accepted => "invalid bytes were accepted",
            Self::Misplaced => "the error names the wrong place",
            Self::Unreadable => "the reply does not suit the type",
            Self::NoAnswer(kind) => kind.reason(),
        }
    }
}

impl Fault {
    pub(crate) fn new(symptom: Symptom, detail: impl Display) -> Self {
        Self {
            reason: symptom.reason().to_owned(),
            detail: detail.to_string(),
            comparison: Vec::new(),
            layer: None,
            standard_error: String::new(),
            symptom,
            fields: Vec::new(),
        }
    }

    /// Whether the request was never sent, because the run had given up.
    pub(crate) fn is_not_run(&self) -> bool {
        self.symptom == Symptom::NoAnswer(FailureKind::NotRun)
    }
}

impl From<TesteeFailure> for Fault {
    fn from(failure: TesteeFailure) -> Self {
        Self {
            standard_error: failure.standard_error,
            ..Self::new(Symptom::NoAnswer(failure.kind), failure.detail)
        }
    }
}
