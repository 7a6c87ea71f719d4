//! The table of the assets that a save refers to.

use std::fmt;
use std::ops::Range;

use savegate_core::{Record, Value};

use super::items;
use crate::{Error, Save};

/// The name by which the game finds an asset. `Display` gives `Type:Name`, as the game's log does.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct PrefabId {
    /// The prefab's class, such as `BuildingPrefab`.
    pub type_name: String,
    /// The asset's name.
    pub name: String,
    /// In builds after 1.4.2f1, 32 hex digits that tell assets of one name apart.
    pub hash: Option<String>,
}

/// The assets that a save refers to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prefabs {
    /// Those that the game had when it saved.
    pub live: Vec<PrefabId>,
    /// Those that it already lacked, and whose instances it kept as placeholders.
    pub missing: Vec<PrefabId>,
}

impl Prefabs {
    /// The id that a `Game.Prefabs.PrefabData` of this `m_Index` stands for.
    pub fn get(&self, index: i32) -> Option<&PrefabId> {
        match usize::try_from(index) {
            Ok(index) => self.live.get(index),
            Err(_) => self.missing.get(usize::try_from(-1 - index).ok()?),
        }
    }

    /// The indices that stand for an id.
    pub(crate) fn indices(&self) -> Range<i32> {
        let count = |ids: &[PrefabId]| i32::try_from(ids.len()).unwrap_or(i32::MAX);
        -count(&self.missing)..count(&self.live)
    }
}

impl PrefabId {
    fn of(record: &Record) -> Self {
        let text = |field| match record.get(field)? {
            Value::String(text) => Some(text.to_string()),
            Value::Hash(hash) => Some(hash.to_string()),
            _ => None,
        };
        Self {
            type_name: text("m_Type").unwrap_or_default(),
            name: text("m_Name").unwrap_or_default(),
            hash: text("m_Hash"),
        }
    }
}

impl fmt::Display for PrefabId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.type_name, self.name)
    }
}

impl Save {
    /// The table of assets, unless the save has none.
    pub fn prefabs(&self) -> Result<Option<Prefabs>, Error> {
        let ids = |table: &Record, field: &str| {
            let records = items(table, field).iter().filter_map(|id| match id {
                Value::Record(id) => Some(PrefabId::of(id)),
                _ => None,
            });
            records.collect()
        };
        Ok(self.system("Prefabs.PrefabSystem")?.map(|table| Prefabs {
            live: ids(&table, "live"),
            missing: ids(&table, "obsolete"),
        }))
    }
}
