//! The sizes in front of a buffer.
//!
//! A raw buffer is an i32 size and its bytes. A compressed one is an i32 plain size, an i32
//! packed size and a zstd frame, which an empty buffer leaves out.

use std::fmt;
use std::ops::Range;

use savegate_core::wire::{Reader, Writer};
use zstd::bulk::Compressor;

use super::Compression;
use crate::section::Section;
use crate::{Error, ErrorKind, limits};

/// The level at which the game compresses.
const ZSTD_LEVEL: i32 = 3;

/// Where a buffer lies in the stream, and what it claims to hold.
#[derive(Debug, Clone)]
pub(crate) struct Frame {
    /// The sizes and the bytes after them.
    pub(crate) range: Range<u64>,
    pub(crate) plain_size: usize,
    pub(super) compression: Compression,
    /// Whether the stream ends before it does. `range` is then what there is of it.
    pub(crate) is_cut: bool,
}

impl Frame {
    /// The buffer at `at`, which must be all there.
    pub(super) fn read(stream: &Section, at: u64, compression: Compression) -> Result<Self, Error> {
        let (frame, cut) = Self::read_start(stream, at, compression)?;
        cut.map_or(Ok(frame), Err)
    }

    /// As much of the buffer at `at` as there is, with the fault if that is not all.
    pub(super) fn read_start(
        stream: &Section,
        at: u64,
        compression: Compression,
    ) -> Result<(Self, Option<Error>), Error> {
        let cut = |end: u64| {
            let cause = format!(
                "the stream is cut short: it has {} bytes, and this buffer needs {end}",
                stream.len()
            );
            Error::new(ErrorKind::Truncated, cause)
        };
        let start = at + prefix_size(compression) as u64;
        let prefix = stream.bytes(at..start)?;
        let mut sizes = Reader::new(&prefix);
        let mut next_size = || {
            let size: i32 = sizes.read().map_err(|_| cut(start))?;
            usize::try_from(size)
                .map_err(|_| Error::malformed(format!("the buffer's size {size} is negative")))
        };
        let plain_size = next_size()?;
        let packed_size = match compression {
            Compression::Raw => plain_size,
            Compression::Zstd => next_size()?,
        };
        let end = start + packed_size as u64;
        let is_cut = end > stream.len();
        let frame = Self {
            range: at..end.min(stream.len()),
            plain_size,
            compression,
            is_cut,
        };
        Ok((frame, is_cut.then(|| cut(end))))
    }
}

pub(super) fn prefix_size(compression: Compression) -> usize {
    match compression {
        Compression::Raw => 4,
        Compression::Zstd => 8,
    }
}

/// Frames buffers as the game does.
pub(crate) struct Packer(Option<Compressor<'static>>);

impl Packer {
    pub(crate) fn new(compression: Compression) -> Self {
        Self((compression == Compression::Zstd).then(Compressor::default))
    }

    pub(crate) fn pack(&mut self, plain: &[u8]) -> Result<Vec<u8>, Error> {
        limits::BUFFER.check(plain.len() as u64)?;
        let mut framed = Writer::new();
        framed.write_count(plain.len())?;
        match &mut self.0 {
            None => framed.write_bytes(plain),
            Some(_) if plain.is_empty() => framed.write_count(0)?,
            Some(compressor) => {
                compressor.set_compression_level(ZSTD_LEVEL)?;
                framed.write_block(&compressor.compress(plain)?)?;
            }
        }
        Ok(framed.into_bytes())
    }
}

impl fmt::Debug for Packer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Packer").finish_non_exhaustive()
    }
}
