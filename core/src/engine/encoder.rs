//! Encoding many records from one block of memory, by the fastest means that their layout has.

use std::convert::Infallible;

use super::decoder::Decoder;
use super::loops::{EncodingLoop, Loops};
use super::plan::Plan;
use super::source;
use super::transcode::RecordError;
use crate::bulk::{Shuffle, append_with, level};
use crate::codec::Loss;
use crate::wire::Reader;

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "most layouts are a shuffle")]
pub(super) enum Encoding {
    /// Bytes only move, and all that can be lost is what the absent fields hold.
    Shuffle(Shuffle),
    Compiled(EncodingLoop),
    /// The plan is followed step by step, by way of images.
    General,
}

impl Encoding {
    pub(super) fn choose(plan: &Plan, loading: &Decoder<'_>, loops: &Loops) -> Self {
        match &plan.shuffles {
            Some((_, to_wire)) if plan.layout.is_plain() && plan.layout == loading.plan.layout => {
                Self::Shuffle(loading.placement.to_image.then(to_wire))
            }
            _ => source::find(loops.encoding, || {
                source::encoding_loop(loading.description, plan, loading.plan, loading.placement)
            })
            .map_or(Self::General, Self::Compiled),
        }
    }
}

/// One type in one context and one form.
#[derive(Debug, Clone, Copy)]
pub(super) struct Encoder<'a> {
    pub(super) plan: &'a Plan,
    /// Loss is whatever this does not bring back.
    pub(super) loading: Decoder<'a>,
    pub(super) means: &'a Encoding,
}

impl Encoder<'_> {
    /// Appends the wire form of `records`. An error appends nothing.
    pub(super) fn append(
        &self,
        records: &[u8],
        loss: Loss,
        output: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let (start, count) = (output.len(), records.len() / self.loading.placement.size);
        let capacity = count * self.plan.layout.size();
        let is_lossless = match self.means {
            Encoding::Shuffle(shuffle) => Some(shuffle.append(level(), records, count, output)),
            Encoding::Compiled(run) => append_with(output, capacity, |spare| {
                Ok::<_, Infallible>(run(records, spare))
            })
            .ok(),
            Encoding::General => None,
        };
        if is_lossless.is_some_and(|is_lossless| is_lossless || loss == Loss::Allow) {
            return Ok(());
        }

        // Only the general way can say what is lost.
        output.truncate(start);
        output.reserve(capacity);
        let length = self.plan.tile_length();
        let mut tiles = records
            .chunks(length * self.loading.placement.size)
            .enumerate();
        tiles.try_for_each(|(tile, records)| {
            (self.append_tile(records, loss, output)).map_err(|(index, error)| {
                output.truncate(start);
                (tile * length + index, error)
            })
        })
    }

    fn append_tile(
        &self,
        records: &[u8],
        loss: Loss,
        output: &mut Vec<u8>,
    ) -> Result<(), RecordError> {
        let (loading, start) = (&self.loading, output.len());
        let (count, mut images) = (records.len() / loading.placement.size, Vec::new());
        (loading.placement.to_image).append(level(), records, count, &mut images);
        self.plan.write(&images, output);
        if loss == Loss::Allow {
            return Ok(());
        }
        let (wire, mut reloaded) = (&output[start..], Vec::<u8>::new());
        loading.append(&mut Reader::new(wire), Some(count), &mut reloaded)?;
        if reloaded == records {
            return Ok(());
        }
        (loading.plan).expect_loaded(loading.description, wire, &images)
    }
}
