//! Many records of any declared type, with no heap value for each.

use std::any::type_name;

use super::Declaration;
use super::plan::Plan;
use crate::codec::{Codec, Loss};
use crate::error::Error;
use crate::suggest::did_you_mean;
use crate::value::{FieldType, Member, Record, Shape};
use crate::version::Context;
use crate::wire::Reader;

/// Records of one type in one block of memory, from which fields are read by name.
///
/// ```
/// use savegate_core::wire::Float3;
/// use savegate_core::{Batch, Context, catalogue};
///
/// let bytes: [f32; 7] = [120.0, 3.5, -48.0, 0.0, 0.0, 0.0, 1.0];
/// let mut batch = Batch::new(catalogue::declaration("Transform")?, &Context::current());
/// batch.decode(&bytes.map(f32::to_le_bytes).concat())?;
///
/// let positions: Vec<Float3> = batch.field("m_Position")?.collect();
/// assert_eq!(positions, [[120.0, 3.5, -48.0]]);
/// assert_eq!(batch.field::<f32>("m_Position[1]")?.sum::<f32>(), 3.5);
/// # Ok::<(), savegate_core::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Batch<'a> {
    declaration: &'a Declaration,
    context: Context,
    plan: &'a Plan,
    images: Vec<u8>,
}

impl<'a> Batch<'a> {
    /// An empty batch, for records of a save of this context.
    pub fn new(declaration: &'a Declaration, context: &Context) -> Self {
        Self {
            declaration,
            context: context.clone(),
            plan: declaration.plan(context),
            images: Vec::new(),
        }
    }

    /// How many records it holds.
    pub fn len(&self) -> usize {
        self.images.len() / self.plan.image_size
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.images.is_empty()
    }

    /// Keeps at most the first `count` records, and all the memory.
    pub fn truncate(&mut self, count: usize) {
        self.images
            .truncate(count.saturating_mul(self.plan.image_size));
    }

    /// Adds the records that lie back to back and fill `bytes` exactly. An error adds none.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let (declaration, start) = (self.declaration, self.images.len());
        (self.plan)
            .decode(&declaration.description, bytes, &mut self.images)
            .map_err(|error| {
                self.images.truncate(start);
                declaration.locate_in_block(error, &self.context, bytes)
            })
    }

    /// Adds the next `count` records. An error adds none, and names only the field and the offset.
    pub fn read(&mut self, reader: &mut Reader<'_>, count: usize) -> Result<(), Error> {
        let (description, start) = (&self.declaration.description, self.images.len());
        (self.plan.read(description, reader, count, &mut self.images)).map_err(|(_, error)| {
            self.images.truncate(start);
            error
        })
    }

    /// Encodes the records for any version, onto the end of `bytes`. An error leaves that as it was.
    pub fn encode_into(
        &self,
        context: &Context,
        loss: Loss,
        bytes: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let (plan, start) = (self.declaration.writing_plan(context), bytes.len());
        (plan.encode(&self.declaration.description, &self.images, loss, bytes)).map_err(|error| {
            bytes.truncate(start);
            self.declaration.locate(error, context)
        })
    }

    /// Each record's value of a field, or of a part of one such as `m_Front.m_Position[1]`.
    ///
    /// `T` must be the field's own type. An enum is read as the unsigned integer of its width.
    pub fn field<T: FieldType>(
        &self,
        path: &str,
    ) -> Result<impl ExactSizeIterator<Item = T> + use<'_, T>, Error> {
        let refusal = |cause: String| {
            let name = self.declaration.type_name().full().to_owned();
            Error::invalid_value(format!("{name} {cause}"))
        };
        let Some((shape, place)) = self.declaration.description.find(path) else {
            let hint = did_you_mean(path, self.plan.schema.members().iter().map(Member::name));
            return Err(refusal(format!("has no field {path:?}{hint}")));
        };
        let plain = |shape: &Shape| match shape {
            Shape::Enum(shape) => Shape::Int(shape.integer()),
            other => other.clone(),
        };
        if plain(shape) != plain(&T::shape()) {
            let wanted = type_name::<T>();
            return Err(refusal(format!("has {shape} in {path}, and not {wanted}")));
        }
        let images = self.images.chunks_exact(self.plan.image_size);
        Ok(images.map(move |image| {
            bytemuck::pod_read_unaligned(&image[place.start..][..size_of::<T>()])
        }))
    }

    /// Each record, with its values on the heap.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        let images = self.images.chunks_exact(self.plan.image_size);
        images.map(|image| (self.declaration.description).record_of(&self.plan.schema, image))
    }
}
