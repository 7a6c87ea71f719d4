//! How large each asset is, as far as the save says.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use savegate_core::{Entity, FieldType};
use savegate_save::Save;

use super::columns::{Column, has, values};

const PREFAB_DATA: &str = "Game.Prefabs.PrefabData";
const NET_GEOMETRY: &str = "Game.Prefabs.NetGeometryData";
const OBJECT_GEOMETRY: &str = "Game.Prefabs.ObjectGeometryData";
/// More than any table of assets that can be read has.
const MOST_PREFABS: usize = 1 << 20;
/// A size in metres outside this is taken to be unknown.
const PLAUSIBLE: RangeInclusive<f32> = 0.5..=2000.0;

/// All by the entities of the prefabs.
#[derive(Debug, Default)]
pub(super) struct Assets {
    pub(super) missing: HashSet<Entity>,
    pub(super) widths: HashMap<Entity, f32>,
    /// Across, and from front to back.
    pub(super) footprints: HashMap<Entity, [f32; 2]>,
}

impl Assets {
    /// What cannot be read is left out, since everything can be drawn at a usual size.
    pub(super) fn of(save: &Save) -> Self {
        let mut assets = Self::default();
        let archetypes = save.archetypes().iter().enumerate();
        let mut count = 0;
        for (index, archetype) in archetypes.filter(|(_, it)| has(save, it, PREFAB_DATA)) {
            count += archetype.entities().len();
            if count > MOST_PREFABS {
                break;
            }
            let [ids, nets, objects] =
                save.batches_in(index, [PREFAB_DATA, NET_GEOMETRY, OBJECT_GEOMETRY]);
            let missing = readable::<i32>(&ids, "m_Index").filter(|(_, index)| *index < 0);
            assets.missing.extend(missing.map(|(prefab, _)| prefab));
            let widths = readable::<f32>(&nets, "m_DefaultWidth");
            assets
                .widths
                .extend(widths.filter(|(_, width)| PLAUSIBLE.contains(width)));
            let footprints = readable::<[f32; 3]>(&objects, "m_Size")
                .map(|(prefab, [x, _, z])| (prefab, [x, z]))
                .filter(|(_, sides)| sides.iter().all(|side| PLAUSIBLE.contains(side)));
            assets.footprints.extend(footprints);
        }
        assets
    }
}

fn readable<T: FieldType>(column: &Column, field: &str) -> impl Iterator<Item = (Entity, T)> {
    values(column, field).into_iter().flatten()
}
