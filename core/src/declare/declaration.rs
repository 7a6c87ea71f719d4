//! A component's description at run time, which is also its codec.

use std::ops::Range;

use super::Field;
use super::plan::{Plan, RecordError, value_of};
use crate::wire::{Reader, Writer};
use crate::{
    Codec, Context, Error, Layout, Loss, Member, Period, Record, RecordCodec, Schema, Tag,
    Threshold, TypeName,
};

/// What [`component!`](crate::component) says of a type. A `&Declaration` is a [`Codec`].
#[derive(Debug)]
pub struct Declaration {
    name: TypeName,
    filter_stride: Option<usize>,
    schema: Schema,
    /// Where each member of the schema lies in the image.
    places: Vec<Range<usize>>,
    image_size: usize,
    /// Oldest first.
    thresholds: Vec<Threshold>,
    tags: Vec<Tag>,
    /// One for each era of each set of tags, with the tags as the bits of the set's index.
    periods: Vec<(Period, Plan)>,
}

impl Declaration {
    #[doc(hidden)]
    pub fn new(
        name: TypeName,
        filter_stride: Option<usize>,
        image_size: usize,
        fields: &[Field],
    ) -> Self {
        let (mut thresholds, mut tags) = (Vec::new(), Vec::new());
        for presence in fields.iter().map(|field| &field.presence) {
            thresholds.extend(presence.thresholds.iter().map(|(threshold, _)| *threshold));
            tags.extend(presence.tags.iter().map(|(tag, _)| *tag));
        }
        thresholds.sort_by_key(|threshold| threshold.version());
        thresholds.dedup_by_key(|threshold| threshold.version());
        tags.sort_by_key(|tag| tag.name());
        tags.dedup();

        let mut periods = Vec::new();
        for tag_set in 0..1usize << tags.len() {
            for era in 0..=thresholds.len() {
                let mut period = Period::new(
                    thresholds[..era].last().copied(),
                    thresholds.get(era).copied(),
                    (0..)
                        .zip(&tags)
                        .map(|(bit, tag)| (*tag, tag_set >> bit & 1 == 1))
                        .collect(),
                    Layout::new(Vec::new(), Vec::new()),
                );
                let plan = Plan::new(fields, image_size, &period.context());
                period.layout = plan.layout.clone();
                periods.push((period, plan));
            }
        }

        let (schema, places): (Vec<_>, _) = fields
            .iter()
            .filter_map(|field| {
                let (name, place) = field.member.clone()?;
                Some((Member::new(name, field.shape.clone()), place))
            })
            .unzip();
        let schema = schema.into_iter().collect();
        Self {
            name,
            filter_stride,
            schema,
            places,
            image_size,
            thresholds,
            tags,
            periods,
        }
    }

    pub(super) fn plan(&self, context: &Context) -> &Plan {
        let era = self
            .thresholds
            .partition_point(|threshold| threshold.version() <= context.version());
        let tag_set = self.tags.iter().rfold(0, |set, tag| {
            2 * set + usize::from(context.has_tag(tag.name()))
        });
        &self.periods[tag_set * (self.thresholds.len() + 1) + era].1
    }

    pub(super) fn record_of(&self, image: &[u8]) -> Record {
        Record::from_fn(&self.schema, |index, member| {
            value_of(member.shape(), &image[self.places[index].clone()])
        })
    }

    pub(super) fn image_of(&self, record: &Record) -> Result<Vec<u8>, Error> {
        let mut image = Writer::new();
        let members = self.schema.members().iter().zip(&self.places);
        for ((member, place), value) in members.zip(record.values_for(&self.schema)?) {
            for _padding in image.as_bytes().len()..place.start {
                image.write(0u8);
            }
            member
                .shape()
                .write(value, &mut image)
                .map_err(|error| error.in_field(member.name()))?;
        }
        let mut image = image.into_bytes();
        image.resize(self.image_size, 0);
        Ok(image)
    }

    #[cold]
    pub(super) fn locate(&self, (index, error): RecordError, context: &Context) -> Error {
        error.in_record(&self, context, index as u64)
    }
}

impl Codec for &Declaration {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn schema(&self) -> &Schema {
        &self.schema
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        Box::new(Resolved {
            declaration: self,
            plan: self.plan(context),
            scratch: Vec::new(),
        })
    }

    fn layout(&self, context: &Context) -> Option<Layout> {
        Some(self.plan(context).layout.clone())
    }

    fn history(&self) -> Vec<Period> {
        self.periods
            .iter()
            .map(|(period, _)| period.clone())
            .collect()
    }

    fn filter_stride(&self, _context: &Context) -> Option<usize> {
        self.filter_stride
    }

    // The whole block at once, so that this runs the vector loop just as the typed decoder does.
    fn decode(&self, bytes: &[u8], context: &Context) -> Result<Vec<Record>, Error> {
        let mut images: Vec<u8> = Vec::new();
        self.plan(context)
            .decode(bytes, &mut images)
            .map_err(|error| {
                self.locate(error, context)
                    .in_block(self, bytes.len() as u64)
            })?;
        Ok(images
            .chunks(self.image_size)
            .map(|image| self.record_of(image))
            .collect())
    }
}

struct Resolved<'a> {
    declaration: &'a Declaration,
    plan: &'a Plan,
    scratch: Vec<u8>,
}

impl RecordCodec for Resolved<'_> {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        self.scratch.clear();
        self.plan.read(reader, &mut self.scratch)?;
        Ok(self.declaration.record_of(&self.scratch))
    }

    fn write(&mut self, record: &Record, loss: Loss, writer: &mut Writer) -> Result<(), Error> {
        self.scratch.clear();
        let image = self.declaration.image_of(record)?;
        self.plan
            .encode(&image, loss, &mut self.scratch)
            .map_err(|(_, error)| error)?;
        writer.write_bytes(&self.scratch);
        Ok(())
    }
}
