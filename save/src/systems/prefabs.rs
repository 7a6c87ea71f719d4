//! `Game.Prefabs.PrefabSystem`: a count of live ids, a count of obsolete ones, then all the ids.

use std::fmt;
use std::ops::Range;

use savegate_core::wire::Reader;
use savegate_core::{Context, Record, Registry, Value, gates};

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

    fn read(reader: &mut Reader<'_>, context: &Context) -> Result<Self, savegate_core::Error> {
        let live = reader.read_count(4)?;
        let missing = if context.version() >= gates::obsoletePrefabFix.version() {
            reader.read_count(4)?
        } else {
            0
        };
        let registry = Registry::built_in();
        let mut codec = registry.find("Game.Prefabs.PrefabID")?.at(context);
        let mut ids = |count| -> Result<Vec<_>, _> {
            (0..count)
                .map(|_| codec.read(reader).map(|record| PrefabId::of(&record)))
                .collect()
        };
        Ok(Self {
            live: ids(live)?,
            missing: ids(missing)?,
        })
    }
}

impl PrefabId {
    fn of(record: &Record) -> Self {
        let text = |field| match record.get(field)? {
            Value::String(text) => Some(text.to_string()),
            hash => Some(hash.to_string().replace('"', "")),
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
        self.read_system("Game.Prefabs.PrefabSystem", |reader| {
            Prefabs::read(reader, self.header().context())
        })
    }
}
