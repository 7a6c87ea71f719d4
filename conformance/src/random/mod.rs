//! Generated cases, and what their failures come down to.
//!
//! A failure that no finding explains yet is investigated with further requests: is the record's
//! size wrong ([`size`]), what is the least input that shows it ([`shrink`]), and at which
//! versions ([`versions`])? The result joins a finding with the same cause, or starts a new one.

mod class;
mod diagnosis;
mod finding;
mod ledger;
mod probe;
mod sample;
mod sampler;
mod shrink;
mod size;
mod versions;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use savegate_core::{Codec, Registry};

pub use finding::{Finding, Site};
pub(crate) use sampler::Settings;
pub use versions::VersionRange;

use crate::builds::{CURRENT, is_confirmed_type, is_game_system};
use crate::case::Verdict;
use crate::error::Error;
use crate::result::{CaseResult, Status, Tally};
use crate::session::Session;
use ledger::Ledger;
use probe::Probe;
use sample::Sample;
use sampler::Sampler;

/// What came of the generated records.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Generated {
    /// The seed that they came from.
    pub seed: u64,
    /// What came of each case.
    pub tally: Tally,
    /// The failures, one finding for each cause.
    pub findings: Vec<Finding>,
    /// The full name of each type that had a case which passed or failed.
    pub tested: BTreeSet<String>,
    /// How long they took, with the search for each cause.
    pub duration: Duration,
}

impl Generated {
    /// One for each site of each finding.
    pub(crate) fn results(&self) -> impl Iterator<Item = CaseResult> {
        let findings = self.findings.iter().enumerate();
        findings.flat_map(|(index, finding)| finding.results(index))
    }
}

/// Spends all of its cases on those `codecs` that the implementation offers.
pub(crate) fn run(
    registry: &Registry,
    codecs: &[&dyn Codec],
    settings: Settings,
    session: &mut Session<'_>,
) -> Result<Generated, Error> {
    let start = Instant::now();
    let mut offered = Vec::new();
    for &codec in codecs {
        // Few values of a system's fields make a block: a map must have its own size, for one.
        if !is_confirmed_type(codec) || is_game_system(codec) {
            continue;
        }
        let name = codec.type_name().full();
        if !session.offers(name) {
            session.put(&Sample::zero(codec, false).case(codec, &CURRENT)?)?;
        }
        offered.extend(session.offers(name).then_some(codec));
    }
    let mut generated = Generated {
        seed: settings.seed,
        ..Generated::default()
    };
    if offered.is_empty() {
        generated.tally.add_many(Status::Skipped, settings.count);
    }

    let (mut sampler, mut ledger) = (Sampler::new(settings), Ledger::default());
    let turns = sampler.turns(&offered).into_iter().cycle();
    for codec in turns.take(settings.count) {
        let (context, sample) = sampler.draw(codec)?;
        let case = sample.case(codec, &context)?;
        let verdict = session.put(&case)?;
        let status = Status::of(&verdict);
        generated.tally.add(status);
        if !status.is_tested() {
            continue;
        }
        generated.tested.insert(case.request.type_name.clone());
        if let Verdict::Failed(fault) = verdict {
            let mut probe = Probe {
                registry,
                codec,
                since: settings.since,
                implementation: session.implementation,
            };
            ledger.enter(&mut probe, sample, &case.request, &fault)?;
        }
    }
    generated.findings = ledger.into_findings();
    generated.duration = start.elapsed();
    Ok(generated)
}
