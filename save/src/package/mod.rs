//! The `.cok` package: a ZIP file in which every entry is stored without compression.
//!
//! A save has `X.SaveGameData`, which is the entity stream, and `X.SaveGameMetadata`; a map has
//! `X.MapData` and `X.MapMetadata`. Each entry is followed by its id, in `NAME.cid`.

mod audit;
mod entry;
mod listing;
mod metadata;
mod recover;
mod writer;

use std::io::{BufReader, Read, Write};

pub(crate) use entry::Entry;
use entry::zip_error;
pub use listing::{Ids, PackageEntry};
pub use metadata::{Contents, Metadata};
pub(crate) use writer::{EntryHeader, PackageWriter};
use zip::ZipArchive;
use zip::read::{ArchiveOffset, Config, read_zipfile_from_stream};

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
    /// Where the file ends, if that is before the end of its ZIP directory.
    pub(crate) cut: Option<Error>,
}

impl Package {
    pub(crate) fn open(file: Section) -> Result<Self, Error> {
        let (entries, cut) = match open_archive(&file) {
            Ok(mut archive) => {
                limits::ENTRIES.check(archive.len() as u64)?;
                let entries = (0..archive.len()).map(|index| Entry::read(&mut archive, index));
                (entries.collect::<Result<_, _>>()?, None)
            }
            Err(error) if error.kind() == ErrorKind::Malformed => {
                recover::entries(&file).map(|(entries, cut)| (entries, Some(cut)))?
            }
            Err(error) => return Err(error),
        };
        let (stream, contents) = (entries.iter())
            .find_map(|entry| Some((entry.index, entry.stream_contents()?)))
            .ok_or_else(|| cut.clone().unwrap_or_else(|| no_stream(&entries)))?;
        Ok(Self {
            file,
            entries,
            stream,
            contents,
            cut,
        })
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    fn whole_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_cut)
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
        let Some(entry) = self.whole_entries().find(|entry| entry.is_a(extension)) else {
            let cause = format!("the package has no .{extension} entry");
            let warning = Error::new(ErrorKind::Irregular, cause);
            return (fallback, self.cut.is_none().then_some(warning));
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
        if !entry.is_readable {
            let cause = "it was re-zipped with a method that neither savegate nor the game reads; \
                         unpack the package, and zip it again with none (the method \"store\")";
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        limits::inflated(entry.data.end - entry.data.start).check(entry.size)?;
        if self.cut.is_none() {
            let mut archive = open_archive(&self.file)?;
            let contents = archive.by_index(entry.index).map_err(zip_error)?;
            return copy_inflated(entry, contents, output);
        }
        let mut rest = self.file.slice(entry.header_offset..u64::MAX);
        let contents = read_zipfile_from_stream(&mut rest).map_err(zip_error)?;
        contents.map_or(Ok(()), |contents| copy_inflated(entry, contents, output))
    }

    pub(crate) fn header_of(&self, entry: &Entry) -> Result<EntryHeader, Error> {
        EntryHeader::kept_from(&self.file, entry.directory_offset)
    }
}

/// The names that a ZIP file's directory has, or else the headers of its entries.
pub(crate) fn entry_names(file: &Section) -> Vec<String> {
    match open_archive(file) {
        Ok(archive) => archive.file_names().flatten().map(String::from).collect(),
        Err(_) => (recover::entries(file).into_iter())
            .flat_map(|(entries, _)| entries)
            .map(|entry| entry.name)
            .collect(),
    }
}

fn open_archive(file: &Section) -> Result<Archive, Error> {
    let config = Config {
        archive_offset: ArchiveOffset::Known(0),
    };
    ZipArchive::with_config(config, BufReader::new(file.clone())).map_err(zip_error)
}

/// Not `io::copy`, which would not tell damage from a full disk.
fn copy_inflated(entry: &Entry, contents: impl Read, output: &mut impl Write) -> Result<(), Error> {
    let (mut contents, mut chunk) = (contents.take(entry.size + 1), vec![0; CHUNK]);
    loop {
        match contents.read(&mut chunk) {
            Ok(0) => return Ok(()),
            Ok(count) => output.write_all(&chunk[..count])?,
            Err(_) if entry.is_cut => return Ok(()),
            Err(error) => return Err(Error::malformed(format!("it does not inflate: {error}"))),
        }
    }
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
