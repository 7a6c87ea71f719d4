//! The crate's one error type.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fmt, io};

/// Why source, a pin or a list of accepted breaks could not be used.
///
/// A fault in the C# itself is never an error: it is a [`Finding`](crate::Finding).
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    kind: ErrorKind,
    cause: String,
    path: Option<PathBuf>,
}

/// The class of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or a folder could not be read or written.
    Io,
    /// A folder or a revision holds no C#.
    NoSource,
    /// Git could not be run, or does not know the revision.
    Git,
    /// A pin or a list of accepted breaks does not say what it should.
    Damaged,
    /// A pin or a list of accepted breaks comes from a later release of this tool.
    NewerFormat,
    /// A release's name cannot be a file's name on every platform, or a pattern is malformed.
    InvalidName,
    /// A different pin already has the release's name.
    PinExists,
    /// A revision has C#, but not the folder that was asked for.
    NoFolder,
    /// A folder or a revision may hold C#, but none could be read.
    Unread,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            path: None,
        }))
    }

    pub(crate) fn io(error: &io::Error, path: &Path) -> Self {
        Self::new(ErrorKind::Io, error.to_string()).in_file(path)
    }

    #[must_use]
    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0.path = Some(path.to_owned());
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The file or folder at fault.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = self.path() {
            let path = path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
            write!(f, "{path}: ")?;
        }
        f.write_str(self.cause())
    }
}

impl std::error::Error for Error {}
