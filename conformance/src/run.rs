//! Putting a suite to an implementation.

use savegate_core::{Codec, Version, catalogue};
use wildmatch::WildMatch;

use crate::builds;
use crate::case::NamedCase;
use crate::error::Error;
use crate::implementation::{Implementation, find_codec};
use crate::known::KnownFailures;
use crate::random::{self, Settings};
use crate::report::{Report, TypeResult};
use crate::result::{Origin, Status, Tally};
use crate::saves::{self, Saves};
use crate::session::Session;
use crate::suite::Suite;
use crate::untested::Untested;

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

    /// Runs only the suite's cases whose names contain one of `patterns`, in any letter case.
    /// In a pattern, `*` stands for anything.
    pub fn filter(self, patterns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            filters: patterns.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    /// Runs only the cases of these types, generated ones included. Each must then be tested.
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

    /// Whether the cases that are only recommended, such as those with a signalling NaN, must pass.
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
        let (codecs, patterns) = (self.codecs()?, self.patterns()?);
        let names: Vec<&str> = codecs
            .iter()
            .map(|codec| codec.type_name().full())
            .collect();
        let (selected, left_out): (Vec<&NamedCase>, Vec<&NamedCase>) =
            (self.suite.cases()).partition(|named| self.is_selected(named, &names, &patterns));
        let (count, seed) = self.random;
        if selected.is_empty() && count == 0 {
            return Err(Error::new("no vector is left to run"));
        }
        let (of_records, of_saves): (Vec<&NamedCase>, Vec<&NamedCase>) =
            (selected.iter()).partition(|named| named.case.request.operation.save().is_none());
        let settings = Settings {
            count,
            seed,
            since: self.since,
            is_strict: self.is_strict,
        };

        let mut session = Session::new(implementation, self.is_strict);
        let mut cases = session.run_vectors(&of_records)?;
        let mut generated = None;
        if count > 0 {
            let records = random::run(&self.suite.registry, &codecs, settings, &mut session)?;
            cases.extend(records.results());
            generated = Some(records);
        }
        let mut saves = None;
        if session.reads_saves()? {
            cases.extend(saves::run(&self.suite.saves, &of_saves, &mut session)?);
            let mut tally = Tally::default();
            if self.suite.generates_saves {
                let only_types = (!self.types.is_empty()).then_some(&names[..]);
                let findings;
                (tally, findings) = saves::run_generated(settings, only_types, &mut session)?;
                cases.extend(findings);
            }
            saves = Some(Saves {
                generated: tally,
                left_out: session.left_out,
            });
        }

        let mut stale = Vec::new();
        if let Some(known) = self.known {
            let left_out = left_out.iter().map(|named| named.name.as_str()).collect();
            stale = known.apply(&mut cases, &left_out, count > 0 && !self.is_narrowed());
        }
        let mut report = Report {
            types: TypeResult::of_each(&codecs, &cases, generated.as_ref(), self.since),
            cases,
            generated,
            saves,
            invalid_inputs: session.invalid_inputs,
            untested: Vec::new(),
            gaps: Vec::new(),
            stale,
        };
        if self.filters.is_empty() {
            report.gaps = self.suite.gaps(&codecs);
        }
        report.untested = self.untested(&report);
        report.types.retain(|result| self.is_listed(result));
        Ok(report)
    }

    fn is_narrowed(&self) -> bool {
        !self.types.is_empty() || !self.filters.is_empty() || self.since > Version::ZERO
    }

    fn untested(&self, report: &Report) -> Vec<Untested> {
        let mut untested = Untested::refusals(&report.cases);
        let saves = report.tally(Origin::Save);
        if self.types.is_empty() {
            if saves.total() > 0 && saves.count(Status::Skipped) == saves.total() {
                untested.push(Untested::Saves);
            }
        } else {
            let skipped = report.types.iter().filter(|result| !result.is_tested);
            untested.extend(skipped.map(|result| Untested::Type(result.type_name.clone())));
        }
        let mut generated = (report.generated.iter().map(|records| records.tally))
            .chain(report.saves.iter().map(|saves| saves.generated));
        if report.count(Status::Passed) == 0
            && generated.all(|tally| tally.count(Status::Passed) == 0)
        {
            untested.push(Untested::Everything);
        }
        untested
    }

    /// The report leaves out those of the game's types that the run was not about.
    fn is_listed(&self, result: &TypeResult) -> bool {
        result.vectors.total() > 0
            || !self.types.is_empty()
            || self.random.0 > 0 && result.is_tested
            || catalogue::entry(&result.type_name).is_none()
    }

    /// The types and systems of the run, in the order of their names.
    fn codecs(&self) -> Result<Vec<&'a dyn Codec>, Error> {
        let registry = &self.suite.registry;
        let mut codecs = Vec::new();
        if self.types.is_empty() {
            codecs.extend(registry.iter().chain(registry.systems()));
        }
        for name in &self.types {
            let name = registry.find(name)?.type_name();
            codecs.push(find_codec(registry, name.full()).ok_or_else(|| {
                Error::new(format!(
                    "{} is a tag, or its layout is not known, so it has no bytes to test",
                    name.full()
                ))
            })?);
        }
        codecs.sort_by_key(|codec| codec.type_name().full());
        codecs.dedup_by_key(|codec| codec.type_name().full().to_owned());
        Ok(codecs)
    }

    fn patterns(&self) -> Result<Vec<WildMatch>, Error> {
        let pattern = |filter: &String| {
            let pattern = WildMatch::new_case_insensitive(&format!("*{filter}*"));
            if self.suite.cases().any(|named| pattern.matches(&named.name)) {
                return Ok(pattern);
            }
            let example = self.suite.cases().next().map_or("", |named| &named.name);
            Err(Error::new(format!(
                "no vector matches {filter:?}; names look like {example}"
            )))
        };
        self.filters.iter().map(pattern).collect()
    }

    /// `type_names` are in order.
    fn is_selected(&self, named: &NamedCase, type_names: &[&str], patterns: &[WildMatch]) -> bool {
        let request = &named.case.request;
        // A later build's save is only asked for its tables, which need no layout.
        let is_of_save = request.operation.save().is_some();
        (self.types.is_empty() || type_names.binary_search(&&*request.type_name).is_ok())
            && request.context.version() >= self.since
            && (self.has_unconfirmed || is_of_save || builds::is_confirmed(&request.context))
            && (patterns.is_empty() || patterns.iter().any(|pattern| pattern.matches(&named.name)))
    }
}
