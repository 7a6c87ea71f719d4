//! Where results and diagnostics go.

mod file;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anstream::adapter::strip_str;
use anstyle::Style;
use serde::Serialize;

use crate::exit::{Failure, Outcome};
use crate::style::{BAD, DOUBTFUL, STRONG, printable, styled};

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
    Ok(serde_json::to_string_pretty(report)? + "\n")
}

pub(crate) fn error(message: &str) {
    diagnose(BAD, "error", message);
}

pub(crate) fn warn(message: &str) {
    diagnose(DOUBTFUL, "warning", message);
}

pub(crate) fn note(message: &str) {
    diagnose(STRONG, "note", message);
}

fn diagnose(style: Style, level: &str, message: &str) {
    // With standard error gone, there is nowhere left to complain.
    let _ = writeln!(
        anstream::stderr(),
        "{}: {}",
        styled(style, level),
        printable(message)
    );
}

/// Prints a report, or writes it to the file `path` without its styles.
pub(crate) fn print_to(path: Option<&Path>, inputs: &[&Path], report: &str) -> Outcome {
    match path.filter(|path| *path != "-") {
        None => print(report),
        path => stream(path, inputs, |sink| {
            Ok(write!(sink, "{}", strip_str(report))?)
        }),
    }
}

/// Lets `produce` stream data to standard output, or to the file `path`.
///
/// The file appears whole or not at all, and replaces neither `inputs` nor anything else of value.
pub(crate) fn stream(
    path: Option<&Path>,
    inputs: &[&Path],
    produce: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    let Some(path) = path.filter(|path| *path != "-") else {
        return buffered(io::stdout().lock(), produce);
    };
    if let Some(cause) = file::reason_to_keep(path, inputs) {
        return Err(Failure::cannot("write", path, cause));
    }
    match file::open_in_place(path)? {
        Some(sink) => buffered(sink, produce),
        None => file::replace(path, |draft| buffered(draft, produce)),
    }
}

fn buffered(sink: impl Write, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    let produced = produce(&mut sink);
    let flushed = sink.flush();
    produced.and(flushed.map_err(Failure::from))
}
