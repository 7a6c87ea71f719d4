//! What a type's reader does, as data. Nothing here runs it: that is the `engine`.
//!
//! A [`Description`] lists the steps of a reader. It comes from [`component!`](crate::component) or
//! from the [catalogue](crate::catalogue). The steps fill a record's *image*: each field at a fixed
//! offset, then scratch space for stored values that still need converting. Strings and lists lie
//! outside it, as [`Variable`]s.

mod guard;
mod nesting;
mod presence;
mod rule;
mod variable;

use std::ops::Range;

pub(crate) use guard::{Guard, Test};
pub use presence::Condition;
pub(crate) use presence::Presence;
#[cfg(feature = "components")]
pub(crate) use rule::apply;
pub(crate) use rule::{Rule, for_each_image, rule};
pub(crate) use variable::{Count, Element, List, Loadable, Product, TextRule, Variable};

use crate::error::Error;
use crate::value::{Record, Schema, Shape, find_part, value_of};
use crate::version::{Context, Tag};
use crate::wire::Writer;

#[derive(Debug)]
pub(crate) struct Description {
    pub(crate) schema: Schema,
    /// A later build's tag, and the longer schema of the saves that have it.
    pub(crate) extension: Option<(Tag, Schema)>,
    /// Where each member of the longest schema lies in the image. A [`Variable`] takes no room.
    pub(crate) places: Vec<Range<usize>>,
    /// Where the fields end and the scratch space begins.
    pub(crate) fields_size: usize,
    /// The image before any step, with each field at its default. It is never empty.
    pub(crate) blank: Vec<u8>,
    pub(crate) steps: Vec<Step>,
    /// Whether a record is more than its image, and so must be read a value at a time.
    pub(crate) is_variable: bool,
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
    /// Refuses the record unless the value that was just read passes the test, for this reason.
    Require(Test, String),
    /// Gives a field what was read into another.
    Copy { from: usize, to: Range<usize> },
    /// Runs once all values have been read.
    Apply {
        name: &'static str,
        rule: Rule,
        operands: Vec<Range<usize>>,
    },
    /// Takes the next string, list or struct that holds either.
    ReadVariable(Variable),
    /// Runs on the strings in these registers, once all values have been read.
    ApplyToText {
        name: &'static str,
        rule: TextRule,
        registers: Vec<usize>,
    },
    /// Says why the newest known build does not load such a record. It is read all the same.
    Refuse(&'static str),
    /// Says why such a record cannot be read here.
    Unknown(&'static str),
    /// Gives the stride of the save's byte filter.
    Filter(usize),
}

impl Description {
    /// Everything that its steps ask about the save, those of its elements included.
    pub(crate) fn conditions(&self) -> Vec<Condition> {
        let mut conditions = Vec::new();
        for step in &self.steps {
            conditions.extend(&step.presence.0);
            if let Action::ReadVariable(variable) = &step.action
                && let Some(element) = variable.element.description()
            {
                conditions.extend(element.conditions());
            }
        }
        conditions
    }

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
            if place.is_empty() {
                continue;
            }
            fields.write_bytes(&self.blank[fields.as_bytes().len()..place.start]);
            (member.shape().write(value, &mut fields))
                .map_err(|error| error.in_field(member.name()))?;
        }
        images.extend_from_slice(fields.as_bytes());
        images.extend_from_slice(&self.blank[fields.as_bytes().len()..]);
        Ok(())
    }
}
