//! How a command ends.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use savegate_core::ErrorKind;

use crate::diagnostics;

/// The result of every command.
pub(crate) type Outcome = Result<(), Failure>;

/// Why a command did not end well.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The thing examined is at fault, and the command's report has said so.
    Reported,
    /// The thing examined is at fault.
    AtFault(String),
    /// The call could not be carried out.
    Unable(String),
    /// Whoever was reading the output has gone.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn cannot(action: &str, path: &Path, cause: impl Display) -> Self {
        Self::Unable(format!("cannot {action} {}: {cause}", path.display()))
    }
}

/// An error in writing the output. One in reading an input goes through [`Failure::cannot`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Unable(format!("cannot write the output: {error}")),
        }
    }
}

impl From<savegate_core::Error> for Failure {
    fn from(error: savegate_core::Error) -> Self {
        match error.kind() {
            ErrorKind::UnknownType
            | ErrorKind::AmbiguousType
            | ErrorKind::OverLimit
            | ErrorKind::UnknownVersion
            | ErrorKind::Unsupported
            | ErrorKind::Io => Self::Unable(error.to_string()),
            _ => Self::AtFault(error.to_string()),
        }
    }
}

impl From<savegate_conformance::Error> for Failure {
    fn from(error: savegate_conformance::Error) -> Self {
        Self::Unable(error.to_string())
    }
}

/// Says what went wrong, and gives the exit status.
pub(crate) fn status(outcome: &Outcome) -> ExitCode {
    if let Err(Failure::AtFault(message) | Failure::Unable(message)) = outcome {
        diagnostics::error(message);
    }
    match outcome {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Reported | Failure::AtFault(_)) => ExitCode::from(1),
        Err(Failure::Unable(_)) => ExitCode::from(2),
    }
}

/// Ends the program from any thread, as a call that could not be carried out.
pub(crate) fn abruptly(message: &str) -> ! {
    diagnostics::error(message);
    std::process::exit(2)
}

/// A fault in the C# itself is a finding, so these always mean that the call could not go on.
impl From<savegate_csharp::Error> for Failure {
    fn from(error: savegate_csharp::Error) -> Self {
        Self::Unable(error.to_string())
    }
}
