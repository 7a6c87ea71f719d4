//! What can be wrong with a package, apart from its entity stream.

use std::collections::HashMap;
use std::io;

use super::listing::duplicate;
use super::{Entry, Package, open_archive, zip_error};
use crate::{Error, ErrorKind};

impl Package {
    /// The fault of a package in which the game would pass over an entry that it needs.
    pub(crate) fn compression_fault(&self) -> Option<Error> {
        let cause = "it was zipped again with compression, so the game will not load it";
        (self.entries.iter())
            .any(|entry| entry.is_compressed && self.is_needed(entry))
            .then(|| Error::new(ErrorKind::Compressed, cause).of_packing())
    }

    /// What the names and methods of the entries give cause to say.
    pub(crate) fn warnings(&self) -> Vec<Error> {
        let (mut warnings, is_rezipped) = (Vec::new(), self.compression_fault().is_some());
        for entry in &self.entries {
            let mut warn = |kind, cause| warnings.push(entry.locate(Error::new(kind, cause)));
            if entry.is_compressed && !is_rezipped {
                let cause = "it is compressed, so the game passes over it";
                warn(ErrorKind::Compressed, cause);
            }
            if entry.index != self.stream && entry.stream_contents().is_some() {
                let cause = "it is a second entity stream, which only `verify` reads";
                warn(ErrorKind::Irregular, cause);
            } else if self.is_main_asset(entry) && self.cut.is_none() && !self.has_id(entry) {
                let cause = "it has no .cid entry, which the game writes for every asset";
                warn(ErrorKind::Irregular, cause);
            }
        }
        warnings
    }

    /// Whether the stream and the metadata are both there, each with its id.
    pub(super) fn has_main_assets(&self) -> bool {
        let main = (self.entries.iter()).filter(|entry| self.is_main_asset(entry));
        main.filter(|entry| self.has_id(entry)).count() == 2
    }

    fn is_main_asset(&self, entry: &Entry) -> bool {
        entry.index == self.stream || self.metadata == Some(entry.index)
    }

    fn has_id(&self, asset: &Entry) -> bool {
        self.entries.iter().any(|entry| entry.is_id_of(asset))
    }

    fn is_needed(&self, entry: &Entry) -> bool {
        let mut main = [Some(self.stream), self.metadata].into_iter().flatten();
        main.any(|index| entry.index == index || entry.is_id_of(&self.entries[index]))
    }

    /// A warning for each `.cid` entry that repeats the id of an earlier one.
    pub(crate) fn duplicate_ids(&self) -> impl Iterator<Item = Error> {
        let mut holders = HashMap::new();
        self.ids().filter_map(move |(entry, id)| {
            let earlier = holders.insert(id.clone(), &entry.name)?;
            Some(entry.locate(duplicate(&id, earlier)))
        })
    }

    /// The faults in the ZIP headers, or else in every entry but the stream.
    pub(crate) fn faults(&self) -> Vec<Error> {
        let headers = open_archive(&self.file)
            .and_then(|mut archive| archive.validate_header_consistency().map_err(zip_error));
        // Entries that overlap are among these faults, and could take very long to read.
        if let (Err(fault), None) = (headers, &self.cut) {
            return vec![fault];
        }
        (self.whole_entries())
            .filter(|entry| entry.index != self.stream)
            .filter_map(|entry| self.copy(entry, &mut io::sink()).err())
            .collect()
    }
}
