//! Learning which types an implementation offers, with one request for each that it does not.

use std::collections::{HashMap, HashSet};

use savegate_core::{Codec, catalogue};

use crate::case::{CURRENT, Case, LabelledBytes, Verdict};
use crate::names::FIRST_TYPES;
use crate::{Error, Implementation};

/// Puts cases to an implementation, unless it has declined their type.
pub(crate) struct Offers<'a> {
    pub(crate) implementation: &'a mut dyn Implementation,
    /// Each type that has been asked about, with the reason if it was declined.
    asked: HashMap<String, Option<String>>,
}

impl<'a> Offers<'a> {
    pub(crate) fn new(implementation: &'a mut dyn Implementation) -> Self {
        Self {
            implementation,
            asked: HashMap::new(),
        }
    }

    pub(crate) fn put(&mut self, case: &Case) -> Result<Verdict, Error> {
        let type_name = &case.request.type_name;
        if let Some(Some(reason)) = self.asked.get(type_name) {
            return Ok(Verdict::Skipped(reason.clone()));
        }
        let verdict = case.put_to(self.implementation)?;
        // Any other skip may be of the version or the operation, and says nothing of the type.
        match &verdict {
            Verdict::Skipped(reason) if case.is_current_decode() && !self.has_asked(type_name) => {
                self.asked.insert(type_name.clone(), Some(reason.clone()));
            }
            Verdict::Passed | Verdict::Failed(_) if !self.has_asked(type_name) => {
                self.asked.insert(type_name.clone(), None);
            }
            _ => {}
        }
        Ok(verdict)
    }

    /// A testee says in a reply that it reads saves, so one that has had no request gets one.
    pub(crate) fn reads_saves(&mut self) -> Result<bool, Error> {
        if self.asked.is_empty() && !self.implementation.reads_saves() {
            let codec = catalogue::declaration("Game.Prefabs.PrefabRef")?;
            let bytes = LabelledBytes::cut(&[0; 4], None);
            let records = codec.decode(&bytes.joined(), &CURRENT)?;
            self.put(&Case::decode(&codec, &CURRENT, bytes, Ok(records)))?;
        }
        Ok(self.implementation.reads_saves())
    }

    pub(crate) fn has_asked(&self, type_name: &str) -> bool {
        self.asked.contains_key(type_name)
    }

    pub(crate) fn has_declined(&self, type_name: &str) -> bool {
        self.asked.get(type_name).is_some_and(Option::is_some)
    }

    /// An implementation that has declined every type may only encode, or know only older builds.
    /// This tries each operation and layout of a few types, and if it answers any, takes no skip
    /// for more than itself.
    pub(crate) fn reconsider<'c>(
        &mut self,
        cases: impl DoubleEndedIterator<Item = &'c Case>,
    ) -> Result<(), Error> {
        if self.asked.values().any(Option::is_none) {
            return Ok(());
        }
        let mut tried = HashSet::new();
        for case in cases.rev().filter(|case| !case.is_current_decode()) {
            let request = &case.request;
            let Some(count) = case
                .records
                .as_ref()
                .ok()
                .map(Vec::len)
                .filter(|it| *it > 0)
            else {
                continue;
            };
            let size = case.bytes.joined().len() / count;
            if FIRST_TYPES.contains(&&*request.type_name)
                && tried.insert((&request.type_name, request.operation.name(), size))
                && !matches!(case.put_to(self.implementation)?, Verdict::Skipped(_))
            {
                self.asked.values_mut().for_each(|reason| *reason = None);
                break;
            }
        }
        Ok(())
    }
}
