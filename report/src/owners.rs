//! The chart of who owns a save's bytes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use savegate_save::{Report, StoredType};

use crate::text::{share, size};

/// What a player calls the types in each of the game's namespaces.
const PARTS: [(&str, &[&str]); 6] = [
    ("Roads and other networks", &["Net"]),
    ("Trees, props and where things stand", &["Objects"]),
    (
        "People and their journeys",
        &["Agents", "Citizens", "Creatures", "Pathfind"],
    ),
    (
        "Buildings and companies",
        &["Buildings", "Companies", "Economy"],
    ),
    ("Vehicles and lines", &["Routes", "Vehicles"]),
    ("Zones and districts", &["Areas", "Zones"]),
];
const REST: &str = "The rest of the game's data";
/// The smaller mods share a bar.
const MOST_MODS: usize = 12;

#[derive(Debug)]
pub(crate) struct Owners {
    /// Of all the bars.
    pub(crate) total: String,
    /// The size of the game's systems. It hardly depends on the city, and would dwarf the bars.
    pub(crate) systems: String,
    /// The game's bars, and then the mods'.
    pub(crate) bars: Vec<Bar>,
    /// The bytes of the longest bar.
    pub(crate) longest: u64,
}

#[derive(Debug)]
pub(crate) struct Bar {
    pub(crate) name: String,
    pub(crate) is_mod: bool,
    pub(crate) bytes: u64,
    pub(crate) share: String,
}

impl Owners {
    pub(crate) fn of(report: &Report) -> Self {
        let mut by_owner: BTreeMap<(bool, &str), u64> = BTreeMap::new();
        let mut systems = 0;
        for (stored, bytes) in report.sizes.iter().filter(|(_, bytes)| *bytes > 0) {
            let owner = match stored.mod_assembly() {
                Some(assembly) => (true, assembly),
                None if stored.kind().is_some() => (false, part_of(stored)),
                None => {
                    systems += bytes;
                    continue;
                }
            };
            *by_owner.entry(owner).or_default() += bytes;
        }
        let mut owners = Vec::from_iter(by_owner);
        owners.sort_by_key(|((is_mod, _), bytes)| (*is_mod, Reverse(*bytes)));
        let shown = owners.partition_point(|((is_mod, _), _)| !is_mod) + MOST_MODS;
        if owners.len() > shown {
            let others = owners.drain(shown..).map(|(_, bytes)| bytes).sum();
            owners.push(((true, "All the others"), others));
        }

        let total = owners.iter().map(|(_, bytes)| bytes).sum();
        let bars = owners.iter().map(|&((is_mod, name), bytes)| Bar {
            name: name.to_owned(),
            is_mod,
            bytes,
            share: share(bytes, total),
        });
        Self {
            total: size(total),
            systems: size(systems),
            bars: bars.collect(),
            longest: owners.iter().map(|(_, bytes)| *bytes).max().unwrap_or(1),
        }
    }
}

fn part_of(stored: &StoredType) -> &'static str {
    let namespace = stored.name().full().split('.').nth(1).unwrap_or_default();
    let part = PARTS.iter().find(|(_, all)| all.contains(&namespace));
    part.map_or(REST, |(part, _)| part)
}
