//! The values of a generated case, which can be laid out at any version.

use std::iter;

use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, Entity, ErrorKind, Loss, Record, Value};

use crate::case::{Case, Expected, Place};
use crate::encoding::{self, values_of};
use crate::error::Error;
use crate::implementation::Operation;
use crate::labels::LabelledBytes;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Sample {
    pub(super) is_encode: bool,
    pub(super) records: Vec<Record>,
    /// For a decode, the value of each retired byte.
    pub(super) retired: u8,
    /// For a decode, how many zero bytes follow the last record.
    pub(super) trailing: usize,
}

impl Sample {
    /// One record of zero bytes.
    pub(super) fn zero(codec: &dyn Codec, is_encode: bool) -> Self {
        let mut sample = Self {
            is_encode,
            records: vec![Record::from_fn(codec.schema(), |_, member| {
                member.shape().blank()
            })],
            retired: 0,
            trailing: 0,
        };
        for scalar in sample.scalars() {
            *scalar = like(scalar, 0);
        }
        sample
    }

    /// One record of [`marked_bytes`].
    pub(super) fn marked(
        codec: &dyn Codec,
        context: &Context,
        is_encode: bool,
    ) -> Result<Self, Error> {
        let size = codec.layout(context).map_or(0, |layout| layout.size());
        let records = codec.decode(&marked_bytes(size), &codec.as_stored_if_able(context))?;
        Ok(Self {
            is_encode,
            records,
            retired: 0,
            trailing: 0,
        })
    }

    /// The case that this makes in `context`, with the right answer from `codec`. An encode that has
    /// no one right answer becomes a decode.
    pub(super) fn case(&self, codec: &dyn Codec, context: &Context) -> Result<Case, Error> {
        let as_stored = codec.as_stored_if_able(context);
        let mut bytes = codec.encode(&self.records, context, Loss::Allow)?;
        let layout = codec.layout(&as_stored);
        if let Some(layout) = &layout {
            for record in bytes.chunks_mut(layout.size().max(1)) {
                for slot in layout.slots().iter().filter(|slot| slot.is_retired()) {
                    record[slot.range()].fill(self.retired);
                }
            }
        }
        bytes.extend(iter::repeat_n(0, self.trailing));
        let stored = codec.decode(&bytes, &as_stored).ok();
        // Records of no bytes cannot be counted from them.
        let mut resolved = codec.resolve(&as_stored)?;
        let empty = self
            .records
            .iter()
            .map(|_| resolved.read(&mut Reader::new(&[])).ok());
        let empty: Option<Vec<Record>> = bytes.is_empty().then(|| empty.collect()).flatten();
        if let Some(records) = empty
            .as_ref()
            .or(stored.as_ref())
            .filter(|_| self.is_encode)
            && let Some(bytes) = encoding::required(codec, records, context)
        {
            let expected = Expected::Bytes(LabelledBytes::cut(&bytes, layout.as_ref()));
            let operation = Operation::Encode(values_of(records));
            return Ok(Case::new(codec, context, operation, expected));
        }
        let expected = match codec.decode(&bytes, context) {
            Ok(records) => Expected::records(records, stored.as_deref().map(values_of)),
            Err(error) if error.kind() == ErrorKind::Unsupported => return Err(error.into()),
            Err(error) => Expected::Refusal(Place::of(&error)),
        };
        Ok(Case::new(
            codec,
            context,
            Operation::Decode(bytes),
            expected,
        ))
    }

    /// Every value that is neither a list nor a record.
    pub(super) fn scalars(&mut self) -> Vec<&mut Value> {
        fn gather<'a>(values: &'a mut [Value], scalars: &mut Vec<&'a mut Value>) {
            for value in values {
                match value {
                    Value::List(items) => gather(items, scalars),
                    Value::Record(record) => gather(record.values_mut(), scalars),
                    scalar => scalars.push(scalar),
                }
            }
        }
        let mut scalars = Vec::new();
        for record in &mut self.records {
            gather(record.values_mut(), &mut scalars);
        }
        scalars
    }
}

/// Bytes that differ from their neighbours, and make an ordinary value of any field.
pub(super) fn marked_bytes(count: usize) -> Vec<u8> {
    (1..0x7f).cycle().take(count).collect()
}

/// `number` as a value of the same kind as `scalar`, if that is numeric.
pub(super) fn like(scalar: &Value, number: u8) -> Value {
    match scalar {
        Value::Bool(_) => Value::Bool(number != 0),
        Value::Int(_) => Value::Int(number.into()),
        Value::F32(_) => Value::F32(number.into()),
        Value::F64(_) => Value::F64(number.into()),
        Value::Entity(_) => Value::Entity(Entity::new(number.into())),
        other => other.clone(),
    }
}
