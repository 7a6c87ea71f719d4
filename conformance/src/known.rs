//! The failures that a project has accepted for now.
//!
//! One name a line, where `*` stands for anything and `#` starts a comment. The first line may
//! state the format; a file without it is in format 1.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::path::Path;

use wildmatch::WildMatch;

use crate::names::FIRST_TYPES;
use crate::random::NAME_INFIX;
use crate::saves::SaveFile;
use crate::{CaseResult, Error, Generated, Report, Status, Suite, files};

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
        let saves = (report.saves.iter().flat_map(|it| &it.cases))
            .filter(|case| matches!(case.status, Status::Failed | Status::Known))
            .map(|case| &case.name);
        Self {
            entries: (2..)
                .zip(cases.chain(sites).chain(saves).map(|it| entry_for(it)))
                .collect(),
        }
    }

    /// Marks the report's known failures, and lists the stale entries.
    pub(crate) fn apply(&self, suite: &Suite, report: &mut Report, is_narrowed: bool) {
        let (patterns, names): (Vec<&str>, Vec<&str>) = (self.entries.iter())
            .map(|(_, entry)| entry.as_str())
            .partition(|entry| is_pattern(entry));
        let patterns: Vec<WildMatch> = patterns.into_iter().map(WildMatch::new).collect();
        let names: HashSet<&str> = names.into_iter().collect();
        let is_known =
            |name: &str| names.contains(name) || patterns.iter().any(|it| it.matches(name));
        for case in &mut report.cases {
            if case.status.is_failure() && is_known(&case.name) {
                case.status = Status::Known;
            }
        }
        for case in report.saves.iter_mut().flat_map(|it| &mut it.cases) {
            if case.status.is_failure() && is_known(&case.name) {
                case.status = Status::Known;
            }
        }
        excuse_later_cases(&self.entries, report);
        for finding in report
            .generated
            .iter_mut()
            .flat_map(|generated| &mut generated.findings)
        {
            finding.is_known = finding.sites.iter().all(|site| is_known(&site.name));
        }
        let saves = report.saves.iter().flat_map(|_| &suite.saves);
        let saves: Vec<String> = saves.flat_map(SaveFile::case_names).collect();
        let all = suite.entries.iter().map(|it| &it.name).chain(&saves);
        let mut cases: Cases<'_> = all.map(|name| (name.as_str(), None)).collect();
        cases.extend(report.cases.iter().map(|it| (&*it.name, Some(it.status))));
        let saves = report.saves.iter().flat_map(|it| &it.cases);
        cases.extend(saves.map(|it| (&*it.name, Some(it.status))));
        let generated = report.generated.as_ref().filter(|_| !is_narrowed);
        let stale = self.entries.iter().filter_map(|(line, entry)| {
            Some(StaleEntry {
                line: *line,
                entry: entry.clone(),
                reason: staleness(entry, &cases, generated)?,
            })
        });
        report.stale = stale.collect();
    }
}

/// `name`, with a wildcard for each character that a line of the list would lose.
fn entry_for(name: &str) -> String {
    let entry = name.char_indices().map(|(index, it)| {
        let is_lost = it == '#' || it.is_control() || index == 0 && it.is_whitespace();
        if is_lost { '?' } else { it }
    });
    entry.collect()
}

/// Each case of the suite by name, with its status unless the run left it out.
type Cases<'a> = HashMap<&'a str, Option<Status>>;

/// A list may be as long as the suite, so a plain name is looked up, and only a pattern is tried
/// on every case.
fn is_pattern(entry: &str) -> bool {
    entry.contains(['*', '?'])
}

/// A list from the first release cannot name the cases that its types have gained since. Where it
/// excuses a decode or an encode of such a type, and names no such case, it excuses those too.
fn excuse_later_cases(entries: &[(usize, String)], report: &mut Report) {
    const LATER: &str = "/game-logic-";
    if entries.iter().any(|(_, entry)| entry.contains(LATER)) {
        return;
    }
    let subject = |case: &CaseResult| (case.type_name.clone(), case.name.ends_with("/decode"));
    let excused: HashSet<_> = (report.cases.iter())
        .filter(|case| case.status == Status::Known && FIRST_TYPES.contains(&&*case.type_name))
        .map(subject)
        .collect();
    for case in &mut report.cases {
        if case.status.is_failure() && case.name.contains(LATER) && excused.contains(&subject(case))
        {
            case.status = Status::Known;
        }
    }
}

/// Why an entry is stale. One that may excuse a case which this run left out is not.
fn staleness(
    entry: &str,
    cases: &Cases<'_>,
    generated: Option<&Generated>,
) -> Option<&'static str> {
    let pattern = WildMatch::new(entry);
    let excuses_generated = match generated {
        Some(generated) => (generated.findings.iter())
            .flat_map(|finding| &finding.sites)
            .any(|site| pattern.matches(&site.name)),
        None => entry.contains(NAME_INFIX),
    };
    let run: Vec<Status> = if is_pattern(entry) {
        let matching = cases.iter().filter(|(name, _)| pattern.matches(name));
        matching.map(|(_, result)| *result).collect::<Option<_>>()?
    } else {
        cases
            .get(entry)
            .into_iter()
            .copied()
            .collect::<Option<_>>()?
    };
    if excuses_generated
        || run
            .iter()
            .any(|it| !matches!(it, Status::Passed | Status::Skipped))
    {
        None
    } else if run.is_empty() {
        Some("matches nothing")
    } else if run.contains(&Status::Passed) {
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
