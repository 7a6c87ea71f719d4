//! The one walk over a column, for every kind and every way of reading its records.

use std::iter;
use std::ops::Range;

use savegate_core::wire::Reader;

use super::{Column, Storage, mismatch};
use crate::{Error, ErrorKind, limits};

type Read<T> = Result<T, savegate_core::Error>;

/// The records that are to be read next.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Slot {
    /// Whose they are; for a shared record, the first of its run.
    pub(crate) entity: u32,
    pub(crate) count: usize,
}

/// A position in a [`Column`] that has been split.
#[derive(Debug)]
pub(crate) struct Cursor {
    entity: u32,
    /// Where the next of a filtered buffer's lengths is.
    length_offset: usize,
    offset: usize,
    /// Whether each entity's elements will be held as records, and so must be limited.
    holds_elements: bool,
    /// The first shared run that was empty or too long, both of which the game tolerates.
    pub(crate) irregular_run: Option<Error>,
}

impl Cursor {
    pub(crate) fn new(column: &Column) -> Self {
        Self {
            entity: column.entities.start,
            length_offset: column.mask_size(),
            offset: column.records_start,
            holds_elements: false,
            irregular_run: None,
        }
    }

    /// A cursor for a reader that makes a value of each element of a buffer.
    pub(crate) fn for_cells(column: &Column) -> Self {
        Self {
            holds_elements: true,
            ..Self::new(column)
        }
    }

    /// Lets `read` consume the next enabled entity's records, and returns its result with the
    /// entities that it applies to. At the end, the column must have no bytes left.
    #[inline]
    pub(crate) fn next<'a, T>(
        &mut self,
        column: &'a Column,
        read: impl FnOnce(Slot, &mut Reader<'a>) -> Read<T>,
    ) -> Result<Option<(Range<u32>, T)>, Error> {
        (self.step(column, read)).map_err(|error| mismatch::mark_if_no_layout_fits(error, column))
    }

    #[inline]
    fn step<'a, T>(
        &mut self,
        column: &'a Column,
        read: impl FnOnce(Slot, &mut Reader<'a>) -> Read<T>,
    ) -> Result<Option<(Range<u32>, T)>, Error> {
        let payload = column.payload();
        let mut rest = self.entity..column.entities.end;
        let Some(entity) = rest.find(|entity| column.is_enabled(*entity)) else {
            if self.offset < payload.len() {
                return Err(mismatch::wrong_size(self.offset as u64, payload.len()));
            }
            return Ok(None);
        };
        let refused = |error| Error::refusal(error).at_entity(entity);

        let mut reader = Reader::at_offset(&payload[self.offset..], self.offset as u64);
        let count = match column.kind.storage() {
            Storage::Tag => 0,
            Storage::Component | Storage::Shared => 1,
            Storage::Buffer => {
                let length = self.next_length(column, &mut reader).map_err(refused)?;
                check_length(length, &reader).map_err(|error| error.at_entity(entity))?
            }
        };
        if self.holds_elements {
            (limits::ELEMENTS.check(count as u64)).map_err(|error| error.at_entity(entity))?;
        }
        let value = read(Slot { entity, count }, &mut reader).map_err(refused)?;
        let run = match column.kind.storage() {
            Storage::Shared => self.clip_run(column, reader.read().map_err(refused)?)?,
            _ => 1,
        };
        self.offset = payload.len() - reader.rest().len();
        self.entity = entity + run;
        Ok(Some((entity..self.entity, value)))
    }

    fn next_length(&mut self, column: &Column, records: &mut Reader<'_>) -> Read<i32> {
        if !column.kind.is_filtered() {
            return records.read();
        }
        let mut lengths = Reader::new(&column.payload[self.length_offset..]);
        self.length_offset += 4;
        lengths.read()
    }

    fn clip_run(&mut self, column: &Column, run: i32) -> Result<u32, Error> {
        let left = column.entities.end - self.entity;
        let describe = |kind| {
            let cause = format!("a shared record covers {run} entities, where {left} are left");
            Error::new(kind, cause).at_entity(self.entity)
        };
        let run = u32::try_from(run).map_err(|_| describe(ErrorKind::Mismatch))?;
        if !(1..=left).contains(&run) && self.irregular_run.is_none() {
            self.irregular_run = Some(describe(ErrorKind::Irregular));
        }
        Ok(run.min(left))
    }
}

/// An element takes at least a byte: the game stores a buffer of empty elements as a tag.
fn check_length(length: i32, records: &Reader<'_>) -> Result<usize, Error> {
    let left = records.rest().len();
    (usize::try_from(length).ok())
        .filter(|length| *length <= left)
        .ok_or_else(|| {
            let cause = format!("the buffer's length is {length}, with {left} bytes left");
            Error::new(ErrorKind::Mismatch, cause)
        })
}

impl Column {
    /// Walks the whole column.
    pub(crate) fn walk(
        &self,
        mut read: impl FnMut(Slot, &mut Reader<'_>) -> Read<()>,
    ) -> Result<Cursor, Error> {
        let mut cursor = Cursor::new(self);
        while cursor.next(self, &mut read)?.is_some() {}
        Ok(cursor)
    }

    /// Each enabled entity with what `read` makes of its records. It ends after its first error.
    pub(crate) fn into_values<T: Clone>(
        self,
        mut read: impl FnMut(Slot, &mut Reader<'_>) -> Read<T>,
    ) -> impl Iterator<Item = Result<(u32, T), Error>> {
        let mut cursor = Some(Cursor::for_cells(&self));
        let mut run = None;
        iter::from_fn(move || {
            loop {
                if let Some(item) = run.as_mut().and_then(Iterator::next) {
                    return Some(Ok(item));
                }
                match cursor.as_mut()?.next(&self, &mut read).transpose()? {
                    Ok((entities, value)) => {
                        let values = iter::repeat_n(value, entities.len());
                        run = Some(entities.zip(values));
                    }
                    Err(error) => {
                        cursor = None;
                        return Some(Err(error));
                    }
                }
            }
        })
    }
}
