//! The verdict in a player's words, and what to do next.

use std::path::MAIN_SEPARATOR;

use savegate_save::{Error, ErrorKind, Report};

use crate::needs::Needs;
use crate::text::owners_of;
use crate::{Remedy, Subject};

const EARLIER_SAVE: &str = "an earlier save or autosave. To find the newest sound one, drop the \
    Saves folder on savegate. That folder is in AppData\\LocalLow\\Colossal Order\\Cities Skylines II, \
    below your user's own.";
const LOOK_FOR_UPDATE: &str = "It may be from a later version of the game than this savegate \
    knows. Look for a newer savegate.";

#[derive(Debug)]
pub(crate) struct Verdict {
    /// `good`, `doubtful` or `bad`, for the style sheet.
    pub(crate) tone: &'static str,
    pub(crate) sentence: String,
    pub(crate) steps: Vec<String>,
    /// What the first step says to run.
    pub(crate) command: Option<String>,
}

impl Verdict {
    pub(crate) fn of(
        subject: &Subject,
        faults: &[Error],
        report: Option<&Report>,
        needs: &Needs,
    ) -> Self {
        match (Remedy::of(faults, report), report) {
            (Some(remedy), _) => Self::of_faults(subject, faults[0].kind(), remedy),
            (None, Some(report)) if faults.is_empty() => Self::of_sound(report, needs),
            (None, _) => Self {
                tone: "doubtful",
                sentence: "savegate cannot read this save, so it cannot tell whether it is sound."
                    .into(),
                steps: vec![LOOK_FOR_UPDATE.into()],
                command: None,
            },
        }
    }

    fn of_faults(subject: &Subject, kind: ErrorKind, remedy: Remedy<'_>) -> Self {
        let sentence = match (remedy, kind) {
            (Remedy::Repair, _) => {
                "No damage was found in the city, but its file is packed in a way that the game \
                 will not load."
            }
            (Remedy::AskAuthor(owner), _) => &format!(
                "What the mod {owner} stored in this save is not what it will try to read."
            ),
            (_, ErrorKind::NotASave) => "This file is not a save that the game can load.",
            (_, ErrorKind::Truncated) => "This save is cut short, so part of it is gone.",
            (_, ErrorKind::Checksum) => "This save was damaged or changed after it was written.",
            (_, ErrorKind::Metadata) => {
                "The game will not list this save, since its description is lost."
            }
            _ => "This save is damaged, and the game will probably not load it.",
        };
        let first = match remedy {
            Remedy::Repair => Some(
                "Repair it. Copy it to the folder that savegate is in, open a terminal there, and \
                 run the command below. Then put the new file among your saves, in place of this one."
                    .into(),
            ),
            Remedy::ChooseAnother => {
                Some("Make sure that it is the right file. A save's name ends in .cok.".into())
            }
            Remedy::FetchAgain => Some("If it is a copy or a download, fetch it again.".into()),
            Remedy::AskAuthor(owner) => Some(format!(
                "Ask the author of {owner}, and send them the bug report from this page."
            )),
            Remedy::LoadEarlier => None,
        };
        let last = match first {
            Some(_) => format!("If that does not help, load {EARLIER_SAVE}"),
            None => format!("Load {EARLIER_SAVE}"),
        };
        Self {
            tone: "bad",
            sentence: sentence.to_owned(),
            steps: first.into_iter().chain([last]).collect(),
            command: (remedy == Remedy::Repair).then(|| repair_command(&subject.file_name)),
        }
    }

    fn of_sound(report: &Report, needs: &Needs) -> Self {
        let mut sentence = match owners_of(report.unchecked.iter().map(|it| &it.name)) {
            _ if report.is_complete() => {
                "No damage was found, and all of this save was checked.".into()
            }
            Some(owners) => {
                format!("No damage was found, but some data of {owners} could not be checked.")
            }
            None => "No damage was found, but not all of this save could be checked.".into(),
        };
        if !report.warnings.is_empty() {
            sentence += " There are warnings below.";
        }

        let warns_of = |kind| report.warnings.iter().any(|it| it.kind() == kind);
        let has_unchecked_mods =
            (report.unchecked.iter()).any(|it| it.name.assembly().is_some_and(|it| it != "Game"));
        let steps = [
            (
                warns_of(ErrorKind::Resized),
                "A mod has resized its map. Enable that mod before you load it.",
            ),
            (
                true,
                "If it does not load, make sure that you have the content, mods and assets \
                 that are listed below.",
            ),
            (
                needs.missing_count > 0,
                "Some assets were already missing when it was saved. Install them again, or \
                 replace what was built from them.",
            ),
            (
                has_unchecked_mods,
                "If it still does not load, send the bug report to the authors of the mods \
                 whose data could not be checked.",
            ),
            (warns_of(ErrorKind::NewerBuild), LOOK_FOR_UPDATE),
        ];
        let steps = steps.into_iter().filter(|(applies, _)| *applies);
        let is_clear = report.is_complete() && report.warnings.is_empty();
        Self {
            tone: if is_clear { "good" } else { "doubtful" },
            sentence,
            steps: steps.map(|(_, step)| step.to_owned()).collect(),
            command: None,
        }
    }
}

/// A name that some shell would read as more than a name is left for the player to fill in.
fn repair_command(file_name: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || " -_.,'()".contains(it);
    let is_safe = file_name.chars().all(is_plain) && !file_name.starts_with('-');
    let name = if is_safe {
        file_name
    } else {
        "NAME OF THE SAVE"
    };
    format!(".{MAIN_SEPARATOR}savegate repair \"{name}\" -o Repaired.cok")
}
