//! Bytes that any number of threads can read, without holding a file in memory.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::Arc;

use crc32fast::Hasher;

/// How many bytes are read, or decompressed, at a time.
pub(crate) const CHUNK: usize = 256 << 10;

enum Source {
    File(File),
    Memory(Vec<u8>),
}

/// A range of a file or of memory, with a position of its own. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Section {
    source: Arc<Source>,
    start: u64,
    length: u64,
    position: u64,
}

impl Section {
    pub(crate) fn of_file(file: File) -> io::Result<Self> {
        Ok(Self::whole(file.metadata()?.len(), Source::File(file)))
    }

    pub(crate) fn of_bytes(bytes: Vec<u8>) -> Self {
        Self::whole(bytes.len() as u64, Source::Memory(bytes))
    }

    fn whole(length: u64, source: Source) -> Self {
        Self {
            source: Arc::new(source),
            start: 0,
            length,
            position: 0,
        }
    }

    pub(crate) fn len(&self) -> u64 {
        self.length
    }

    pub(crate) fn remaining(&self) -> u64 {
        self.length.saturating_sub(self.position)
    }

    /// As much of `range` as there is, positioned at its start.
    pub(crate) fn slice(&self, range: Range<u64>) -> Self {
        let end = range.end.min(self.length);
        let start = range.start.min(end);
        Self {
            source: Arc::clone(&self.source),
            start: self.start + start,
            length: end - start,
            position: 0,
        }
    }

    /// As much of `range` as there is, in memory.
    pub(crate) fn bytes(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut slice = self.slice(range);
        let mut bytes = vec![0; slice.at_most(usize::MAX)];
        slice.read_exact(&mut bytes).map(|()| bytes)
    }

    /// The same without the zeros that it ends in.
    pub(crate) fn without_trailing_zeros(&self) -> io::Result<Self> {
        let mut end = self.length;
        while end > 0 {
            let start = end.saturating_sub(CHUNK as u64);
            match self.bytes(start..end)?.iter().rposition(|byte| *byte != 0) {
                Some(last) => return Ok(self.slice(0..start + last as u64 + 1)),
                None => end = start,
            }
        }
        Ok(self.slice(0..0))
    }

    /// Reads the next bytes into the front of `chunk`, which is empty only at the end.
    pub(crate) fn read_chunk<'a>(&mut self, chunk: &'a mut [u8]) -> io::Result<&'a [u8]> {
        let length = self.at_most(chunk.len());
        self.read_exact(&mut chunk[..length])?;
        Ok(&chunk[..length])
    }

    /// Copies what remains.
    pub(crate) fn copy_to(mut self, output: &mut (impl Write + ?Sized)) -> io::Result<()> {
        self.for_each_chunk(|chunk| output.write_all(chunk))
    }

    /// Continues `hasher` over what remains.
    pub(crate) fn checksum(mut self, mut hasher: Hasher) -> io::Result<Hasher> {
        self.for_each_chunk(|chunk| {
            hasher.update(chunk);
            Ok(())
        })?;
        Ok(hasher)
    }

    fn for_each_chunk(&mut self, mut each: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let mut chunk = vec![0; self.at_most(CHUNK)];
        while self.remaining() > 0 {
            each(self.read_chunk(&mut chunk)?)?;
        }
        Ok(())
    }

    fn at_most(&self, wanted: usize) -> usize {
        usize::try_from(self.remaining()).map_or(wanted, |remaining| remaining.min(wanted))
    }
}

impl Read for Section {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.at_most(buffer.len());
        if wanted == 0 {
            return Ok(0);
        }
        let (buffer, offset) = (&mut buffer[..wanted], self.start + self.position);
        let count = match &*self.source {
            #[cfg(unix)]
            Source::File(file) => std::os::unix::fs::FileExt::read_at(file, buffer, offset)?,
            #[cfg(windows)]
            Source::File(file) => std::os::windows::fs::FileExt::seek_read(file, buffer, offset)?,
            #[cfg(not(any(unix, windows)))]
            Source::File(_) => return Err(io::ErrorKind::Unsupported.into()),
            Source::Memory(bytes) => {
                let offset = usize::try_from(offset).map_err(io::Error::other)?;
                (&bytes[offset..]).read(buffer)?
            }
        };
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Section {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(distance) => self.length.checked_add_signed(distance),
            SeekFrom::Current(distance) => self.position.checked_add_signed(distance),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

impl fmt::Debug for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Section({} bytes at {})", self.length, self.start)
    }
}
