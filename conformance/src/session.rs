//! Putting cases to one implementation, and learning what it offers.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Instant;

use savegate_core::{Codec, catalogue};

use crate::builds::CURRENT;
use crate::case::{Case, Expected, NamedCase, Verdict};
use crate::error::Error;
use crate::implementation::{Implementation, Operation};
use crate::result::{CaseResult, Origin, Status, Tally};

pub(crate) struct Session<'a> {
    pub(crate) implementation: &'a mut dyn Implementation,
    is_strict: bool,
    /// The types of which it has been sent a decode or an encode that it did not skip.
    offered: HashSet<String>,
    /// The types that are not asked for again, each with the reason given.
    declined: HashMap<String, String>,
    /// Whether a skip of a decode at the current version declines the whole type.
    can_decline: bool,
    /// What came of the cases whose right answer is a refusal.
    pub(crate) invalid_inputs: Tally,
    /// The keys of the tables of saves that its answers have lacked.
    pub(crate) left_out: BTreeSet<String>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(implementation: &'a mut dyn Implementation, is_strict: bool) -> Self {
        Self {
            implementation,
            is_strict,
            offered: HashSet::new(),
            declined: HashMap::new(),
            can_decline: true,
            invalid_inputs: Tally::default(),
            left_out: BTreeSet::new(),
        }
    }

    /// Puts a case to the implementation, unless that has declined to decode its type.
    pub(crate) fn put(&mut self, case: &Case) -> Result<Verdict, Error> {
        let type_name = &case.request.type_name;
        let is_of_records = case.request.operation.save().is_none();
        if is_of_records && let Some(reason) = self.declined.get(type_name) {
            return Ok(Verdict::Skipped(reason.clone()));
        }
        let verdict = case.put_to(self.implementation)?;
        if case.request.is_invalid {
            self.invalid_inputs.add(Status::of(&verdict));
        }
        if let Verdict::Passed { left_out } = &verdict {
            self.left_out.extend(left_out.iter().cloned());
        }
        if is_of_records && !self.offers(type_name) {
            if let Verdict::Skipped(reason) = &verdict {
                // Any other skip may be of the version or the operation, and not of the type.
                if self.can_decline && case.is_current_decode() {
                    self.declined.insert(type_name.clone(), reason.clone());
                }
            } else {
                self.offered.insert(type_name.clone());
            }
        }
        Ok(verdict)
    }

    pub(crate) fn offers(&self, type_name: &str) -> bool {
        self.offered.contains(type_name)
    }

    pub(crate) fn run(&mut self, named: &NamedCase) -> Result<CaseResult, Error> {
        let start = Instant::now();
        let verdict = self.put(&named.case)?;
        let status = match Status::of(&verdict) {
            Status::Failed if named.is_recommended && !self.is_strict => Status::Advisory,
            status => status,
        };
        let (fault, skip_reason) = match verdict {
            Verdict::Passed { .. } => (None, None),
            Verdict::Skipped(reason) => (None, Some(reason)),
            Verdict::Failed(fault) => (Some(*fault), None),
        };
        let request = named.case.request.clone();
        Ok(CaseResult {
            name: named.name.clone(),
            about: named.about.clone(),
            origin: (request.operation.save()).map_or(Origin::Vector, |_| Origin::Save),
            request,
            status,
            fault,
            skip_reason,
            duration: start.elapsed(),
            files: Vec::new(),
        })
    }

    /// Runs cases of records. Each type is opened with a decode at the current version, so that a
    /// type which is not offered costs one request. The results are in the order of `cases`.
    pub(crate) fn run_vectors(&mut self, cases: &[&NamedCase]) -> Result<Vec<CaseResult>, Error> {
        let mut opened = HashSet::new();
        let mut openings = HashMap::new();
        for (index, named) in cases.iter().enumerate() {
            if named.case.is_current_decode() && opened.insert(&named.case.request.type_name) {
                openings.insert(index, self.run(named)?);
            }
        }
        // One that has declined every type may only encode, or know only older builds.
        if self.offered.is_empty() && !self.declined.is_empty() {
            self.can_decline = false;
            self.declined.clear();
        }
        let mut results = Vec::new();
        for (index, named) in cases.iter().enumerate() {
            results.push(match openings.remove(&index) {
                Some(result) => result,
                None => self.run(named)?,
            });
        }
        Ok(results)
    }

    /// A testee says in a reply that it reads saves, so one that has had no request gets one.
    pub(crate) fn reads_saves(&mut self) -> Result<bool, Error> {
        let is_unasked = self.offered.is_empty() && self.declined.is_empty();
        if is_unasked && !self.implementation.reads_saves() {
            let (codec, bytes) = (
                catalogue::declaration("Game.Prefabs.PrefabRef")?,
                vec![0; 4],
            );
            let expected = Expected::records(codec.decode(&bytes, &CURRENT)?, None);
            self.put(&Case::new(
                &codec,
                &CURRENT,
                Operation::Decode(bytes),
                expected,
            ))?;
        }
        Ok(self.implementation.reads_saves())
    }
}
