//! One fault, with its evidence.

use super::{Location, Rule};

/// One cause of lost or damaged data.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Finding {
    /// The kind of fault.
    pub rule: Rule,
    /// How sure it is to hurt a player.
    pub severity: Severity,
    /// The type's full C# name; for a type that no longer exists, its old one.
    pub type_name: String,
    /// The member at fault, as a path such as `m_Colors.m_Light`.
    pub field: Option<String>,
    /// The older release whose saves show the fault, if it takes one to show it.
    pub release: Option<String>,
    /// The other older releases whose saves show the same fault.
    pub other_releases: Vec<String>,
    /// What is wrong, in one line.
    pub message: String,
    /// The code to change.
    pub primary: Label,
    /// The other code involved, such as the write that a read disagrees with.
    pub related: Vec<Label>,
    /// What one run did, such as `saved 0.5, loads as 1056964608`.
    pub example: Option<String>,
    /// What the player will see.
    pub consequence: String,
    /// What to change.
    pub fix: String,
    /// C# that mends it, if that is known. Each label's text takes the place of its code.
    pub mend: Vec<Label>,
}

impl Finding {
    /// The older releases whose saves show the fault.
    pub fn releases(&self) -> impl Iterator<Item = &str> {
        (self.release.iter().chain(&self.other_releases)).map(String::as_str)
    }
}

/// How sure a fault is to hurt a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// Only the author can tell whether it matters.
    Warning,
    /// Data is lost or damaged.
    Error,
}

impl Severity {
    /// `warning` or `error`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// A remark on a stretch of code.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Label {
    /// The code.
    pub location: Location,
    /// The remark, such as `written as float`.
    pub text: String,
}

impl Location {
    pub(crate) fn labelled(&self, text: impl Into<String>) -> Label {
        Label {
            location: self.clone(),
            text: text.into(),
        }
    }
}
