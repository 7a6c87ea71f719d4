//! Checking each block of a save, on any thread.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use savegate_core::Registry;

use super::checker::Checker;
use super::tally::Tally;
use super::{Reason, values};
use crate::column::{Column, RecordSize, check_unread};
use crate::findings::{Findings, Severity};
use crate::stream::{Block, Part};
use crate::survey::Visitor;
use crate::{Error, ErrorKind, Kind, Save, StoredType};

pub(super) struct Verifier<'a> {
    save: &'a Save,
    registry: &'a Registry,
    /// These two have an item for each type and system. Making a checker can mean running a
    /// type's source, so that waits for its first block.
    checkers: Vec<OnceLock<Option<Checker<'a>>>>,
    tallies: Vec<Mutex<Tally>>,
    findings: &'a Findings,
    advance: &'a (dyn Fn(u64) + Sync),
}

impl<'a> Verifier<'a> {
    pub(super) fn new(
        save: &'a Save,
        registry: &'a Registry,
        findings: &'a Findings,
        advance: &'a (dyn Fn(u64) + Sync),
    ) -> Self {
        let all = &save.stream.tables.all;
        Self {
            save,
            registry,
            checkers: all.iter().map(|_| OnceLock::new()).collect(),
            tallies: all.iter().map(|_| Mutex::default()).collect(),
            findings,
            advance,
        }
    }

    pub(super) fn into_tallies(self) -> impl Iterator<Item = Tally> + use<> {
        let tallies = self.tallies.into_iter();
        tallies.map(|tally| tally.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    fn tally(&self, type_index: usize) -> MutexGuard<'_, Tally> {
        let tally = self.tallies[type_index].lock();
        tally.unwrap_or_else(PoisonError::into_inner)
    }

    fn checker(&self, type_index: usize, stored: &StoredType) -> Option<&Checker<'a>> {
        let make = || {
            let codec = stored.codec_in(self.registry)?;
            let has_indices = codec.type_name().full() == values::PREFAB_DATA;
            let prefabs = has_indices.then(|| self.prefab_indices()).flatten();
            let (context, entities) = (self.save.header().context(), self.save.entity_count());
            Some(Checker::new(codec, context, entities, prefabs.as_ref()))
        };
        self.checkers[type_index].get_or_init(make).as_ref()
    }

    /// The prefab indices that stand for an asset, if the save has a table that can be read.
    fn prefab_indices(&self) -> Option<Range<i32>> {
        match self.save.prefabs() {
            Ok(prefabs) => prefabs.map(|prefabs| prefabs.indices()),
            Err(error) if matches!(error.kind(), ErrorKind::Limit | ErrorKind::Undecodable) => {
                let lead = "no prefab index is checked";
                let warning = error.explained(ErrorKind::Unsupported, lead);
                // It comes from whichever thread first needs it, so it is filed after all buffers.
                (self.findings).add(Severity::Warning, Some(usize::MAX), warning);
                None
            }
            // The check of that system says what is wrong with it.
            Err(_) => None,
        }
    }

    /// All that can be said of a block without a codec.
    fn visit_unknown(
        &self,
        part: Part<'_>,
        block: Block<'_, '_>,
        column: &mut Column,
    ) -> Result<(), Error> {
        let (type_index, stored, bytes) = (block.type_index, block.stored, block.length as u64);
        let mut size = RecordSize::Unknown;
        match check_unread(&block) {
            Ok(()) => size = column.measure_unknown(block)?,
            Err(fault) => self.report(Severity::Fault, part, stored, fault),
        }
        let mut tally = self.tally(type_index);
        tally.sizes.add(part.index, size);
        // A tag has only its mask.
        if stored.column_kind().is_tag() {
            tally.add_checked(bytes);
        } else {
            tally.add_unchecked(bytes, Reason::UnknownType);
        }
        Ok(())
    }

    fn visit_known(
        &self,
        checker: &Checker<'_>,
        part: Part<'_>,
        block: Block<'_, '_>,
        column: &mut Column,
    ) -> Result<(), Error> {
        let (type_index, stored, bytes) = (block.type_index, block.stored, block.length as u64);
        let outcome = checker.check(block, column)?;
        let mut tally = self.tally(type_index);
        match outcome {
            Ok(warnings) => {
                tally.add_checked(bytes);
                if stored.kind().is_some() && self.save.may_have_changed(stored) {
                    tally.sizes.add(part.index, checker.record_size(column));
                }
                for warning in warnings {
                    self.report(Severity::Warning, part, stored, warning);
                }
            }
            Err(error) if self.save.is_excused(&error, stored) => {
                tally.add_misfit(bytes, part.index, part.locate(error, stored));
            }
            Err(error) if error.kind() == ErrorKind::Mismatch => {
                tally.add_checked(bytes);
                self.report(Severity::Fault, part, stored, error);
            }
            Err(error) if error.kind() == ErrorKind::Undecodable => {
                tally.add_undecodable(bytes, part.index, &error);
            }
            Err(error) => {
                tally.add_unchecked(bytes, Reason::UnknownStorage);
                let kind = error.kind();
                let warning = error.explained(kind, "not checked");
                self.report(Severity::Warning, part, stored, warning);
            }
        }
        Ok(())
    }

    fn report(&self, severity: Severity, part: Part<'_>, stored: &StoredType, finding: Error) {
        (self.findings).add(severity, Some(part.index), part.locate(finding, stored));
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
        let (type_index, kind) = (block.type_index, block.stored.column_kind());
        let reason = if kind == Kind::TAG {
            return Ok(());
        } else if !kind.is_known() {
            Reason::UnknownStorage
        } else if self.tally(type_index).is_given_up {
            Reason::Undecodable
        } else {
            return match self.checker(type_index, block.stored) {
                Some(checker) if !kind.is_tag() => self.visit_known(checker, part, block, column),
                _ => self.visit_unknown(part, block, column),
            };
        };
        (self.tally(type_index)).add_unchecked(block.length as u64, reason);
        Ok(())
    }

    fn finish(&self, bytes: u64, _: &mut Column) {
        (self.advance)(bytes);
    }
}
