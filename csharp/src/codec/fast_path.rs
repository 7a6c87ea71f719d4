//! Reading a record without the interpreter, along a path that it has taken before.
//!
//! A trace shows which reads steered the reader, and which were only copied into fields. Any record
//! that has the same bytes in the first kind takes the same path, so its fields can be filled at
//! once. A record that differs, or that is cut short, is left to the interpreter.

use std::ops::Range;

use savegate_core::wire::{Hash128, Reader};
use savegate_core::{self as core, Entity, Record, Schema};
use savegate_interpreter::{Data, Prim, Value, Wire};

use super::view::{Fields, Member, View, low_word};
use crate::run::{Load, Read};

pub(super) struct FastPath {
    /// The record that was traced.
    example: Vec<u8>,
    /// Where a record must equal it, and where it need not.
    tested: Vec<Range<usize>>,
    free: Vec<Range<usize>>,
    schema: Schema,
    parts: Vec<Part>,
}

/// Where one value of a record comes from.
enum Part {
    Constant(core::Value),
    Number {
        position: Position,
        to: Prim,
        view: View,
    },
    Entity(Position),
    Hash([Position; 4]),
    List(Vec<Part>),
    Record(Schema, Vec<Part>),
}

/// A number at a fixed place.
#[derive(Clone, Copy)]
struct Position {
    offset: usize,
    prim: Prim,
}

impl FastPath {
    /// The path of a load of `example`, if it has a fixed size and worked nothing out from a value
    /// that may differ.
    pub(super) fn of(example: &[u8], load: &Load, fields: &Fields) -> Option<Self> {
        let (memory, this) = &load.instance;
        // Which item a key or an index picks is not traced.
        if load.stop.is_some() || load.consumed != example.len() || memory.has_collections() {
            return None;
        }
        let (mut tested, mut free) = (Vec::new(), Vec::new());
        for read in &load.reads {
            let Position { offset, prim } = Position::of(read)?;
            if read.is_tested {
                &mut tested
            } else {
                &mut free
            }
            .push(offset..offset + prim.size());
        }
        Some(Self {
            example: example.to_vec(),
            tested,
            free,
            schema: fields.schema.clone(),
            parts: Part::of_fields(fields, this, load)?,
        })
    }

    /// The next record, if it is whole and takes this path. Otherwise `reader` stays where it is.
    #[inline]
    pub(super) fn read(&self, reader: &mut Reader<'_>) -> Option<Record> {
        let bytes = reader.rest().get(..self.example.len())?;
        if self
            .tested
            .iter()
            .any(|range| bytes[range.clone()] != self.example[range.clone()])
        {
            return None;
        }
        reader.read_bytes(bytes.len()).ok()?;
        Some(record(&self.schema, &self.parts, bytes))
    }

    /// Records on this path, to hold against the interpreter. A trace takes a chain of casts for a
    /// copy, and these values do not survive one that loses anything.
    pub(super) fn trials(&self) -> impl Iterator<Item = Vec<u8>> {
        const SIGNALLING_NANS: u64 = 0x7ff0_0000_7f80_0001;
        let patterns = [
            0,
            u64::MAX,
            SIGNALLING_NANS,
            0x7f7f_7f7f_7f7f_7f7f,
            0x8181_8181_8181_8181,
        ];
        let filled = |pattern: u64| {
            let mut bytes = self.example.clone();
            for range in &self.free {
                bytes[range.clone()].copy_from_slice(&pattern.to_le_bytes()[..range.len()]);
            }
            bytes
        };
        patterns
            .map(filled)
            .into_iter()
            .chain([self.example.clone()])
    }
}

#[inline]
fn record(schema: &Schema, parts: &[Part], bytes: &[u8]) -> Record {
    Record::from_fn(schema, |index, _| parts[index].value(bytes))
}

