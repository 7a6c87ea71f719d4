//! Running a plan: from the wire to images, and back.

use std::fmt::Display;

use bytemuck::AnyBitPattern;

use super::plan::{Piece, Plan};
use crate::bulk::level;
use crate::codec::{Loss, Slot, nothing_stored};
use crate::description::Description;
use crate::error::{Error, ErrorKind};
use crate::value::value_of;
use crate::wire::Reader;

/// How many bytes of images are worked on at a time: few enough to stay in the nearest cache.
const TILE_BYTES: usize = 0x4000;

/// A failure, and the index of the record at fault.
pub(super) type RecordError = (usize, Error);

impl Plan {
    /// Appends the structs of the records that fill `wire`. A struct has no rules and no guards.
    pub(super) fn decode_structs<T: AnyBitPattern>(
        &self,
        wire: &[u8],
        structs: &mut Vec<T>,
    ) -> Result<(), RecordError> {
        let count = self.count_fixed(wire)?;
        if let Some((decode, _)) = &self.shuffles {
            decode.append(level(), wire, count, structs);
        }
        Ok(())
    }

    /// Appends the images of the records that fill `wire`.
    pub(super) fn decode(
        &self,
        description: &Description,
        wire: &[u8],
        images: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let mut reader = Reader::new(wire);
        if self.shuffles.is_some() {
            return self.read(description, &mut reader, self.count_fixed(wire)?, images);
        }
        let (start, mut index) = (images.len(), 0);
        while !reader.is_empty() {
            (self.read_varying(description, &mut reader, images)).map_err(|it| (index, it))?;
            index += 1;
        }
        self.load(&mut images[start..]);
        Ok(())
    }

    /// Appends the images of the next `count` records.
    pub(super) fn read(
        &self,
        description: &Description,
        reader: &mut Reader<'_>,
        count: usize,
        images: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let start = images.len();
        let Some((decode, _)) = &self.shuffles else {
            for index in 0..count {
                (self.read_varying(description, reader, images)).map_err(|it| (index, it))?;
            }
            self.load(&mut images[start..]);
            return Ok(());
        };
        let size = self.layout.size();
        let wire = (reader.read_bytes(count.saturating_mul(size))).map_err(|_| self.cut(reader))?;
        if self.rules.is_empty() || size == 0 {
            decode.append(level(), wire, count, images);
            self.load(&mut images[start..]);
            return Ok(());
        }
        images.reserve(count * self.image_size);
        for tile in wire.chunks(self.tile_length() * size) {
            let start = images.len();
            decode.append(level(), tile, tile.len() / size, images);
            self.load(&mut images[start..]);
        }
        Ok(())
    }

    /// Shows `each` the values that the next record stores, so that a cut names its field.
    #[inline]
    pub(super) fn walk(
        &self,
        reader: &mut Reader<'_>,
        mut each: impl FnMut(&Slot, &Piece, &[u8]),
    ) -> Result<(), Error> {
        let record = reader.rest();
        for (slot, piece) in self.layout.slots().iter().zip(&self.pieces) {
            if piece.guard.as_ref().is_none_or(|guard| guard.holds(record)) {
                let bytes = reader.read_bytes(piece.size);
                each(slot, piece, bytes.map_err(|it| it.in_field(slot.name()))?);
            }
        }
        Ok(())
    }

    fn read_varying(
        &self,
        description: &Description,
        reader: &mut Reader<'_>,
        images: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let start = images.len();
        images.extend_from_slice(&description.blank);
        self.walk(reader, |_, piece, bytes| {
            images[start..][piece.place.clone()].copy_from_slice(&bytes[..piece.place.len()]);
        })
    }

    /// How many records are worked on at a time. They fill whole vectors, which keeps each tile as
    /// well aligned as the first.
    pub(super) fn tile_length(&self) -> usize {
        (TILE_BYTES / self.image_size).max(1).next_multiple_of(64)
    }

    pub(super) fn load(&self, images: &mut [u8]) {
        for (rule, offsets) in &self.rules {
            (rule.load)(images, self.image_size, offsets);
        }
    }

    /// The images, with every conversion undone.
    pub(super) fn stored(&self, images: &[u8]) -> Vec<u8> {
        let mut converted = images.to_vec();
        for (rule, offsets) in self.rules.iter().rev() {
            let store = rule.store.expect("only a repair cannot be undone");
            store(&mut converted, self.image_size, offsets);
        }
        converted
    }

