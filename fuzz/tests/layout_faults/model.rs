//! The reference as an implementation, into which faults can be put.

use savegate_conformance::{Answer, Error, Implementation, Operation, Request};
use savegate_core::{Context, Entity, ErrorKind, Record, Shape, Value};
use savegate_fuzz::subject::Subject;
use savegate_reference::Type;

/// A decoder or an encoder.
#[derive(Debug, Clone)]
pub(crate) struct Code {
    pub(crate) steps: Type,
    pub(crate) quirk: Option<Quirk>,
}

/// A fault that lies outside the steps.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Quirk {
    AcceptsTrailingBytes,
    /// Each scalar of the field at this path passes through a change.
    Changes(Vec<usize>, Change),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Change {
    OtherSign,
    UnknownBitsMasked,
    CanonicalNan,
    NullAsZero,
}

impl Code {
    pub(crate) fn sound(subject: &Subject) -> Self {
        Self {
            steps: subject.reference.clone(),
            quirk: None,
        }
    }

    pub(crate) fn decode(
        &self,
        subject: &Subject,
        bytes: &[u8],
        context: &Context,
    ) -> Option<Vec<Record>> {
        let read = |bytes| subject.read(&self.steps, bytes, None, context);
        let records = read(bytes).or_else(|cut| match self.quirk {
            Some(Quirk::AcceptsTrailingBytes) => read(&bytes[..cut.record_start]),
            _ => Err(cut),
        });
        Some(self.changed(records.ok()?))
    }

    pub(crate) fn encode(
        &self,
        subject: &Subject,
        records: &[Record],
        context: &Context,
    ) -> Option<Vec<u8>> {
        subject.write(&self.steps, &self.changed(records.to_vec()), context)
    }

    fn changed(&self, mut records: Vec<Record>) -> Vec<Record> {
        if let Some(Quirk::Changes(path, change)) = &self.quirk {
            for record in &mut records {
                change.apply_at(record, path);
            }
        }
        records
    }
}

impl Change {
    fn apply_at(self, record: &mut Record, path: &[usize]) {
        let shape = record.schema().members()[path[0]].shape().clone();
        match &mut record.values_mut()[path[0]] {
            Value::Record(inner) => self.apply_at(inner, &path[1..]),
            value => self.apply(&shape, value),
        }
    }

    fn apply(self, shape: &Shape, value: &mut Value) {
        let other_sign = |integer: savegate_core::Integer, value: i128| {
            let count = 1 << (8 * integer.size());
            value
                + if value < 0 {
                    count
                } else {
                    -count * i128::from(value >= count / 2)
                }
        };
        *value = match (self, shape, &mut *value) {
            (_, Shape::Array(item, _), Value::List(items)) => {
                return items.iter_mut().for_each(|it| self.apply(item, it));
            }
            (Self::OtherSign, Shape::Int(it), Value::Int(value)) => {
                Value::Int(other_sign(*it, *value))
            }
            (Self::OtherSign, Shape::Enum(it), Value::Int(value)) => {
                Value::Int(other_sign(it.integer(), *value))
            }
            (Self::UnknownBitsMasked, Shape::Enum(it), Value::Int(value)) => {
                Value::Int(*value & it.members().fold(0, |bits, (_, it)| bits | it))
            }
            (Self::CanonicalNan, _, Value::F32(it)) if it.is_nan() => Value::F32(f32::NAN),
            (Self::CanonicalNan, _, Value::F64(it)) if it.is_nan() => Value::F64(f64::NAN),
            (Self::NullAsZero, _, Value::Entity(Entity::NULL)) => Value::Entity(Entity::new(0)),
            _ => return,
        };
    }
}

/// Offers one type, with code for each direction.
pub(crate) struct Model<'a> {
    pub(crate) subject: &'a Subject,
    pub(crate) decoder: &'a Code,
    pub(crate) encoder: &'a Code,
}

impl Implementation for Model<'_> {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let (subject, context) = (self.subject, &request.context);
        // Without its place, as from a testee, so that no fault is caught by that alone.
        let refusal = || Answer::Refusal(savegate_core::Error::new(ErrorKind::Malformed, "no"));
        Ok(match &request.operation {
            Operation::Decode(bytes) => {
                (self.decoder.decode(subject, bytes, context)).map_or_else(refusal, Answer::Records)
            }
            Operation::Encode(records) => {
                (self.encoder.encode(subject, records, context)).map_or_else(refusal, Answer::Bytes)
            }
            _ => Answer::Skip(String::new()),
        })
    }
}
