//! Generated cases, and what their failures come down to.
//!
//! A failure that no finding explains yet is investigated with further requests: is the record's
//! size wrong ([`size`]), what is the least input that shows it ([`shrink`]), and at which
//! versions ([`span`])? The result joins a finding with the same cause, or starts a new one.

mod class;
mod diagnosis;
mod finding;
mod ledger;
mod sample;
mod shrink;
mod size;
mod span;

use std::path::{Path, PathBuf};

use savegate_core::{Codec, Context};

pub(crate) use finding::NAME_INFIX;
pub use finding::{Finding, Site};
pub use span::Span;

use crate::case::Verdict;
use crate::fault::Symptom;
use crate::implementation::MishapKind;
use crate::{Error, Fault, Implementation, Suite, files};
use ledger::Ledger;
use sample::{Sample, Sampler};

/// What came of the generated cases.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Generated {
    /// The seed that they came from.
    pub seed: u64,
    /// How many were answered rightly.
    pub passed: usize,
    /// How many were not.
    pub failed: usize,
    /// How many the implementation does not offer.
    pub skipped: usize,
    /// How many were never sent, because the run had given up on them.
    pub not_run: usize,
    /// The failures, one finding for each cause.
    pub findings: Vec<Finding>,
}

impl Generated {
    /// Writes each finding's example into `folder` as a vector file, and returns the paths. It
    /// replaces no other contents.
    pub fn save(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let vectors: Vec<_> = self
            .findings
            .iter()
            .map(|finding| finding.vector.clone())
            .collect();
        files::write_new(folder, &vectors)
    }
}

pub(crate) fn run(
    suite: &Suite,
    count: usize,
    seed: u64,
    is_strict: bool,
    implementation: &mut dyn Implementation,
) -> Result<Generated, Error> {
    let mut generated = Generated {
        seed,
        ..Generated::default()
    };
    let mut sampler = Sampler::new(suite, seed, is_strict);
    let mut ledger = Ledger::default();
    for codec in sampler.turns().into_iter().cycle().take(count) {
        let (context, sample) = sampler.draw(codec)?;
        match sample.case(codec, &context)?.put_to(implementation)? {
            Verdict::Passed => generated.passed += 1,
            Verdict::Skipped(_) => generated.skipped += 1,
            Verdict::Failed(fault) if fault.symptom == Symptom::Mishap(MishapKind::NotRun) => {
                generated.not_run += 1;
            }
            Verdict::Failed(fault) => {
                generated.failed += 1;
                let mut probe = Probe {
                    codec,
                    implementation,
                };
                ledger.enter(&mut probe, sample, &fault)?;
            }
        }
    }
    generated.findings = ledger.into_findings();
    Ok(generated)
}

/// One type of the implementation under investigation.
struct Probe<'a> {
    codec: &'a dyn Codec,
    implementation: &'a mut dyn Implementation,
}

impl Probe<'_> {
    fn fault(&mut self, sample: &Sample, context: &Context) -> Result<Option<Fault>, Error> {
        Ok(
            match sample
                .case(self.codec, context)?
                .put_to(self.implementation)?
            {
                Verdict::Failed(fault) => Some(*fault),
                Verdict::Passed | Verdict::Skipped(_) => None,
            },
        )
    }
}
