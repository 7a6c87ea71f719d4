//! From an entity to the asset that it is made from, and to the name that the player gave it.

use std::collections::HashMap;

use savegate_core::wire::Utf16String;
use savegate_core::{Codec, Entity, Value, catalogue};

use super::items;
use crate::column::{Column, Decoder};
use crate::read::load_columns;
use crate::stream::{Block, Unpacker};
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
    references: (Option<usize>, Vec<(i32, i32)>),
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
            .flat_map(|index| or_default(self.numbers("PrefabData", index), &mut faults))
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

    /// Each entity of an archetype with its value of a type in `Game.Prefabs` that is one i32.
    fn numbers(&self, short_name: &str, archetype: usize) -> Result<Vec<(i32, i32)>, Error> {
        let (part, all) = (self.stream.part(archetype), &self.stream.tables.all);
        if !part.types().any(|it| all[it].name().short() == short_name) {
            return Ok(Vec::new());
        }
        let entities = self.archetypes()[archetype].entities().len();
        (self.stream.held).check((entities * size_of::<(i32, i32)>()) as u64)?;
        let codec = catalogue::declaration(&format!("Game.Prefabs.{short_name}"))?;
        let decoder = Decoder::new(&codec, self.header().context());
        let wanted = self.select(|stored| stored.is(codec.type_name()));
        let load = |column: &mut Column, block: Block<'_, '_>| column.load_for(&decoder, block);
        let columns = load_columns(part, &wanted, &load, &mut Unpacker::default())?;
        let Some((index, mut column)) = columns.into_iter().next() else {
            return Ok(Vec::new());
        };
        let numbers = decoder.prepare(&mut column).and_then(|()| {
            (column.into_values(|_, reader| reader.read::<i32>()))
                .map(|item| item.map(|(entity, number)| (entity.cast_signed(), number)))
                .collect()
        });
        numbers.map_err(|error| part.locate(self.excuse(error, &all[index]), &all[index]))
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
        let number = u32::try_from(entity.number()).ok()?;
        let archetypes = self.save.archetypes();
        let archetype = archetypes.partition_point(|it| it.entities().end <= number);
        archetypes.get(archetype)?;
        if self.references.0 != Some(archetype) {
            let references = self.save.numbers("PrefabRef", archetype);
            self.references = (Some(archetype), or_default(references, &mut self.faults));
        }
        let references = &self.references.1;
        let found = references.binary_search_by_key(&entity.number(), |(owner, _)| *owner);
        self.id(found.map_or(entity, |index| Entity::new(references[index].1)))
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
