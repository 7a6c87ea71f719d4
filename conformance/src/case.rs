//! A request with its right answer.

use std::sync::LazyLock;

use savegate_core::{Codec, Context, Layout, Record, Value, tags};
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Symptom};
use crate::{Answer, Error, Implementation, Operation, Request};

#[derive(Debug, Clone)]
pub(crate) struct Case {
    pub(crate) request: Request,
    /// The input of a decode, or the output of an encode.
    pub(crate) bytes: LabelledBytes,
    /// The output of a decode, or the input of an encode; or where a decode must fail.
    pub(crate) records: Result<Vec<Record>, Place>,
    /// What the bytes hold, where the game loads something else. A decode may give either.
    pub(crate) as_stored: Option<Vec<Record>>,
}

/// Where invalid bytes go wrong.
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

/// Bytes cut into fields, each under a label for people.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct LabelledBytes(pub(crate) Vec<(String, Vec<u8>)>);

impl LabelledBytes {
    /// Cuts records by their layout, if they have a fixed one.
    pub(crate) fn cut(mut bytes: &[u8], layout: Option<&Layout>) -> Self {
        let Some(layout) = layout else {
            return Self(vec![("(records)".to_owned(), bytes.to_vec())]);
        };
        let count = bytes.len().checked_div(layout.size()).unwrap_or(0);
        let mut parts = Vec::new();
        for index in 0..count {
            for slot in layout.slots() {
                let (part, rest) = bytes.split_at(slot.range().len());
                parts.push((label(slot.name(), index, count), part.to_vec()));
                bytes = rest;
            }
        }
        if !bytes.is_empty() {
            parts.push(("(trailing)".to_owned(), bytes.to_vec()));
        }
        Self(parts)
    }

    pub(crate) fn joined(&self) -> Vec<u8> {
        self.0.iter().flat_map(|(_, part)| part).copied().collect()
    }
}

/// A field's label, with its record's index if there are several.
pub(crate) fn label(field: &str, record: usize, records: usize) -> String {
    if records > 1 {
        format!("[{record}] {field}")
    } else {
        field.to_owned()
    }
}

/// The field of a record that a [`label`], or the path of one of its parts, lies in.
pub(crate) fn field_of(label: &str) -> &str {
    let path = label.split_once("] ").map_or(label, |(_, path)| path);
    path.split(['.', '[']).next().unwrap_or(path)
}

pub(crate) static CURRENT: LazyLock<Context> = LazyLock::new(Context::current);

/// Whether the context is no later than the newest known build, and has no later build's tag.
pub(crate) fn is_confirmed(context: &Context) -> bool {
    let later_tags = &tags::ALL[CURRENT.tags().len()..];
    context.version() <= CURRENT.version()
        && !later_tags.iter().any(|it| context.has_tag(it.name()))
}

#[derive(Debug)]
pub(crate) enum Verdict {
    Passed,
    Skipped(String),
    Failed(Box<Fault>),
}

impl Case {
    pub(crate) fn decode(
        codec: &dyn Codec,
        context: &Context,
        bytes: LabelledBytes,
        records: Result<Vec<Record>, Place>,
    ) -> Self {
        Self::new(
            codec,
            context,
            Operation::Decode(bytes.joined()),
            bytes,
            records,
        )
    }

    pub(crate) fn encode(
        codec: &dyn Codec,
        context: &Context,
        records: Vec<Record>,
        bytes: LabelledBytes,
    ) -> Self {
        Self::new(
            codec,
            context,
            Operation::Encode(records.clone()),
            bytes,
            Ok(records),
        )
    }

    fn new(
        codec: &dyn Codec,
        context: &Context,
        operation: Operation,
        bytes: LabelledBytes,
        records: Result<Vec<Record>, Place>,
    ) -> Self {
        let request = Request {
            type_name: codec.type_name().full().to_owned(),
            schema: codec.schema_at(context).clone(),
            context: context.clone(),
            operation,
            is_invalid: records.is_err(),
        };
        Self {
            request,
            bytes,
            records,
            as_stored: None,
        }
    }

    /// Accepts these records too, if they differ from the expected ones.
    pub(crate) fn or_as_stored(self, records: Option<Vec<Record>>) -> Self {
        Self {
            as_stored: records.filter(|records| self.records.as_ref() != Ok(records)),
            ..self
        }
    }

    /// Whether a testee that follows the newest known build can be held to it.
    pub(crate) fn is_confirmed(&self) -> bool {
        is_confirmed(&self.request.context)
    }

    /// Whether it decodes valid bytes of the newest known build, as any decoder of the type can.
    pub(crate) fn is_current_decode(&self) -> bool {
        matches!(self.request.operation, Operation::Decode(_))
            && self.records.as_ref().is_ok_and(|it| !it.is_empty())
            && self.request.context == *CURRENT
    }

    pub(crate) fn holds_signalling_nan(&self) -> bool {
        self.holds(is_signalling)
    }

    /// Whether either right answer has such a value.
    pub(crate) fn holds(&self, is_wanted: impl Fn(&Value) -> bool) -> bool {
        let mut found = false;
        let records = self.records.iter().chain(&self.as_stored).flatten();
        for value in records.flat_map(Record::values) {
            value.for_each_scalar(&mut |scalar| found |= is_wanted(scalar));
        }
        found
    }

    pub(crate) fn put_to(&self, implementation: &mut dyn Implementation) -> Result<Verdict, Error> {
        let is_decode = matches!(self.request.operation, Operation::Decode(_));
        let fault = match (implementation.answer(&self.request)?, &self.records) {
            (Answer::Skip(reason), _) => return Ok(Verdict::Skipped(reason)),
            (Answer::Mishap(failure), _) => Some(Fault::of_failure(self, failure)),
            (Answer::Refusal(error), Err(place)) => {
                place.contradicts(&Place::of(&error)).then(|| {
                    Fault::new(
                        self,
                        Symptom::Misplaced,
                        format!("expected {place:?}, but: {error}"),
                    )
                })
            }
            (Answer::Refusal(error), Ok(_)) => Some(Fault::new(self, Symptom::Refused, error)),
            (_, Err(_)) => Some(Fault::new(
                self,
                Symptom::Accepted,
                "the answer must be an error",
            )),
            (Answer::Unreadable(error), _) => Some(Fault::of_unreadable(self, &error)),
            (Answer::Records(actual), Ok(expected)) if is_decode => {
                let as_stored = self.as_stored.as_ref();
                Fault::of_records(self, expected, &actual).filter(|_| {
                    as_stored.is_none_or(|it| Fault::of_records(self, it, &actual).is_some())
                })
            }
            (Answer::Bytes(actual), _) if !is_decode => Fault::of_bytes(self, &actual),
            _ => Some(Fault::new(
                self,
                Symptom::Unreadable,
                "it answers the other operation",
            )),
        };
        Ok(fault.map(Box::new).map_or(Verdict::Passed, Verdict::Failed))
    }
}

pub(crate) fn is_signalling(scalar: &Value) -> bool {
    match scalar {
        Value::F32(value) => value.is_nan() && value.to_bits() & 1 << 22 == 0,
        Value::F64(value) => value.is_nan() && value.to_bits() & 1 << 51 == 0,
        _ => false,
    }
}
