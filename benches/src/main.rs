//! Reports built on the benchmarks.

mod catalogue;
mod chart;
mod gate;
mod ratios;
mod timing;

use std::error::Error;
use std::process::ExitCode;

use clap::Parser;

/// Reports built on savegate's benchmarks. Run with `cargo run --release -p savegate-benches --`.
#[derive(Debug, Parser)]
enum Command {
    Ratios(ratios::Ratios),
    Chart(chart::Chart),
    Catalogue(catalogue::Catalogue),
    Gate(gate::Gate),
}

type Outcome = Result<ExitCode, Box<dyn Error>>;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Ratios(command) => command.run(),
        Command::Chart(command) => command.run(),
        Command::Catalogue(command) => command.run(),
        Command::Gate(command) => command.run(),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}
