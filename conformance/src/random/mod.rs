//! Generated cases, and what their failures come down to.
//!
//! A failure that no finding explains yet is investigated with further requests: is the record's
//! size wrong ([`size`]), what is the least input that shows it ([`shrink`]), and at which
//! versions ([`versions`])? The result joins a finding with the same cause, or starts a new one.

mod class;
mod diagnosis;
mod finding;
mod ledger;
mod sample;
mod sampler;
mod shrink;
mod size;
mod versions;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use savegate_core::catalogue::{self, Entry};
use savegate_core::{Codec, Context, Registry, Version};

pub(crate) use finding::NAME_INFIX;
pub use finding::{Finding, Site};
pub use versions::VersionRange;

use crate::case::{CURRENT, Verdict};
use crate::fault::Symptom;
use crate::implementation::FailureKind;
use crate::offers::Offers;
use crate::{Error, Fault, Implementation, files};
use ledger::Ledger;
use sample::Sample;
use sampler::Sampler;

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
    /// The full name of each type that had a case which passed or failed.
    pub tested: BTreeSet<String>,
    /// How long they took, with the search for each cause.
    pub duration: Duration,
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

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) count: usize,
    pub(crate) seed: u64,
    pub(crate) since: Version,
    pub(crate) is_strict: bool,
}

/// Spends all of its cases on those `codecs` that the implementation offers.
pub(crate) fn run(
    registry: &Registry,
    codecs: &[&dyn Codec],
    settings: Settings,
    offers: &mut Offers<'_>,
) -> Result<Generated, Error> {
    let start = Instant::now();
    let mut offered = Vec::new();
    for codec in codecs.iter().copied().filter(|codec| is_confirmed(*codec)) {
        let name = codec.type_name().full();
        if !offers.has_asked(name) {
            offers.put(&Sample::zero(codec, false).case(codec, &CURRENT)?)?;
        }
        offered.extend((!offers.has_declined(name)).then_some(codec));
    }
    let mut generated = Generated {
        seed: settings.seed,
        skipped: if offered.is_empty() {
            settings.count
        } else {
            0
        },
        ..Generated::default()
    };
    let implementation = &mut *offers.implementation;
    let mut sampler = Sampler::new(settings);
    let mut ledger = Ledger::default();
    for codec in sampler
        .turns(&offered)
        .into_iter()
        .cycle()
        .take(settings.count)
    {
        let (context, sample) = sampler.draw(codec)?;
        match sample.case(codec, &context)?.put_to(implementation)? {
            Verdict::Passed => generated.passed += 1,
            Verdict::Skipped(_) => {
                generated.skipped += 1;
                continue;
            }
            Verdict::Failed(fault) if fault.symptom == Symptom::NoAnswer(FailureKind::NotRun) => {
                generated.not_run += 1;
                continue;
            }
            Verdict::Failed(fault) => {
                generated.failed += 1;
                let mut probe = Probe {
                    registry,
                    codec,
                    since: settings.since,
                    implementation,
                };
                ledger.enter(&mut probe, sample, &fault)?;
            }
        }
        (generated.tested).insert(codec.type_name().full().to_owned());
    }
    generated.findings = ledger.into_findings();
    generated.duration = start.elapsed();
    Ok(generated)
}

/// Whether the newest known build has the type, or had it.
fn is_confirmed(codec: &dyn Codec) -> bool {
    let entry = catalogue::entry(codec.type_name().full());
    entry.and_then(Entry::first_build) <= Some(Version::CURRENT)
}

/// One type of the implementation under investigation.
struct Probe<'a> {
    registry: &'a Registry,
    codec: &'a dyn Codec,
    /// The oldest version that may be asked about.
    since: Version,
    implementation: &'a mut dyn Implementation,
}

impl Probe<'_> {
    fn fault(&mut self, sample: &Sample, context: &Context) -> Result<Option<Fault>, Error> {
        // A type from source may refuse to write what a search has made of its values.
        let Ok(case) = sample.case(self.codec, context) else {
            return Ok(None);
        };
        Ok(match case.put_to(self.implementation)? {
            Verdict::Failed(fault) => Some(*fault),
            Verdict::Passed | Verdict::Skipped(_) => None,
        })
    }
}
