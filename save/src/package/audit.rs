//! What can be wrong with a package, apart from its entity stream.

use std::collections::HashMap;
use std::io;

use super::listing::duplicate;
use super::{Package, open_archive, zip_error};
use crate::{Error, ErrorKind};

impl Package {
    /// What the names and methods of the entries give cause to say.
    pub(crate) fn warnings(&self) -> Vec<Error> {
        let mut warnings = Vec::new();
        if self.entries.iter().any(|entry| entry.is_compressed) {
            let cause = "the package was re-zipped with compression, and the game will not load \
                         it; zip it again with none (the method \"store\")";
            warnings.push(Error::new(ErrorKind::Compressed, cause));
        }
        let metadata = self.contents.metadata_extension();
        for entry in &self.entries {
            let mut warn =
                |cause| warnings.push(entry.locate(Error::new(ErrorKind::Irregular, cause)));
            if entry.index != self.stream && entry.stream_contents().is_some() {
                warn("another entity stream; only the first is read");
            } else if entry.index == self.stream || entry.is_a(metadata) {
                let id = format!("{}.cid", entry.name);
                if self.cut.is_none() && !self.entries.iter().any(|entry| entry.name == id) {
                    warn("it has no .cid entry, which the game writes for every asset");
                }
            }
        }
        warnings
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
