//! One module for each subcommand.

mod check;
mod completions;
mod conform;
mod decode;
mod diff;
mod encode;
mod export;
mod inspect;
mod layout;
mod pin;
mod repair;
mod report;
mod verify;

use clap::{CommandFactory, Parser, Subcommand};

use crate::exit::Outcome;

/// Checks that the save components of Cities: Skylines II survive a save and a load, at every
/// version of the game.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
pub(crate) struct Savegate {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
With a save in place of a command, or with nothing, it opens that save's page: see `report`.

Exit status:
  0  All is well
  1  The thing examined is at fault
  2  The call could not be carried out

Each command's --help has examples.";

#[derive(Debug, Subcommand)]
enum Command {
    Conform(conform::Conform),
    Report(report::Report),
    Inspect(inspect::Inspect),
    Verify(verify::Verify),
    Repair(repair::Repair),
    Diff(diff::Diff),
    Export(export::Export),
    Check(check::Check),
    Pin(pin::Pin),
    Layout(layout::Layout),
    Decode(decode::Decode),
    Encode(encode::Encode),
    Completions(completions::Completions),
}

impl Savegate {
    pub(crate) fn run(&self) -> Outcome {
        match &self.command {
            Command::Conform(command) => command.run(),
            Command::Report(command) => command.run(),
            Command::Inspect(command) => command.run(),
            Command::Verify(command) => command.run(),
            Command::Repair(command) => command.run(),
            Command::Diff(command) => command.run(),
            Command::Export(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Pin(command) => command.run(),
            Command::Layout(command) => command.run(),
            Command::Decode(command) => command.run(),
            Command::Encode(command) => command.run(),
            Command::Completions(command) => command.run(Self::command()),
        }
    }
}
