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
mod verify;

use clap::Subcommand;

use crate::exit::Outcome;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Conform(conform::Conform),
    Inspect(inspect::Inspect),
    Verify(verify::Verify),
    Diff(diff::Diff),
    Export(export::Export),
    Check(check::Check),
    Pin(pin::Pin),
    Layout(layout::Layout),
    Decode(decode::Decode),
    Encode(encode::Encode),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(&self) -> Outcome {
        match self {
            Self::Conform(command) => command.run(),
            Self::Inspect(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Pin(command) => command.run(),
            Self::Layout(command) => command.run(),
            Self::Decode(command) => command.run(),
            Self::Encode(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
