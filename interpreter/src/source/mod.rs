//! C# as text: a file, the stretches of it, and a first pass that prepares it for the parser.

mod literal;
mod preprocess;
mod scan;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use scan::{Scan, word_key};

/// The library's files come first in every program.
pub(crate) const LIBRARY_FILES: u32 = 9;

/// One file to compile. Its path is relative, with `/` between the parts.
#[derive(Debug)]
pub struct InputFile {
    pub path: String,
    /// With every line ending in `\n`.
    pub text: Arc<str>,
    pub assembly: Arc<Assembly>,
}

/// What the build says of the files that it compiles together.
#[derive(Debug, Default)]
pub struct Assembly {
    /// Unknown if there is no project, or if its name depends on the build.
    pub name: Option<String>,
    /// The path of the project's file, if there is one.
    pub project: String,
    /// The same of each project whose types it can use.
    pub references: Vec<String>,
    /// The symbols that `#if` sees.
    pub symbols: Vec<String>,
}

impl Assembly {
    /// Whether it has this name, which it may if either is not known.
    pub fn may_be(&self, name: Option<&str>) -> bool {
        let names = self.name.as_deref().zip(name);
        names.is_none_or(|(own, other)| own.eq_ignore_ascii_case(other))
    }
}

/// A stretch of one file's text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub(crate) fn new(file: u32, range: Range<usize>) -> Self {
        let narrow = |offset| u32::try_from(offset).unwrap_or(u32::MAX);
        Self {
            file,
            start: narrow(range.start),
            end: narrow(range.end),
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_in_library(self) -> bool {
        self.file < LIBRARY_FILES
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

/// One C# file.
#[derive(Debug)]
pub struct Source {
    pub path: String,
    /// What the author sees.
    pub text: Arc<str>,
    /// What the compiler sees: `text` with comments, directives and inactive regions blanked.
    pub code: String,
    pub assembly: Arc<Assembly>,
    /// The offset of each line's end, once one is asked for.
    pub(crate) line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    /// The line on which a span starts, counted from 1.
    pub fn line(&self, span: Span) -> usize {
        let find = || self.text.match_indices('\n').map(|(at, _)| at).collect();
        let ends = self.line_ends.get_or_init(find);
        ends.partition_point(|&end| end < span.start as usize) + 1
    }

    /// The code of a span, on one line and cut to a length that suits a message.
    pub(crate) fn quote(&self, span: Span) -> String {
        const LONGEST: usize = 70;
        let code = self.code.get(span.range()).unwrap_or_default();
        let words: Vec<&str> = code.split_whitespace().take(LONGEST).collect();
        let mut quote = words.join(" ");
        if let Some((cut, _)) = quote.char_indices().nth(LONGEST) {
            quote.replace_range(cut.., "...");
        }
        quote
    }

    /// The identifiers and keywords of a span.
    pub fn words(&self, span: Span) -> impl Iterator<Item = &str> {
        let code = self.code.get(span.range()).unwrap_or_default();
        code.split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
    }
}

/// Whether an identifier has one of these words, in any letter case. `m_SchemaVersion` has `m`,
/// `Schema` and `Version`.
pub fn has_word(name: &str, words: &[&str]) -> bool {
    let mut parts = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    });
    parts.any(|part| {
        words
            .iter()
            .any(|word| part.eq_ignore_ascii_case(word.as_bytes()))
    })
}
