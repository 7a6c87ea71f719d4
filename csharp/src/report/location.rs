//! A place in a file.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use savegate_interpreter::{Program, Span};

/// A stretch of one file, which carries the file's text. `Display` gives `path:line`.
#[derive(Clone)]
pub struct Location {
    path: String,
    text: Arc<str>,
    range: Range<usize>,
    /// Known beforehand in C#, where a file may have thousands of findings.
    line: Option<usize>,
    release: Option<String>,
}

impl Location {
    pub(crate) fn new(path: &str, text: &Arc<str>, range: Range<usize>) -> Self {
        let start = text.floor_char_boundary(range.start);
        Self {
            path: path.to_owned(),
            text: Arc::clone(text),
            range: start..text.floor_char_boundary(range.end).max(start),
            line: None,
            release: None,
        }
    }

    pub(crate) fn of(program: &Program, span: Span) -> Self {
        let source = program.source(span);
        Self {
            line: Some(source.line(span)),
            ..Self::new(&source.path, &source.text, span.range())
        }
    }

    #[must_use]
    pub(crate) fn in_release(mut self, name: &str) -> Self {
        self.release = Some(name.to_owned());
        self
    }

    /// The file's path from the project's folder, with `/` between its parts.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The older release that the file belongs to, unless it is in the project being checked.
    pub fn release(&self) -> Option<&str> {
        self.release.as_deref()
    }

    /// The whole file, without a byte order mark, and with every line ending in `\n`.
    pub fn source(&self) -> &str {
        &self.text
    }

    /// The stretch, as byte offsets into [`source`](Self::source).
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The line on which it starts, counted from 1.
    pub fn line(&self) -> usize {
        (self.line).unwrap_or_else(|| self.before().matches('\n').count() + 1)
    }

    /// The character of that line at which it starts, counted from 1.
    pub fn column(&self) -> usize {
        self.before()
            .chars()
            .rev()
            .take_while(|&c| c != '\n')
            .count()
            + 1
    }

    fn before(&self) -> &str {
        &self.text[..self.range.start]
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path, self.line())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
