//! A buffer's plain bytes, a chunk at a time.
//!
//! Nothing is allocated for a declared size, and bytes that are skipped are never held.

use std::io;
use std::ops::Range;

use crc32fast::Hasher;
use zstd::zstd_safe::{self, DCtx, DParameter, InBuffer, OutBuffer, ResetDirective};

use super::Compression;
use super::frame::{Frame, prefix_size};
use crate::section::{CHUNK, Section};
use crate::{Error, limits};

/// zstd's own limit on a stream's window, and 64 times what the game's level takes.
const USUAL_WINDOW_LOG: u32 = 27;

/// The memory that reading takes, kept from one buffer to the next.
pub(crate) struct Unpacker {
    context: DCtx<'static>,
    packed: Vec<u8>,
    plain: Vec<u8>,
}

impl Default for Unpacker {
    fn default() -> Self {
        Self {
            context: DCtx::create(),
            packed: Vec::new(),
            plain: Vec::with_capacity(CHUNK),
        }
    }
}

/// A cursor over one buffer.
pub(crate) struct Buffer<'a> {
    unpacker: &'a mut Unpacker,
    compression: Compression,
    input: Section,
    /// Of what has been taken from `input`.
    hasher: Hasher,
    /// What is left of each of the unpacker's chunks.
    packed: Range<usize>,
    plain: Range<usize>,
    declared: usize,
    produced: usize,
    consumed: usize,
    is_inside_frame: bool,
}

impl<'a> Buffer<'a> {
    pub(super) fn new(stream: &Section, frame: &Frame, unpacker: &'a mut Unpacker) -> Self {
        let input = stream.slice(frame.range.clone());
        let wanted = usize::try_from(input.len()).map_or(CHUNK, |length| length.min(CHUNK));
        if unpacker.packed.len() < wanted {
            unpacker.packed.resize(wanted, 0);
        }
        Self {
            unpacker,
            compression: frame.compression,
            input,
            hasher: Hasher::new(),
            packed: 0..0,
            plain: 0..0,
            declared: frame.plain_size,
            produced: 0,
            consumed: 0,
            is_inside_frame: false,
        }
    }

    /// How many more bytes the buffer claims to hold.
    pub(crate) fn remaining(&self) -> usize {
        self.declared - self.consumed
    }

    /// Reads `count` bytes into `output`, in place of what that held.
    pub(crate) fn read(&mut self, count: usize, output: &mut Vec<u8>) -> Result<(), Error> {
        output.clear();
        self.append(count, output)
    }

    /// Reads `count` more bytes into `output`.
    pub(super) fn append(&mut self, count: usize, output: &mut Vec<u8>) -> Result<(), Error> {
        let total = output.len() + count;
        self.take(count, |bytes| {
            let needed = output.len() + bytes.len();
            if needed > output.capacity() {
                output.reserve_exact((2 * needed).min(total) - output.len());
            }
            output.extend_from_slice(bytes);
        })
    }

    pub(crate) fn skip(&mut self, count: usize) -> Result<(), Error> {
        self.take(count, |_| {})
    }

    /// Skips what remains, and makes sure that the buffer ends where it claims to.
    pub(crate) fn finish(&mut self) -> Result<(), Error> {
        self.skip(self.remaining())?;
        while self.advance()? {}
        Ok(())
    }

    /// The CRC-32 of the buffer as it is stored, however much of it could be read.
    pub(crate) fn checksum(self) -> io::Result<Hasher> {
        self.input.checksum(self.hasher)
    }

    /// Hands the next `count` bytes to `each`, in pieces.
    pub(super) fn take(&mut self, count: usize, mut each: impl FnMut(&[u8])) -> Result<(), Error> {
        let end = self.consumed + count;
        while self.consumed < end {
            let piece = self.peek(end - self.consumed)?;
            each(piece);
            let length = piece.len();
            self.consume(length);
        }
        Ok(())
    }

    /// Some of the next `most` bytes, and at least one if `most` is not zero.
    pub(super) fn peek(&mut self, most: usize) -> Result<&[u8], Error> {
        while most > 0 && self.plain.is_empty() {
            if !self.advance()? {
                return Err(Error::malformed(format!(
                    "the buffer declares {} bytes, but holds {}",
                    self.declared, self.produced
                )));
            }
        }
        let chunk = match self.compression {
            Compression::Raw => &self.unpacker.packed,
            Compression::Zstd => &self.unpacker.plain,
        };
        Ok(&chunk[self.plain.start..][..self.plain.len().min(most)])
    }

    /// Passes over bytes that [`peek`](Self::peek) has given.
    pub(super) fn consume(&mut self, count: usize) {
        self.plain.start += count;
        self.consumed += count;
    }

    /// Makes the next plain bytes available, which may be none. False at the end.
    fn advance(&mut self) -> Result<bool, Error> {
        if self.packed.is_empty() {
            self.refill()?;
        }
        if self.packed.is_empty() && !self.is_inside_frame {
            return Ok(false);
        }
        self.plain = match self.compression {
            Compression::Raw => std::mem::take(&mut self.packed),
            Compression::Zstd => 0..self.decompress()?,
        };
        self.produced += self.plain.len();
        if self.produced > self.declared {
            return Err(Error::malformed(format!(
                "the buffer declares {} bytes, but holds more",
                self.declared
            )));
        }
        Ok(true)
    }

    fn refill(&mut self) -> Result<(), Error> {
        let mut start = 0;
        if self.input.remaining() == self.input.len() {
            limits::BUFFER.check(self.declared as u64)?;
            let context = &mut self.unpacker.context;
            context.reset(ResetDirective::SessionOnly).map_err(damage)?;
            // A window takes memory only as it fills, so a small buffer may declare any.
            let window_log = if self.declared <= 1 << USUAL_WINDOW_LOG {
                30
            } else {
                USUAL_WINDOW_LOG
            };
            context
                .set_parameter(DParameter::WindowLogMax(window_log))
                .map_err(damage)?;
            start = prefix_size(self.compression);
        }
        let chunk = self.input.read_chunk(&mut self.unpacker.packed)?;
        self.hasher.update(chunk);
        self.packed = start..chunk.len();
        Ok(())
    }

    fn decompress(&mut self) -> Result<usize, Error> {
        let Unpacker {
            context,
            packed,
            plain,
        } = self.unpacker;
        plain.clear();
        let mut input = InBuffer::around(&packed[self.packed.clone()]);
        let mut output = OutBuffer::around(plain);
        let wanted = context.decompress_stream(&mut output, &mut input);
        self.is_inside_frame = wanted.map_err(damage)? > 0;
        if self.is_inside_frame && self.packed.is_empty() && output.pos() == 0 {
            return Err(Error::malformed("the buffer's zstd frame is cut short"));
        }
        self.packed.start += input.pos();
        Ok(output.pos())
    }
}

fn damage(code: zstd_safe::ErrorCode) -> Error {
    let name = zstd_safe::get_error_name(code);
    Error::malformed(format!("the buffer does not decompress (zstd: {name})"))
}
