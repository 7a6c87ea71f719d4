//! A column: the payload of one type's block in one archetype.
//!
//! | Kind | Payload |
//! | --- | --- |
//! | tag | nothing |
//! | component | a record for each entity |
//! | filtered component | the same, filtered |
//! | buffer | for each entity, an i32 length and that many records |
//! | filtered buffer | all the lengths, filtered; then all the records, filtered |
//! | shared | a record and an i32 count of entities, until all are covered |
//!
//! An enableable kind starts with a bit for each entity, lowest first, and stores the rest only
//! for those whose bit is set.

mod cell;
mod cursor;
mod decoder;
mod encoder;
mod kind;
mod mismatch;
mod oversize;
mod record_size;

use std::ops::Range;

pub use cell::Cell;
pub(crate) use cell::for_each_record;
pub(crate) use cursor::Cursor;
pub(crate) use decoder::Decoder;
pub(crate) use encoder::Encoder;
pub use kind::Kind;
pub(crate) use kind::Storage;
pub(crate) use mismatch::{check_unread, fits};
pub(crate) use record_size::{RecordSize, RecordSizes};
use savegate_core::filter;

use crate::stream::Block;
use crate::{Error, ErrorKind};

/// A column in memory, which is kept for the next one.
#[derive(Debug)]
pub(crate) struct Column {
    kind: Kind,
    entities: Range<u32>,
    /// Unfiltered in place, a part at a time.
    payload: Vec<u8>,
    scratch: Vec<u8>,
    /// Where the mask and any filtered lengths end.
    records_start: usize,
    /// How many records follow, if they lie back to back.
    record_count: Option<u64>,
    /// Whether the records have yet to be unfiltered.
    is_filtered: bool,
    /// The fault of a block that was too long to be worth loading.
    oversize: Option<Error>,
}

impl Default for Column {
    fn default() -> Self {
        Self {
            kind: Kind::TAG,
            entities: 0..0,
            payload: Vec::new(),
            scratch: Vec::new(),
            records_start: 0,
            record_count: None,
            is_filtered: false,
            oversize: None,
        }
    }
}

impl Column {
    /// Takes the bytes of `block`. Before they are walked, they must be [split](Self::split).
    pub(crate) fn load(&mut self, mut block: Block<'_, '_>) -> Result<(), Error> {
        self.start(&block);
        block.read_to(block.length, &mut self.payload)
    }

    fn start(&mut self, block: &Block<'_, '_>) {
        self.kind = block.stored.column_kind();
        self.entities = block.entities.clone();
        self.oversize = None;
        self.payload.clear();
    }

    pub(crate) fn into_payload(self) -> Vec<u8> {
        self.payload
    }

    /// Whether [`contiguous_records`](Self::contiguous_records) are still filtered.
    pub(crate) fn is_filtered(&self) -> bool {
        self.is_filtered
    }

    /// Takes other bytes for the same entities, as if they had been loaded.
    pub(crate) fn set_payload(&mut self, payload: Vec<u8>) {
        self.payload = payload;
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn entities(&self) -> Range<u32> {
        self.entities.clone()
    }

    pub(crate) fn payload(&self) -> &[u8] {
        &self.payload
    }

    /// All the records, unless lengths or counts lie between them.
    pub(crate) fn contiguous_records(&self) -> Option<&[u8]> {
        self.record_count
            .map(|_| &self.payload[self.records_start..])
    }

    /// The entity of each record, if there is one record for each enabled entity.
    pub(crate) fn owners(&self) -> Option<Vec<u32>> {
        (self.kind.storage() == Storage::Component).then(|| self.enabled().collect())
    }

    /// Finds where the records start, and unfilters the lengths before them.
    pub(crate) fn split(&mut self) -> Result<(), Error> {
        if !self.kind.is_known() {
            let cause = format!("it is stored in the {}", self.kind);
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        self.oversize.take().map_or(Ok(()), Err)?;
        mismatch::check_outline(self.kind, self.entities.len(), self.payload.len())
            .map_err(Error::beyond_any_layout)?;
        self.is_filtered = self.kind.is_filtered();
        self.records_start = self.mask_size();
        self.record_count = match self.kind.storage() {
            Storage::Component => Some(self.enabled_count() as u64),
            Storage::Buffer if self.kind.is_filtered() => {
                Some(self.unfilter_lengths().map_err(Error::beyond_any_layout)?)
            }
            Storage::Tag | Storage::Buffer | Storage::Shared => None,
        };
        Ok(())
    }

    /// Returns their sum.
    fn unfilter_lengths(&mut self) -> Result<u64, Error> {
        let lengths = self.records_start..self.records_start + 4 * self.enabled_count();
        if lengths.end > self.payload.len() {
            return Err(mismatch::too_short(lengths.end as u64, self.payload.len()));
        }
        self.records_start = lengths.end;
        self.unfilter(lengths.clone(), 4)?;
        let lengths = self.payload[lengths].as_chunks().0;
        (self.enabled().zip(lengths)).try_fold(0, |sum, (entity, length)| {
            let length = i32::from_le_bytes(*length);
            let length = u64::try_from(length).map_err(|_| {
                let cause = format!("the buffer's length {length} is negative");
                Error::new(ErrorKind::Mismatch, cause).at_entity(entity)
            })?;
            Ok(sum + length)
        })
    }

    fn unfilter(&mut self, range: Range<usize>, stride: usize) -> Result<(), Error> {
        filter::undo(&self.payload[range.clone()], stride, &mut self.scratch)
            .map_err(|error| Error::new(ErrorKind::Unsupported, error.cause()))?;
        self.payload[range].copy_from_slice(&self.scratch);
        Ok(())
    }

    fn mask_size(&self) -> usize {
        self.kind.mask_size(self.entities.len())
    }

    fn is_enabled(&self, entity: u32) -> bool {
        let index = (entity - self.entities.start) as usize;
        !self.kind.is_enableable() || self.payload[index / 8] >> (index % 8) & 1 == 1
    }

    fn enabled(&self) -> impl Iterator<Item = u32> {
        self.entities().filter(|entity| self.is_enabled(*entity))
    }

    fn enabled_count(&self) -> usize {
        if self.kind.is_enableable() {
            self.enabled().count()
        } else {
            self.entities.len()
        }
    }
}
