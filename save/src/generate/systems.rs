//! The game's systems, for a generated city.

use fastrand::Rng;
use savegate_core::catalogue::{self, Entry};
use savegate_core::wire::Reader;
use savegate_core::{Context, Grid, Loss, Record, Shape, Value, Version};
use serde_json::{Value as Json, json};

use super::series::Series;
use super::with_fields;
use crate::{Builder, Error};

/// How large a generated city's terrain, water and other maps are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Maps {
    /// As the game writes them for any city: 152 MiB before compression.
    Full,
    /// A few hundred cells of terrain, water and snow. The other maps are empty.
    Small,
}

/// The grids whose sides are stored: a system, the path of the cells, the paths of the sides, and
/// the side at full size.
#[rustfmt::skip]
const SQUARES: [(&str, &str, [&str; 2], usize); 5] = [
    ("TerrainSystem", "worldHeightmap.samples", ["worldHeightmap.width", "worldHeightmap.height"], 4096),
    ("TerrainSystem", "m_Heightmap.samples", ["m_Heightmap.width", "m_Heightmap.height"], 4096),
    ("WaterSystem", "cells", ["width", "height"], 2048),
    ("WaterSystem", "backdropCells", ["backdropWidth", "backdropHeight"], 1024),
    ("SnowSystem", "cells", ["width", "height"], 1024),
];
/// By how much [`Maps::Small`] divides those sides.
const SMALL_SCALE: usize = 256;

/// The grids that the game loads only empty or at one size: their cells, field and systems.
#[rustfmt::skip]
const CELL_MAPS: [(usize, &str, &[&str]); 4] = [
    (256 * 256, "m_Map", &["AirPollutionSystem", "GroundPollutionSystem", "GroundWaterSystem", "NaturalResourceSystem", "NoisePollutionSystem"]),
    (128 * 128, "m_Map", &["AvailabilityInfoToGridSystem", "LandValueSystem", "SoilWaterSystem", "TelecomCoverageSystem", "TerrainAttractivenessSystem"]),
    (64 * 64, "m_Map", &["PopulationToGridSystem", "TrafficAmbienceSystem", "WindSystem", "ZoneAmbienceSystem"]),
    (64 * 64 * 16, "m_Cells", &["WindSimulationSystem"]),
];

/// In how many cells of ten a value differs from its neighbour's. With this the maps compress to
/// about what real ones are thought to take.
const CHANGES_IN_TEN: u8 = 4;

/// Adds every system of the current build. `fields` gives, under a system's short name, those of
/// its fields that are not to be zero or empty.
pub(super) fn add_all(builder: &mut Builder, maps: Maps, mut fields: Json) -> Result<(), Error> {
    let lanes = |count: usize| json!({ "m_Entities": vec![Json::Null; count] });
    fields["AirwaySystem"] = json!({ "helicopterMap": lanes(2408), "airplaneMap": lanes(616) });

    let (context, mut rng) = (Context::current().as_stored(), Rng::with_seed(1));
    let is_current = |entry: &&Entry| entry.first_build() <= Some(Version::CURRENT);
    for entry in catalogue::systems().iter().filter(is_current) {
        let name = entry.name();
        let mut record = with_fields(&zeros(entry)?, &fields[name.short()])?;
        fill_maps(name.short(), &mut record, maps, &mut rng)?;
        let block = entry.codec().encode(&[record], &context, Loss::Refuse)?;
        builder.add_system(&format!("{}, Game", name.full()), &block)?;
    }
    Ok(())
}

/// What a block of zeros holds. Unlike a blank record, it has each list of a fixed length.
fn zeros(entry: &'static Entry) -> Result<Record, Error> {
    let mut codec = entry.codec().at(&Context::current());
    Ok(codec.read(&mut Reader::new(&vec![0; 1 << 16]))?)
}

fn fill_maps(system: &str, record: &mut Record, maps: Maps, rng: &mut Rng) -> Result<(), Error> {
    for (_, cells, sides, full_side) in SQUARES.iter().filter(|(name, ..)| *name == system) {
        let side = match maps {
            Maps::Full => *full_side,
            Maps::Small => full_side / SMALL_SCALE,
        };
        for path in sides {
            *field(record, path).0 = Value::Int(side as i128);
        }
        fill_grid(record, cells, side * side, rng)?;
    }
    for (count, cells, systems) in CELL_MAPS {
        if maps == Maps::Full && systems.contains(&system) {
            fill_grid(record, cells, count, rng)?;
        }
    }
    Ok(())
}

fn fill_grid(record: &mut Record, path: &str, count: usize, rng: &mut Rng) -> Result<(), Error> {
    let (value, Shape::List(cell)) = field(record, path) else {
        unreachable!("{path} is a list");
    };
    let (mut series, mut bytes) = (Series::of_cells(&cell, CHANGES_IN_TEN), Vec::new());
    (0..count).try_for_each(|_| series.append(&mut bytes, rng))?;
    *value = Value::Grid(Grid::from_bytes(&cell, bytes)?);
    Ok(())
}

/// The value at a dotted path, and its shape.
fn field<'a>(record: &'a mut Record, path: &str) -> (&'a mut Value, Shape) {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    let index = record.schema().position(name).expect("the field exists");
    let shape = record.schema().members()[index].shape().clone();
    match &mut record.values_mut()[index] {
        Value::Record(inner) => field(inner, rest),
        value => (value, shape),
    }
}
