//! The bytes of a block, as they arrive.

use std::io::{BufRead, Read};
use std::mem;

use crate::error::Error;
use crate::wire::truncated;

/// A known number of bytes of a stream. They are lent from the stream's own buffer where they lie
/// whole in it, as all do if the stream is a slice.
pub(super) struct Input<'a> {
    source: &'a mut dyn BufRead,
    offset: u64,
    left: u64,
    /// How many bytes of the source's buffer were last lent, and so are yet to be consumed.
    lent: usize,
    /// The last bytes that did not lie whole in it.
    gathered: Vec<u8>,
}

impl<'a> Input<'a> {
    pub(super) fn new(source: &'a mut dyn BufRead, offset: u64, length: u64) -> Self {
        Self {
            source,
            offset,
            left: length,
            lent: 0,
            gathered: Vec::new(),
        }
    }

    /// The offset of the next byte.
    pub(super) fn offset(&self) -> u64 {
        self.offset
    }

    pub(super) fn left(&self) -> u64 {
        self.left
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&[u8], Error> {
        self.advance(count)?;
        if count == 0 {
            return Ok(&[]);
        }
        if self.source.fill_buf()?.len() >= count {
            self.lent = count;
            return Ok(&self.source.fill_buf()?[..count]);
        }
        self.gathered.clear();
        let found = (&mut *self.source)
            .take(count as u64)
            .read_to_end(&mut self.gathered)?;
        if found < count {
            return Err(self.ended_early(found, count));
        }
        Ok(&self.gathered)
    }

    pub(super) fn skip(&mut self, count: usize) -> Result<(), Error> {
        self.advance(count)?;
        let mut skipped = 0;
        while skipped < count {
            let step = self.source.fill_buf()?.len().min(count - skipped);
            if step == 0 {
                return Err(self.ended_early(skipped, count));
            }
            self.source.consume(step);
            skipped += step;
        }
        Ok(())
    }

    /// Fails unless that many bytes are left.
    pub(super) fn expect(&self, count: usize) -> Result<(), Error> {
        if count as u64 > self.left {
            return Err(truncated(self.left, count as u64).at_offset(self.offset));
        }
        Ok(())
    }

    fn advance(&mut self, count: usize) -> Result<(), Error> {
        self.expect(count)?;
        self.source.consume(mem::take(&mut self.lent));
        self.offset += count as u64;
        self.left -= count as u64;
        Ok(())
    }

    /// The error for a source that has fewer bytes than it was said to.
    fn ended_early(&self, found: usize, count: usize) -> Error {
        truncated(found as u64, count as u64).at_offset(self.offset - count as u64)
    }
}

impl Drop for Input<'_> {
    fn drop(&mut self) {
        self.source.consume(self.lent);
    }
}
