//! Places in the source that a codec was read from.

use std::fmt;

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
