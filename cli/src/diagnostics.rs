//! Errors, warnings and notes, on standard error.

use std::io::Write;

use anstyle::Style;

use crate::style::{BAD, DOUBTFUL, STRONG, printable, styled};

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
