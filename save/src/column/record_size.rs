//! What a column tells of the size of its records, when their layout is not known.

use std::collections::BTreeMap;

use super::{Column, Storage, fits};
use crate::Error;
use crate::stream::Block;

/// A longer column is not loaded only to be measured.
const LONGEST_MEASURED: usize = 16 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RecordSize {
    /// The column has no records, or several sizes would fill it.
    Unknown,
    /// Records of this many bytes fill it exactly.
    Even(u64),
    /// No one size fills it.
    Uneven,
}

impl RecordSize {
    pub(super) fn of(records: u64, bytes: usize) -> Self {
        match (records, bytes as u64) {
            (0, 0) => Self::Unknown,
            (1.., bytes @ 1..) if bytes.is_multiple_of(records) => Self::Even(bytes / records),
            _ => Self::Uneven,
        }
    }

    /// Adds this to the fault of a type whose records are all of one size. If no size would fill
    /// the column, that is damage in any build.
    pub(super) fn explain(self, fault: Error) -> Error {
        match self {
            Self::Unknown => fault,
            Self::Even(size) => fault.with_record_size(size),
            Self::Uneven => fault.beyond_any_layout(),
        }
    }
}

impl Column {
    /// The size of the records in `block`, which is loaded only if its length does not tell.
    pub(crate) fn measure_unknown(&mut self, block: Block<'_, '_>) -> Result<RecordSize, Error> {
        let has_records = |kind: &super::Kind| kind.is_known() && !kind.is_tag();
        let Some(kind) = block.stored.kind().filter(has_records) else {
            return Ok(RecordSize::Unknown);
        };
        if kind.storage() == Storage::Component && !kind.is_enableable() {
            return Ok(RecordSize::of(block.entities.len() as u64, block.length));
        }
        if block.length > LONGEST_MEASURED {
            return Ok(RecordSize::Unknown);
        }
        self.load(block)?;
        Ok((self.split()).map_or(RecordSize::Uneven, |()| self.record_size()))
    }

    /// The size of the records of a column that has been split.
    pub(super) fn record_size(&self) -> RecordSize {
        let bytes = self.payload.len() - self.records_start;
        if let Some(records) = self.record_count {
            return RecordSize::of(records, bytes);
        }
        // Lengths or runs lie between the records, so each size that could fit has to be tried.
        let sizes: Vec<usize> = match self.kind.storage() {
            _ if !self.has_records() && fits(self, 1) => return RecordSize::Unknown,
            Storage::Shared => divisors(bytes)
                .filter(|with_run| *with_run > 4)
                .map(|with_run| with_run - 4)
                .collect(),
            _ => divisors(bytes.saturating_sub(4 * self.enabled_count())).collect(),
        };
        let mut fitting = sizes.into_iter().filter(|size| fits(self, *size));
        match (fitting.next(), fitting.next()) {
            (None, _) => RecordSize::Uneven,
            (Some(size), None) => RecordSize::Even(size as u64),
            _ => RecordSize::Unknown,
        }
    }

    /// Whether a column that has been split holds more than its mask and its lengths.
    pub(crate) fn has_records(&self) -> bool {
        let lengths = match self.kind.storage() {
            Storage::Buffer if !self.kind.is_filtered() => 4 * self.enabled_count(),
            _ => 0,
        };
        self.payload.len() > self.records_start + lengths
    }
}

fn divisors(number: usize) -> impl Iterator<Item = usize> {
    let small = (1..=number.isqrt()).filter(move |divisor| number.is_multiple_of(*divisor));
    small.flat_map(move |small| {
        let large = Some(number / small).filter(|large| *large != small);
        large.into_iter().chain([small])
    })
}

/// The sizes of one type's records in all its archetypes, whatever order those are read in.
#[derive(Debug, Default)]
pub(crate) struct RecordSizes {
    /// Each size, with the first archetype that has it.
    even: BTreeMap<u64, usize>,
    first_uneven: Option<usize>,
}

impl RecordSizes {
    pub(crate) fn add(&mut self, archetype: usize, size: RecordSize) {
        let first = match size {
            RecordSize::Unknown => return,
            RecordSize::Even(size) => self.even.entry(size).or_insert(archetype),
            RecordSize::Uneven => self.first_uneven.get_or_insert(archetype),
        };
        *first = archetype.min(*first);
    }

    /// The size, if it is the same everywhere.
    pub(crate) fn common(&self) -> Option<u64> {
        let size = self.even.keys().next().copied();
        size.filter(|_| self.even.len() == 1 && self.first_uneven.is_none())
    }

    /// An archetype that shows that there is no common size, and how it does.
    pub(crate) fn conflict(&self) -> Option<(usize, String)> {
        let mut by_archetype: Vec<_> = self.even.iter().collect();
        by_archetype.sort_by_key(|(_, archetype)| **archetype);
        if let Some(archetype) = self.first_uneven {
            let cause = "the column is not a whole number of equal records";
            return Some((archetype, cause.to_owned()));
        }
        let [(size, first), (other_size, second)] = by_archetype.first_chunk()?;
        let cause = format!(
            "its records take {size} bytes in archetype {first}, but {other_size} in archetype \
             {second}"
        );
        Some((**second, cause))
    }
}
