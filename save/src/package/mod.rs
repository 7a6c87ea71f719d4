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
pub(crate) use recover::ends_in_zeros;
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
    /// And of the one that is its metadata, if that is there and whole.
    metadata: Option<usize>,
    contents: Contents,
    /// Where the file ends, if that is before the end of its ZIP directory.
    pub(crate) cut: Option<Error>,
}

impl Package {
    pub(crate) fn open(file: Section) -> Result<Self, Error> {
        let (file, entries, cut): (_, Vec<Entry>, _) = match open_archive(&file) {
            Ok(mut archive) => {
                limits::ENTRIES.check(archive.len() as u64)?;
                let entries = (0..archive.len()).map(|index| Entry::read(&mut archive, index));
                (file, entries.collect::<Result<_, _>>()?, None)
            }
            Err(error) if error.kind() == ErrorKind::Malformed => {
                let remains = recover::remains(&file)?;
                (remains.file, remains.entries, Some(remains.cut))
            }
            Err(error) => return Err(error),
        };
        let metadata_of = |contents: Contents| {
            let mut whole = entries.iter().filter(|entry| !entry.is_cut);
            Some(
                whole
                    .find(|entry| entry.is_a(contents.metadata_extension()))?
                    .index,
            )
        };
        // Of several streams, the first that the game's menu would list.
        let (stream, contents, metadata) = (entries.iter())
            .filter_map(|entry| Some((entry.index, entry.stream_contents()?)))
            .map(|(index, contents)| (index, contents, metadata_of(contents)))
            .min_by_key(|(.., metadata)| metadata.is_none())
            .ok_or_else(|| cut.clone().unwrap_or_else(|| no_stream(&entries)))?;
        let mut package = Self {
            file,
            entries,
            stream,
            metadata,
            contents,
            cut,
        };
        if package.has_main_assets() && package.ends_at_directory()? {
            package.cut = package.cut.map(Error::of_packing);
        }
        Ok(package)
    }

    /// Whether the last entry is whole, and nothing but some of the directory follows it.
    fn ends_at_directory(&self) -> Result<bool, Error> {
        let Some(last) = self.entries.last().filter(|last| !last.is_cut) else {
            return Ok(false);
        };
        let next = Section::bytes(&self.file, last.data.end..last.data.end.saturating_add(4))?;
        Ok(writer::DIRECTORY_SIGNATURE.starts_with(&next) && (last.is_a("cid") || next.len() > 2))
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

    /// The entity streams beside the main one, but for any whose entry is itself at fault.
    pub(crate) fn other_streams(&self) -> impl Iterator<Item = &Entry> {
        (self.whole_entries())
            .filter(|entry| entry.index != self.stream && entry.stream_contents().is_some())
            .filter(|entry| self.copy(entry, &mut std::io::sink()).is_ok())
    }

    /// An entry's contents. One that was zipped with compression is inflated to a temporary file.
    pub(crate) fn contents_of(&self, entry: &Entry) -> Result<Section, Error> {
        if !entry.is_compressed {
            return Ok(self.file.slice(entry.data.clone()));
        }
        let mut spool = tempfile::tempfile()?;
        self.copy(entry, &mut spool)?;
        Ok(Section::of_file(spool)?)
    }

    /// The metadata, or else what the entries' names tell. The fault is given only if it is not
    /// that of a cut or a checksum, which have their own.
    pub(crate) fn metadata(&self) -> (Metadata, Option<Error>) {
        const UNLISTED: &str = "so the game's menu will not list it";
        let mut fallback = Metadata::new(self.contents, self.stream_entry().stem());
        fallback.is_missing = true;
        let Some(entry) = self.metadata.map(|index| &self.entries[index]) else {
            let extension = self.contents.metadata_extension();
            let cause = format!("the package has no .{extension} entry, {UNLISTED}");
            let fault = Error::new(ErrorKind::Metadata, cause);
            return (fallback, self.cut.is_none().then_some(fault));
        };
        let mut json = Vec::new();
        let parsed = match limits::METADATA.check(entry.size.max(entry.data.end - entry.data.start))
        {
            Ok(()) if self.copy(entry, &mut json).is_err() => return (fallback, None),
            allowed => allowed.and_then(|()| fallback.updated(&json)),
        };
        match parsed {
            Ok(metadata) => (metadata, None),
            Err(error) => {
                let lead = format!("the metadata cannot be read, {UNLISTED}");
                let fault = error.explained(ErrorKind::Metadata, &lead);
                (fallback, Some(entry.locate(fault)))
            }
        }
    }

    /// Writes an entry's contents, and checks their size and checksum.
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
        Err(_) => (recover::remains(file).into_iter())
            .flat_map(|remains| remains.entries)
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
        None if entries.is_empty() => {
            let cause = "the save is empty: no city was written into it, as has been seen to \
                         happen to an autosave";
            return Error::new(ErrorKind::NotASave, cause);
        }
        None if entries.iter().any(|entry| entry.is_a("SaveGameMetadata")) => {
            let cause = "the save has its metadata, but no city: it lacks the .SaveGameData entry";
            return Error::new(ErrorKind::NotASave, cause);
        }
        None => "an asset package or another ZIP file, with no entity stream".to_owned(),
    };
    Error::new(
        ErrorKind::NotASave,
        format!("not a save or a map, but {cause}"),
    )
}
