//! Finding every fault in a save.

mod checker;
mod references;
mod report;
mod values;

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use checker::Checker;
pub use report::{Reason, Report, Unchecked};
use savegate_core::Registry;

use crate::column::{Column, check_unread};
use crate::findings::{Findings, Severity};
use crate::package::Package;
use crate::stream::{Block, Part};
use crate::survey::{Visitor, survey};
use crate::{Error, ErrorKind, Kind, Save};

/// What a type from source says of a reader that does not end.
const ENDLESS: &str = "limit of steps";

impl Save {
    /// Checks the package, the framing, and every column of a type that `registry` knows.
    ///
    /// It goes on after a fault, and uses the threads of the current [`rayon`] pool.
    pub fn verify(&self, registry: &Registry) -> Report {
        self.verify_with_progress(registry, |_| {})
    }

    /// The same, telling `advance` from any thread how many more bytes of the stream are done.
    pub fn verify_with_progress(
        &self,
        registry: &Registry,
        advance: impl Fn(u64) + Sync,
    ) -> Report {
        let findings = Findings::default();
        for warning in self.warnings() {
            findings.add(Severity::Warning, None, warning.clone());
        }
        for fault in self.package.iter().flat_map(Package::faults) {
            findings.add(Severity::Fault, None, fault);
        }

        for duplicate in self.package.iter().flat_map(Package::duplicate_ids) {
            findings.add(Severity::Warning, None, duplicate);
        }

        let all = &self.stream.tables.all;
        for namesake in all
            .iter()
            .filter_map(|stored| stored.misplaced_in(registry))
        {
            findings.add(
                Severity::Warning,
                None,
                namesake.explained(ErrorKind::UnknownType, "not checked"),
            );
        }
        let verifier = Verifier {
            save: self,
            registry,
            checkers: all.iter().map(|_| OnceLock::new()).collect(),
            tallies: all.iter().map(|_| Mutex::default()).collect(),
            findings: &findings,
            advance: &advance,
        };
        let unread_buffers = survey(self, &verifier, &findings);

        let (mut checked_types, mut checked_bytes, mut unchecked) = (0, 0, Vec::new());
        for (stored, tally) in all.iter().zip(verifier.tallies) {
            let mut tally = tally.into_inner().unwrap_or_else(PoisonError::into_inner);
            // How much was checked before a type was given up on depends on the threads.
            if tally.is_given_up
                && let Some(bytes) = tally.checked.take()
            {
                tally.add(bytes, Some(Reason::Undecodable));
            }
            checked_bytes += tally.checked.unwrap_or(0);
            match tally.unchecked {
                None => checked_types += usize::from(tally.checked.is_some()),
                Some((bytes, reason)) => unchecked.push(Unchecked {
                    name: stored.name().clone(),
                    bytes,
                    reason,
                    detail: tally.obstacle.map(|(_, detail)| detail),
                }),
            }
        }
        unchecked.sort_by_key(|unchecked| Reverse(unchecked.bytes));
        let listed = findings.into_list();
        Report {
            faults: listed.faults,
            warnings: listed.warnings,
            omitted: listed.omitted,
            checked_types,
            checked_bytes,
            unchecked,
            unread_buffers,
        }
    }
}

struct Verifier<'a> {
    save: &'a Save,
    registry: &'a Registry,
    /// These two have an item for each type and system. Making a checker can mean running a
    /// type's source, so that waits for its first block.
    checkers: Vec<OnceLock<Option<Checker<'a>>>>,
    tallies: Vec<Mutex<Tally>>,
    findings: &'a Findings,
    advance: &'a (dyn Fn(u64) + Sync),
}

/// The bytes of one type, each `None` until it has such a block.
#[derive(Debug, Default)]
struct Tally {
    checked: Option<u64>,
    unchecked: Option<(u64, Reason)>,
    /// The first buffer in which the codec could not tell, and why not.
    obstacle: Option<(usize, String)>,
    /// Whether its reader has run without end, which would cost as much again for each archetype.
    is_given_up: bool,
}

