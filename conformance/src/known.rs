//! The failures that a project has accepted for now.
//!
//! One name a line, where `*` stands for anything and `#` starts a comment. The first line may
//! state the format; a file without it is in format 1.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::Path;

use wildmatch::WildMatch;

use crate::error::Error;
use crate::files;
use crate::names::RANDOM;
use crate::result::{CaseResult, Status};

const HEADER: &str = "# savegate known failures, format ";
const FORMAT: &str = "1";

/// Names of cases that are expected to fail. `Display` gives the file's text.
#[derive(Debug, Clone, Default)]
pub struct KnownFailures {
    /// Each entry's line and text.
    entries: Vec<(usize, String)>,
}

/// An entry of the [`KnownFailures`] that excuses nothing, and so must go.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct StaleEntry {
    /// Its line, counted from 1.
    pub line: usize,
    /// Its text.
    pub entry: String,
    /// Why it is stale: "now passes", "is now skipped" or "matches nothing".
    pub reason: &'static str,
}

impl fmt::Display for StaleEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            line,
            entry,
            reason,
        } = self;
        write!(
            f,
            "the known failure {entry} (line {line}) {reason}; remove it"
        )
    }
}

impl KnownFailures {
    /// Reads a list.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let text = files::read_text(path)?;
        if let Some(format) = text
            .lines()
            .next()
            .and_then(|line| line.strip_prefix(HEADER))
            && format.trim() != FORMAT
        {
            let cause = format!("its format is {format}, and this release reads {FORMAT}");
            return Err(Error::cannot("read", path, cause));
        }
        let entries = (1..).zip(text.lines()).filter_map(|(number, line)| {
            let entry = line.split('#').next()?.trim();
            (!entry.is_empty()).then(|| (number, entry.to_owned()))
        });
        Ok(Self {
            entries: entries.collect(),
        })
    }

    /// The list that excuses exactly the failures among `results`.
    pub fn of(results: &[CaseResult]) -> Self {
        let mut seen = HashSet::new();
        let entries = (results.iter())
            .filter(|result| matches!(result.status, Status::Failed | Status::Known))
            .filter(|result| seen.insert(&result.name))
            .map(|result| entry_for(&result.name));
        Self {
            entries: (2..).zip(entries).collect(),
        }
    }

    /// Marks the failures that the list names as known, and returns its stale entries.
    ///
    /// An entry is not stale if it may name a case that this run did not try: one of those
    /// `left_out`, or a generated one unless the run `has_generated_all` that it could.
    pub(crate) fn apply(
        &self,
        results: &mut [CaseResult],
        left_out: &HashSet<&str>,
        has_generated_all: bool,
    ) -> Vec<StaleEntry> {
        let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, result) in results.iter().enumerate() {
            by_name.entry(result.name.clone()).or_default().push(index);
        }
        let mut stale = Vec::new();
        for (line, entry) in &self.entries {
            // A list may be as long as the suite, so only a pattern is tried on every name.
            let (named, is_untried): (Vec<usize>, bool) = if entry.contains(['*', '?']) {
                let pattern = WildMatch::new(entry);
                let named = (0..results.len()).filter(|at| pattern.matches(&results[*at].name));
                (
                    named.collect(),
                    left_out.iter().any(|name| pattern.matches(name)),
                )
            } else {
                let named = by_name.get(entry).cloned().unwrap_or_default();
                (named, left_out.contains(entry.as_str()))
            };
            for &index in &named {
                if results[index].status.is_failure() {
                    results[index].status = Status::Known;
                }
            }

            let statuses: Vec<Status> = named.iter().map(|index| results[*index].status).collect();
            let reason =
                if statuses.contains(&Status::Known) || statuses.contains(&Status::Advisory) {
                    continue;
                } else if statuses.contains(&Status::Passed) {
                    "now passes"
                } else if statuses.contains(&Status::Skipped) {
                    "is now skipped"
                } else {
                    "matches nothing"
                };
            let may_be_found = entry.split_once(RANDOM).is_some_and(|(subject, cause)| {
                !has_generated_all || still_fails(results, subject, cause)
            });
            if !is_untried && !may_be_found {
                stale.push(StaleEntry {
                    line: *line,
                    entry: entry.clone(),
                    reason,
                });
            }
        }
        stale
    }
}

/// Whether the suite's own cases still show a fault where the finding `SUBJECT/random/CAUSE` lies:
/// in that type, or in that layer of saves. If so, another seed may well find it.
fn still_fails(results: &[CaseResult], subject: &str, cause: &str) -> bool {
    let (subject, cause) = (WildMatch::new(subject), WildMatch::new(cause));
    results.iter().any(|result| {
        matches!(result.status, Status::Failed | Status::Known)
            && !result.origin.is_generated()
            && subject.matches(result.name.split('/').next().unwrap_or_default())
            && match result.fault.as_ref().and_then(|fault| fault.layer) {
                // Generated saves are all sound.
                Some(layer) => !result.request.is_invalid && cause.matches(&layer.to_string()),
                None => true,
            }
    })
}

/// `name`, with a wildcard for each character that a line of the list would lose. A `*` in a name
/// gets one too, or it would excuse other cases.
fn entry_for(name: &str) -> String {
    let entry = name.char_indices().map(|(index, character)| {
        let is_lost = matches!(character, '#' | '*')
            || character.is_control()
            || index == 0 && character.is_whitespace();
        if is_lost { '?' } else { character }
    });
    entry.collect()
}

impl fmt::Display for KnownFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{FORMAT}")?;
        self.entries
            .iter()
            .try_for_each(|(_, entry)| writeln!(f, "{entry}"))
    }
}
