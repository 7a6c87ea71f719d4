//! Reading primitives.

use bytemuck::Pod;

use super::Utf16String;
use crate::error::{Error, ErrorKind};

/// A cursor over bytes. Every length is checked against the bytes that remain before it is used.
#[derive(Debug, Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
    offset: u64,
}

impl<'a> Reader<'a> {
    /// A reader at the start of `bytes`.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at_offset(bytes, 0)
    }

    /// A reader over a part of some larger input, so that errors give offsets in that input.
    pub fn at_offset(bytes: &'a [u8], offset: u64) -> Self {
        Self {
            rest: bytes,
            offset,
        }
    }

    /// The offset of the next byte.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// The bytes not read yet.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// Whether every byte has been read.
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Reads `count` bytes as they are.
    #[inline]
    pub fn read_bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        let bytes = self
            .rest
            .split_off(..count)
            .ok_or_else(|| self.truncated(count))?;
        self.offset = self.offset.saturating_add(count as u64);
        Ok(bytes)
    }

    /// Reads a number, an entity, a vector or any other value of a fixed size.
    #[inline]
    pub fn read<T: Pod>(&mut self) -> Result<T, Error> {
        self.read_bytes(size_of::<T>())
            .map(bytemuck::pod_read_unaligned)
    }

    /// Reads a `bool2`, `bool3` or `bool4`: x, y, z and w in the low bits of one byte.
    pub fn read_bool_lanes(&mut self) -> Result<[bool; 4], Error> {
        let bits: u8 = self.read()?;
        Ok([1, 2, 4, 8].map(|lane| bits & lane != 0))
    }

    /// Reads one UTF-16 code unit, stored in the UTF-8 bit pattern.
    ///
    /// This is as lax as the game: continuation bytes are not checked, a four-byte sequence is
    /// cut to 16 bits, and an invalid lead byte reads as NUL.
    pub fn read_char(&mut self) -> Result<u16, Error> {
        let lead: u8 = self.read()?;
        let bits = match lead.leading_ones() {
            0 => lead,
            2 => lead & 0x1f,
            3 => lead & 0x0f,
            // Those of a four-byte sequence lie above the sixteen that are kept.
            _ => 0,
        };
        let bytes = self.read_bytes(continuations(lead))?;
        Ok(bytes.iter().fold(bits.into(), |unit: u16, byte| {
            (unit << 6) + u16::from(byte & 0x3f)
        }))
    }

    /// Reads a count of UTF-16 code units, then that many chars.
    pub fn read_string(&mut self) -> Result<Utf16String, Error> {
        let count = self.read_count(1)?;
        (0..count)
            .map(|_| self.read_char())
            .collect::<Result<Vec<_>, _>>()
            .map(Into::into)
    }

    /// Reads a count, then that many values.
    pub fn read_list<T: Pod>(&mut self) -> Result<Vec<T>, Error> {
        let count = self.read_count(size_of::<T>())?;
        (0..count).map(|_| self.read()).collect()
    }

    /// Reads a length, and returns a reader over that many bytes.
    pub fn read_block(&mut self) -> Result<Self, Error> {
        let length = self.read_count(1)?;
        let offset = self.offset;
        Ok(Self::at_offset(self.read_bytes(length)?, offset))
    }

    /// Reads an i32 count of items that each take at least `item_size` of the remaining bytes.
    pub fn read_count(&mut self, item_size: usize) -> Result<usize, Error> {
        let offset = self.offset;
        let count: i32 = self.read()?;
        let count =
            usize::try_from(count).map_err(|_| negative_length(count.into()).at_offset(offset))?;
        match count.saturating_mul(item_size) {
            needed if needed > self.rest.len() => Err(self.truncated(needed)),
            _ => Ok(count),
        }
    }

    #[cold]
    fn truncated(&self, needed: usize) -> Error {
        truncated(self.rest.len() as u64, needed as u64).at_offset(self.offset)
    }
}

#[cold]
pub(crate) fn truncated(left: u64, needed: u64) -> Error {
    let cause = format!("the input ends after {left} of the {needed} bytes needed here");
    Error::new(ErrorKind::Truncated, cause)
}

#[cold]
pub(crate) fn negative_length(length: i128) -> Error {
    Error::new(
        ErrorKind::Malformed,
        format!("the length {length} is negative"),
    )
}

/// How many bytes follow the first of a char.
pub(crate) fn continuations(lead: u8) -> usize {
    match lead.leading_ones() {
        ones @ 2..=4 => ones as usize - 1,
        _ => 0,
    }
}
