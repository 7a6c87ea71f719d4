//! How an answer differs from the right one.

use std::fmt::Display;

use savegate_core::wire::Writer;
use savegate_core::{Record, Shape, Value};

use crate::case::{Case, field_of, label};
use crate::implementation::FailureKind;
use crate::{Request, TesteeFailure};

/// What is wrong with an answer.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Fault {
    /// What was asked.
    pub request: Request,
    /// The kind of failure, in words that alike failures share.
    pub reason: String,
    /// What is particular to this one. May be empty.
    pub detail: String,
    /// The right answer beside the one given, where they can be compared.
    pub rows: Vec<Row>,
    /// The last lines that a testee wrote to standard error before it failed to answer.
    pub standard_error: String,
    pub(crate) symptom: Symptom,
    /// The fields that differ, in order.
    pub(crate) fields: Vec<String>,
}

/// One field of a [`Fault`]. What either side lacks is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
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

impl Row {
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

/// The most records beyond the expected ones that are shown.
const SURPLUS_SHOWN: usize = 2;

impl Fault {
    pub(crate) fn new(case: &Case, symptom: Symptom, detail: impl Display) -> Self {
        Self {
            request: case.request.clone(),
            reason: symptom.reason().to_owned(),
            detail: detail.to_string(),
            rows: Vec::new(),
            standard_error: String::new(),
            symptom,
            fields: Vec::new(),
        }
    }

    pub(crate) fn of_failure(case: &Case, failure: TesteeFailure) -> Self {
        Self {
            standard_error: failure.standard_error,
            ..Self::new(case, Symptom::NoAnswer(failure.kind), failure.detail)
        }
    }

    pub(crate) fn of_unreadable(case: &Case, error: &savegate_core::Error) -> Self {
        let field = error.field().map(field_of);
        Self {
            fields: field.map(str::to_owned).into_iter().collect(),
            ..Self::new(case, Symptom::Unreadable, error)
        }
    }

    pub(crate) fn of_records(case: &Case, expected: &[Record], actual: &[Record]) -> Option<Self> {
        if expected == actual {
            return None;
        }
        let count = actual
            .len()
            .clamp(expected.len(), expected.len() + SURPLUS_SHOWN);
        let mut rows = Vec::new();
        for index in 0..count {
            for member in case.request.schema.members() {
                let [
                    (expected_bytes, expected_value),
                    (actual_bytes, actual_value),
                ] = [expected, actual]
                    .map(|records| records.get(index)?.get(member.name()))
                    .map(|value| {
                        value
                            .map(|value| shown(member.shape(), value))
                            .unwrap_or_default()
                    });
                let field = label(member.name(), index, count);
                rows.push(Row {
                    field,
                    expected_bytes,
                    actual_bytes,
                    expected_value,
                    actual_value,
                });
            }
        }
        // Records of another schema may still agree on every field of this one.
        (expected.len() != actual.len() || rows.iter().any(Row::differs))
            .then(|| Self::of_rows(case, rows, "records", [expected.len(), actual.len()]))
    }

    pub(crate) fn of_bytes(case: &Case, actual: &[u8]) -> Option<Self> {
        let expected = case.bytes.joined();
        if expected == actual {
            return None;
        }
        let mut rest = actual;
        let mut row = |field: &str, expected: &[u8], length: usize| {
            let taken;
            (taken, rest) = rest.split_at(length.min(rest.len()));
            Row {
                field: field.to_owned(),
                expected_bytes: expected.to_vec(),
                actual_bytes: taken.to_vec(),
                ..Row::default()
            }
        };
        let mut rows: Vec<Row> = (case.bytes.0.iter())
            .map(|(label, bytes)| row(label, bytes, bytes.len()))
            .collect();
        rows.extend(Some(row("(surplus)", &[], 32)).filter(Row::differs));
        Some(Self::of_rows(
            case,
            rows,
            "bytes",
            [expected.len(), actual.len()],
        ))
    }

    fn of_rows(case: &Case, rows: Vec<Row>, unit: &str, [expected, actual]: [usize; 2]) -> Self {
        if expected != actual {
            let detail = format!("the number of {unit} is {actual}, and should be {expected}");
            return Self {
                rows,
                ..Self::new(case, Symptom::Length, detail)
            };
        }
        let mut fields = Vec::new();
        add_new(
            &mut fields,
            rows.iter()
                .filter(|row| row.differs())
                .map(|row| field_of(&row.field)),
        );
        Self {
            reason: format!("{} is wrong", fields[0]),
            rows,
            fields,
            ..Self::new(case, Symptom::Values, "")
        }
    }
}

/// A value's bytes and its JSON.
fn shown(shape: &Shape, value: &Value) -> (Vec<u8>, String) {
    let mut writer = Writer::new();
    let bytes = shape
        .write(value, &mut writer)
        .map(|()| writer.into_bytes());
    (bytes.unwrap_or_default(), value.to_string())
}

/// Appends the names that `fields` lacks.
pub(crate) fn add_new(fields: &mut Vec<String>, names: impl IntoIterator<Item = impl AsRef<str>>) {
    for name in names {
        if !fields.iter().any(|field| field == name.as_ref()) {
            fields.push(name.as_ref().to_owned());
        }
    }
}