impl Position {
    fn of(read: &Read) -> Option<Self> {
        let wire = read
            .wire
            .filter(|wire| !matches!(wire, Wire::Text | Wire::Prim(Prim::Char)))?;
        Some(Self {
            offset: read.offset,
            prim: wire.prim(),
        })
    }

    /// The number as the interpreter holds it.
    #[inline]
    fn bits(self, record: &[u8]) -> u64 {
        let raw = match record[self.offset..][..self.prim.size()] {
            [a] => a.into(),
            [a, b] => u16::from_le_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
            ref bytes => bytes.first_chunk().copied().map_or(0, u64::from_le_bytes),
        };
        if self.prim.is_float() {
            raw
        } else {
            self.prim.of_int(raw.into())
        }
    }
}

impl Part {
    fn of_fields(fields: &Fields, instance: &Value, load: &Load) -> Option<Vec<Self>> {
        let part = |(member, value): (&Member, Option<&Value>)| match value {
            Some(value) => Self::of(&member.view, value, load),
            None => Some(Self::Constant(member.view.shape().blank())),
        };
        fields
            .values(instance, &load.instance.0)
            .map(part)
            .collect()
    }

    fn of(view: &View, value: &Value, load: &Load) -> Option<Self> {
        let each = |view, values: &[Value]| {
            values
                .iter()
                .map(|value| Self::of(view, value, load))
                .collect::<Option<_>>()
        };
        let constant = || view.show(value, &load.instance.0).ok().map(Self::Constant);
        let is_fixed = |value: &Value| {
            load.trace
                .sources(value.first_origin())
                .all(|read| load.reads[read].is_tested)
        };
        let position =
            |value: &Value| Position::of(load.reads.get(value.first_origin().copy_of()?)?);
        Some(match (view, &value.data) {
            (_, Data::Null | Data::Lazy) => constant()?,
            (View::Record(fields), _) => {
                Self::Record(fields.schema.clone(), Self::of_fields(fields, value, load)?)
            }
            (View::Lanes(lane, _), Data::Struct(lanes)) => Self::List(each(lane, lanes)?),
            (View::Wrapper(inner), Data::Struct(fields)) => Self::of(inner, fields.first()?, load)?,
            (View::Nullable(item), _) => Self::List(each(item, std::slice::from_ref(value))?),
            (View::Hash, Data::Struct(fields)) => match &fields.first()?.data {
                Data::Struct(words) if words.iter().all(is_fixed) => constant()?,
                Data::Struct(words) => Self::Hash(
                    words
                        .iter()
                        .map(position)
                        .collect::<Option<Vec<_>>>()?
                        .try_into()
                        .ok()?,
                ),
                _ => return None,
            },
            _ if is_fixed(value) => constant()?,
            (View::Entity, _) => Self::Entity(position(value)?),
            (View::Prim(to) | View::Enum { declared: to, .. }, _) => Self::Number {
                position: position(value)?,
                to: *to,
                view: view.clone(),
            },
            _ => return None,
        })
    }

    #[inline]
    fn value(&self, bytes: &[u8]) -> core::Value {
        match self {
            Self::Constant(value) => value.clone(),
            Self::Number { position, to, view } if position.prim == *to => {
                view.show_bits(position.bits(bytes))
            }
            Self::Number { position, to, view } => view.show_bits(
                position
                    .prim
                    .cast(position.bits(bytes), *to, false)
                    .unwrap_or_default(),
            ),
            Self::Entity(position) => {
                core::Value::Entity(Entity::new(low_word(position.bits(bytes)).cast_signed()))
            }
            Self::Hash(words) => {
                core::Value::Hash(Hash128(words.map(|word| low_word(word.bits(bytes)))))
            }
            Self::List(parts) => {
                core::Value::List(parts.iter().map(|part| part.value(bytes)).collect())
            }
            Self::Record(schema, parts) => core::Value::Record(record(schema, parts, bytes)),
        }
    }
}
