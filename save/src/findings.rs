//! Collecting faults and warnings from many threads, in an order that does not depend on them.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};

use crate::{Error, ErrorKind};

/// How many are kept, so that no file can fill the memory with them.
pub(crate) const MOST: usize = 50_000;

/// The findings in groups that have one cause: those of one kind in one type's several archetypes.
pub fn by_cause(findings: &[Error]) -> Vec<Vec<&Error>> {
    let (mut groups, mut positions) = (Vec::<Vec<_>>::new(), HashMap::new());
    for finding in findings {
        // Which field a column ends in is an accident of its length.
        let field = (finding.field()).filter(|_| finding.kind() != ErrorKind::Mismatch);
        let position = match finding.archetype().and(finding.type_name()) {
            Some(name) => {
                *(positions.entry((name, finding.kind().name(), field))).or_insert(groups.len())
            }
            None => groups.len(),
        };
        match groups.get_mut(position) {
            Some(group) => group.push(finding),
            None => groups.push(vec![finding]),
        }
    }
    groups
}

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
    /// Whether the stream fails its checksum, which explains all that is found in its buffers.
    is_altered: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Listed {
    pub(crate) faults: Vec<Error>,
    pub(crate) warnings: Vec<Error>,
    pub(crate) consequences: Vec<Error>,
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

    /// Adds the fault of a stream that is not as it was written.
    pub(crate) fn add_alteration(&self, fault: Error) {
        self.add(Severity::Fault, None, fault);
        (self.0.lock().unwrap_or_else(PoisonError::into_inner)).is_altered = true;
    }

    pub(crate) fn into_list(self) -> Listed {
        let kept = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let mut listed = Listed {
            omitted: kept.arrived - kept.sorted.len(),
            ..Listed::default()
        };
        for ((severity, part, _), finding) in kept.sorted {
            match severity {
                _ if kept.is_altered && part.is_some() => listed.consequences.push(finding),
                Severity::Fault => listed.faults.push(finding),
                Severity::Warning => listed.warnings.push(finding),
            }
        }
        listed
    }
}
