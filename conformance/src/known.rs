//! The failures that a project has accepted for now.
//!
//! One name a line, where `*` stands for anything and `#` starts a comment. The first line may
//! state the format; a file without it is in format 1.

use std::fmt;
use std::path::Path;

use wildmatch::WildMatch;

use crate::random::NAME_INFIX;
use crate::{Error, Report, Status, Suite, files};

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
        write!(
            f,
            "the known failure {} (line {}) {}",
            self.entry, self.line, self.reason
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

    /// The list that excuses exactly the failures of `report`.
    pub fn of(report: &Report) -> Self {
        let cases = (report.cases.iter())
            .filter(|case| matches!(case.status, Status::Failed | Status::Known))
            .map(|case| &case.name);
        let findings = report
            .generated
            .iter()
            .flat_map(|generated| &generated.findings);
        let sites = findings
            .flat_map(|finding| &finding.sites)
            .map(|site| &site.name);
        Self {
            entries: (2..).zip(cases.chain(sites).cloned()).collect(),
        }
    }

    /// Marks the report's known failures, and lists the stale entries.
    pub(crate) fn apply(&self, suite: &Suite, report: &mut Report) {
        let patterns: Vec<WildMatch> = self
            .entries
            .iter()
            .map(|(_, entry)| WildMatch::new(entry))
            .collect();
        let is_known = |name: &str| patterns.iter().any(|pattern| pattern.matches(name));
        for case in &mut report.cases {
            if case.status.is_failure() && is_known(&case.name) {
                case.status = Status::Known;
            }
        }
        for finding in report
            .generated
            .iter_mut()
            .flat_map(|generated| &mut generated.findings)
        {
            finding.is_known = finding.sites.iter().all(|site| is_known(&site.name));
        }
        for ((line, entry), pattern) in self.entries.iter().zip(&patterns) {
            if let Some(reason) = staleness(entry, pattern, suite, report) {
                report.stale.push(StaleEntry {
                    line: *line,
                    entry: entry.clone(),
                    reason,
                });
            }
        }
    }
}

/// Why an entry is stale. One that may excuse a case which this run left out is not.
fn staleness(
    entry: &str,
    pattern: &WildMatch,
    suite: &Suite,
    report: &Report,
) -> Option<&'static str> {
    let run: Vec<_> = report
        .cases
        .iter()
        .filter(|case| pattern.matches(&case.name))
        .collect();
    let in_suite = suite
        .entries
        .iter()
        .filter(|entry| pattern.matches(&entry.name))
        .count();
    let excuses_generated = match &report.generated {
        Some(generated) => (generated.findings.iter())
            .flat_map(|finding| &finding.sites)
            .any(|site| pattern.matches(&site.name)),
        None => entry.contains(NAME_INFIX),
    };
    if excuses_generated || run.len() < in_suite || run.iter().any(|case| case.fault.is_some()) {
        None
    } else if run.is_empty() {
        Some("matches nothing")
    } else if run.iter().any(|case| case.status == Status::Passed) {
        Some("now passes")
    } else {
        Some("is now skipped")
    }
}

impl fmt::Display for KnownFailures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{FORMAT}")?;
        self.entries
            .iter()
            .try_for_each(|(_, entry)| writeln!(f, "{entry}"))
    }
}