    /// How many records of a fixed size fill `wire`.
    fn count_fixed(&self, wire: &[u8]) -> Result<usize, RecordError> {
        let size = self.layout.size();
        let count = wire.len().checked_div(size).unwrap_or(0);
        if count * size == wire.len() {
            Ok(count)
        } else {
            Err(self.cut(&Reader::new(wire)))
        }
    }

    /// The failure of what follows the last whole record of a fixed size.
    #[cold]
    fn cut(&self, reader: &Reader<'_>) -> RecordError {
        let (wire, size) = (reader.rest(), self.layout.size());
        let count = wire.len().checked_div(size).unwrap_or(0);
        let offset = reader.offset() + (count * size) as u64;
        let mut rest = Reader::at_offset(&wire[count * size..], offset);
        let error = self.walk(&mut rest, |_, _, _| {}).err();
        (
            count,
            error.unwrap_or_else(|| nothing_stored().at_offset(offset)),
        )
    }

    /// Appends the wire form of `images`. The plan must be one that reads records as stored.
    pub(super) fn encode(
        &self,
        description: &Description,
        images: &[u8],
        loss: Loss,
        output: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        // A plain layout loses only what its absent fields hold, which is checked on the way.
        let start = output.len();
        if self.layout.is_plain() {
            if self.write(images, output) || loss == Loss::Allow {
                return Ok(());
            }
            output.truncate(start);
        }
        output.reserve(images.len() / self.image_size * self.layout.size());
        let tiles = images.chunks(self.tile_length() * self.image_size);
        tiles.enumerate().try_for_each(|(tile, images)| {
            (self.encode_tile(description, images, loss, output))
                .map_err(|(index, error)| (tile * self.tile_length() + index, error))
        })
    }

    fn encode_tile(
        &self,
        description: &Description,
        images: &[u8],
        loss: Loss,
        output: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let (start, count) = (output.len(), images.len() / self.image_size);
        if self.rules.is_empty() {
            self.write(images, output);
        } else {
            self.write(&self.stored(images), output);
        }
        if loss == Loss::Allow {
            return Ok(());
        }
        // Loss is whatever does not come back.
        let (mut reader, mut reloaded) = (Reader::new(&output[start..]), Vec::new());
        self.read(description, &mut reader, count, &mut reloaded)?;
        if reloaded == images {
            Ok(())
        } else {
            self.find_loss(description, images, &reloaded)
        }
    }

    /// Returns whether every field that is not stored is known to hold its default.
    fn write(&self, images: &[u8], output: &mut Vec<u8>) -> bool {
        if let Some((_, encode)) = &self.shuffles {
            return encode.append(level(), images, images.len() / self.image_size, output);
        }
        for image in images.chunks_exact(self.image_size) {
            let start = output.len();
            for piece in &self.pieces {
                if (piece.guard.as_ref()).is_none_or(|guard| guard.holds(&output[start..])) {
                    let end = output.len() + piece.size;
                    output.extend_from_slice(&image[piece.place.clone()]);
                    output.resize(end, 0);
                }
            }
        }
        false
    }

    pub(super) fn find_loss(
        &self,
        description: &Description,
        images: &[u8],
        reloaded: &[u8],
    ) -> Result<(), RecordError> {
        let lost_field = |image: &[u8], reloaded: &[u8]| {
            let mut places = description.places.iter();
            places.position(|place| image[place.clone()] != reloaded[place.clone()])
        };
        let records = images
            .chunks(self.image_size)
            .zip(reloaded.chunks(self.image_size));
        let Some((index, image, reloaded, field)) =
            (records.enumerate()).find_map(|(index, (image, reloaded))| {
                Some((index, image, reloaded, lost_field(image, reloaded)?))
            })
        else {
            return Ok(());
        };
        let member = &description.longest_schema().members()[field];
        let place = &description.places[field];
        let [value, loaded] =
            [image, reloaded].map(|it| value_of(member.shape(), &it[place.clone()]));
        Err((index, self.lost(member.name(), &value, &loaded)))
    }

    /// The error for a field whose value would load as another.
    pub(super) fn lost(&self, field: &str, value: &dyn Display, loaded: &dyn Display) -> Error {
        let is_absent = self.schema.position(field).is_none()
            || self.layout.absent().any(|(name, _)| name == field);
        let cause = if is_absent {
            format!("this version does not store the field, so {value} would load as {loaded}")
        } else {
            format!("this version cannot store {value}, which would load as {loaded}")
        };
        Error::new(ErrorKind::Loss, cause).in_field(field)
    }
}
