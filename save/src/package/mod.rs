//! The `.cok` package: a ZIP file in which every entry is stored without compression.
//!
//! A save has `X.SaveGameData`, which is the entity stream, and `X.SaveGameMetadata`; a map has
//! `X.MapData` and `X.MapMetadata`. Each entry is followed by its id, in `NAME.cid`.

mod audit;
mod entry;
mod metadata;
mod writer;

use std::io::{BufReader, Read, Write};

pub(crate) use entry::Entry;
use entry::zip_error;
pub use metadata::{Contents, Metadata};
pub(crate) use writer::{EntryHeader, PackageWriter};
use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config};
use zip::result::ZipError;

use crate::section::{CHUNK, Section};
use crate::{Error, ErrorKind, limits};

type Archive = ZipArchive<BufReader<Section>>;

#[derive(Debug)]
pub(crate) struct Package {
    file: Section,
    entries: Vec<Entry>,
    /// The index of the entry that is the entity stream.
    stream: usize,
    contents: Contents,
}

impl Package {
    pub(crate) fn open(file: Section) -> Result<Self, Error> {
        let mut archive = open_archive(&file)?;
        limits::ENTRIES.check(archive.len() as u64)?;
        let entries = (0..archive.len())
            .map(|index| Entry::read(&mut archive, index))
            .collect::<Result<Vec<_>, _>>()?;
        let (stream, contents) = (entries.iter())
            .find_map(|entry| Some((entry.index, entry.stream_contents()?)))
            .ok_or_else(|| no_stream(&entries))?;
        Ok(Self {
            file,
            entries,
            stream,
            contents,
        })
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn stream_entry(&self) -> &Entry {
        &self.entries[self.stream]
    }

    /// The entity stream. One that was zipped with compression is inflated to a temporary file.
    pub(crate) fn stream(&self) -> Result<Section, Error> {
        let entry = self.stream_entry();
        if !entry.is_compressed {
            return Ok(self.file.slice(entry.data.clone()));
        }
        let mut spool = tempfile::tempfile()?;
        self.copy(entry, &mut spool)?;
        Ok(Section::of_file(spool)?)
    }

    /// The metadata, or as much as the entries' names tell along with why there is no more.
    pub(crate) fn metadata(&self) -> (Metadata, Option<Error>) {
        let fallback = Metadata::new(self.contents, self.stream_entry().stem());
        let extension = self.contents.metadata_extension();
        let Some(entry) = self.entries.iter().find(|entry| entry.is_a(extension)) else {
            let cause = format!("the package has no .{extension} entry");
            return (fallback, Some(Error::new(ErrorKind::Irregular, cause)));
        };
        let parsed = limits::METADATA.check(entry.size).and_then(|()| {
            let mut json = Vec::new();
            self.copy(entry, &mut json)?;
            fallback.updated(&json)
        });
        match parsed {
            Ok(metadata) => (metadata, None),
            Err(error) => {
                let error = error.explained(ErrorKind::Irregular, "the metadata cannot be read");
                (fallback, Some(entry.locate(error)))
            }
        }
    }

    /// Writes an entry's contents, and holds them against its size and checksum.
    pub(crate) fn copy(&self, entry: &Entry, output: &mut dyn Write) -> Result<(), Error> {
        let mut output = writer::Checksummed::new(output);
        if entry.is_compressed {
            self.inflate(entry, &mut output)
                .map_err(|error| entry.locate(error))?;
        } else {
            self.file.slice(entry.data.clone()).copy_to(&mut output)?;
        }
        entry.check(output.length, output.hasher.finalize())
    }

    fn inflate(&self, entry: &Entry, output: &mut impl Write) -> Result<(), Error> {
        limits::inflated(entry.data.end - entry.data.start).check(entry.size)?;
        let mut archive = open_archive(&self.file)?;
        let contents = archive.by_index(entry.index).map_err(zip_error)?;
        let (mut contents, mut chunk) = (contents.take(entry.size + 1), vec![0; CHUNK]);
        loop {
            // Not `io::copy`, which would not tell damage from a full disk.
            let count = (contents.read(&mut chunk))
                .map_err(|error| Error::malformed(format!("it does not inflate: {error}")))?;
            if count == 0 {
                return Ok(());
            }
            output.write_all(&chunk[..count])?;
        }
    }

    pub(crate) fn header_of(&self, entry: &Entry) -> Result<EntryHeader, Error> {
        EntryHeader::kept_from(&self.file, entry.directory_offset)
    }
}

fn open_archive(file: &Section) -> Result<Archive, Error> {
    let config = Config {
        archive_offset: ArchiveOffset::Known(0),
    };
    ZipArchive::with_config(config, BufReader::new(file.clone())).map_err(|error| match error {
        ZipError::InvalidArchive(cause) => Error::new(
            ErrorKind::Truncated,
            format!("the package is cut short, or its ZIP directory is damaged ({cause})"),
        ),
        error => zip_error(error),
    })
}

fn no_stream(entries: &[Entry]) -> Error {
    let cause = match entries.iter().find(|entry| entry.is_a("cok")) {
        Some(inner) => format!("a ZIP file around {}; extract that first", inner.name),
        None => "an asset package or another ZIP file, with no entity stream".to_owned(),
    };
    Error::new(
        ErrorKind::NotASave,
        format!("not a save or a map, but {cause}"),
    )
}
