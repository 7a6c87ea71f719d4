//! What the commands that read saves share.

mod find;
mod offer;

use std::path::Path;

pub(crate) use find::{find, modified};
pub(crate) use offer::offer;
use savegate_save::{Error, ErrorKind, PrefabId, Prefabs, Save};
use serde::Serialize;

use crate::diagnostics;
use crate::exit::{Failure, Outcome};

/// The save's table of assets, or a warning of why it cannot be read.
pub(crate) fn prefabs(save: &Save) -> Option<Prefabs> {
    let warn = |error| diagnostics::warn(&format!("the assets cannot be listed: {error}"));
    save.prefabs().map_err(warn).ok().flatten()
}

pub(crate) fn check_undamaged(path: &Path, faults: &[Error]) -> Outcome {
    faults.first().map_or(Ok(()), |fault| {
        Err(Failure::AtFault(format!(
            "{} is damaged, so this report may be wrong (`savegate verify` lists every fault): \
             {fault}",
            path.display()
        )))
    })
}

/// Passes on the warnings of a save that has been opened, or the failure to open it.
pub(crate) fn announce(opened: Result<Save, Error>, path: &Path) -> Result<Save, Failure> {
    let save = opened.map_err(|error| failure(path, &error))?;
    for warning in save.obstacles().iter().chain(save.warnings()) {
        diagnostics::warn(&warning.to_string());
    }
    Ok(save)
}

pub(crate) fn failure(path: &Path, error: &Error) -> Failure {
    match error.kind() {
        ErrorKind::Io => Failure::cannot("read", path, error),
        ErrorKind::UnknownType
        | ErrorKind::AmbiguousType
        | ErrorKind::UnknownLayout
        | ErrorKind::NewerBuild
        | ErrorKind::Undecodable => Failure::Unable(error.to_string()),
        _ => Failure::AtFault(format!("{}: {error}", path.display())),
    }
}

/// An asset in a report for programs.
#[derive(Serialize)]
pub(crate) struct Asset<'a> {
    #[serde(rename = "type")]
    type_name: &'a str,
    name: &'a str,
    hash: Option<&'a str>,
}

pub(crate) fn assets<'a>(ids: impl IntoIterator<Item = &'a PrefabId>) -> Vec<Asset<'a>> {
    let each = ids.into_iter().map(|id| Asset {
        type_name: &id.type_name,
        name: &id.name,
        hash: id.hash.as_deref(),
    });
    each.collect()
}
