//! `savegate diff`

mod json;
mod text;

use std::path::PathBuf;

use clap::Args;
use savegate_save::Save;

use crate::arguments::Format;
use crate::exit::Outcome;
use crate::output;
use crate::saves::{announce, check_undamaged};

/// Show what has changed from one save to another: builds, mods, assets, types and systems
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate diff \"Last that loads.cok\" \"First that does not.cok\"
  savegate diff old.cok new.cok --format json")]
pub(crate) struct Diff {
    /// The earlier save or map
    before: PathBuf,

    /// The later one
    after: PathBuf,

    /// List every change, not only the largest
    #[arg(long)]
    all: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Diff {
    pub(crate) fn run(&self) -> Outcome {
        let before = announce(Save::open(&self.before), &self.before)?;
        let after = announce(Save::open(&self.after), &self.after)?;
        let (saves, diff) = ([&before, &after], before.diff(&after));
        if let Err(error) = &diff.assets {
            output::warn(&format!("the assets cannot be listed: {error}"));
        }
        match self.format {
            Format::Text => output::print(text::report(saves, &diff, self.all))?,
            Format::Json => output::print_json(&json::report(saves, &diff))?,
        }
        check_undamaged(&self.before, &diff.faults[0])?;
        check_undamaged(&self.after, &diff.faults[1])
    }
}
