//! Reports built on the benchmarks.

mod catalogue;
mod chart;
mod gate;
mod level;
mod loops;
mod ratios;

use std::process::ExitCode;

use clap::Parser;

/// Reports built on savegate's benchmarks. Run with `cargo run --release -p savegate-benches --`.
#[derive(Debug, Parser)]
enum Command {
    Ratios(ratios::Ratios),
    Loops(loops::Loops),
    Chart(chart::Chart),
    Catalogue(catalogue::Catalogue),
    Gate(gate::Gate),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Ratios(command) => command.run().map(|()| ExitCode::SUCCESS),
        Command::Loops(command) => command.run().map(|()| ExitCode::SUCCESS),
        Command::Chart(command) => command.run().map(|()| ExitCode::SUCCESS),
        Command::Catalogue(command) => command.run().map(|()| ExitCode::SUCCESS),
        Command::Gate(command) => command.run(),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}
