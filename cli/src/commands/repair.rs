//! `savegate repair`

use std::path::PathBuf;

use clap::Args;
use savegate_core::Registry;
use savegate_save::{Error, ErrorKind, Save};

use crate::exit::{Failure, Outcome};
use crate::output::{self, Guard};
use crate::saves::failure;
use crate::style::printable;

/// Pack a sound city again, if it was zipped with compression or has lost its ZIP directory
#[derive(Debug, Args)]
#[command(after_help = "\
The original is not changed, and nor is any byte of the city. No repaired save has been tried in
the game.

Examples:
  savegate repair \"My City.cok\" -o \"My City repaired.cok\"")]
pub(crate) struct Repair {
    /// The save or map to repair
    save: PathBuf,

    /// The new file to write
    #[arg(short, long, value_name = "NEW")]
    output: PathBuf,

    /// Let -o replace any file but a save
    #[arg(long)]
    force: bool,
}

impl Repair {
    pub(crate) fn run(&self) -> Outcome {
        if self.output == *"-" {
            let advice = "name a file after -o, so that what is written can be verified";
            return Err(Failure::Unable(advice.to_owned()));
        }
        let save = Save::open(&self.save).map_err(|error| failure(&self.save, &error))?;
        let guard = Guard {
            extensions: &["cok"],
            inputs: &[&self.save],
        };
        output::write_file(&self.output, guard, self.force, |draft| {
            let repaired = save.repair(&Registry::built_in(), draft);
            repaired.map(drop).map_err(|error| self.refusal(&error))
        })?;
        output::print(format!(
            "Wrote {}, and verified it. The city's bytes are those of the original.\n\
             No repaired save has been tried in the game. Keep the original, but outside the \
             game's Saves folder, since both have the same ids.\n",
            printable(&self.output.to_string_lossy())
        ))
    }

    fn refusal(&self, error: &Error) -> Failure {
        match error.kind() {
            ErrorKind::Io | ErrorKind::InvalidValue => Failure::cannot("repair", &self.save, error),
            _ => Failure::AtFault(format!(
                "cannot repair {}, since packing it again would not mend this: {error}",
                self.save.display()
            )),
        }
    }
}
