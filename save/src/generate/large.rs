//! A city of any size, in which every column and system is a real one of the game.

use fastrand::Rng;
use savegate_core::Context;
use serde_json::json;

use super::census::{PREFAB_DATA, PlannedColumn, census};
use super::series::Series;
use super::{City, Maps, game_type, systems};
use crate::column::{Encoder, Storage};
use crate::{Error, NewColumn};

/// A city of so many entities, in the proportions of [`census`]. It is the same every time.
///
/// [`REAL_ENTITIES`](super::REAL_ENTITIES) gives the size of a real one.
pub fn city(entities: u32) -> Result<City, Error> {
    city_with(entities, Maps::Full)
}

/// The same, with maps of a chosen size.
pub fn city_with(entities: u32, maps: Maps) -> Result<City, Error> {
    let mut city = City::current("Generated");
    let mut generator = Generator {
        rng: Rng::with_seed(1),
        entities,
        prefabs: 0,
    };
    for columns in census(entities) {
        let payloads = (columns.iter().map(|column| generator.payload(column)))
            .collect::<Result<Vec<_>, _>>()?;
        let encoded = (columns.iter().zip(&payloads)).map(|(column, payload)| {
            let name = format!("{}, Game", column.entry.name().full());
            NewColumn::opaque(&name, column.kind, payload)
        });
        (city.builder).add_archetype(columns[0].entities, &encoded.collect::<Vec<_>>())?;
    }

    let id =
        |index: u32| json!({ "m_Type": "StaticObjectPrefab", "m_Name": format!("Asset {index}") });
    let live: Vec<_> = (0..generator.prefabs).map(id).collect();
    let (fields, mut rng) = (
        json!({ "PrefabSystem": { "live": live } }),
        Rng::with_seed(1),
    );
    systems::add_all(&mut city.builder, fields, |system, record| {
        systems::fill_maps(system, record, maps, &mut rng)
    })?;
    Ok(city)
}

struct Generator {
    rng: Rng,
    entities: u32,
    /// How many prefabs there are so far. They are the first entities.
    prefabs: u32,
}

impl Generator {
    fn payload(&mut self, column: &PlannedColumn) -> Result<Vec<u8>, Error> {
        let (codec, name) = (column.entry.codec(), column.entry.name());
        if name == game_type(PREFAB_DATA).name() {
            let indices = self.prefabs..self.prefabs + column.entities;
            self.prefabs = indices.end;
            return Ok(indices.flat_map(u32::to_le_bytes).collect());
        }
        let targets = match name.short() {
            "PrefabRef" => self.prefabs.max(1),
            _ => self.entities,
        };
        let mut series = Series::of_records(codec, targets);
        let mut encoder = Encoder::new(column.kind, codec, &Context::current())?;
        let mut records = Vec::new();
        for index in 0..column.entities {
            let count = column.records_of(index);
            if index == 0 || column.kind.storage() != Storage::Shared {
                records.clear();
                (0..count).try_for_each(|_| series.append(&mut records, &mut self.rng))?;
            }
            encoder.push_encoded(count as usize, &records)?;
        }
        encoder.finish()
    }
}
