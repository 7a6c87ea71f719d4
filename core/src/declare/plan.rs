//! A declaration with its gates resolved: the shuffles between the wire and the image.

use std::ops::Range;

use bytemuck::AnyBitPattern;

use super::Field;
use crate::bulk::{Shuffle, Source};
use crate::codec::nothing_stored;
use crate::wire::Reader;
use crate::{Context, Error, ErrorKind, Layout, Loss, Shape, Slot, Value};

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) layout: Layout,
    image_size: usize,
    /// For each field that the layout lacks, its shape and its place in the image.
    absent: Vec<(Shape, Range<usize>)>,
    decode: Shuffle,
    encode: Shuffle,
}

/// A failure, and the index of the record at fault.
pub(super) type RecordError = (usize, Error);

impl Plan {
    pub(super) fn new(fields: &[Field], image_size: usize, context: &Context) -> Self {
        let mut image = vec![Source::Constant(0); image_size];
        let mut wire = Vec::new();
        let (mut slots, mut absent, mut defaults) = (Vec::new(), Vec::new(), Vec::new());
        for field in fields {
            let on_wire = wire.len()..wire.len() + field.size();
            let is_stored = field.presence.holds(context);
            match (field.member.clone(), is_stored) {
                (Some((_, in_image)), true) => {
                    wire.extend(in_image.clone().map(Source::Input));
                    image.splice(in_image, on_wire.clone().map(Source::Input));
                }
                (Some((name, in_image)), false) => {
                    image.splice(
                        in_image.clone(),
                        field.when_absent.iter().copied().map(Source::Constant),
                    );
                    absent.push((field.shape.clone(), in_image));
                    defaults.push((name.to_owned(), value_of(&field.shape, &field.when_absent)));
                }
                (None, true) => wire.resize(on_wire.end, Source::Constant(0)),
                (None, false) => {}
            }
            if is_stored {
                slots.push(match &field.member {
                    Some((name, _)) => Slot::new(*name, field.shape.clone(), on_wire),
                    None => Slot::retired(field.shape.clone(), on_wire),
                });
            }
        }
        Self {
            layout: Layout::new(slots, defaults),
            image_size,
            absent,
            decode: Shuffle::new(wire.len(), image),
            encode: Shuffle::new(image_size, wire),
        }
    }

    /// Appends the structs, or the bytes of the images, of the records that fill `wire`.
    pub(super) fn decode<T: AnyBitPattern>(
        &self,
        wire: &[u8],
        output: &mut Vec<T>,
    ) -> Result<(), RecordError> {
        let size = self.layout.size();
        let count = wire.len().checked_div(size).unwrap_or(0);
        let (whole, part) = wire.split_at(count * size);
        if !part.is_empty() {
            let cut = self.take_record(&mut Reader::at_offset(part, whole.len() as u64));
            return Err((
                count,
                cut.err().unwrap_or_else(|| nothing_stored().at_offset(0)),
            ));
        }
        self.decode.append(whole, count, output);
        Ok(())
    }

    /// Appends the image of the next record.
    pub(super) fn read(&self, reader: &mut Reader<'_>, image: &mut Vec<u8>) -> Result<(), Error> {
        self.decode.append(self.take_record(reader)?, 1, image);
        Ok(())
    }

    /// Takes one record's bytes a field at a time, so that a cut names its field.
    fn take_record<'a>(&self, reader: &mut Reader<'a>) -> Result<&'a [u8], Error> {
        let start = reader.rest();
        for slot in self.layout.slots() {
            reader
                .read_bytes(slot.range().len())
                .map_err(|error| error.in_field(slot.name()))?;
        }
        Ok(&start[..self.layout.size()])
    }

    /// Appends the wire form of `images`.
    pub(super) fn encode(
        &self,
        images: &[u8],
        loss: Loss,
        output: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let (start, count) = (output.len(), images.len() / self.image_size);
        self.encode.append(images, count, output);
        if loss == Loss::Allow || self.absent.is_empty() {
            return Ok(());
        }
        // Loss is whatever does not come back.
        let mut reloaded: Vec<u8> = Vec::new();
        self.decode.append(&output[start..], count, &mut reloaded);
        if reloaded == images {
            Ok(())
        } else {
            self.find_loss(images, &reloaded)
        }
    }

    #[cold]
    fn find_loss(&self, images: &[u8], reloaded: &[u8]) -> Result<(), RecordError> {
        let records = images
            .chunks(self.image_size)
            .zip(reloaded.chunks(self.image_size));
        for (index, (image, reloaded)) in records.enumerate() {
            for ((shape, range), (name, default)) in self.absent.iter().zip(self.layout.absent()) {
                if image[range.clone()] != reloaded[range.clone()] {
                    let value = value_of(shape, &image[range.clone()]);
                    let cause = format!(
                        "this version does not store the field, so {value} would load as {default}"
                    );
                    return Err((index, Error::new(ErrorKind::Loss, cause).in_field(name)));
                }
            }
        }
        Ok(())
    }
}

/// The value in a declared field's bytes.
pub(super) fn value_of(shape: &Shape, bytes: &[u8]) -> Value {
    shape
        .read(&mut Reader::new(bytes))
        .expect("a FieldType's shape reads any bytes of its size")
}
