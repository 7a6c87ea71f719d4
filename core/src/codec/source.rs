//! What is particular to a codec that was read from a type's source.

use std::fmt;

use crate::Error;

/// How far a codec follows the source that it was read from.
pub trait FromSource {
    /// Where the type's reader is written.
    fn line(&self) -> SourceLine;

    /// The fields that are stored, and that its records cannot show.
    fn left_out(&self) -> Vec<String>;

    /// Why its records cannot be decoded, if that is known beforehand. Its kind is
    /// [`Unsupported`](crate::ErrorKind::Unsupported).
    fn obstacle(&self) -> Option<Error>;
}

/// A line of a source file. `Display` gives `file:line`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SourceLine {
    file: String,
    line: usize,
}

impl SourceLine {
    /// The line of this number, counted from 1.
    pub fn new(file: impl Into<String>, line: usize) -> Self {
        Self {
            file: file.into(),
            line,
        }
    }

    /// The file's path.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line's number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
