//! Finding every fault in a save.

mod checker;
mod references;
mod report;
mod systems;
mod tables;
mod tally;
mod values;
mod verifier;

use std::cmp::Reverse;

pub use report::{Reason, Report, Unchecked};
use savegate_core::Registry;
use verifier::Verifier;

use crate::Save;
use crate::findings::{Findings, Severity};
use crate::package::Package;
use crate::survey::survey;

impl Save {
    /// Checks the package, the framing, and every column and system that `registry` knows.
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
        let mut report = self.verify_stream(registry, &advance);
        for (name, other) in self.other_streams() {
            let other = other.map(|save| save.verify_stream(registry, &advance));
            report.include(name, other);
        }
        (report.unchecked).sort_by_key(|unchecked| Reverse(unchecked.bytes));
        report
    }

    fn verify_stream(&self, registry: &Registry, advance: &(dyn Fn(u64) + Sync)) -> Report {
        let findings = Findings::default();
        for fault in self.obstacles() {
            findings.add(Severity::Fault, None, fault.clone());
        }
        let duplicates = (self.package.iter()).flat_map(Package::duplicate_ids);
        let warnings = self.warnings().iter().cloned().chain(duplicates);
        for warning in warnings.chain(tables::warnings(self, registry)) {
            findings.add(Severity::Warning, None, warning);
        }

        let verifier = Verifier::new(self, registry, &findings, advance);
        let unread_buffers = survey(self, &verifier, &findings);

        let (mut checked_types, mut checked_bytes, mut unchecked) = (0, 0, Vec::new());
        let mut sizes = Vec::new();
        for (stored, mut tally) in self.stream.tables.all.iter().zip(verifier.into_tallies()) {
            if let Some((severity, buffer, finding)) = tally.conclude(stored) {
                findings.add(severity, Some(buffer), finding);
            }
            sizes.push((stored.clone(), tally.bytes()));
            let checked = tally.checked;
            checked_bytes += checked.unwrap_or(0);
            match tally.into_unchecked(stored) {
                None => checked_types += usize::from(checked.is_some()),
                some => unchecked.extend(some),
            }
        }
        let listed = findings.into_list();
        Report {
            faults: listed.faults,
            warnings: listed.warnings,
            consequences: listed.consequences,
            omitted: listed.omitted,
            checked_types,
            checked_bytes,
            unchecked,
            unread_buffers,
            sizes,
        }
    }
}
