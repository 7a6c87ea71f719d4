//! Writing primitives.

use bytemuck::Pod;

use super::Utf16String;
use crate::error::Error;

/// A growing buffer of the game's primitives; the counterpart of [`Reader`](super::Reader).
#[derive(Debug, Clone, Default)]
pub struct Writer {
    bytes: Vec<u8>,
}

impl Writer {
    /// An empty writer.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self {
            bytes: Vec::with_capacity(capacity),
        }
    }

    /// What has been written.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Takes what has been written.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Forgets what has been written, and keeps the memory.
    pub fn clear(&mut self) {
        self.bytes.clear();
    }

    /// Writes bytes as they are.
    #[inline]
    pub fn write_bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Writes a number, an entity, a vector or any other value of a fixed size.
    #[inline]
    pub fn write<T: Pod>(&mut self, value: T) {
        self.write_bytes(bytemuck::bytes_of(&value));
    }

    /// Writes a `bool2`, `bool3` or `bool4`, with the lanes that it lacks given as false.
    pub fn write_bool_lanes(&mut self, lanes: [bool; 4]) {
        self.write(
            lanes
                .into_iter()
                .rfold(0u8, |bits, lane| 2 * bits + u8::from(lane)),
        );
    }

    /// Writes one UTF-16 code unit in the UTF-8 bit pattern, so a surrogate takes three bytes.
    pub fn write_char(&mut self, unit: u16) {
        let six_bits = |shift: u32| (unit >> shift).to_le_bytes()[0] & 0x3f;
        match unit {
            ..0x80 => self.write(unit.to_le_bytes()[0]),
            0x80..0x800 => self.write([0xc0 + six_bits(6), 0x80 + six_bits(0)]),
            0x800.. => self.write([0xe0 + six_bits(12), 0x80 + six_bits(6), 0x80 + six_bits(0)]),
        }
    }

    /// Writes the count of UTF-16 code units, then each as a char.
    pub fn write_string(&mut self, text: &Utf16String) -> Result<(), Error> {
        self.write_count(text.units().len())?;
        for &unit in text.units() {
            self.write_char(unit);
        }
        Ok(())
    }

    /// Writes the count of `items`, then each of them.
    pub fn write_list<T: Pod>(&mut self, items: &[T]) -> Result<(), Error> {
        self.write_count(items.len())?;
        self.write_bytes(bytemuck::cast_slice(items));
        Ok(())
    }

    /// Writes the length of `payload`, then `payload`.
    pub fn write_block(&mut self, payload: &[u8]) -> Result<(), Error> {
        self.write_list(payload)
    }

    /// Writes a count as an i32, if it fits one.
    pub fn write_count(&mut self, count: usize) -> Result<(), Error> {
        let count = i32::try_from(count)
            .map_err(|_| Error::invalid_value(format!("the length {count} does not fit an i32")))?;
        self.write(count);
        Ok(())
    }
}
