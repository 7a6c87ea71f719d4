//! Plants faults in a copy of the codec, one at a time, and has libFuzzer look for each from an
//! empty corpus. `docs/fuzzing.md` has the method and the results.
//!
//! The copy is built once, with every fault in it behind a switch that the environment sets.

mod catalogue;
mod copy;
mod fault;
mod fuzzer;
mod rust;
mod summary;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use copy::FaultyCopy;
use fault::Fault;
use fuzzer::{Fuzzer, Outcome};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Plant faults in the codec, and count the inputs that libFuzzer needs to find each
#[derive(Debug, Parser)]
struct Arguments {
    /// Try only the faults whose names hold one of these
    names: Vec<String>,

    /// Try at most this many faults of each kind
    #[arg(long, default_value_t = 30)]
    sample: usize,

    /// Picks the sample, and libFuzzer's seeds
    #[arg(long, default_value_t = 1)]
    seed: u32,

    /// The processor time that the fuzzer has for each fault
    #[arg(long, default_value_t = 30)]
    seconds: u32,

    /// Name the faults, and try none
    #[arg(long)]
    list: bool,
}

fn main() -> ExitCode {
    run(&Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(arguments: &Arguments) -> Result<ExitCode> {
    let copy = FaultyCopy::of(workspace())?;
    let sample = sample(&copy.faults, arguments);
    if sample.is_empty() {
        return Err("no fault has such a name".into());
    }
    if arguments.list {
        for fault in sample {
            println!("{}\t{}", fault.kind, fault.name);
        }
        return Ok(ExitCode::SUCCESS);
    }

    let fuzzer = Fuzzer::build(&copy.write()?, &sample, arguments.seconds)?;
    let mut outcomes = Vec::new();
    for fault in sample {
        let outcome = if fault.is_labelled_equivalent() {
            Outcome::Equivalent
        } else {
            fuzzer.search(fault, fault.rank(arguments.seed))?
        };
        println!("{outcome}\t{}\t{}", fault.kind, fault.name);
        outcomes.push((fault.kind, outcome));
    }
    fuzzer.confirm_crashes()?;
    summary::print(&copy.faults, &outcomes);

    let is_missed = |(_, outcome): &(_, Outcome)| matches!(outcome, Outcome::Missed);
    Ok(ExitCode::from(u8::from(outcomes.iter().any(is_missed))))
}

fn workspace() -> &'static Path {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    fuzz.parent().unwrap_or(fuzz)
}

fn sample<'a>(faults: &'a [Fault], arguments: &Arguments) -> Vec<&'a Fault> {
    let names = &arguments.names;
    let mut by_kind: BTreeMap<_, Vec<&Fault>> = BTreeMap::new();
    for fault in faults {
        if names.is_empty() || names.iter().any(|name| fault.name.contains(name)) {
            by_kind.entry(fault.kind).or_default().push(fault);
        }
    }
    for faults in by_kind.values_mut() {
        faults.sort_by_cached_key(|fault| fault.rank(arguments.seed));
        faults.truncate(arguments.sample);
    }
    by_kind.into_values().flatten().collect()
}

/// Without this, a file that moves would be noticed only when the tool is next run.
#[test]
fn faults_of_every_kind_can_be_planted() {
    let copy = FaultyCopy::of(workspace()).unwrap();
    let sample = sample(
        &copy.faults,
        &Arguments::parse_from(["faults", "--sample=1"]),
    );
    let kinds: Vec<_> = sample.iter().map(|fault| fault.kind).collect();
    assert_eq!(kinds, fault::Kind::ALL);
}
