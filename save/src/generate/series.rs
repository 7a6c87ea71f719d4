//! Records that compress about as well as a city's: each value repeats the one before it, or
//! differs from it a little.

use fastrand::Rng;
use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, RecordCodec, Shape};

use crate::Error;

/// How far from the origin a position may wander, in metres.
const MAP_RADIUS: f32 = 7000.0;
/// In how many records of ten a field changes.
const CHANGES_IN_TEN: u8 = 6;

pub(super) struct Series<'a> {
    /// Measures each record, if their sizes vary.
    codec: Option<Box<dyn RecordCodec + 'a>>,
    /// Each value that changes, with its offset, field by field.
    fields: Vec<Vec<(usize, Scalar)>>,
    /// The last record, in its longest form.
    record: Vec<u8>,
    /// A record may refer to the entities below this number.
    targets: u32,
    changes_in_ten: u8,
}

impl<'a> Series<'a> {
    pub(super) fn of_records(codec: &'a dyn Codec, targets: u32) -> Self {
        let context = Context::current();
        let mut eras = codec.history().into_iter();
        let era = eras.find(|era| era.includes(&context));
        let era = era.expect("every type has a current layout");
        let slots = era.layout().slots().iter();
        let fields = slots.map(|slot| {
            let mut values = Vec::new();
            find_scalars(slot.shape(), slot.range().start, &mut values);
            values
        });
        Self {
            codec: (codec.layout(&context).is_none()).then(|| codec.at(&context)),
            targets,
            ..Self::new(fields.collect(), era.layout().size(), CHANGES_IN_TEN)
        }
    }

    /// The cells of a map, in which all values change together.
    pub(super) fn of_cells(cell: &Shape, changes_in_ten: u8) -> Self {
        let mut values = Vec::new();
        let size = find_scalars(cell, 0, &mut values);
        Self::new(vec![values], size, changes_in_ten)
    }

    fn new(fields: Vec<Vec<(usize, Scalar)>>, size: usize, changes_in_ten: u8) -> Self {
        let mut record = vec![0; size];
        // A rotation of all zeros is one that the game would repair.
        for (offset, scalar) in fields.iter().flatten() {
            if *scalar == Scalar::Float {
                record[*offset..][..4].copy_from_slice(&0.7f32.to_le_bytes());
            }
        }
        Self {
            codec: None,
            fields,
            record,
            targets: 1,
            changes_in_ten,
        }
    }

    /// Adds the next record to `output`.
    pub(super) fn append(&mut self, output: &mut Vec<u8>, rng: &mut Rng) -> Result<(), Error> {
        for field in &self.fields {
            if rng.u8(..10) < self.changes_in_ten {
                for (offset, scalar) in field {
                    scalar.change(&mut self.record[*offset..], self.targets, rng);
                }
            }
        }
        let mut reader = Reader::new(&self.record);
        let unused = match &mut self.codec {
            Some(codec) => (codec.skip(&mut reader, &mut |_, _| {})).map(|()| reader.rest().len()),
            None => Ok(0),
        };
        output.extend(&self.record[..self.record.len() - unused?]);
        Ok(())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Scalar {
    Bool,
    Integer,
    Float,
    Entity,
}

impl Scalar {
    /// Changes the value that `bytes` start with.
    fn change(self, bytes: &mut [u8], targets: u32, rng: &mut Rng) {
        match (self, bytes.first_chunk_mut()) {
            (Self::Float, Some(word)) => {
                let moved = f32::from_le_bytes(*word) + f32::from(rng.i8(..)) / 16.0;
                *word = (moved % MAP_RADIUS).to_le_bytes();
            }
            (Self::Entity, Some(word)) => {
                *word = ((u32::from_le_bytes(*word) + rng.u32(1..40)) % targets).to_le_bytes();
            }
            (Self::Bool, _) => bytes[0] = rng.bool().into(),
            _ => bytes[0] = rng.u8(..40),
        }
    }
}

/// Lists the values that change in a `shape` at `offset`, and returns where the shape ends.
fn find_scalars(shape: &Shape, offset: usize, found: &mut Vec<(usize, Scalar)>) -> usize {
    let (scalar, size) = match shape {
        Shape::Array(item, count) => {
            return (0..*count).fold(offset, |at, _| find_scalars(item, at, found));
        }
        Shape::Record(schema) => {
            let members = schema.members().iter();
            return members.fold(offset, |at, member| find_scalars(member.shape(), at, found));
        }
        Shape::Bool | Shape::BoolLanes(_) => (Scalar::Bool, 1),
        Shape::Int(integer) => (Scalar::Integer, integer.size()),
        Shape::Enum(shape) => (Scalar::Integer, shape.integer().size()),
        Shape::F32 => (Scalar::Float, 4),
        Shape::Entity => (Scalar::Entity, 4),
        Shape::F64 => return offset + 8,
        _ => unreachable!("no component holds a {shape}"),
    };
    found.push((offset, scalar));
    offset + size
}
