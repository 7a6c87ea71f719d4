//! The `savegate` command: arguments and rendering.

mod arguments;
mod commands;
mod diagnostics;
mod exit;
mod hex_reader;
mod input;
mod interrupt;
mod output;
mod quantity;
mod saves;
mod shell;
mod style;
mod summary;
mod table;

use std::process::ExitCode;

use commands::Savegate;

fn main() -> ExitCode {
    exit::status(&shell::arguments().and_then(|typed| Savegate::of(typed).run()))
}
