//! What becomes of an older release's data, type by type and member by member.

use serde::Serialize;

/// The project, compared with one older release.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The release's name.
    pub release: String,
    /// Every type that either of the two saves, by name. A nested type is listed only if it has a
    /// finding: otherwise its members are among those of the types that hold it.
    pub types: Vec<TypeHistory>,
}

/// One type, then and now.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct TypeHistory {
    /// Its full C# name. A type that is gone has its old one.
    pub name: String,
    /// What the release called it, if that was something else.
    pub renamed_from: Option<String>,
    /// How what it writes has changed.
    pub change: Change,
    /// What became of the release's records. A type that is new has none.
    pub outcome: Option<Outcome>,
    /// The members that the release saved, then the new ones. Empty unless its records were loaded.
    pub members: Vec<MemberHistory>,
}

/// How a type's records differ from those of an older release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    /// They have the same values in the same order, and the same version.
    Same,
    /// They have other values, another order, another version or other numbers for an enum.
    Layout,
    /// The release does not have the type.
    Added,
    /// No type loads what the release saved under this name.
    Removed,
    /// One of the two writers could not be run.
    Unknown,
}

/// What a run showed of an older release's records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// Every one was loaded, with no finding.
    Loads,
    /// There is a warning, accepted or not.
    Doubtful,
    /// There is an error, accepted or not.
    Fails,
    /// They could not all be run.
    Unknown,
}

/// One member, then and now.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct MemberHistory {
    /// Its path, such as `m_Legs[].m_Span`.
    pub name: String,
    /// Where its value goes.
    #[serde(flatten)]
    pub fate: Fate,
}

/// Where a member's value goes when an older save is loaded.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "fate", rename_all = "kebab-case")]
pub enum Fate {
    /// Into the same member, unchanged.
    Kept,
    /// Unchanged, into a new member beside it.
    Renamed {
        /// That member's path.
        to: String,
    },
    /// Into a member of the same name in another place.
    Moved {
        /// That member's path, after its type's name if that is another type.
        to: String,
    },
    /// As another value, or as another type of number.
    Converted {
        /// The members that get something of it, which may include itself.
        into: Vec<String>,
    },
    /// Nowhere.
    Dropped,
    /// The release did not save it.
    Added {
        /// What the release's records leave in it, if that is one known value.
        value: Option<String>,
    },
    /// Into code that was not run.
    Unknown,
}
