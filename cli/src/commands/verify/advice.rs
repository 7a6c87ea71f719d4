//! What a player can do about a save with faults.

use std::path::Path;

use savegate_core::TypeName;
use savegate_save::{ErrorKind, Report};

use super::Verdict;
use crate::shell::quoted;

/// The next step, unless the save is sound or its fault already says what to do.
pub(super) fn advice(verdict: &Verdict) -> Option<String> {
    let fault = verdict.faults().first()?;
    let argument = |path: &Path| quoted(&path.to_string_lossy());
    if verdict.report().is_some_and(Report::is_repairable) {
        let save = argument(&verdict.path);
        return Some(format!(
            "the city is whole, and `savegate repair {save} -o Repaired.cok` packs it again"
        ));
    }
    let folder = verdict.path.parent().filter(|folder| *folder != "");
    let earlier = format!(
        "load an earlier save; `savegate verify {}` names the newest sound one",
        argument(folder.unwrap_or(Path::new(".")))
    );
    let assembly = fault.type_name().and_then(TypeName::assembly);
    Some(match (fault.kind(), assembly) {
        (ErrorKind::Io | ErrorKind::Unsupported, _) => return None,
        (ErrorKind::NotASave, _) => format!("if it should be a save, {earlier}"),
        (ErrorKind::Truncated | ErrorKind::Checksum, _) => {
            format!("if this is a copy or a download, fetch it again. If not, {earlier}")
        }
        (ErrorKind::Mismatch, Some(owner)) if owner != "Game" => {
            format!("send this report to the author of {owner}, and {earlier}")
        }
        _ => earlier,
    })
}
