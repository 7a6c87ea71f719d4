//! Opening a save.

use std::fs::{self, File};
use std::path::Path;

use crc32fast::Hasher;
use savegate_core::{Entity, Tag};

use crate::package::{Package, ends_in_zeros};
use crate::recognise::is_package;
use crate::section::Section;
use crate::stream::Stream;
use crate::{Archetype, Error, ErrorKind, Header, Metadata, StoredType, limits};

/// A save or a map, as a `.cok` package or as the bare entity stream from inside one.
///
/// Opening reads only the header and the tables. Damage further on shows when the buffer that
/// has it is read, or to [`check_integrity`](Self::check_integrity) and [`verify`](Self::verify).
/// So a file that is cut short after its tables opens, and gives what lies before the cut.
#[derive(Debug)]
pub struct Save {
    pub(crate) package: Option<Package>,
    pub(crate) stream: Stream,
    metadata: Option<Metadata>,
    obstacles: Vec<Error>,
    warnings: Vec<Error>,
    is_from_unknown_build: bool,
    size: u64,
}

impl Save {
    /// Opens the file at `path`, and tells what it is by its contents.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(open_file(path.as_ref())?)
    }

    /// Opens a file that is in memory.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        Self::new(Section::of_bytes(bytes.into()))
    }

    pub(crate) fn new(file: Section) -> Result<Self, Error> {
        let size = file.len();
        limits::FILE.check(size)?;
        if !is_package(&file.bytes(0..64)?)? {
            return Ok(Self::of_stream(open_bare(&file)?, size));
        }
        let package = Package::open(file)?;
        let mut save = Self::of_stream(open_packed(&package, size)?, size);
        let (metadata, unlisted) = package.metadata();
        save.metadata = Some(metadata);
        save.obstacles.extend(package.compression_fault());
        save.obstacles.extend(unlisted);
        save.warnings.extend(package.warnings());
        save.package = Some(package);
        Ok(save)
    }

    fn of_stream(stream: Stream, size: u64) -> Self {
        let warnings = stream.header.later_build_warnings(&[]);
        Self {
            package: None,
            stream,
            metadata: None,
            obstacles: Vec::new(),
            is_from_unknown_build: !warnings.is_empty(),
            warnings,
            size,
        }
    }

    /// Each further entity stream in the package, under its entry's name.
    pub(crate) fn other_streams(&self) -> impl Iterator<Item = (&str, Result<Self, Error>)> {
        self.package.iter().flat_map(|package| {
            package.other_streams().map(|entry| {
                let stream = (package.contents_of(entry))
                    .and_then(|section| Stream::open(section, self.size));
                let save = stream.map(|stream| Self::of_stream(stream, self.size));
                (entry.name.as_str(), save)
            })
        })
    }

    /// Takes these format tags as known, as when the source of the build that has them is at hand.
    #[must_use]
    pub fn knowing(mut self, tags: &[Tag]) -> Self {
        let warnings = self.header().later_build_warnings(tags);
        self.is_from_unknown_build = !warnings.is_empty();
        self.warnings
            .retain(|warning| warning.kind() != ErrorKind::NewerBuild);
        self.warnings.splice(..0, warnings);
        self
    }

    /// Reads records [as stored](savegate_core::Context::as_stored), without the game's repairs.
    #[must_use]
    pub fn as_stored(mut self) -> Self {
        self.stream.header.context = self.header().context().clone().as_stored();
        self
    }

    /// The file's size in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// What the package says of itself, or `None` for a bare stream.
    pub fn metadata(&self) -> Option<&Metadata> {
        self.metadata.as_ref()
    }

    /// The build that wrote it, and its format tags.
    pub fn header(&self) -> &Header {
        &self.stream.header
    }

    /// Every component type that the game knew when it saved, used or not.
    pub fn types(&self) -> &[StoredType] {
        self.stream.tables.types()
    }

    /// The systems that stored their state.
    pub fn systems(&self) -> &[StoredType] {
        self.stream.tables.systems()
    }

    /// The archetypes, in the order that numbers the entities.
    pub fn archetypes(&self) -> &[Archetype] {
        self.stream.tables.archetypes()
    }

    /// The index of the archetype that has `entity`, if the save has it.
    pub fn archetype_of(&self, entity: Entity) -> Option<usize> {
        let number = u32::try_from(entity.number()).ok()?;
        let index = (self.archetypes()).partition_point(|it| it.entities().end <= number);
        (index < self.archetypes().len()).then_some(index)
    }

    /// How many entities there are.
    pub fn entity_count(&self) -> u32 {
        (self.archetypes().last()).map_or(0, |archetype| archetype.entities().end)
    }

    /// Why the game would not list or load it, though its records can be read: it was zipped
    /// with compression, or has no metadata. To [`verify`](Self::verify) these are faults.
    pub fn obstacles(&self) -> &[Error] {
        &self.obstacles
    }

    /// What is worth knowing and is no fault, such as a newer build.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Makes sure that the stream is all there and, in a package, matches its checksum.
    ///
    /// This reads the whole stream and decompresses nothing. Most damage to a zstd frame only
    /// yields other bytes, so do this before trusting records from a file that has travelled.
    pub fn check_integrity(&self) -> Result<(), Error> {
        if let Some(package) = &self.package {
            check_stream(package, self.stream.section())?;
        }
        self.stream.framing_fault.clone().map_or(Ok(()), Err)
    }

    /// Whether the save's build may lay this type out in a way that is not known.
    pub(crate) fn may_have_changed(&self, stored: &StoredType) -> bool {
        self.is_from_unknown_build && stored.belongs_to_game()
    }

    /// Whether a new layout could account for the fault of a column.
    pub(crate) fn is_excused(&self, error: &Error, stored: &StoredType) -> bool {
        // Unlike a component, a system may come to store nothing at all.
        let is_damage = error.is_beyond_any_layout() && stored.kind().is_some();
        self.may_have_changed(stored) && error.kind() == ErrorKind::Mismatch && !is_damage
    }

    /// Takes the blame off a column that a later build of the game may have laid out anew.
    pub(crate) fn excuse(&self, error: Error, stored: &StoredType) -> Error {
        if self.is_excused(&error, stored) {
            error.explained(ErrorKind::NewerBuild, "the layout may have changed")
        } else {
            error
        }
    }
}

