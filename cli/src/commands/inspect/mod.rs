//! `savegate inspect`

mod json;
mod text;

use std::path::PathBuf;

use clap::Args;
use savegate_save::Save;

use crate::arguments::Format;
use crate::exit::Outcome;
use crate::output;
use crate::saves::{self, announce, check_undamaged, prefabs};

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
