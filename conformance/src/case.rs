//! A request with its right answer.

use std::collections::BTreeSet;

use savegate_core::{Codec, Context, Record, Value};
use serde::{Deserialize, Serialize};

use crate::builds::CURRENT;
use crate::compare::{self, Row};
use crate::error::Error;
use crate::fault::{Fault, Symptom};
use crate::implementation::{Answer, Implementation, Operation, Request};
use crate::labels::{LabelledBytes, field_of};

#[derive(Debug, Clone)]
pub(crate) struct Case {
    pub(crate) request: Request,
    pub(crate) expected: Expected,
}

/// The right answer.
#[derive(Debug, Clone)]
pub(crate) enum Expected {
    Records {
        loaded: Vec<Record>,
        /// What the bytes hold, where the game loads something else. Either is right.
        as_stored: Option<Vec<Record>>,
    },
    Bytes(LabelledBytes),
    Tables(serde_json::Value),
    Rows(Vec<Row>),
    Refusal(Place),
}

impl Expected {
    pub(crate) fn records(loaded: Vec<Record>, as_stored: Option<Vec<Record>>) -> Self {
        let as_stored = as_stored.filter(|records| *records != loaded);
        Self::Records { loaded, as_stored }
    }
}

/// Where invalid bytes go wrong, as far as that is known.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Place {
    record: Option<u64>,
    field: Option<String>,
    offset: Option<u64>,
}

impl Place {
    pub(crate) fn of(error: &savegate_core::Error) -> Self {
        Self {
            record: error.record(),
            field: error.field().map(str::to_owned),
            offset: error.offset(),
        }
    }

    /// Whether both give an offset, and they differ in any part.
    fn contradicts(&self, other: &Self) -> bool {
        self.offset.is_some() && other.offset.is_some() && self != other
    }
}

/// A case of a suite.
#[derive(Debug, Clone)]
pub(crate) struct NamedCase {
    pub(crate) name: String,
    pub(crate) about: String,
    /// Whether only a strict run requires it.
    pub(crate) is_recommended: bool,
    pub(crate) case: Case,
}

#[derive(Debug)]
pub(crate) enum Verdict {
    Passed {
        /// The keys of a save's tables that the answer lacked.
        left_out: BTreeSet<String>,
    },
    Skipped(String),
    Failed(Box<Fault>),
}

impl Case {
    pub(crate) fn new(
        codec: &dyn Codec,
        context: &Context,
        operation: Operation,
        expected: Expected,
    ) -> Self {
        let request = Request {
            type_name: codec.type_name().full().to_owned(),
            schema: codec.schema_at(context).clone(),
            context: context.clone(),
            operation,
            is_invalid: matches!(expected, Expected::Refusal(_)),
        };
        Self { request, expected }
    }

    /// The input of an encode, or the right answer to a decode of valid bytes.
    pub(crate) fn records(&self) -> Option<&[Record]> {
        match (&self.request.operation, &self.expected) {
            (Operation::Encode(records), _) => Some(records),
            (_, Expected::Records { loaded, .. }) => Some(loaded),
            _ => None,
        }
    }

    /// The other right answer to a decode, if there is one.
    pub(crate) fn as_stored(&self) -> Option<&[Record]> {
        match &self.expected {
            Expected::Records { as_stored, .. } => as_stored.as_deref(),
            _ => None,
        }
    }

    /// Whether it decodes valid bytes of the newest known build, as any decoder of the type can.
    pub(crate) fn is_current_decode(&self) -> bool {
        matches!(&self.expected, Expected::Records { loaded, .. } if !loaded.is_empty())
            && self.request.context == *CURRENT
    }

    /// Whether any of its records has such a value.
    pub(crate) fn holds(&self, is_wanted: impl Fn(&Value) -> bool) -> bool {
        let mut found = false;
        let records = self.records().into_iter().chain(self.as_stored()).flatten();
        for value in records.flat_map(Record::values) {
            value.for_each_scalar(&mut |scalar| found |= is_wanted(scalar));
        }
        found
    }

    pub(crate) fn put_to(&self, implementation: &mut dyn Implementation) -> Result<Verdict, Error> {
        let (schema, mut left_out) = (&self.request.schema, BTreeSet::new());
        let fault = match (implementation.answer(&self.request)?, &self.expected) {
            (Answer::Skip(reason), _) => return Ok(Verdict::Skipped(reason)),
            (Answer::Missing(failure), _) => Some(failure.into()),
            (Answer::Refusal(error), Expected::Refusal(place)) => {
                let detail = format!("expected {place:?}, but: {error}");
                (place.contradicts(&Place::of(&error)))
                    .then(|| Fault::new(Symptom::Misplaced, detail))
            }
            (Answer::Refusal(error), _) => Some(Fault::new(Symptom::Refused, error)),
            (_, Expected::Refusal(_)) => {
                Some(Fault::new(Symptom::Accepted, "the answer must be an error"))
            }
            (Answer::Unreadable(error), _) => Some(Fault {
                fields: Vec::from_iter(error.field().map(field_of).map(str::to_owned)),
                ..Fault::new(Symptom::Unreadable, error)
            }),
            (Answer::Records(actual), Expected::Records { loaded, as_stored }) => match as_stored {
                Some(stored) if compare::records(schema, stored, &actual).is_none() => None,
                _ => compare::records(schema, loaded, &actual),
            },
            (Answer::Bytes(actual), Expected::Bytes(bytes)) => compare::bytes(bytes, &actual),
            (Answer::Json(actual), Expected::Tables(tables)) => {
                compare::tables(tables, &actual, &mut left_out)
            }
            (Answer::Json(actual), Expected::Rows(rows)) => compare::rows(schema, rows, &actual),
            _ => Some(Fault::new(
                Symptom::Unreadable,
                "it answers another operation",
            )),
        };
        Ok(match fault {
            Some(fault) => Verdict::Failed(Box::new(fault)),
            None => Verdict::Passed { left_out },
        })
    }
}

pub(crate) fn is_signalling_nan(scalar: &Value) -> bool {
    match scalar {
        Value::F32(value) => value.is_nan() && value.to_bits() & 1 << 22 == 0,
        Value::F64(value) => value.is_nan() && value.to_bits() & 1 << 51 == 0,
        _ => false,
    }
}
