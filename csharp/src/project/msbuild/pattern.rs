//! A path in a project, which may have wildcards.

use globset::{Glob, GlobBuilder, GlobSet};
use rustc_hash::FxHashSet;

use super::properties::{escape, is_known, unescape};
use crate::project::files::{Finder, Found, Walk};
use crate::project::path;

const LONGEST: usize = 1024;

pub(super) struct Pattern {
    /// The absolute path up to the first part with a wildcard.
    pub base: String,
    /// The whole path in lower case, and how many folders below the base it reaches.
    wildcards: Option<(Glob, usize)>,
}

/// Any number of patterns, against which a path is matched in one pass.
pub(super) struct Matcher {
    /// In lower case.
    plain: FxHashSet<String>,
    globs: GlobSet,
}

impl Matcher {
    pub(super) fn new<'a>(patterns: impl IntoIterator<Item = &'a Pattern>) -> Self {
        let (mut plain, mut globs) = (FxHashSet::default(), FxHashSet::default());
        for pattern in patterns {
            match &pattern.wildcards {
                Some((glob, _)) => globs.insert(glob),
                None => plain.insert(pattern.base.to_lowercase()),
            };
        }
        Self {
            plain,
            globs: GlobSet::new(globs).unwrap_or_default(),
        }
    }

    pub(super) fn matches(&self, lower_case_path: &str) -> bool {
        self.plain.contains(lower_case_path) || self.globs.is_match(lower_case_path)
    }
}

impl Pattern {
    /// Each pattern of a list with `;` between them, or why it cannot be used.
    pub(super) fn list<'a>(
        folder: &'a str,
        list: &'a str,
    ) -> impl Iterator<Item = Result<Self, String>> + 'a {
        let texts = list
            .split(';')
            .map(str::trim)
            .filter(|text| !text.is_empty());
        texts.map(|text| Self::new(folder, text))
    }

    fn new(folder: &str, text: &str) -> Result<Self, String> {
        if !is_known(text) {
            return Err("only a build knows this path".to_owned());
        }
        if text.len() > LONGEST {
            return Err(format!("this path is longer than {LONGEST} bytes"));
        }
        let whole = path::join(&escape(folder), text);
        let Some(first) = whole.find(['*', '?']) else {
            return Ok(Self {
                base: unescape(&whole),
                wildcards: None,
            });
        };
        let base = path::parent(&whole[..first]);
        if !base.contains('/') {
            return Err("this path would search a whole drive".to_owned());
        }
        let rest = whole[base.len() + 1..].replace("**.", "**/*.");
        let depth = if rest.contains("**") {
            usize::MAX
        } else {
            rest.matches('/').count()
        };
        let literal = |part: &str| {
            let plain = part.trim_end_matches(['*', '?']);
            globset::escape(&unescape(plain)) + &part[plain.len()..]
        };
        let glob: String = rest.split_inclusive(['*', '?']).map(literal).collect();
        let glob = format!("{}/{glob}", globset::escape(&unescape(base))).to_lowercase();
        // Globs that heed case and share an extension would be tried one by one.
        let mut glob = GlobBuilder::new(&glob);
        let glob = glob.case_insensitive(true).literal_separator(true).build();
        Ok(Self {
            base: unescape(base),
            wildcards: Some((glob.map_err(|error| error.to_string())?, depth)),
        })
    }

    pub(super) fn has_wildcards(&self) -> bool {
        self.wildcards.is_some()
    }

    /// The files that match, or `None` if not even the base is there.
    pub(super) fn find(&self, finder: &Finder<'_>) -> Option<Found> {
        let mut found = Found::default();
        match (finder.locate(&self.base), &self.wildcards) {
            _ if finder.is_excluded(&self.base, self.has_wildcards()) => {}
            (Ok(node), Some((_, depth))) => {
                let folder = node.filter(|node| node.is_folder)?;
                let matcher = Matcher::new([self]);
                let is_wanted = |path: &str| matcher.matches(&path.to_lowercase());
                found = finder.walk(&folder, Walk::Pattern(*depth), is_wanted);
            }
            (Ok(node), None) => found.files.push(node?),
            (Err(obstacle), _) => found.obstacles.push(obstacle),
        }
        Some(found)
    }
}
