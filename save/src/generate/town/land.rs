//! The sample town's surroundings: a coast, a river and hills, and the maps that lie over them.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "cells hold rounded values"
)]

use fastrand::Rng;
use savegate_core::Record;
use savegate_core::wire::Writer;

use crate::Error;
use crate::generate::systems::{MAP_SIDE, TOP, set_grid};

/// Metres east and north of the map's centre.
pub(super) type Point = [f64; 2];

pub(super) const SEA_LEVEL: f64 = 512.0;
pub(super) const CENTRE: Point = [-260.0, 0.0];
pub(super) const WORKS: Point = [900.0, -130.0];

/// Writes the cell at a point.
type Paint = fn(&mut Writer, Point);

/// A system, the path of its cells, and their number on a side. Terrain and water have fewer than
/// the game's, to keep the file small.
#[rustfmt::skip]
const MAPS: [(&str, &str, u32, Paint); 9] = [
    ("TerrainSystem", "m_Heightmap.samples", 512, |cell, at| {
        cell.write(((SEA_LEVEL + height(at)) / TOP * 65535.0) as u16);
    }),
    ("WaterSystem", "cells", 1024, |cell, at| {
        cell.write([(-height(at)).max(0.0).round() as f32, 0.0, 0.0, 0.0]);
    }),
    ("AirPollutionSystem", "m_Map", 256, |cell, [x, z]| {
        cell.write((6000.0 * near([x - 250.0, (z - 80.0) * 1.5], WORKS, 620.0)) as i16);
    }),
    ("GroundPollutionSystem", "m_Map", 256, |cell, at| {
        cell.write((9000.0 * near(at, WORKS, 300.0)) as i16);
    }),
    ("NoisePollutionSystem", "m_Map", 256, |cell, at @ [x, _]| {
        let noise = near(at, [x, railway(x)], 90.0) + near(at, CENTRE, 350.0);
        cell.write([(3000.0 * noise) as i16, 0]);
    }),
    ("GroundWaterSystem", "m_Map", 256, |cell, at| {
        cell.write([1, 0, 1].map(|it| it * deposit(at, 1).cast_signed()));
    }),
    ("NaturalResourceSystem", "m_Map", 256, |cell, at| {
        let (on_land, at_sea) = if height(at) > 0.0 { (1, 0) } else { (0, 1) };
        for (seed, is_here) in [(2, on_land), (3, on_land), (4, 1), (5, at_sea)] {
            cell.write([is_here * deposit(at, seed), 0]);
        }
    }),
    ("LandValueSystem", "m_Map", 128, |cell, at| {
        let value = 400.0 * near(at, CENTRE, 750.0) * (1.0 - near(at, WORKS, 500.0));
        cell.write(value.round() as f32);
    }),
    ("PopulationToGridSystem", "m_Map", 64, |cell, at| {
        cell.write((90.0 * near(at, CENTRE, 750.0)).round() as f32);
    }),
];

pub(super) fn fill_maps(system: &str, record: &mut Record) -> Result<(), Error> {
    for (_, path, side, paint) in MAPS.into_iter().filter(|map| map.0 == system) {
        let middle = |index: u32| ((f64::from(index) + 0.5) / f64::from(side) - 0.5) * MAP_SIDE;
        let mut cells = Writer::new();
        for index in 0..side * side {
            paint(&mut cells, [index % side, index / side].map(middle));
        }
        set_grid(system, record, path, side as usize, |_| {
            Ok(cells.into_bytes())
        })?;
    }
    Ok(())
}

/// In metres above the sea.
pub(super) fn height(at @ [x, z]: Point) -> f64 {
    let inland = z - coast(x) + 420.0 * (noise(at, 700.0, 6) - 0.5);
    let from_river = (x - 330.0 - 170.0 * (z / 430.0).sin() - 600.0 * (z / 2100.0).sin()).abs();
    let bank = ramp(from_river, 10.0, 130.0);
    let with_river = |land: f64| land.min(land * bank - 9.0 * (1.0 - bank));
    if inland < 0.0 {
        return with_river((inland * 0.035).max(-40.0));
    }
    let ridge = |octave: u8| {
        let scale = 0.5f64.powi(octave.into());
        scale * (1.0 - (2.0 * noise(at, 2300.0 * scale, octave) - 1.0).abs()).powi(2)
    };
    let wildness = ramp(distance([x * 0.7, z], [0.0, 0.0]), 700.0, 2600.0)
        * ramp(inland, 500.0, 2400.0)
        * ramp(from_river, 0.0, 1300.0);
    let plain = 14.0 * ramp(inland, 0.0, 500.0) + (inland * 0.02).min(3.0);
    with_river(plain + 330.0 * wildness * (0..5).map(ridge).sum::<f64>())
}

/// How far north the shore lies, but for its coves.
pub(super) fn coast(x: f64) -> f64 {
    -760.0 - 900.0 * (1.0 - (x / 1900.0).cos()) + 0.1 * x
}

/// How far north the railway runs.
pub(super) fn railway(x: f64) -> f64 {
    coast(x) + 700.0 + 960.0 * near([x, 0.0], [0.0, 0.0], 2600.0)
}

pub(super) fn distance([x, z]: Point, [to_x, to_z]: Point) -> f64 {
    (x - to_x).hypot(z - to_z)
}

/// From 1 at `centre` to nearly 0 at twice `reach` from it.
fn near(at: Point, centre: Point, reach: f64) -> f64 {
    (-(distance(at, centre) / reach).powi(2)).exp()
}

/// From 0 to 1 and smooth, as `value` goes from `start` to `end`.
fn ramp(value: f64, start: f64, end: f64) -> f64 {
    let part = ((value - start) / (end - start)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// Up to 10,000, in a few patches.
fn deposit(at: Point, seed: u8) -> u16 {
    (20.0 * ramp(noise(at, 1100.0, 10 + seed), 0.7, 1.0)) as u16 * 500
}

/// From 0 to 1, in smooth swells about `size` across.
fn noise(at: Point, size: f64, seed: u8) -> f64 {
    // Turned, so that no swell lines up with the map's edge.
    let [x, z] = [0.8 * at[0] + 0.6 * at[1], 0.8 * at[1] - 0.6 * at[0]].map(|it| it / size + 999.0);
    let corner = |east: u64, north: u64| {
        let key = (x as u64 + east) << 32 | (z as u64 + north) << 8 | u64::from(seed);
        Rng::with_seed(key.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f64()
    };
    let mix = |from: f64, to: f64, at: f64| from + (to - from) * ramp(at.fract(), 0.0, 1.0);
    let [south, north] = [0, 1].map(|north| mix(corner(0, north), corner(1, north), x));
    mix(south, north, z)
}
