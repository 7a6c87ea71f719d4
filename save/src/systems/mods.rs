//! The mods that a city has been loaded with.

use std::collections::BTreeMap;

use savegate_core::wire::Reader;
use savegate_core::{Context, Entity, Gate, gates, tags};

use crate::Save;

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
            return grouped(&metadata.mods);
        }
        let listed = self.read_system("Game.City.CityConfigurationSystem", |reader| {
            read_used_mods(reader, self.header().context())
        });
        grouped(&listed.ok().flatten().unwrap_or_default())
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

/// Passes over the rest of `CityConfigurationSystem`, which the list ends.
fn read_used_mods(
    reader: &mut Reader<'_>,
    context: &Context,
) -> Result<Vec<String>, savegate_core::Error> {
    const SETTINGS: [(Gate, usize); 5] = [
        (gates::leftHandTrafficOption, 1),
        (gates::naturalDisasterOption, 1),
        (gates::cameraPosition, 28),
        (gates::unlimitedMoneyAndUnlockAllOptions, 2),
        (gates::unlockMapTilesOption, 1),
    ];
    let has = |gate: Gate| context.version() >= gate.version();
    if has(gates::cityNameInConfig) {
        reader.read_string()?;
    }
    let _theme: Entity = reader.read()?;
    if context.has_tag(tags::ContentPrefabInCityConfiguration.name()) {
        reader.read_list::<Entity>()?;
    }
    for (_, size) in SETTINGS.into_iter().filter(|(gate, _)| has(*gate)) {
        reader.read_bytes(size)?;
    }
    if !has(gates::saveGameUsedMods) {
        return Ok(Vec::new());
    }
    (0..reader.read_count(4)?)
        .map(|_| Ok(reader.read_string()?.to_string()))
        .collect()
}
