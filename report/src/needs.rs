//! The content, mods and assets that a city needs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use savegate_save::{PrefabId, Report, Save};

use crate::Subject;
use crate::text::{MOST_LISTED, at_most, size};

#[derive(Debug)]
pub(crate) struct Needs {
    /// Whether the save's description was read, which lists its content.
    pub(crate) is_described: bool,
    pub(crate) content: Vec<String>,
    pub(crate) mods: Vec<Mod>,
    /// Or why they are not known.
    pub(crate) assets: Result<Assets, String>,
    pub(crate) missing_count: usize,
}

#[derive(Debug, Default)]
pub(crate) struct Mod {
    pub(crate) name: String,
    pub(crate) versions: Vec<String>,
    /// `None` if the save lists no type or system of it.
    bytes: Option<u64>,
}

#[derive(Debug)]
pub(crate) struct Assets {
    pub(crate) live_count: usize,
    pub(crate) live: Vec<String>,
    pub(crate) missing: Vec<String>,
}

impl Needs {
    pub(crate) fn of(subject: &Subject, report: Option<&Report>) -> Self {
        let prefabs = match subject.save().map(Save::prefabs) {
            Ok(Ok(Some(prefabs))) => Ok(prefabs),
            Ok(Ok(None)) => Err("the save has no table of them".to_owned()),
            Ok(Err(error)) => Err(error.to_string()),
            Err(_) => Err("the save does not open".to_owned()),
        };
        let metadata = subject.metadata.iter();
        Self {
            is_described: subject.metadata.is_some(),
            content: metadata
                .flat_map(|it| it.content_prerequisites.clone())
                .collect(),
            mods: mods(subject, report),
            missing_count: prefabs.as_ref().map_or(0, |it| it.missing.len()),
            assets: prefabs.map(|prefabs| Assets {
                live_count: prefabs.live.len(),
                live: named(&prefabs.live),
                missing: named(&prefabs.missing),
            }),
        }
    }
}

impl Mod {
    /// How much of the save is its own.
    pub(crate) fn data(&self) -> String {
        (self.bytes.filter(|bytes| *bytes > 0)).map_or_else(|| "none found".to_owned(), size)
    }
}

/// Those that the save says it has met, and any other that has data in it. The largest are first.
fn mods(subject: &Subject, report: Option<&Report>) -> Vec<Mod> {
    let mut by_name: BTreeMap<String, Mod> = BTreeMap::new();
    for used in subject.mods() {
        by_name.entry(used.name).or_default().versions = used.versions;
    }
    for (stored, bytes) in report.iter().flat_map(|report| &report.sizes) {
        if let Some(assembly) = stored.mod_assembly() {
            let owner = by_name.entry(assembly.to_owned()).or_default();
            *owner.bytes.get_or_insert(0) += bytes;
        }
    }
    let mods = by_name.into_iter().map(|(name, it)| Mod { name, ..it });
    let mut mods: Vec<Mod> = mods.collect();
    mods.sort_by_key(|it| Reverse(it.bytes));
    mods
}

/// In the order of their names, by which players know them.
pub(crate) fn named(ids: &[PrefabId]) -> Vec<String> {
    let mut names: Vec<String> = (ids.iter())
        .map(|id| format!("{} ({})", id.name, id.type_name))
        .collect();
    names.sort();
    at_most(MOST_LISTED, names.into_iter())
}
