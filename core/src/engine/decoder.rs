//! Decoding many records into one block of memory, by the fastest means that their layout has.

use bytemuck::AnyBitPattern;

use super::loops::{DecodingLoop, Loops};
use super::placement::Placement;
use super::plan::Plan;
use super::source;
use super::transcode::RecordError;
use crate::bulk::{Shuffle, Spare, append_with, level};
use crate::description::Description;
use crate::wire::Reader;

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "most layouts are a shuffle")]
pub(super) enum Decoding {
    /// Bytes only move.
    Shuffle(Shuffle),
    Compiled(DecodingLoop),
    /// The plan is followed step by step, by way of images.
    General,
}

impl Decoding {
    pub(super) fn choose(
        description: &Description,
        plan: &Plan,
        placement: &Placement,
        loops: &Loops,
    ) -> Self {
        match &plan.shuffles {
            Some((to_image, _)) if plan.rules.is_empty() => {
                Self::Shuffle(to_image.then(&placement.from_image))
            }
            _ => source::find(loops.decoding, || {
                source::decoding_loop(description, plan, placement)
            })
            .map_or(Self::General, Self::Compiled),
        }
    }
}

/// One type in one context and one form.
#[derive(Debug, Clone, Copy)]
pub(super) struct Decoder<'a> {
    pub(super) description: &'a Description,
    pub(super) plan: &'a Plan,
    pub(super) placement: &'a Placement,
    pub(super) means: &'a Decoding,
}

impl Decoder<'_> {
    /// Appends the next `count` records, or with no count, those that fill the reader. The items of
    /// `records` are whole records or single bytes. An error appends none.
    #[inline]
    pub(super) fn append<T: AnyBitPattern>(
        &self,
        reader: &mut Reader<'_>,
        count: Option<usize>,
        records: &mut Vec<T>,
    ) -> Result<(), RecordError> {
        let most = self.plan.most_records(reader, count)?;
        append_with(records, most.saturating_mul(self.placement.size), |spare| {
            let is_fixed = self.plan.shuffles.is_some();
            self.fill(reader, if is_fixed { Some(most) } else { count }, spare)
        })
    }

    fn fill(
        &self,
        reader: &mut Reader<'_>,
        count: Option<usize>,
        spare: &mut Spare<'_>,
    ) -> Result<(), RecordError> {
        let used = match (self.means, count) {
            (Decoding::Shuffle(shuffle), Some(count)) => {
                let wire = &reader.rest()[..count * self.plan.layout.size()];
                shuffle.extend(level(), wire, count, spare);
                wire.len()
            }
            (Decoding::Compiled(run), _) => run(reader.rest(), spare),
            _ => 0,
        };
        reader.read_bytes(used).map_err(|error| (0, error))?;

        // A compiled loop stops short of the last few records if they vary in size.
        let (mut done, mut images) = (spare.filled() / self.placement.size, Vec::new());
        while count.map_or(!reader.is_empty(), |count| done < count) {
            let certain = || reader.rest().len() / self.plan.layout.size();
            let left = count.map_or_else(certain, |count| count - done);
            let length = left.clamp(1, self.plan.tile_length());
            images.clear();
            (self
                .plan
                .read(self.description, reader, length, &mut images))
            .map_err(|(index, error)| (done + index, error))?;
            (self.placement.from_image).extend(level(), &images, length, spare);
            done += length;
        }
        Ok(())
    }
}
