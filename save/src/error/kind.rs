//! The classes of errors and findings.

/// The class of an [`Error`](crate::Error).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io,
    /// The file is something other than a save or a map.
    NotASave,
    /// The file uses a part of the format that is not known, such as LZ4.
    Unsupported,
    /// The file is cut short.
    Truncated,
    /// The package, the framing or a table makes no sense.
    Malformed,
    /// An entry of the package does not match its CRC-32.
    Checksum,
    /// A size or a count is beyond the limits.
    Limit,
    /// A column does not hold exactly the records that it should.
    Mismatch,
    /// A codec cannot tell what a record means, as with C# that it cannot follow.
    Undecodable,
    /// The save is from a build whose layouts are not known.
    NewerBuild,
    /// A record refers to an entity that the save does not have. The game reads that as null.
    DanglingReference,
    /// The package has compressed entries, which the game ignores.
    Compressed,
    /// Something that the game does not write, and that loses no record.
    Irregular,
    /// A name matches no type that can be read.
    UnknownType,
    /// What was to be written does not suit its column or the save's version.
    InvalidValue,
    /// A record holds a value that the game would trip over, such as a position that is not finite.
    SuspectValue,
    /// Two assets have the same id.
    DuplicateId,
    /// The package's metadata is missing or cannot be read, so the game's menu does not list it.
    Metadata,
    /// The records of a type whose layout is not known are not all of one size.
    RecordSize,
    /// The game would drop a type's data on loading: its kind has changed, or it no longer exists.
    Dropped,
    /// A map has another size than the game's own, so only the mod that resized it can load it.
    Resized,
    /// A name matches several types.
    AmbiguousType,
    /// The save has the type, but no codec knows its layout.
    UnknownLayout,
}

impl ErrorKind {
    /// A name for reports, which does not change from one release to the next.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Io => "io",
            Self::NotASave => "not-a-save",
            Self::Unsupported => "unsupported",
            Self::Truncated => "truncated",
            Self::Malformed => "malformed",
            Self::Checksum => "checksum",
            Self::Limit => "limit",
            Self::Mismatch => "mismatch",
            Self::Undecodable => "undecodable",
            Self::NewerBuild => "newer-build",
            Self::DanglingReference => "dangling-reference",
            Self::Compressed => "compressed",
            Self::Irregular => "irregular",
            Self::UnknownType => "unknown-type",
            Self::InvalidValue => "invalid-value",
            Self::SuspectValue => "suspect-value",
            Self::DuplicateId => "duplicate-id",
            Self::Metadata => "metadata",
            Self::RecordSize => "record-size",
            Self::Dropped => "dropped",
            Self::Resized => "resized",
            Self::AmbiguousType => "ambiguous-type",
            Self::UnknownLayout => "unknown-layout",
        }
    }
}
