//! Putting a suite to an implementation.

use std::collections::HashMap;

use wildmatch::WildMatch;

use crate::case::Verdict;
use crate::fault::Symptom;
use crate::implementation::MishapKind;
use crate::suite::Entry;
use crate::{CaseResult, Error, Implementation, KnownFailures, Report, Status, Suite, random};

/// The settings of a run.
#[derive(Debug, Clone)]
#[must_use]
pub struct Run<'a> {
    suite: &'a Suite,
    filters: Vec<String>,
    is_strict: bool,
    /// The number of generated cases, and their seed.
    random: (usize, u64),
    known: Option<&'a KnownFailures>,
}

impl<'a> Run<'a> {
    /// A run of every vector, and nothing else.
    pub fn new(suite: &'a Suite) -> Self {
        Self {
            suite,
            filters: Vec::new(),
            is_strict: false,
            random: (0, 0),
            known: None,
        }
    }

    /// Runs only the vectors' cases whose names contain one of `patterns`, in any letter case.
    /// In a pattern, `*` stands for anything.
    pub fn filter(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            filters: patterns.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    /// Whether the recommended cases, those with a signalling NaN, must pass too.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Adds `count` generated cases, whose right answers come from the suite's registry.
    pub fn random(self, count: usize, seed: u64) -> Self {
        Self {
            random: (count, seed),
            ..self
        }
    }

    /// Excuses these failures, and requires them.
    pub fn known_failures(self, known: &'a KnownFailures) -> Self {
        Self {
            known: Some(known),
            ..self
        }
    }

    /// Carries out the run.
    pub fn against(&self, implementation: &mut dyn Implementation) -> Result<Report, Error> {
        let mut cases = Vec::new();
        for (index, entry) in types_in_turns(self.selected()?) {
            cases.push((index, self.result_of(entry, implementation)?));
        }
        cases.sort_by_key(|(index, _)| *index);

        let (count, seed) = self.random;
        let generated = (count > 0)
            .then(|| random::run(self.suite, count, seed, self.is_strict, implementation));
        let mut report = Report {
            cases: cases.into_iter().map(|(_, case)| case).collect(),
            generated: generated.transpose()?,
            gaps: if self.filters.is_empty() {
                self.suite.gaps()
            } else {
                Vec::new()
            },
            stale: Vec::new(),
        };
        if let Some(known) = self.known {
            known.apply(self.suite, &mut report);
        }
        Ok(report)
    }

    fn selected(&self) -> Result<Vec<&'a Entry>, Error> {
        let entries = self.suite.entries.iter();
        let mut patterns = Vec::new();
        for filter in &self.filters {
            let pattern = WildMatch::new_case_insensitive(&format!("*{filter}*"));
            if !entries.clone().any(|entry| pattern.matches(&entry.name)) {
                let example = entries.clone().next().map_or("", |entry| &entry.name);
                return Err(Error::new(format!(
                    "no vector matches {filter:?}; names look like {example}"
                )));
            }
            patterns.push(pattern);
        }
        let is_selected = |entry: &&Entry| {
            patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(&entry.name))
        };
        Ok(entries.filter(is_selected).collect())
    }

    fn result_of(
        &self,
        entry: &Entry,
        implementation: &mut dyn Implementation,
    ) -> Result<CaseResult, Error> {
        let (status, fault, skip_reason) = match entry.case.put_to(implementation)? {
            Verdict::Passed => (Status::Passed, None, None),
            Verdict::Skipped(reason) => (Status::Skipped, None, Some(reason)),
            Verdict::Failed(fault) => {
                let status = match fault.symptom {
                    Symptom::Mishap(MishapKind::NotRun) => Status::NotRun,
                    _ if entry.is_recommended && !self.is_strict => Status::Advisory,
                    _ => Status::Failed,
                };
                (status, Some(*fault), None)
            }
        };
        Ok(CaseResult {
            name: entry.name.clone(),
            about: entry.about.clone(),
            type_name: entry.case.request.type_name.clone(),
            version: entry.case.request.context.version(),
            status,
            fault,
            skip_reason,
        })
    }
}

/// Numbers the entries, then deals one of each type in turn, so that a testee that fails on the
/// first type alone is not taken for one that never answers.
fn types_in_turns(entries: Vec<&Entry>) -> Vec<(usize, &Entry)> {
    let mut dealt: HashMap<&str, usize> = HashMap::new();
    let mut entries: Vec<_> = entries.into_iter().enumerate().collect();
    entries.sort_by_cached_key(|(_, entry)| {
        let turn = dealt.entry(&entry.case.request.type_name).or_default();
        *turn += 1;
        *turn
    });
    entries
}
