//! The `savegate` command: arguments and rendering.

mod arguments;
mod commands;
mod exit;
mod hex_reader;
mod input;
mod interrupt;
mod output;
mod saves;
mod shell;
mod style;
mod table;

use std::process::ExitCode;

use clap::Parser;

/// Checks that the save components of Cities: Skylines II survive a save and a load, at every
/// version of the game.
#[derive(Debug, Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
struct Savegate {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "\
Exit status:
  0  All is well
  1  The thing examined is at fault
  2  The call could not be carried out

Each command's --help has examples.";

fn main() -> ExitCode {
    exit::status(&shell::arguments().and_then(|it| Savegate::parse_from(it).command.run()))
}
