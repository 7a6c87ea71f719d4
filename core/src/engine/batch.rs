//! Many records of any declared type, with no heap value for each.

use std::any::type_name;

use super::Declaration;
use super::decoder::Decoder;
use super::placement::Form;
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
    form: Form,
    decoder: Decoder<'a>,
    records: Vec<u8>,
}

impl<'a> Batch<'a> {
    /// An empty batch, for records of a save of this context.
    pub fn new(declaration: &'a Declaration, context: &Context) -> Self {
        Self::in_form(declaration, context, Form::Packed)
    }

    /// One that decodes, holds and encodes records just as the type's struct does. With it the
    /// fuzzer tries every struct's loops, without a copy of its own code for each.
    #[doc(hidden)]
    pub fn of_structs(declaration: &'a Declaration, context: &Context) -> Self {
        Self::in_form(declaration, context, Form::Struct)
    }

    fn in_form(declaration: &'a Declaration, context: &Context, form: Form) -> Self {
        Self {
            declaration,
            context: context.clone(),
            form,
            decoder: declaration.decoder(context, form),
            records: Vec::new(),
        }
    }

    /// How many records it holds.
    pub fn len(&self) -> usize {
        self.records.len() / self.decoder.placement.size
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// Keeps at most the first `count` records, and all the memory.
    pub fn truncate(&mut self, count: usize) {
        (self.records).truncate(count.saturating_mul(self.decoder.placement.size));
    }

    /// Adds the records that lie back to back and fill `bytes` exactly. An error adds none.
    pub fn decode(&mut self, bytes: &[u8]) -> Result<(), Error> {
        (self.decoder)
            .append(&mut Reader::new(bytes), None, &mut self.records)
            .map_err(|error| (self.declaration).locate_in_block(error, &self.context, bytes))
    }

    /// Adds the next `count` records. An error adds none, and names only the field and the offset.
    pub fn read(&mut self, reader: &mut Reader<'_>, count: usize) -> Result<(), Error> {
        (self.decoder.append(reader, Some(count), &mut self.records)).map_err(|(_, error)| error)
    }

    /// Encodes the records for any version, onto the end of `bytes`. An error leaves that as it was.
    pub fn encode_into(
        &self,
        context: &Context,
        loss: Loss,
        bytes: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let encoder = self.declaration.encoder(context, self.form);
        (encoder.append(&self.records, loss, bytes))
            .map_err(|error| self.declaration.locate(error, context))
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
            let names = self.decoder.plan.schema.members().iter().map(Member::name);
            let hint = did_you_mean(path, names);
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
        let offset = self.decoder.placement.offsets[place.start];
        let records = self.records.chunks_exact(self.decoder.placement.size);
        Ok(records
            .map(move |record| bytemuck::pod_read_unaligned(&record[offset..][..size_of::<T>()])))
    }

    /// Each record, with its values on the heap.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        let Decoder {
            description,
            plan,
            placement,
            ..
        } = self.decoder;
        (self.records.chunks_exact(placement.size))
            .map(|record| description.record_of(&plan.schema, &placement.fields_of(record)))
    }
}
