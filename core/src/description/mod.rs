//! What a type's reader does, as data. Nothing here runs it: that is the `engine`.
//!
//! A [`Description`] lists the steps of a reader. It comes from [`component!`](crate::component) or
//! from the [catalogue](crate::catalogue). The steps fill a record's *image*: each field at a fixed
//! offset, then scratch space for stored values that still need converting.

mod guard;
mod presence;
mod rule;

use std::ops::Range;

pub(crate) use guard::{Guard, Test};
pub use presence::{Condition, Presence};
pub(crate) use rule::{Rule, for_each_image, rule};

use crate::error::Error;
use crate::value::{Record, Schema, Shape, Value};
use crate::version::{Context, Tag};
use crate::wire::{Reader, Writer};

#[derive(Debug)]
pub(crate) struct Description {
    pub(crate) schema: Schema,
    /// A later build's tag, and the longer schema of the saves that have it.
    pub(crate) extension: Option<(Tag, Schema)>,
    /// Where each member of the longest schema lies in the image.
    pub(crate) places: Vec<Range<usize>>,
    /// Where the fields end and the scratch space begins.
    pub(crate) fields_size: usize,
    /// The image before any step, with each field at its default. It is never empty.
    pub(crate) blank: Vec<u8>,
    pub(crate) steps: Vec<Step>,
}

#[derive(Debug, Clone)]
pub(crate) struct Step {
    pub(crate) presence: Presence,
    pub(crate) action: Action,
}

/// Places are offsets in the image.
#[derive(Debug, Clone)]
pub(crate) enum Action {
    /// Takes the next value on the wire.
    Read {
        shape: Shape,
        size: usize,
        /// Its name and place, unless it is retired. It is cut or padded with zeros to fit.
        target: Option<(String, Range<usize>)>,
        guard: Option<Guard>,
    },
    /// Gives a field what was read into another.
    Copy { from: usize, to: Range<usize> },
    /// Runs once all values have been read.
    Apply {
        name: &'static str,
        rule: Rule,
        operands: Vec<Range<usize>>,
    },
    /// Gives the stride of the save's byte filter.
    Filter(usize),
}

impl Description {
    pub(crate) fn schema_at(&self, context: &Context) -> &Schema {
        match &self.extension {
            Some((tag, schema)) if context.has_tag(tag.name()) => schema,
            _ => &self.schema,
        }
    }

    pub(crate) fn longest_schema(&self) -> &Schema {
        (self.extension.as_ref()).map_or(&self.schema, |(_, schema)| schema)
    }

    /// The shape and the place of a field or a part of one, such as `m_Front.m_Position[1]`.
    pub(crate) fn find(&self, path: &str) -> Option<(&Shape, Range<usize>)> {
        let (name, rest) = path.split_at(path.find(['.', '[']).unwrap_or(path.len()));
        let schema = self.longest_schema();
        let index = schema.position(name)?;
        find_part(
            schema.members()[index].shape(),
            self.places[index].clone(),
            rest,
        )
    }

    pub(crate) fn record_of(&self, schema: &Schema, image: &[u8]) -> Record {
        Record::from_fn(schema, |index, member| {
            value_of(member.shape(), &image[self.places[index].clone()])
        })
    }

    pub(crate) fn append_image(&self, record: &Record, images: &mut Vec<u8>) -> Result<(), Error> {
        let (schema, values) = match record.values_for(&self.schema) {
            Ok(values) => (&self.schema, values),
            Err(_) => (
                self.longest_schema(),
                record.values_for(self.longest_schema())?,
            ),
        };
        let mut fields = Writer::with_capacity(self.blank.len());
        for ((member, place), value) in schema.members().iter().zip(&self.places).zip(values) {
            fields.write_bytes(&self.blank[fields.as_bytes().len()..place.start]);
            (member.shape().write(value, &mut fields))
                .map_err(|error| error.in_field(member.name()))?;
        }
        images.extend_from_slice(fields.as_bytes());
        images.extend_from_slice(&self.blank[fields.as_bytes().len()..]);
        Ok(())
    }
}

fn find_part<'a>(
    shape: &'a Shape,
    place: Range<usize>,
    path: &str,
) -> Option<(&'a Shape, Range<usize>)> {
    if path.is_empty() {
        return Some((shape, place));
    }
    parts(shape, place.start).into_iter().find_map(|part| {
        let rest = path.strip_prefix(&part.suffix)?;
        find_part(part.shape, part.place, rest)
    })
}

/// A lane of a vector, or a field of a nested type.
pub(crate) struct Part<'a> {
    /// `[1]` or `.m_Lane`.
    pub(crate) suffix: String,
    pub(crate) shape: &'a Shape,
    pub(crate) place: Range<usize>,
}

/// The parts of a value of `shape` that starts at `offset`. A scalar has none.
pub(crate) fn parts(shape: &Shape, mut offset: usize) -> Vec<Part<'_>> {
    let named: Vec<(String, &Shape)> = match shape {
        Shape::Array(item, count) => (0..*count).map(|at| (format!("[{at}]"), &**item)).collect(),
        Shape::Record(schema) => (schema.members().iter())
            .map(|member| (format!(".{}", member.name()), member.shape()))
            .collect(),
        _ => Vec::new(),
    };
    let place = |(suffix, shape): (_, _)| {
        let start = offset;
        offset += Shape::blank_bytes(shape).len();
        Part {
            suffix,
            shape,
            place: start..offset,
        }
    };
    named.into_iter().map(place).collect()
}

/// The value in a declared field's bytes.
pub(crate) fn value_of(shape: &Shape, bytes: &[u8]) -> Value {
    shape
        .read(&mut Reader::new(bytes))
        .expect("a declared shape reads any bytes of its size")
}
