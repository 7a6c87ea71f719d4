//! Stage 1: from a folder or a git revision to text that is ready to parse.

mod folder;
mod git;
mod msbuild;
mod preprocess;
mod scan;
mod text;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use folder::read_folder;
pub(crate) use git::read_revision;
pub(crate) use msbuild::{Assembly, assign_assemblies};
pub(crate) use scan::{Scan, word_key};
pub(crate) use text::decode;

/// A file as it was found. Its path is relative, with `/` between the parts.
#[derive(Debug)]
pub(crate) struct RawFile {
    pub path: String,
    pub bytes: Vec<u8>,
}

/// The files of one version of a mod.
#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub files: Vec<RawFile>,
    /// Submodules whose content is not at hand.
    pub missing: Vec<String>,
}

/// Whether a file is C#, or a project that says how C# is built.
fn is_wanted(path: &str) -> bool {
    let is_output = |part: &str| {
        ["bin", "obj"]
            .iter()
            .any(|name| part.eq_ignore_ascii_case(name))
    };
    (has_extension(path, "cs") || has_extension(path, "csproj")) && !path.split('/').any(is_output)
}

fn has_extension(path: &str, wanted: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

/// A stretch of one file's text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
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

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub(crate) fn is_in_library(self) -> bool {
        self.file < crate::library::FILE_COUNT
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }
}

/// One C# file.
#[derive(Debug)]
pub(crate) struct Source {
    pub path: String,
    /// What the author sees.
    pub text: Arc<str>,
    /// What the compiler sees: `text` with comments, directives and inactive regions blanked.
    pub code: String,
    pub assembly: Arc<Assembly>,
}

impl Source {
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
    pub(crate) fn words(&self, span: Span) -> impl Iterator<Item = &str> {
        let code = self.code.get(span.range()).unwrap_or_default();
        code.split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
    }
}

/// The words of an identifier: `m_SchemaVersion` has `m`, `Schema` and `Version`.
pub(crate) fn name_parts(name: &str) -> impl Iterator<Item = &str> {
    let runs = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic()
            && b.is_ascii_alphabetic()
            && !(a.is_ascii_lowercase() && b.is_ascii_uppercase())
    });
    runs.filter(|run| run[0].is_ascii_alphabetic())
        .filter_map(|run| str::from_utf8(run).ok())
}
