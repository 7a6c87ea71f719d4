//! A city of any size, in which every column is a real type of the game.

use fastrand::Rng;
use savegate_core::Context;
use savegate_core::wire::Writer;

use super::census::{PREFAB_DATA, PlannedColumn, census};
use super::series::Series;
use super::{City, game_type};
use crate::column::{Encoder, Storage};
use crate::{Error, NewColumn};

/// A city of so many entities, in the proportions of [`census`]. It is the same every time.
///
/// [`REAL_ENTITIES`](super::REAL_ENTITIES) gives the size of a real one.
pub fn city(entities: u32) -> Result<City, Error> {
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

    let mut table = Writer::new();
    table.write([generator.prefabs, 0]);
    for index in 0..generator.prefabs {
        table.write_string(&"StaticObjectPrefab".into())?;
        table.write_string(&format!("Asset {index}").as_str().into())?;
    }
    (city.builder).add_system("Game.Prefabs.PrefabSystem, Game", table.as_bytes())?;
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
        let mut series = Series::new(codec, targets);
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
