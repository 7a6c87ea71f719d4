//! The game's systems, for a generated city.

use fastrand::Rng;
use savegate_core::catalogue::{self, Entry};
use savegate_core::wire::Reader;
use savegate_core::{Context, Grid, Loss, Record, Shape, Value, Version};
use serde_json::{Value as Json, json};

use super::series::Series;
use super::with_fields;
use crate::systems::SIZED_GRIDS;
use crate::{Builder, Error};

/// How large a generated city's terrain, water and other maps are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Maps {
    /// As the game writes them for any city: 152 MiB before compression.
    Full,
    /// A few hundred cells of terrain, water and snow. The other maps are empty.
    Small,
}

/// The side of the playable area, and the height of the highest terrain, in metres.
pub(super) const MAP_SIDE: f64 = 14_336.0;
pub(super) const TOP: f64 = 4096.0;

/// The grids whose sides are stored: a system, the path of the cells, and the side at full size.
const SQUARES: [(&str, &str, usize); 5] = [
    ("TerrainSystem", "worldHeightmap.samples", 4096),
    ("TerrainSystem", "m_Heightmap.samples", 4096),
    ("WaterSystem", "cells", 2048),
    ("WaterSystem", "backdropCells", 1024),
    ("SnowSystem", "cells", 1024),
];
/// By how much [`Maps::Small`] divides those sides.
const SMALL_SCALE: usize = 256;

/// The grids that the game loads only empty or at one size: the side of a square of as
/// many cells, their field and their systems.
#[rustfmt::skip]
const CELL_MAPS: [(usize, &str, &[&str]); 4] = [
    (256, "m_Map", &["AirPollutionSystem", "GroundPollutionSystem", "GroundWaterSystem", "NaturalResourceSystem", "NoisePollutionSystem"]),
    (128, "m_Map", &["AvailabilityInfoToGridSystem", "LandValueSystem", "SoilWaterSystem", "TelecomCoverageSystem", "TerrainAttractivenessSystem"]),
    (64, "m_Map", &["PopulationToGridSystem", "TrafficAmbienceSystem", "WindSystem", "ZoneAmbienceSystem"]),
    (256, "m_Cells", &["WindSimulationSystem"]),
];

/// In how many cells of ten a value differs from its neighbour's. With this the maps compress to
/// about what real ones are thought to take.
const CHANGES_IN_TEN: u8 = 4;

/// Adds every system of the current build. `fields` gives, under a system's short name, those of
/// its fields that are not to be zero or empty.
pub(super) fn add_all(
    builder: &mut Builder,
    mut fields: Json,
    mut fill_maps: impl FnMut(&str, &mut Record) -> Result<(), Error>,
) -> Result<(), Error> {
    let lanes = |count: usize| json!({ "m_Entities": vec![Json::Null; count] });
    fields["AirwaySystem"] = json!({ "helicopterMap": lanes(2408), "airplaneMap": lanes(616) });
    fields["TerrainSystem"] = json!({
        "heightScaleOffset": [TOP, 0],
        "playableOffset": vec![-MAP_SIDE / 2.0; 2],
        "playableArea": vec![MAP_SIDE; 2],
    });

    let context = Context::current().as_stored();
    let is_current = |entry: &&Entry| entry.first_build() <= Some(Version::CURRENT);
    for entry in catalogue::systems().iter().filter(is_current) {
        let name = entry.name();
        let mut record = with_fields(&zeros(entry)?, &fields[name.short()])?;
        fill_maps(name.short(), &mut record)?;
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

/// Fills a system's maps with noise.
pub(super) fn fill_maps(
    system: &str,
    record: &mut Record,
    maps: Maps,
    rng: &mut Rng,
) -> Result<(), Error> {
    let scale = if maps == Maps::Full { 1 } else { SMALL_SCALE };
    let squares = SQUARES.iter().filter(|(name, ..)| *name == system);
    let cell_maps = (CELL_MAPS.iter()).filter(|it| maps == Maps::Full && it.2.contains(&system));
    let grids = (squares.map(|(_, path, side)| (*path, side / scale)))
        .chain(cell_maps.map(|(side, path, _)| (*path, *side)));
    for (path, side) in grids {
        set_grid(system, record, path, side, |cell| {
            let (mut series, mut bytes) = (Series::of_cells(cell, CHANGES_IN_TEN), Vec::new());
            (0..side * side).try_for_each(|_| series.append(&mut bytes, rng))?;
            Ok(bytes)
        })?;
    }
    Ok(())
}

/// Makes the grid at `path` a square of the bytes that `cells` gives for the shape of a cell.
pub(super) fn set_grid(
    system: &str,
    record: &mut Record,
    path: &str,
    side: usize,
    cells: impl FnOnce(&Shape) -> Result<Vec<u8>, Error>,
) -> Result<(), Error> {
    let sized = SIZED_GRIDS
        .iter()
        .filter(|it| (it.0, it.1) == (system, path));
    for path in sized.flat_map(|(.., sides)| sides) {
        *field(record, path).0 = Value::Int(side as i128);
    }
    let (value, Shape::List(cell)) = field(record, path) else {
        unreachable!("{path} is a list");
    };
    *value = Value::Grid(Grid::from_bytes(&cell, cells(&cell)?)?);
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
