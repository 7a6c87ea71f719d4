//! What a player can do about a save with faults.

use std::path::Path;

use savegate_report::Remedy;

use super::Verdict;
use crate::shell::quoted;

/// The next step, unless the save is sound or its fault already says what to do.
pub(super) fn advice(verdict: &Verdict) -> Option<String> {
    let argument = |path: &Path| quoted(&path.to_string_lossy());
    let folder = verdict.path.parent().filter(|folder| *folder != "");
    let earlier = format!(
        "load an earlier save; `savegate verify {}` names the newest sound one",
        argument(folder.unwrap_or(Path::new(".")))
    );
    Some(match Remedy::of(verdict.faults(), verdict.report())? {
        Remedy::Repair => format!(
            "the city is whole, and `savegate repair {} -o Repaired.cok` packs it again",
            argument(&verdict.path)
        ),
        Remedy::ChooseAnother => format!("if it should be a save, {earlier}"),
        Remedy::FetchAgain => {
            format!("if this is a copy or a download, fetch it again. If not, {earlier}")
        }
        Remedy::AskAuthor(owner) => {
            format!("send this report to the author of {owner}, and {earlier}")
        }
        Remedy::LoadEarlier => earlier,
    })
}
