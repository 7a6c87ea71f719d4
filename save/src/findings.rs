//! Collecting faults and warnings from many threads, in an order that does not depend on them.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::Error;

/// How many are kept, so that no file can fill the memory with them.
const MOST: usize = 50_000;

/// Faults come first, so they are the last to be left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    Fault,
    Warning,
}

#[derive(Debug, Default)]
pub(crate) struct Findings(Mutex<Kept>);

#[derive(Debug, Default)]
struct Kept {
    /// By severity, then buffer, then arrival. One buffer's findings come from one thread.
    sorted: BTreeMap<(Severity, Option<usize>, usize), Error>,
    arrived: usize,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Listed {
    pub(crate) faults: Vec<Error>,
    pub(crate) warnings: Vec<Error>,
    pub(crate) omitted: usize,
}

impl Findings {
    /// Adds a finding about the buffer of index `part`, or about the file as a whole.
    pub(crate) fn add(&self, severity: Severity, part: Option<usize>, finding: Error) {
        let kept = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.sorted.insert((severity, part, kept.arrived), finding);
        kept.arrived += 1;
        if kept.sorted.len() > MOST {
            kept.sorted.pop_last();
        }
    }

    pub(crate) fn into_list(self) -> Listed {
        let kept = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut listed = Listed {
            omitted: kept.arrived - kept.sorted.len(),
            ..Listed::default()
        };
        for ((severity, ..), finding) in kept.sorted {
            match severity {
                Severity::Fault => listed.faults.push(finding),
                Severity::Warning => listed.warnings.push(finding),
            }
        }
        listed
    }
}
