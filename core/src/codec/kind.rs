//! The ways in which the game stores a type.

use std::fmt;

/// What an entity has of a type. A save's own type table decides for that save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One record.
    Component,
    /// Any number of records.
    Buffer,
    /// One record, which it shares with other entities.
    Shared,
    /// No data.
    Tag,
    /// Nothing: the type is part of other types or of systems.
    Nested,
    /// Nothing: it is a system, of which a save has one record, in a block of its own.
    System,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Component => "component",
            Self::Buffer => "buffer",
            Self::Shared => "shared",
            Self::Tag => "tag",
            Self::Nested => "nested",
            Self::System => "system",
        })
    }
}
