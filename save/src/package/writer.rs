//! Writing the ZIP container as the game does: entries stored, with no extra fields or comments.
//!
//! The `zip` crate chooses header fields of its own, so a copy made with it would differ.

use std::io::{self, Seek, SeekFrom, Write};

use crc32fast::Hasher;
use savegate_core::wire::{Reader, Writer};

use crate::section::Section;
use crate::{Error, limits};

pub(super) const LOCAL_SIGNATURE: &[u8] = b"PK\x03\x04";
pub(super) const DIRECTORY_SIGNATURE: &[u8] = b"PK\x01\x02";
const END_SIGNATURE: &[u8] = b"PK\x05\x06";
const DIRECTORY_RECORD_SIZE: u64 = 46;

pub(super) const STORED: u16 = 0;
const UTF8_NAMES: u16 = 0x0800;
/// Midnight on 1 January 1980, the earliest that there is, so that output is reproducible.
const DOS_EPOCH: u32 = 0x0021_0000;

/// What the headers say of an entry, apart from its contents and its place.
#[derive(Debug)]
pub(crate) struct EntryHeader {
    name: Vec<u8>,
    made_by: u16,
    version_needed: u16,
    flags: u16,
    modified: u32,
    attributes: [u8; 6],
}

impl EntryHeader {
    pub(crate) fn new(name: String) -> Self {
        Self {
            name: name.into(),
            made_by: 51,
            version_needed: 10,
            flags: UTF8_NAMES,
            modified: DOS_EPOCH,
            attributes: [0; 6],
        }
    }

    /// The header that the directory record at `offset` has.
    pub(super) fn kept_from(package: &Section, offset: u64) -> Result<Self, Error> {
        let name_start = offset + DIRECTORY_RECORD_SIZE;
        let record = package.bytes(offset..name_start)?;
        let mut record = Reader::new(&record);
        let _signature: u32 = record.read()?;
        let [made_by, version_needed, flags, _method]: [u16; 4] = record.read()?;
        let [modified, _checksum, _packed_size, _size]: [u32; 4] = record.read()?;
        let [name_size, _extra_size, _comment_size, _disk]: [u16; 4] = record.read()?;
        Ok(Self {
            name: package.bytes(name_start..name_start + u64::from(name_size))?,
            made_by,
            version_needed,
            flags: flags & UTF8_NAMES,
            modified,
            attributes: record.read()?,
        })
    }

    /// The fields that the local header and the directory record share.
    fn write_common(&self, checksum: u32, size: u32, output: &mut Writer) -> Result<(), Error> {
        let name_size = u16::try_from(self.name.len())
            .map_err(|_| Error::invalid_value("the name is too long for a ZIP entry"))?;
        output.write([self.version_needed, self.flags, STORED]);
        output.write([self.modified, checksum, size, size]);
        output.write([name_size, 0]);
        Ok(())
    }

    fn local(&self, checksum: u32, size: u32) -> Result<Vec<u8>, Error> {
        let mut local = Writer::new();
        local.write_bytes(LOCAL_SIGNATURE);
        self.write_common(checksum, size, &mut local)?;
        local.write_bytes(&self.name);
        Ok(local.into_bytes())
    }
}

pub(crate) struct PackageWriter<W> {
    output: W,
    written: u64,
    directory: Writer,
    entries: u16,
}

impl<W: Write + Seek> PackageWriter<W> {
    pub(crate) fn new(output: W) -> Self {
        Self {
            output,
            written: 0,
            directory: Writer::new(),
            entries: 0,
        }
    }

    /// Adds an entry with whatever `fill` writes, and returns its CRC-32.
    pub(crate) fn add(
        &mut self,
        header: &EntryHeader,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
    ) -> Result<u32, Error> {
        let (start, offset) = (self.output.stream_position()?, narrow(self.written)?);
        let placeholder = header.local(0, 0)?;
        self.output.write_all(&placeholder)?;
        let mut contents = Checksummed::new(&mut self.output);
        fill(&mut contents)?;
        let (checksum, size) = (contents.hasher.finalize(), narrow(contents.length)?);

        let length = placeholder.len() as u64 + u64::from(size);
        self.output.seek(SeekFrom::Start(start))?;
        self.output.write_all(&header.local(checksum, size)?)?;
        self.output.seek(SeekFrom::Start(start + length))?;
        self.written += length;

        let [comment_size, disk] = [0u16; 2];
        self.directory.write_bytes(DIRECTORY_SIGNATURE);
        self.directory.write(header.made_by);
        header.write_common(checksum, size, &mut self.directory)?;
        self.directory.write([comment_size, disk]);
        self.directory.write(header.attributes);
        self.directory.write(offset);
        self.directory.write_bytes(&header.name);
        self.entries += 1;
        Ok(checksum)
    }

    pub(crate) fn finish(mut self) -> Result<(), Error> {
        let size = self.directory.as_bytes().len() as u64;
        let [disk, comment_size] = [0u16; 2];
        let mut end = self.directory;
        end.write_bytes(END_SIGNATURE);
        end.write([disk, disk, self.entries, self.entries]);
        end.write([narrow(size)?, narrow(self.written)?]);
        end.write(comment_size);
        limits::FILE.check(self.written + end.as_bytes().len() as u64)?;
        self.output.write_all(end.as_bytes())?;
        Ok(self.output.flush()?)
    }
}

/// The limit on a file is what ZIP's 32-bit fields can hold.
fn narrow(size: u64) -> Result<u32, Error> {
    limits::FILE.check(size)?;
    Ok(u32::try_from(size).unwrap_or(u32::MAX))
}

/// Counts and hashes what passes through.
pub(super) struct Checksummed<W> {
    output: W,
    pub(super) hasher: Hasher,
    pub(super) length: u64,
}

impl<W> Checksummed<W> {
    pub(super) fn new(output: W) -> Self {
        Self {
            output,
            hasher: Hasher::new(),
            length: 0,
        }
    }
}

impl<W: Write> Write for Checksummed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = self.output.write(bytes)?;
        self.hasher.update(&bytes[..count]);
        self.length += count as u64;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
