//! What verifying a save found.

use std::fmt;

use savegate_core::TypeName;

use crate::{Error, StoredType, findings};

/// Everything that [`Save::verify`](crate::Save::verify) found, and all that it could not check.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// The damage, and whatever else keeps the game from loading the save, in the order of the
    /// file. A column gives at most one fault.
    pub faults: Vec<Error>,
    /// What is odd, and no damage to the records.
    pub warnings: Vec<Error>,
    /// What was found inside a stream that fails its checksum. That one fault explains them all,
    /// so the types that they name are not to blame.
    pub consequences: Vec<Error>,
    /// How many findings are left out, beyond the first 50,000.
    pub omitted: usize,
    /// How many types and systems had all their blocks checked. Plain tags have none.
    pub checked_types: usize,
    /// The payloads of the blocks that were checked, sound or not.
    pub checked_bytes: u64,
    /// The types and systems with blocks that were not checked, largest first.
    pub unchecked: Vec<Unchecked>,
    /// How many buffers could not be read to their end. What was not reached is in no count.
    pub unread_buffers: usize,
    /// Each type and system of the main stream, with the payloads of its blocks, checked or not.
    pub sizes: Vec<(StoredType, u64)>,
}

impl Report {
    /// Whether nothing that was checked is at fault.
    pub fn is_sound(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether every block was read and checked.
    pub fn is_complete(&self) -> bool {
        self.unchecked.is_empty() && self.unread_buffers == 0
    }

    /// Whether it has faults, and [`Save::repair`](crate::Save::repair) mends them all.
    pub fn is_repairable(&self) -> bool {
        !self.is_sound() && self.faults.iter().all(Error::is_of_packing)
    }

    /// Adds what became of another stream in the same package.
    pub(super) fn include(&mut self, entry: &str, other: Result<Self, Error>) {
        let place = |finding: Error| finding.in_entry(entry);
        let other = match other {
            Ok(other) => other,
            Err(fault) => return self.faults.push(place(fault)),
        };
        for (own, more) in [
            (&mut self.faults, other.faults),
            (&mut self.warnings, other.warnings),
        ] {
            let kept = more.len().min(findings::MOST.saturating_sub(own.len()));
            self.omitted += more.len() - kept;
            own.extend(more.into_iter().take(kept).map(place));
        }
        self.omitted += other.omitted;
        self.checked_types += other.checked_types;
        self.checked_bytes += other.checked_bytes;
        self.unchecked.extend(other.unchecked);
        self.unread_buffers += other.unread_buffers;
    }

    /// The payloads of the blocks that were not checked.
    pub fn unchecked_bytes(&self) -> u64 {
        self.unchecked.iter().map(|unchecked| unchecked.bytes).sum()
    }
}

/// A type or system whose records were not checked.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unchecked {
    /// The name that the save has for it.
    pub name: TypeName,
    /// The payloads of those of its blocks that were not checked.
    pub bytes: u64,
    /// Why they were not.
    pub reason: Reason,
    /// For [`Reason::Undecodable`], what the codec said of the first such block.
    pub detail: Option<String>,
    /// The bytes that each of its records takes, if one size fills all its columns.
    pub record_size: Option<u64>,
}

/// Why a type was not checked. `Display` gives it in words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// The registry has no codec for it.
    UnknownType,
    /// Its kind of column, or how to undo its filter, is not known.
    UnknownStorage,
    /// Its codec cannot tell what a record means, as with C# that it cannot follow.
    Undecodable,
    /// It does not fit the newest known layout, and the save is from a later build.
    NewerLayout,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::UnknownType => "the layout is not known",
            Self::UnknownStorage => "the storage is not known",
            Self::Undecodable => "its reader cannot be followed",
            Self::NewerLayout => "the layout may have changed",
        })
    }
}