impl Tally {
    fn add(&mut self, bytes: u64, skipped: Option<Reason>) {
        if let Some(reason) = skipped {
            let (total, gravest) = self.unchecked.unwrap_or((0, reason));
            self.unchecked = Some((total + bytes, gravest.max(reason)));
        } else {
            *self.checked.get_or_insert(0) += bytes;
        }
    }
}

impl Verifier<'_> {
    fn tally(&self, type_index: usize) -> MutexGuard<'_, Tally> {
        let tally = self.tallies[type_index].lock();
        tally.unwrap_or_else(PoisonError::into_inner)
    }

    /// The prefab indices that stand for an asset, if the save has a table that can be read.
    fn prefab_indices(&self) -> Option<Range<i32>> {
        match self.save.prefabs() {
            Ok(prefabs) => prefabs.map(|prefabs| prefabs.indices()),
            // A buffer that cannot be read is a fault of its own.
            Err(error) if !matches!(error.kind(), ErrorKind::Mismatch | ErrorKind::NewerBuild) => {
                None
            }
            Err(error) => {
                let lead = "the table of assets cannot be read, so no prefab index is checked";
                let kind = match error.kind() {
                    ErrorKind::Mismatch => ErrorKind::SuspectValue,
                    kind => kind,
                };
                // It comes from whichever thread first needs it, so it is filed after all buffers.
                (self.findings).add(
                    Severity::Warning,
                    Some(usize::MAX),
                    error.explained(kind, lead),
                );
                None
            }
        }
    }
}

impl Visitor for Verifier<'_> {
    type Scratch = Column;

    fn visit(
        &self,
        part: Part<'_>,
        block: Block<'_, '_>,
        column: &mut Column,
    ) -> Result<(), Error> {
        let (type_index, length) = (block.type_index, block.length);
        let stored = &self.save.stream.tables.all[type_index];
        let kind = stored.column_kind();
        if kind == Kind::TAG {
            return Ok(());
        }
        let report = |severity, finding| {
            (self.findings).add(severity, Some(part.index), part.locate(finding, stored));
        };

        let (mut skipped, mut obstacle) = (None, None);
        let checker = self.checkers[type_index].get_or_init(|| {
            let codec = self.registry.find_stored(stored.name())?;
            let has_indices = codec.type_name().full() == values::PREFAB_DATA;
            Some(Checker::new(
                codec,
                self.save.header().context(),
                self.save.entity_count(),
                has_indices
                    .then(|| self.prefab_indices())
                    .flatten()
                    .as_ref(),
            ))
        });
        let outcome = match checker {
            _ if !kind.is_known() => {
                skipped = Some(Reason::UnknownStorage);
                Ok(Vec::new())
            }
            Some(_) if self.tally(type_index).is_given_up => {
                skipped = Some(Reason::Undecodable);
                Ok(Vec::new())
            }
            Some(checker) if !kind.is_tag() => {
                checker.load(block, column)?;
                checker.check(column)
            }
            _ => {
                // A tag has only its mask, so it needs no codec.
                skipped = (!kind.is_tag()).then_some(Reason::UnknownType);
                check_unread(&block).map(|()| Vec::new())
            }
        };
        match outcome.map_err(|error| self.save.excuse(error, stored)) {
            Ok(warnings) => warnings
                .into_iter()
                .for_each(|it| report(Severity::Warning, it)),
            Err(error) if error.kind() == ErrorKind::Mismatch => report(Severity::Fault, error),
            Err(error) if error.kind() == ErrorKind::Undecodable => {
                skipped = Some(Reason::Undecodable);
                obstacle = error.codec_error().map(|it| (part.index, it.to_string()));
            }
            Err(error) => {
                let kind = error.kind();
                skipped = Some(match kind {
                    ErrorKind::NewerBuild => Reason::NewerLayout,
                    _ => Reason::UnknownStorage,
                });
                report(Severity::Warning, error.explained(kind, "not checked"));
            }
        }
        let mut tally = self.tally(type_index);
        tally.is_given_up |= obstacle
            .as_ref()
            .is_some_and(|(_, it)| it.contains(ENDLESS));
        tally.add(length as u64, skipped);
        tally.obstacle = tally.obstacle.take().into_iter().chain(obstacle).min();
        Ok(())
    }

    fn finish(&self, bytes: u64, _: &mut Column) {
        (self.advance)(bytes);
    }
}
