//! Where results and diagnostics go.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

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
    print(serde_json::to_string_pretty(report).map_err(io::Error::from)? + "\n")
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

/// Lets `produce` stream data to standard output, or to the file `path`.
///
/// The file appears whole or not at all, and is never the file `input`.
pub(crate) fn stream(
    path: Option<&Path>,
    input: Option<&Path>,
    produce: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    let Some(path) = path.filter(|path| *path != "-") else {
        return buffered(io::stdout().lock(), produce);
    };
    if input.is_some_and(|input| same_file::is_same_file(input, path).unwrap_or(false)) {
        return Err(Failure::cannot("write", path, "it is the input"));
    }
    let unable = |error: io::Error| Failure::cannot("write", path, error.kind());
    // A device or a pipe must be written to, not replaced.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return buffered(File::create(path).map_err(unable)?, produce);
    }
    let target = fs::canonicalize(path)
        .or_else(|_| std::path::absolute(path))
        .map_err(unable)?;
    let mut draft = tempfile::Builder::new()
        .prefix(".savegate")
        .make_in(target.parent().unwrap_or(&target), |draft| {
            File::create_new(draft)
        })
        .map_err(unable)?;
    buffered(draft.as_file_mut(), produce)?;
    draft
        .persist(&target)
        .map(drop)
        .map_err(|error| unable(error.error))
}

fn buffered(sink: impl Write, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut sink = BufWriter::with_capacity(1 << 16, sink);
    let produced = produce(&mut sink);
    let flushed = sink.flush();
    produced.and(flushed.map_err(Failure::from))
}
