//! What could not be read.

use std::fmt;

use super::Location;

/// Something that could not be read, and so may hide a type or a release.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Unread {
    /// What it is and why, in one line. Paths start from the project's folder.
    pub message: String,
    /// The place, if it lies in a file that could be opened.
    pub location: Option<Location>,
    /// The older release that it is a part of, unless it is in the project being checked.
    pub release: Option<String>,
}

impl Unread {
    /// One with no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            location: None,
            release: None,
        }
    }

    pub(crate) fn at(location: &Location, message: String) -> Self {
        Self {
            location: Some(location.clone()),
            ..Self::new(message)
        }
    }

    #[must_use]
    pub(crate) fn in_release(self, name: &str) -> Self {
        Self {
            location: self.location.map(|location| location.in_release(name)),
            release: Some(name.to_owned()),
            ..self
        }
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(release) = &self.release {
            write!(f, "{release}: ")?;
        }
        if let Some(location) = &self.location {
            write!(f, "{location}: ")?;
        }
        f.write_str(&self.message)
    }
}
