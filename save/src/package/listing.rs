//! A package's entries, and the ids that the game files them under.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Entry, Package};
use crate::{Error, ErrorKind, Save};

/// An id is 32 hex digits. This leaves room for a line break.
const LONGEST_ID: u64 = 64;

/// One file in a package.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackageEntry {
    /// Its name, as stored.
    pub name: String,
    /// The size that it declares.
    pub bytes: u64,
    /// How much of the file its contents take.
    pub disk_bytes: u64,
    /// Whether it was zipped with compression, so that the game passes over it.
    pub is_compressed: bool,
}

impl Save {
    /// The package's entries, in order. A bare stream has none.
    pub fn entries(&self) -> Vec<PackageEntry> {
        let entries = self.package.iter().flat_map(Package::entries);
        let listed = entries.map(|entry| PackageEntry {
            name: entry.name.clone(),
            bytes: entry.size,
            disk_bytes: (entry.data.end.min(self.size())).saturating_sub(entry.data.start),
            is_compressed: entry.is_compressed,
        });
        listed.collect()
    }
}

impl Package {
    /// Each `.cid` entry that can be read, with its id.
    pub(super) fn ids(&self) -> impl Iterator<Item = (&Entry, String)> {
        (self.whole_entries())
            .filter(|entry| entry.is_a("cid") && entry.data.end - entry.data.start <= LONGEST_ID)
            .filter_map(|entry| {
                let mut bytes = Vec::new();
                self.copy(entry, &mut bytes).ok()?;
                Some((entry, parse_id(&bytes)?))
            })
    }
}

/// The ids of the saves seen so far. A save that is copied with a file manager keeps the ids of
/// the original, and the game takes two assets with one id for the same.
#[derive(Debug, Default)]
pub struct Ids(HashMap<String, PathBuf>);

impl Ids {
    /// Adds the ids of the save at `path`, and of the `.cid` file beside it. Returns a warning if
    /// an earlier file has one of them.
    pub fn add(&mut self, path: &Path, save: &Save) -> Option<Error> {
        let package = save.package.as_ref()?;
        // Other entries are assets, which any number of saves may embed.
        let contents = package.contents;
        let is_own = |entry: &Entry| {
            let asset = Path::new(&entry.name).file_stem().map(Path::new);
            asset.and_then(Path::extension).is_some_and(|extension| {
                let mut own = contents.stream_extensions().into_iter();
                extension.eq_ignore_ascii_case(contents.metadata_extension())
                    || own.any(|it| extension.eq_ignore_ascii_case(it))
            })
        };
        let inside = package.ids().filter(|(entry, _)| is_own(entry));
        let mut warning = None;
        for id in inside.map(|(_, id)| id).chain(id_beside(path)) {
            let holder = self.0.entry(id.clone()).or_insert_with(|| path.to_owned());
            if warning.is_none() && fs::canonicalize(&holder).ok() != fs::canonicalize(path).ok() {
                warning = Some(duplicate(&id, &holder.to_string_lossy()));
            }
        }
        warning
    }
}

fn id_beside(package: &Path) -> Option<String> {
    let path = package.with_added_extension("cid");
    let file = File::open(path.is_file().then_some(path)?).ok()?;
    let mut bytes = Vec::new();
    file.take(LONGEST_ID).read_to_end(&mut bytes).ok()?;
    parse_id(&bytes)
}

fn parse_id(bytes: &[u8]) -> Option<String> {
    let id = str::from_utf8(bytes.trim_ascii()).ok()?;
    (!id.is_empty()).then(|| id.to_ascii_lowercase())
}

pub(super) fn duplicate(id: &str, holder: &str) -> Error {
    let cause = format!(
        "duplicate .cid: {holder} has the id {id} too, and the game finds assets by their id"
    );
    Error::new(ErrorKind::DuplicateId, cause)
}
