//! The mods that a city has been loaded with.

use std::collections::BTreeMap;

use savegate_core::Value;

use super::items;
use crate::{Metadata, Save};

/// A mod that the city has been loaded with at some time. The game forgets none, so it may long
/// since have been removed.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mod {
    /// The name of its assembly, or of its UI module.
    pub name: String,
    /// Each version of it that has been used, oldest first. A UI module has none.
    pub versions: Vec<String>,
}

impl Save {
    /// Each mod once, in the order of their names. They come from the metadata or, if that lists
    /// none, from the city's configuration.
    pub fn mods(&self) -> Vec<Mod> {
        if let Some(metadata) = self.metadata().filter(|it| !it.mods.is_empty()) {
            return metadata.used_mods();
        }
        let configuration = self.system("City.CityConfigurationSystem").ok().flatten();
        let used = (configuration.iter()).flat_map(|record| items(record, "usedMods"));
        let listed = used.filter_map(|name| match name {
            Value::String(name) => Some(name.to_string()),
            _ => None,
        });
        grouped(&listed.collect::<Vec<_>>())
    }
}

impl Metadata {
    /// Each of its [`mods`](Self::mods) once, in the order of their names.
    pub fn used_mods(&self) -> Vec<Mod> {
        grouped(&self.mods)
    }
}

/// An assembly is listed as `Name, Version=1.2.0.0, Culture=neutral, PublicKeyToken=null`.
fn grouped(listed: &[String]) -> Vec<Mod> {
    let mut by_name: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for full_name in listed {
        let (name, version) = match full_name.split_once(", Version=") {
            Some((name, rest)) => (name, rest.split(',').next()),
            None => (full_name.as_str(), None),
        };
        let versions = by_name.entry((name.to_lowercase(), name)).or_default();
        versions.extend(version.map(str::to_owned));
    }
    let each = by_name.into_iter().map(|((_, name), mut versions)| {
        versions.sort_by_cached_key(|version| {
            let numbers = version.split('.').map(|part| part.parse::<u64>().ok());
            (numbers.collect::<Vec<_>>(), version.clone())
        });
        versions.dedup();
        Mod {
            name: name.to_owned(),
            versions,
        }
    });
    each.collect()
}
