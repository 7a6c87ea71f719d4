//! The typed interface to a component.

use std::fmt::Debug;

use bytemuck::AnyBitPattern;

use super::Declaration;
use super::placement::Form;
use super::transcode::RecordError;
use crate::bulk::level;
use crate::codec::Loss;
use crate::error::Error;
use crate::value::Record;
use crate::version::Context;
use crate::wire::Reader;

/// How many structs with padding are copied out at a time, to be encoded.
const COPIED_AT_ONCE: usize = 512;

/// One of the game's structs in `components`, or one that [`component!`](crate::component) declares.
///
/// `Default` is C#'s: zeros and null entities. Equality compares bits.
pub trait Component: AnyBitPattern + Debug + Default + Eq {
    /// The type's description, which is also its [`Codec`](crate::Codec).
    fn declaration() -> &'static Declaration;

    /// Copies each field to its own offset in `bytes`, and leaves the padding alone.
    #[doc(hidden)]
    fn write_fields(&self, bytes: &mut [u8]);

    /// The records' own bytes, if the struct is known to have no padding.
    #[doc(hidden)]
    fn as_bytes(_records: &[Self]) -> Option<&[u8]> {
        None
    }

    /// The bytes that one record takes in this context, or the most if they vary in size.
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
        let decoder = declaration.decoder(context, Form::Struct);
        (decoder.append(&mut Reader::new(bytes), None, records))
            .map_err(|error| declaration.locate_in_block(error, context, bytes))
    }

    /// Reads the next `count` records onto the end of `records`. An error leaves that as it was,
    /// and names only the field and the offset.
    fn read_into(
        reader: &mut Reader<'_>,
        count: usize,
        context: &Context,
        records: &mut Vec<Self>,
    ) -> Result<(), Error> {
        let decoder = Self::declaration().decoder(context, Form::Struct);
        (decoder.append(reader, Some(count), records)).map_err(|(_, error)| error)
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
        let (declaration, start) = (Self::declaration(), bytes.len());
        let encoder = declaration.encoder(context, Form::Struct);
        let encoded = match Self::as_bytes(records) {
            Some(records) => encoder.append(records, loss, bytes),
            None => for_each_copy(records, |copy| encoder.append(copy, loss, bytes)),
        };
        encoded.map_err(|error| {
            bytes.truncate(start);
            declaration.locate(error, context)
        })
    }

    /// The same values under the game's field names. A field of a build later than the newest known
    /// one is left out if it holds its default.
    fn to_record(&self) -> Record {
        let mut bytes = vec![0; size_of::<Self>()];
        self.write_fields(&mut bytes);
        Self::declaration().record_of_struct(&bytes)
    }

    /// The struct with the values of `record`, if that has this type's fields.
    fn from_record(record: &Record) -> Result<Self, Error> {
        let bytes = Self::declaration().struct_of_record(record)?;
        Ok(bytemuck::pod_read_unaligned(&bytes))
    }
}

/// Shows `each` the bytes of some of the structs at a time, with zeros for their padding.
fn for_each_copy<T: Component>(
    records: &[T],
    mut each: impl FnMut(&[u8]) -> Result<(), RecordError>,
) -> Result<(), RecordError> {
    let mut copy = vec![0; records.len().min(COPIED_AT_ONCE) * size_of::<T>()];
    for (tile, records) in records.chunks(COPIED_AT_ONCE).enumerate() {
        let copy = &mut copy[..size_of_val(records)];
        for (record, bytes) in records.iter().zip(copy.chunks_exact_mut(size_of::<T>())) {
            record.write_fields(bytes);
        }
        each(copy).map_err(|(index, error)| (tile * COPIED_AT_ONCE + index, error))?;
    }
    Ok(())
}

impl Declaration {
    fn record_of_struct(&self, bytes: &[u8]) -> Record {
        let (description, fields) = (
            &self.description,
            self.placement(Form::Struct).fields_of(bytes),
        );
        let mut later = description.places[description.schema.members().len()..].iter();
        if later.all(|place| fields[place.clone()] == description.blank[place.clone()]) {
            description.record_of(&description.schema, &fields)
        } else {
            description.record_of(description.longest_schema(), &fields)
        }
    }

    fn struct_of_record(&self, record: &Record) -> Result<Vec<u8>, Error> {
        let (mut image, mut bytes) = (Vec::new(), Vec::new());
        self.description.append_image(record, &mut image)?;
        (self.placement(Form::Struct).from_image).append(level(), &image, 1, &mut bytes);
        Ok(bytes)
    }
}
