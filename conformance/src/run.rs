//! Putting a suite to an implementation.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use savegate_core::{Codec, Version};
use wildmatch::WildMatch;

use crate::case::Verdict;
use crate::fault::Symptom;
use crate::implementation::FailureKind;
use crate::names::FIRST_TYPES;
use crate::offers::Offers;
use crate::saves::{self, SaveFile, Selection};
use crate::suite::Entry;
use crate::{
    CaseResult, Error, Implementation, KnownFailures, Report, Status, Suite, TypeResult, random,
};

/// The settings of a run.
#[derive(Debug, Clone)]
#[must_use]
pub struct Run<'a> {
    suite: &'a Suite,
    filters: Vec<String>,
    types: Vec<String>,
    since: Version,
    has_unconfirmed: bool,
    is_strict: bool,
    /// The number of generated cases, and their seed.
    random: (usize, u64),
    known: Option<&'a KnownFailures>,
}

impl<'a> Run<'a> {
    /// A run of every vector up to the newest known build, and nothing else.
    pub fn new(suite: &'a Suite) -> Self {
        Self {
            suite,
            filters: Vec::new(),
            types: Vec::new(),
            since: Version::from_packed(i64::MIN),
            has_unconfirmed: false,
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

    /// Runs only the cases of these types, vectors and generated ones alike.
    pub fn types(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            types: names.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    /// Runs only the cases at this version or a later one.
    pub fn since(self, since: Version) -> Self {
        Self { since, ..self }
    }

    /// Whether to run the vectors of builds later than the newest known one. Their layouts are
    /// partly inferred, so an implementation may rightly know better.
    pub fn unconfirmed(self, has_unconfirmed: bool) -> Self {
        Self {
            has_unconfirmed,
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
        let codecs = self.codecs()?;
        let patterns = self.patterns()?;
        let has_name =
            |name: &str| patterns.is_empty() || patterns.iter().any(|it| it.matches(name));
        let entries = self.selected(&codecs, has_name);
        let (count, seed) = self.random;
        let settings = random::Settings {
            count,
            seed,
            since: self.since,
            is_strict: self.is_strict,
        };
        let names = codecs.iter().map(|codec| codec.type_name().full());
        let selection = Selection {
            has_name: &has_name,
            types: (!self.types.is_empty()).then(|| names.collect()),
            random: random::Settings {
                count: if self.suite.generates_saves { count } else { 0 },
                ..settings
            },
        };
        if entries.is_empty() && count == 0 && selection.of(&self.suite.saves).is_empty() {
            return Err(Error::new("no vector is left to run"));
        }

        let mut offers = Offers::new(implementation);
        let mut cases = vec![None; entries.len()];
        let (openers, others) = in_turns(&entries);
        for index in openers {
            cases[index] = Some(self.result_of(entries[index], &mut offers)?);
        }
        offers.reconsider(entries.iter().map(|entry| &entry.case))?;
        for index in others {
            cases[index] = Some(self.result_of(entries[index], &mut offers)?);
        }
        let cases: Vec<CaseResult> = cases.into_iter().flatten().collect();

        let generated =
            (count > 0).then(|| random::run(&self.suite.registry, &codecs, settings, &mut offers));
        let generated = generated.transpose()?;
        let saves = (offers.reads_saves()?)
            .then(|| saves::run(&self.suite.saves, &selection, offers.implementation));
        let mut report = Report {
            types: TypeResult::of_each(&codecs, &cases, self.since),
            cases,
            generated,
            saves: saves.transpose()?,
            gaps: if self.filters.is_empty() {
                self.suite.gaps(&codecs)
            } else {
                Vec::new()
            },
            stale: Vec::new(),
        };
        if let Some(known) = self.known {
            let is_narrowed = !self.types.is_empty() || self.since > Version::ZERO;
            known.apply(self.suite, &mut report, is_narrowed);
        }
        Ok(report)
    }

    /// The types of the run, in the order of their names.
    fn codecs(&self) -> Result<Vec<&'a dyn Codec>, Error> {
        let registry = &self.suite.registry;
        if self.types.is_empty() {
            return Ok(registry.iter().collect());
        }
        let mut codecs = Vec::new();
        for name in &self.types {
            let name = registry.find(name)?.type_name();
            codecs.push(registry.find_stored(name).ok_or_else(|| {
                Error::new(format!("{} is a tag, with no bytes to test", name.full()))
            })?);
        }
        codecs.sort_by_key(|codec| codec.type_name().full());
        codecs.dedup_by_key(|codec| codec.type_name().full().to_owned());
        Ok(codecs)
    }

    fn patterns(&self) -> Result<Vec<WildMatch>, Error> {
        let pattern = |filter: &String| {
            let pattern = WildMatch::new_case_insensitive(&format!("*{filter}*"));
            let vectors = self.suite.entries.iter().map(|entry| entry.name.clone());
            let mut names = vectors.chain(self.suite.saves.iter().flat_map(SaveFile::case_names));
            let example = names.next().unwrap_or_default();
            if pattern.matches(&example) || names.any(|name| pattern.matches(&name)) {
                return Ok(pattern);
            }
            Err(Error::new(format!(
                "no vector matches {filter:?}; names look like {example}"
            )))
        };
        self.filters.iter().map(pattern).collect()
    }

    fn selected(&self, codecs: &[&dyn Codec], has_name: impl Fn(&str) -> bool) -> Vec<&'a Entry> {
        let is_selected = |entry: &&Entry| {
            let name = entry.type_name();
            (codecs.binary_search_by_key(&name, |it| it.type_name().full())).is_ok()
                && entry.case.request.context.version() >= self.since
                && (self.has_unconfirmed || entry.case.is_confirmed())
                && has_name(&entry.name)
        };
        self.suite.entries.iter().filter(is_selected).collect()
    }

    fn result_of(&self, entry: &Entry, offers: &mut Offers<'_>) -> Result<CaseResult, Error> {
        let start = Instant::now();
        let (status, fault, skip_reason) = match offers.put(&entry.case)? {
            Verdict::Passed => (Status::Passed, None, None),
            Verdict::Skipped(reason) => (Status::Skipped, None, Some(reason)),
            Verdict::Failed(fault) => {
                let status = match fault.symptom {
                    Symptom::NoAnswer(FailureKind::NotRun) => Status::NotRun,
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
            context: entry.case.request.context.clone(),
            status,
            fault,
            skip_reason,
            duration: start.elapsed(),
        })
    }
}

/// The entries' indexes in the order of asking: the case that opens each type, and then the others.
///
/// Types take turns, and the best known go first, so that a testee that fails on some types is not
/// taken for one that never answers.
fn in_turns(entries: &[&Entry]) -> (Vec<usize>, Vec<usize>) {
    let mut opened = HashSet::new();
    let (mut openers, mut others): (Vec<usize>, Vec<usize>) = (0..entries.len()).partition(|&it| {
        entries[it].case.is_current_decode() && opened.insert(entries[it].type_name())
    });
    let is_later_type = |index: usize| !FIRST_TYPES.contains(&entries[index].type_name());
    openers.sort_by_key(|index| is_later_type(*index));
    let mut dealt: HashMap<&str, usize> = HashMap::new();
    others.sort_by_cached_key(|&index| {
        let turn = dealt.entry(entries[index].type_name()).or_default();
        *turn += 1;
        (*turn, is_later_type(index))
    });
    (openers, others)
}
