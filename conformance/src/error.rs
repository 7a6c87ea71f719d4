//! The crate's one error type.

use std::fmt;
use std::path::Path;

/// Why a run could not be carried out. A failed case is no error: it is in the
/// [`Report`](crate::Report).
#[derive(Debug, Clone)]
pub struct Error(String);

impl Error {
    /// An error with this message, for an [`Implementation`](crate::Implementation) that cannot
    /// be run at all.
    pub fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    pub(crate) fn cannot(action: &str, path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("cannot {action} {}: {cause}", path.display()))
    }

    /// Puts `place` before the message.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        Self(format!("{place}: {self}"))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<savegate_core::Error> for Error {
    fn from(error: savegate_core::Error) -> Self {
        Self::new(error)
    }
}
