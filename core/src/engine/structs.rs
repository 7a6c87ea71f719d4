//! The typed interface to a declared component.

use std::fmt::Debug;

use bytemuck::AnyBitPattern;

use super::Declaration;
use crate::codec::Loss;
use crate::error::Error;
use crate::value::Record;
use crate::version::Context;

/// A struct that [`component!`](crate::component) has declared.
///
/// `Default` is C#'s: zeros and null entities. Equality compares bits.
pub trait Component: AnyBitPattern + Debug + Default + Eq {
    /// The type's description, which is also its [`Codec`](crate::Codec).
    fn declaration() -> &'static Declaration;

    /// Copies each field to its offset in `image`, and leaves the padding alone.
    #[doc(hidden)]
    fn write_image(&self, image: &mut [u8]);

    /// The records' own bytes, if the struct is known to have no padding.
    #[doc(hidden)]
    fn as_images(_records: &[Self]) -> Option<&[u8]> {
        None
    }

    /// The bytes that one record takes in this context.
    fn encoded_size(context: &Context) -> usize {
        Self::declaration().plan(context).layout.size()
    }

    /// Decodes records that lie back to back and fill `bytes` exactly.
    fn decode(bytes: &[u8], context: &Context) -> Result<Vec<Self>, Error> {
        let mut records = Vec::new();
        Self::decode_into(bytes, context, &mut records).map(|()| records)
    }

    /// Decodes onto the end of `records`, which an error leaves as it was.
    fn decode_into(bytes: &[u8], context: &Context, records: &mut Vec<Self>) -> Result<(), Error> {
        let declaration = Self::declaration();
        (declaration.plan(context).decode_structs(bytes, records))
            .map_err(|error| declaration.locate_in_block(error, context, bytes))
    }

    /// Encodes records back to back, and fails if that would lose a value.
    fn encode(records: &[Self], context: &Context) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        Self::encode_into(records, context, Loss::Refuse, &mut bytes).map(|()| bytes)
    }

    /// Encodes onto the end of `bytes`, which an error leaves as it was.
    fn encode_into(
        records: &[Self],
        context: &Context,
        loss: Loss,
        bytes: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let declaration = Self::declaration();
        let plan = declaration.writing_plan(context);
        let (description, start) = (&declaration.description, bytes.len());
        let encoded = if let Some(images) = Self::as_images(records) {
            plan.encode(description, images, loss, bytes)
        } else {
            bytes.reserve(records.len() * plan.layout.size());
            let length = plan.tile_length();
            let mut images = vec![0; size_of_val(&records[..records.len().min(length)])];
            records
                .chunks(length)
                .enumerate()
                .try_for_each(|(tile, records)| {
                    let images = &mut images[..size_of_val(records)];
                    for (record, image) in records
                        .iter()
                        .zip(images.chunks_exact_mut(size_of::<Self>()))
                    {
                        record.write_image(image);
                    }
                    (plan.encode(description, images, loss, bytes))
                        .map_err(|(index, error)| (tile * length + index, error))
                })
        };
        encoded.map_err(|error| {
            bytes.truncate(start);
            declaration.locate(error, context)
        })
    }

    /// The same values under the game's field names.
    fn to_record(&self) -> Record {
        let mut image = vec![0; size_of::<Self>()];
        self.write_image(&mut image);
        let description = &Self::declaration().description;
        description.record_of(&description.schema, &image)
    }

    /// The struct with the values of `record`, if that has this type's fields.
    fn from_record(record: &Record) -> Result<Self, Error> {
        let mut image = Vec::new();
        (Self::declaration().description).append_image(record, &mut image)?;
        Ok(bytemuck::pod_read_unaligned(&image))
    }
}
