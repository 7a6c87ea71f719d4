//! Running a plan: from the wire to images, and back.

use std::borrow::Cow;
use std::fmt::Display;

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
    /// The most records that the reader can give, of `count` if there is one. If they have a fixed
    /// size, this is their number, or a failure unless they are whole.
    pub(super) fn most_records(
        &self,
        reader: &Reader<'_>,
        count: Option<usize>,
    ) -> Result<usize, RecordError> {
        let (left, size) = (reader.rest().len(), self.layout.size());
        if self.shuffles.is_none() {
            let always = self.pieces.iter().filter(|piece| piece.guard.is_none());
            let most = left / always.map(|piece| piece.size).sum::<usize>();
            return Ok(count.map_or(most, |count| count.min(most)));
        }
        let whole = left.checked_div(size).unwrap_or(0);
        match count {
            None if whole * size == left => Ok(whole),
            Some(count) if count.saturating_mul(size) <= left => Ok(count),
            _ => Err(self.cut(reader)),
        }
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
            if self.is_stored(piece, record) {
                let offset = reader.offset();
                let bytes = reader.read_bytes(piece.size);
                let bytes = bytes.map_err(|error| error.in_field(slot.name()))?;
                if let Some((test, reason)) = &piece.requirement
                    && !test.holds(bytes)
                {
                    let cause = format!("{} {reason}", value_of(slot.shape(), bytes));
                    let error = Error::new(ErrorKind::Malformed, cause);
                    return Err(error.in_field(slot.name()).at_offset(offset));
                }
                each(slot, piece, bytes);
            }
        }
        Ok(())
    }

    /// Whether a record stores a piece, given its bytes before that.
    fn is_stored(&self, piece: &Piece, record: &[u8]) -> bool {
        let Some(guard) = &piece.guard else {
            return true;
        };
        // The value that it tests moves up by whatever is left out before it, or is left out itself.
        let mut offset = guard.offset;
        if self.layout.varies_from() <= Some(offset) {
            let pieces = self.layout.slots().iter().zip(&self.pieces);
            for (slot, earlier) in pieces.take_while(|(slot, _)| slot.range().start <= guard.offset)
            {
                if !self.is_stored(earlier, record) {
                    if slot.range().contains(&guard.offset) {
                        return false;
                    }
                    offset -= earlier.size;
                }
            }
        }
        guard.test.holds(&record[offset..])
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

    /// Appends the wire form of `images`, and fails on any loss that is not allowed. The plan must
    /// be one that reads records as stored.
    pub(super) fn encode(
        &self,
        description: &Description,
        images: &[u8],
        loss: Loss,
        output: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let start = output.len();
        if self.write(images, output) || loss == Loss::Allow {
            return Ok(());
        }
        self.expect_loaded(description, &output[start..], images)
    }

    /// Fails unless `wire` loads as `images`: loss is whatever does not come back.
    pub(super) fn expect_loaded(
        &self,
        description: &Description,
        wire: &[u8],
        images: &[u8],
    ) -> Result<(), RecordError> {
        let (count, mut reloaded) = (images.len() / self.image_size, Vec::new());
        self.read(description, &mut Reader::new(wire), count, &mut reloaded)?;
        if reloaded == images {
            Ok(())
        } else {
            self.find_loss(description, images, &reloaded)
        }
    }

    /// Appends the wire form of `images`, and returns whether this plan is known to load them back.
    pub(super) fn write(&self, images: &[u8], output: &mut Vec<u8>) -> bool {
        let images = if self.rules.is_empty() {
            Cow::from(images)
        } else {
            self.stored(images).into()
        };
        if let Some((_, encode)) = &self.shuffles {
            // A plain layout loses only what its absent fields hold, which is checked on the way.
            let count = images.len() / self.image_size;
            return encode.append(level(), &images, count, output) && self.layout.is_plain();
        }
        for image in images.chunks_exact(self.image_size) {
            let start = output.len();
            for piece in &self.pieces {
                if self.is_stored(piece, &output[start..]) {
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
        let pairs = (images.chunks(self.image_size)).zip(reloaded.chunks(self.image_size));
        for (index, (image, reloaded)) in pairs.enumerate() {
            let members = description.longest_schema().members().iter();
            for (member, place) in members.zip(&description.places) {
                let bytes = [image, reloaded].map(|image| &image[place.clone()]);
                if bytes[0] == bytes[1] {
                    continue;
                }
                // Other bytes may still be the same bool.
                let [value, loaded] = bytes.map(|bytes| value_of(member.shape(), bytes));
                if value != loaded {
                    return Err((index, self.lost(member.name(), &value, &loaded)));
                }
            }
        }
        Ok(())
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
