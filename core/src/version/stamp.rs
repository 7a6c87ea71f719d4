//! A version as the game stores it.
//!
//! Thirteen bytes: a format byte, the packed version, and an i32 whose halves are the build-farm
//! number and the changeset. After a format byte of 0 come only three unused bytes.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::Version;
use crate::error::Error;
use crate::wire::{Reader, Writer};

/// A version with the bytes stored around it.
///
/// As in the game, order and equality look at the version alone. The rest is kept so that a
/// stamp is written back as it was read.
#[derive(Debug, Clone, Copy)]
pub struct Stamp(Form);

#[derive(Debug, Clone, Copy)]
enum Form {
    Unversioned {
        unused: [u8; 3],
    },
    Versioned {
        format: u8,
        version: Version,
        extra: i32,
    },
}

impl Stamp {
    /// A stamp in the format that every known build writes.
    pub const fn new(version: Version, extra: i32) -> Self {
        Self(Form::Versioned {
            format: 1,
            version,
            extra,
        })
    }

    /// The version.
    pub const fn version(self) -> Version {
        match self.0 {
            Form::Unversioned { .. } => Version::ZERO,
            Form::Versioned { version, .. } => version,
        }
    }

    /// The build-farm number in the high half, and the changeset in the low half.
    pub const fn extra(self) -> i32 {
        match self.0 {
            Form::Unversioned { .. } => 0,
            Form::Versioned { extra, .. } => extra,
        }
    }

    /// Reads a stamp of either length.
    pub fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        Ok(Self(match reader.read()? {
            0 => Form::Unversioned {
                unused: reader.read()?,
            },
            format => Form::Versioned {
                format,
                version: Version::from_packed(reader.read()?),
                extra: reader.read()?,
            },
        }))
    }

    /// Writes the stamp.
    pub fn write(self, writer: &mut Writer) {
        match self.0 {
            Form::Unversioned { unused } => {
                writer.write(0u8);
                writer.write(unused);
            }
            Form::Versioned {
                format,
                version,
                extra,
            } => {
                writer.write(format);
                writer.write(version.packed());
                writer.write(extra);
            }
        }
    }
}

impl PartialEq for Stamp {
    fn eq(&self, other: &Self) -> bool {
        self.version() == other.version()
    }
}

impl Eq for Stamp {}

impl PartialOrd for Stamp {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Stamp {
    fn cmp(&self, other: &Self) -> Ordering {
        self.version().cmp(&other.version())
    }
}

impl Hash for Stamp {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.version().hash(state);
    }
}
