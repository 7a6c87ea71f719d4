//! What can be done about a save with faults.

use savegate_core::TypeName;
use savegate_save::{Error, ErrorKind, Report};

/// The first thing to try. If it fails, an earlier save is all that is left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy<'a> {
    /// Pack it again, since the city is whole.
    Repair,
    /// Make sure that it is the right file.
    ChooseAnother,
    /// Copy or download it again.
    FetchAgain,
    /// Ask the author of the mod that has this assembly.
    AskAuthor(&'a str),
    /// Load an earlier save.
    LoadEarlier,
}

impl<'a> Remedy<'a> {
    /// The remedy for a file with these `faults`, and this `report` if it opened. There is none for
    /// a sound save, nor for one that may be sound and cannot be read.
    pub fn of(faults: &'a [Error], report: Option<&Report>) -> Option<Self> {
        let fault = faults.first()?;
        let assembly = fault.type_name().and_then(TypeName::assembly);
        Some(match (fault.kind(), assembly) {
            _ if report.is_some_and(Report::is_repairable) => Self::Repair,
            (ErrorKind::Io | ErrorKind::Unsupported, _) => return None,
            (ErrorKind::NotASave, _) => Self::ChooseAnother,
            (ErrorKind::Truncated | ErrorKind::Checksum, _) => Self::FetchAgain,
            (ErrorKind::Mismatch, Some(owner)) if owner != "Game" => Self::AskAuthor(owner),
            _ => Self::LoadEarlier,
        })
    }
}
