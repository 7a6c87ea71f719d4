//! The `savegate` command: arguments and rendering.

mod arguments;
mod commands;
mod desktop;
mod diagnostics;
mod exit;
mod hex_reader;
mod input;
mod interrupt;
mod output;
mod saves;
mod shell;
mod style;
mod summary;
mod table;

use std::process::ExitCode;

use clap::Parser;
use commands::Savegate;

fn main() -> ExitCode {
    match shell::arguments() {
        Ok(typed) if desktop::is_meant_by(&typed) => desktop::run(typed),
        typed => exit::status(&typed.and_then(|typed| Savegate::parse_from(typed).run())),
    }
}
