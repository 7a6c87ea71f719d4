//! A double click on the program, or files dropped on it.
//!
//! Windows gives such a run a window that closes when it ends. Whether that is so cannot be told
//! for sure, so any run with no command waits before it takes its last words off a terminal.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use savegate_save::{EXTENSIONS, has_extension};

use crate::commands::Savegate;
use crate::exit::{self, Failure};
use crate::{saves, shell};

/// Whether the program's arguments start with a file or a folder, or a person gave it none.
pub(crate) fn is_meant_by(arguments: &[OsString]) -> bool {
    let Some(first) = arguments.get(1).map(Path::new) else {
        return shell::is_interactive();
    };
    let is_command = || *first == *"help" || Savegate::command().find_subcommand(first).is_some();
    (first.exists() || has_extension(first, &EXTENSIONS)) && !is_command()
}

/// Opens the page of one save or two. More saves, or a folder, are verified.
pub(crate) fn run(mut arguments: Vec<OsString>) -> ExitCode {
    let is_option = |argument: &OsString| argument.as_encoded_bytes().starts_with(b"-");
    let count = arguments[1..]
        .iter()
        .take_while(|it| !is_option(it))
        .count();
    let files = &mut arguments[1..=count];
    let is_page = count <= 2 && !files.iter().any(|file| Path::new(file).is_dir());
    // A drop has no order of its own.
    files.sort_by_cached_key(|file| saves::modified(Path::new(file)));
    if count == 0 {
        anstream::eprintln!(
            "Drop a save on this program, or pick one here. `savegate --help` lists its commands."
        );
    }
    let command: &[&str] = if is_page {
        &["report", "--open"]
    } else {
        &["verify"]
    };
    arguments.splice(1..1, command.iter().map(OsString::from));

    let outcome = Savegate::parse_from(arguments).run();
    let status = exit::status(&outcome);
    let is_all_on_page = is_page && matches!(outcome, Ok(()) | Err(Failure::Reported));
    if !is_all_on_page && shell::is_interactive() {
        anstream::eprint!("Press Enter to close. ");
        io::stdin().lines().next();
    }
    status
}