impl Metadata {
    /// What the package at `path` says of itself, even if its stream is too damaged to open.
    pub fn of_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Package::open(open_file(path.as_ref())?)?.metadata().0)
    }
}

fn open_file(path: &Path) -> Result<Section, Error> {
    match fs::metadata(path)? {
        found if found.is_file() => Ok(Section::of_file(File::open(path)?)?),
        found if found.is_dir() => Err(Error::new(ErrorKind::Io, "it is a folder")),
        _ => Err(Error::new(ErrorKind::Io, "it is not a regular file")),
    }
}

/// A stream that ends in zeros where buffers should be is taken to be cut short there.
fn open_bare(file: &Section) -> Result<Stream, Error> {
    let (whole, written) = (
        Stream::open(file.clone(), file.len()),
        file.without_trailing_zeros()?,
    );
    let end = written.len();
    let has_lost_buffers = |stream: &Stream| stream.lacks_blocks_from(end);
    if file.len() - end < 16 || !whole.as_ref().map_or(true, has_lost_buffers) {
        return whole;
    }
    let cut = Error::new(ErrorKind::Truncated, ends_in_zeros(end));
    let mut stream = Stream::open(written, file.len()).map_err(|error| blame(&cut, error))?;
    stream.framing_fault = stream.framing_fault.map(|error| blame(&cut, error));
    Ok(stream)
}

fn open_packed(package: &Package, file_size: u64) -> Result<Stream, Error> {
    let with_cut = |error: Error| match &package.cut {
        Some(cut) if !cut.is_of_packing() => blame(cut, error),
        _ => error,
    };
    let section = (package.contents_of(package.stream_entry())).map_err(with_cut)?;
    // A failed checksum says more than whatever nonsense the damage made of a table.
    let mut stream = Stream::open(section.clone(), file_size)
        .or_else(|error| check_stream(package, section).and(Err(error)))
        .map_err(with_cut)?;
    stream.framing_fault = (stream.framing_fault.map(with_cut)).or_else(|| package.cut.clone());
    Ok(stream)
}

/// One cut is one fault, and is not that of whichever type's buffer it falls in.
fn blame(cut: &Error, error: Error) -> Error {
    match error.kind() {
        ErrorKind::Truncated => cut.clone().in_archetype(error.archetype()),
        _ => error.explained(ErrorKind::Truncated, &cut.to_string()),
    }
}

fn check_stream(package: &Package, stream: Section) -> Result<(), Error> {
    let length = stream.len();
    let checksum = stream.checksum(Hasher::new())?.finalize();
    package.stream_entry().check(length, checksum)
}
