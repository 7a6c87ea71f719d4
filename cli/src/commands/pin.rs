//! `savegate pin`

use std::path::PathBuf;

use clap::Args;
use savegate_csharp::{ErrorKind, Overwrite, Project, Release, Severity};

use super::check::{headline, open_release, shown, shown_path};
use crate::exit::{Failure, Outcome};
use crate::output;
use crate::style::{counted, printable};

/// Record what a release of a mod saves, for `check` to load ever after
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate pin --release 1.4.0
  savegate pin MyMod --release 1.3.0 --from v1.3.0

The pin is .savegate/pins/NAME.json in DIR. Commit it.")]
pub(crate) struct Pin {
    /// The folder that holds the mod's C#
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,

    /// The release's name, such as 1.4.0
    #[arg(long, value_name = "NAME")]
    release: String,

    /// Pin an earlier release: a folder, or else a git revision [default: DIR as it is]
    #[arg(long, value_name = "REV_OR_DIR")]
    from: Option<String>,

    /// Read exactly the files, symbols and assembly name that this C# compiler response file gives
    #[arg(long, value_name = "FILE", conflicts_with = "from")]
    response_file: Option<PathBuf>,

    /// Replace a different pin of that name
    #[arg(long)]
    force: bool,
}

impl Pin {
    pub(crate) fn run(&self) -> Outcome {
        let project = match &self.from {
            Some(_) if !self.folder.is_dir() => {
                return Err(Failure::cannot("pin in", &self.folder, "it is no folder"));
            }
            Some(origin) => open_release(origin, &self.folder)?,
            None => match &self.response_file {
                Some(file) => Project::from_response_file(&self.folder, file)?,
                None => Project::open(&self.folder)?,
            },
        };
        let overwrite = if self.force {
            Overwrite::Allow
        } else {
            Overwrite::Refuse
        };
        let pinned = Release::from_source(&self.release, &project)
            .pin(&self.folder, overwrite)
            .map_err(|error| match error.kind() {
                ErrorKind::PinExists => Failure::Unable(format!(
                    "{error}; give this release a name of its own, or replace it with --force"
                )),
                _ => error.into(),
            })?;

        for note in &pinned.notes {
            output::warn(note);
        }
        // The pin is written, so a list of accepted breaks that cannot be read is left to `check`.
        let report = savegate_csharp::check(&project, &[]).unwrap_or_default();
        for found in report
            .findings
            .iter()
            .filter(|found| found.severity == Severity::Error)
        {
            output::warn(&format!(
                "the release has an error, which its saves may carry: {} [{}]",
                headline(found),
                found.rule
            ));
        }
        let mut lines: Vec<String> = (pinned.unpinned.iter())
            .map(|(name, reason)| {
                let path = shown_path(&reason.location, &self.folder);
                format!(
                    "not pinned: {name}: {} ({path}:{})",
                    reason.text,
                    reason.location.line()
                )
            })
            .collect();
        lines.push(format!(
            "{}: {} pinned, {} not pinned{}",
            shown(&pinned.path),
            counted(pinned.types, "type"),
            pinned.unpinned.len(),
            if pinned.is_written {
                ""
            } else {
                " (unchanged)"
            }
        ));
        output::print(
            lines
                .iter()
                .map(|line| printable(line) + "\n")
                .collect::<String>(),
        )
    }
}
