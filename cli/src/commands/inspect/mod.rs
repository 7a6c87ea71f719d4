//! `savegate inspect`

pub(super) mod json;
pub(super) mod quantity;
pub(super) mod text;

use std::path::{Path, PathBuf};

use clap::Args;
use savegate_save::{Error, ErrorKind, Prefabs, Save};

use crate::arguments::Format;
use crate::exit::{Failure, Outcome};
use crate::{output, saves};

/// Show what a save holds, and which mod owns how much of it
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate inspect \"My City.cok\"
  savegate inspect \"My City.cok\" --all
  savegate inspect \"My City.cok\" --format json")]
pub(crate) struct Inspect {
    /// A save or a map: a .cok file, or the entity stream from inside one [default: offer the game's own]
    save: Option<PathBuf>,

    /// List every mod, asset, entry, assembly, type and system, not only what fits one screen
    #[arg(long)]
    all: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Inspect {
    pub(crate) fn run(&self) -> Outcome {
        let path = self.save.clone().map_or_else(saves::offer, Ok)?;
        let save = announce(Save::open(&path), &path)?;
        let inventory = save.inventory();
        let prefabs = prefabs(&save);
        let prefabs = prefabs.as_ref();
        match self.format {
            Format::Text => {
                output::print(text::report(&path, &save, &inventory, prefabs, self.all))?;
            }
            Format::Json => output::print_json(&json::report(&save, &inventory, prefabs))?,
        }
        check_undamaged(&path, &inventory.faults)
    }
}

/// The save's table of assets, or a warning of why it cannot be read.
pub(super) fn prefabs(save: &Save) -> Option<Prefabs> {
    let warn = |error| output::warn(&format!("the assets cannot be listed: {error}"));
    save.prefabs().map_err(warn).ok().flatten()
}

pub(super) fn check_undamaged(path: &Path, faults: &[Error]) -> Outcome {
    faults.first().map_or(Ok(()), |fault| {
        Err(Failure::AtFault(format!(
            "{} is damaged, so the sizes may be too low (`savegate verify` lists every fault): \
             {fault}",
            path.display()
        )))
    })
}

/// Passes on the warnings of a save that has been opened, or the failure to open it.
pub(super) fn announce(opened: Result<Save, Error>, path: &Path) -> Result<Save, Failure> {
    let save = opened.map_err(|error| failure(path, &error))?;
    for warning in save.warnings() {
        output::warn(&warning.to_string());
    }
    Ok(save)
}

pub(super) fn failure(path: &Path, error: &Error) -> Failure {
    match error.kind() {
        ErrorKind::Io => Failure::cannot("read", path, error),
        ErrorKind::UnknownType | ErrorKind::NewerBuild | ErrorKind::Undecodable => {
            Failure::Unable(error.to_string())
        }
        _ => Failure::AtFault(format!("{}: {error}", path.display())),
    }
}
