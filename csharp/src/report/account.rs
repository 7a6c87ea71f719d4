//! What became of each member of a type.

use super::Location;

/// What a save and a load do to one member.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Account {
    /// The member's path, such as `m_Legs[].m_Span`, where `[]` stands for any item.
    pub member: String,
    /// What became of it.
    pub kind: AccountKind,
    /// Why, with a value that shows it. A member that is restored needs none.
    pub detail: Option<String>,
}

/// What can become of a member. Of several, a member gets the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum AccountKind {
    /// It came back equal in every trial.
    Restored,
    /// It differs only where the code tests, bounds or rounds it.
    Repaired,
    /// The reader works it out from other values, or keeps it aside for later code.
    Derived,
    /// Code that cannot be followed lies between the write and the member.
    NotFollowed,
    /// It differs, and nothing in the code explains that. There is a finding.
    Changed,
    /// The writer leaves it out.
    NotSaved,
}

impl AccountKind {
    /// `restored`, `repaired`, `derived`, `not-followed`, `changed` or `not-saved`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Restored => "restored",
            Self::Repaired => "repaired",
            Self::Derived => "derived",
            Self::NotFollowed => "not-followed",
            Self::Changed => "changed",
            Self::NotSaved => "not-saved",
        }
    }
}

/// A component that declares no serialization interface, so that no save holds it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct UnsavedComponent {
    /// The full C# name.
    pub name: String,
    /// The name in its declaration.
    pub location: Location,
}
