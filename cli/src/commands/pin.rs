//! `savegate pin`

use clap::Args;
use savegate_core::{Build, Version};
use savegate_csharp::{ErrorKind, Overwrite, Release, Severity};

use super::check::{Input, describe_unread, headline, shown, shown_path};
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
    #[command(flatten)]
    input: Input,

    /// The release's name, such as 1.4.0
    #[arg(long, value_name = "NAME")]
    release: String,

    /// Pin an earlier release: a folder, or else a git revision [default: DIR as it is]
    #[arg(long, value_name = "REV_OR_DIR", conflicts_with = "response_file")]
    from: Option<String>,

    /// The version of the game that the release is for, such as 1.4.2f1
    ///
    /// Without it, DIR as it is counts as being for the newest build that savegate knows, and an
    /// earlier release as being for an unknown one.
    #[arg(long, value_name = "VERSION")]
    game: Option<Version>,

    /// Pin even if some of the source could not be read. The pin says so, and `check` repeats it
    #[arg(long)]
    incomplete: bool,

    /// Replace a different pin of that name
    #[arg(long)]
    force: bool,
}

impl Pin {
    pub(crate) fn run(&self) -> Outcome {
        let folder = &self.input.folder;
        let project = match &self.from {
            Some(_) if !folder.is_dir() => {
                return Err(Failure::cannot("pin in", folder, "it is no folder"));
            }
            Some(origin) => self.input.options().open_release(folder, origin)?,
            None => self.input.open()?,
        };
        let mut release = Release::from_source(&self.release, &project);
        let newest = Build::ALL.last().filter(|_| self.from.is_none());
        if let Some(game) = self.game.or(newest.map(|build| build.version())) {
            release = release.for_game(game);
        }
        for unread in release.unread() {
            output::warn(&match &self.from {
                Some(origin) => format!("{origin}: {unread}"),
                None => describe_unread(unread, folder),
            });
        }
        if !release.unread().is_empty() && !self.incomplete {
            let advice = "nothing is pinned, since what could not be read may hide a type; \
                mend it, leave it out with --exclude, or pin the rest with --incomplete";
            return Err(Failure::Unable(advice.to_owned()));
        }
        if release.is_empty() {
            let cause = "nothing is pinned, since no type takes part in saving";
            return Err(Failure::Unable(cause.to_owned()));
        }
        let overwrite = if self.force {
            Overwrite::Allow
        } else {
            Overwrite::Refuse
        };
        let pinned = release
            .pin(folder, overwrite)
            .map_err(|error| match error.kind() {
                ErrorKind::PinExists => Failure::Unable(format!(
                    "{error}; give this release a name of its own, or replace it with --force"
                )),
                _ => error.into(),
            })?;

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
                let path = shown_path(&reason.location, folder);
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
