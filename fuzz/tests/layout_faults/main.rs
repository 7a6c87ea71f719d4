//! Mutation tools do not see inside the catalogue, so this plants its faults in the reference. The
//! vectors alone must catch each one, and so must generated cases alone.
//!
//! It tries a seeded sample of each type's faults, or with `ALL_FAULTS=1` every one.

mod equivalence;
mod faults;
mod model;

use std::collections::BTreeMap;
use std::env;
use std::sync::LazyLock;

use rayon::prelude::*;
use savegate_conformance::{Finding, Origin, Report, Run, Status, Suite};
use savegate_fuzz::subject::{REGISTRY, SUBJECTS, Subject};

use equivalence::is_equivalent;
use faults::Fault;
use model::{Code, Model};

const SEED: u64 = 1;
const SAMPLE: usize = 2;
/// A seed's cases come in one order, so the first few mostly save running them all.
const GENERATED: [usize; 3] = [40, 400, 5000];

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::embedded(&REGISTRY).unwrap());

/// Those that a testee is held to.
fn subjects() -> Vec<&'static Subject> {
    let is_confirmed = |it: &&Subject| it.reference.kind != "later";
    SUBJECTS.iter().filter(is_confirmed).collect()
}

#[test]
fn every_type_has_faults() {
    let counts: Vec<usize> = subjects().iter().map(|it| faults::all(it).len()).collect();
    assert!(counts.iter().all(|count| *count >= SAMPLE));
    assert_eq!((counts.len(), counts.iter().sum::<usize>()), (493, 11_475));
}

#[test]
fn the_reference_passes_without_them() {
    subjects().par_iter().for_each(|subject| {
        let sound = Code::sound(subject);
        run(subject, [&sound, &sound], GENERATED[0]).assert_success();
    });
}

#[test]
fn every_fault_is_caught() {
    let is_all = env::var_os("ALL_FAULTS").is_some();
    let mut random = fastrand::Rng::with_seed(SEED);
    let mut planted: Vec<(&Subject, Fault)> = Vec::new();
    for subject in subjects() {
        let mut faults = faults::all(subject);
        random.shuffle(&mut faults);
        faults.truncate(if is_all { usize::MAX } else { SAMPLE });
        planted.extend(faults.into_iter().map(|fault| (subject, fault)));
    }
    let outcomes: Vec<(Outcome, String)> = (planted.par_iter())
        .flat_map_iter(|(subject, fault)| {
            let (sound, faulty) = (Code::sound(subject), fault.planted_in(subject));
            let sides = [
                ("decoder", [&faulty, &sound]),
                ("encoder", [&sound, &faulty]),
                ("both", [&faulty, &faulty]),
            ];
            let sides = &sides[..if fault.affects_encoding { 3 } else { 1 }];
            let judge = |(side, code): &(&str, _)| {
                (
                    outcome(subject, fault, *code),
                    format!("{subject:?}, {} ({side})", fault.name),
                )
            };
            sides.iter().map(judge).collect::<Vec<_>>()
        })
        .collect();

    let mut tally: BTreeMap<Outcome, usize> = BTreeMap::new();
    for (outcome, _) in &outcomes {
        *tally.entry(*outcome).or_default() += 1;
    }
    println!("{} faulty implementations: {tally:?}", outcomes.len());
    let missed: Vec<_> = outcomes
        .iter()
        .filter(|(it, _)| *it >= Outcome::MissedByVectors)
        .collect();
    assert!(missed.is_empty(), "{missed:#?}");
    assert!(tally[&Outcome::CaughtAsOneFinding] > outcomes.len() * 3 / 4);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// With one finding, which names the field if the fault lies in one.
    CaughtAsOneFinding,
    Caught,
    /// It gives the right answer to whatever may be asked.
    Equivalent,
    MissedByVectors,
    MissedByGeneratedCases,
    MissedByBoth,
}

fn outcome(subject: &Subject, fault: &Fault, code: [&Code; 2]) -> Outcome {
    let mut reports = GENERATED.iter().map(|count| run(subject, code, *count));
    let first = reports.next().unwrap();
    let is_pinned = first.tally(Origin::Vector).count(Status::Failed) > 0;
    if !is_pinned && findings(&first).is_empty() && is_equivalent(subject, code) {
        return Outcome::Equivalent;
    }
    let found = [first]
        .into_iter()
        .chain(reports)
        .find(|it| !findings(it).is_empty());
    let names_field = |it: &Finding| {
        fault
            .field
            .iter()
            .all(|field| it.sites[0].fields.contains(field))
    };
    match (is_pinned, found.as_ref().map(findings)) {
        (true, Some([finding])) if names_field(finding) => Outcome::CaughtAsOneFinding,
        (true, Some(_)) => Outcome::Caught,
        (true, None) => Outcome::MissedByGeneratedCases,
        (false, Some(_)) => Outcome::MissedByVectors,
        (false, None) => Outcome::MissedByBoth,
    }
}

fn run(subject: &Subject, [decoder, encoder]: [&Code; 2], generated: usize) -> Report {
    let mut model = Model {
        subject,
        decoder,
        encoder,
    };
    let run = Run::new(&SUITE).types([&subject.reference.name]);
    run.random(generated, SEED).against(&mut model).unwrap()
}

fn findings(report: &Report) -> &[Finding] {
    &report.generated.as_ref().unwrap().findings
}
