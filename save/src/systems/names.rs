//! From an entity to the asset that it is made from, and to the name that the player gave it.

use std::collections::HashMap;

use savegate_core::wire::Utf16String;
use savegate_core::{Entity, FieldType, Value};

use super::items;
use crate::{Error, PrefabId, Prefabs, Save, limits};

/// What a save calls its entities.
#[derive(Debug)]
pub struct Names<'a> {
    save: &'a Save,
    prefabs: Prefabs,
    /// The `PrefabData` of each entity that is a prefab.
    indices: HashMap<i32, i32>,
    custom: HashMap<i32, Utf16String>,
    /// The archetype that was last asked about, and each of its entities' `PrefabRef`.
    references: (Option<usize>, Vec<(i32, Entity)>),
    faults: Vec<Error>,
}

impl Save {
    /// Reads the table of assets and the custom names. What cannot be read gives no names, and is
    /// among the [faults](Names::take_faults).
    pub fn names(&self) -> Names<'_> {
        let mut faults = Vec::new();
        let system = or_default(self.system("UI.NameSystem"), &mut faults);
        let pairs = (system.iter()).flat_map(|record| items(record, "m_Names"));
        let custom = pairs.filter_map(custom_name).collect();
        let prefabs = or_default(self.prefabs(), &mut faults).unwrap_or_default();
        let tables = &self.stream.tables;
        let counts = tables.all.iter().zip(tables.entity_counts());
        let prefab_data = counts.filter(|(stored, _)| stored.name().short() == "PrefabData");
        let allowed = limits::PREFABS.check(prefab_data.map(|(_, count)| count).sum());
        let archetypes = or_default(allowed.map(|()| self.archetypes().len()), &mut faults);
        let indices = (0..archetypes)
            .map(|index| self.values_in(index, ["PrefabData", "m_Index"]))
            .flat_map(|indices| or_default(indices, &mut faults))
            .collect();
        Names {
            save: self,
            prefabs,
            indices,
            custom,
            references: (None, Vec::new()),
            faults,
        }
    }

    /// Each entity of an archetype with its value of the one field of a type in `Game.Prefabs`.
    fn values_in<T: FieldType>(
        &self,
        archetype: usize,
        [short_name, field]: [&str; 2],
    ) -> Result<Vec<(i32, T)>, Error> {
        let listed = &self.archetypes()[archetype];
        if !(listed.types()).any(|it| self.types()[it].name().short() == short_name) {
            return Ok(Vec::new());
        }
        let [read] = self.batches_in(archetype, [&format!("Game.Prefabs.{short_name}")]);
        let (entities, batch) = read?;
        let numbers = entities.iter().map(|entity| entity.number());
        Ok(numbers.zip(batch.field(field)?).collect())
    }
}

impl Names<'_> {
    /// The id of `entity`, if it is itself a prefab.
    pub fn id(&self, entity: Entity) -> Option<&PrefabId> {
        self.prefabs.get(*self.indices.get(&entity.number())?)
    }

    /// The name that the player gave `entity`.
    pub fn custom(&self, entity: Entity) -> Option<&Utf16String> {
        (self.custom.get(&entity.number())).filter(|_| !entity.is_null())
    }

    /// The id of the prefab that `entity` is made from, or its own if it is one.
    ///
    /// One archetype's references are held at a time, so ask in the order of the entities.
    pub fn prefab_of(&mut self, entity: Entity) -> Option<&PrefabId> {
        let archetype = self.save.archetype_of(entity)?;
        if self.references.0 != Some(archetype) {
            let references = self.save.values_in(archetype, ["PrefabRef", "m_Prefab"]);
            self.references = (Some(archetype), or_default(references, &mut self.faults));
        }
        let references = &self.references.1;
        let found = references.binary_search_by_key(&entity.number(), |(owner, _)| *owner);
        self.id(found.map_or(entity, |index| references[index].1))
    }

    /// What could not be read since the last call.
    pub fn take_faults(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.faults)
    }
}

fn custom_name(pair: &Value) -> Option<(i32, Utf16String)> {
    let Value::Record(pair) = pair else {
        return None;
    };
    match pair.values() {
        [Value::Entity(entity), Value::String(name)] => Some((entity.number(), name.clone())),
        _ => None,
    }
}

fn or_default<T: Default>(outcome: Result<T, Error>, faults: &mut Vec<Error>) -> T {
    outcome
        .map_err(|fault| faults.push(fault))
        .unwrap_or_default()
}
