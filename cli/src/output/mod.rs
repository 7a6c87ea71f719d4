//! Where results go.

mod file;
mod guard;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::adapter::strip_str;
use clap::Args;
pub(crate) use guard::Guard;
use serde::Serialize;

pub(crate) use crate::diagnostics::{note, warn};
use crate::exit::{Failure, Outcome};
use crate::style::printable_json;

/// Prints a report. A closed pipe is no failure, so the exit status still gives the verdict.
pub(crate) fn print(report: impl Display) -> Outcome {
    let mut stdout = anstream::stdout().lock();
    let written = stdout
        .write_all(report.to_string().as_bytes())
        .and_then(|()| stdout.flush());
    match written.map_err(Failure::from) {
        Err(Failure::ClosedPipe) => Ok(()),
        outcome => outcome,
    }
}

/// Prints a report as JSON.
pub(crate) fn print_json(report: &impl Serialize) -> Outcome {
    print(json_text(report)?)
}

pub(crate) fn json_text(report: &impl Serialize) -> io::Result<String> {
    Ok(printable_json(&serde_json::to_string_pretty(report)?) + "\n")
}

// `-o` and `--force`. The default is standard output.
#[derive(Debug, Default, Args)]
pub(crate) struct Destination {
    /// Write to this file, whole or not at all, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Let -o replace any file but a save
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    /// The file, unless it is standard output.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != "-")
    }

    pub(crate) fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// Prints a report, or writes it to the file without its styles.
    pub(crate) fn print(&self, guard: Guard<'_>, report: &str) -> Outcome {
        match self.path() {
            None => print(report),
            Some(_) => self.stream(guard, |sink| Ok(write!(sink, "{}", strip_str(report))?)),
        }
    }

    /// Lets `produce` stream data to it.
    pub(crate) fn stream(
        &self,
        guard: Guard<'_>,
        produce: impl FnOnce(&mut dyn Write) -> Outcome,
    ) -> Outcome {
        let Some(path) = self.path() else {
            return buffered(io::stdout().lock(), produce);
        };
        match file::open_in_place(path)? {
            Some(sink) => buffered(sink, produce),
            None => write_file(path, guard, self.force, |draft| buffered(draft, produce)),
        }
    }
}

/// Lets `fill` write the file `path`, which appears whole or not at all.
pub(crate) fn write_file(
    path: &Path,
    guard: Guard<'_>,
    is_forced: bool,
    fill: impl FnOnce(&mut File) -> Outcome,
) -> Outcome {
    if let Some(cause) = guard.prohibition(path) {
        return Err(Failure::cannot("write", path, cause));
    }
    if let Some(cause) = guard.objection(path).filter(|_| !is_forced) {
        let cause = format!("{cause} (--force writes it anyway)");
        return Err(Failure::cannot("write", path, cause));
    }
    file::replace(path, fill)
}

fn buffered(sink: impl Write, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    let produced = produce(&mut sink);
    let flushed = sink.flush();
    produced.and(flushed.map_err(Failure::from))
}
