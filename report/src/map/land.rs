//! Terrain and water.

use savegate_core::Value;
use savegate_save::Save;

use super::geometry::Rectangle;
use super::raster::{Ramp, Raster, System};

/// Pixels on a side. This is 7 metres a pixel, which is all that the game has for water.
const DETAIL: usize = 2048;
/// The colour of the ground changes slowly, so it needs fewer.
const TINT_DETAIL: usize = 512;

/// From the lowest dry land to this many metres above it.
const TINT_RANGE: f32 = 900.0;
const TINT: Ramp = Ramp {
    stops: &[
        0xc5d8a5ff, 0x9dbd86ff, 0xb5b888ff, 0xb9a58aff, 0xc9c2baff, 0xf4f4f2ff,
    ],
    top_level: 127,
    starts_clear: false,
};
const SHADE: Ramp = Ramp {
    stops: &[0x14202cb0, 0x14202c60, 0x80808000, 0xfffbe858, 0xfffbe890],
    top_level: 48,
    starts_clear: false,
};
/// In metres. Ground under a film of water is shown dry.
const DEPTH_RANGE: [f32; 2] = [0.1, 40.0];
const WATER: Ramp = Ramp {
    stops: &[0x9fd0e6ff, 0x6fadd6ff, 0x4f8fc4ff],
    top_level: 20,
    starts_clear: true,
};

#[derive(Debug)]
pub(crate) struct Land {
    /// The playable area, over which every grid lies.
    pub(crate) area: Rectangle,
    /// Each with its name, from the bottom up.
    pub(crate) pictures: Vec<(&'static str, String)>,
}

struct Terrain {
    area: Rectangle,
    /// In metres, coarsely.
    heights: Raster,
    shade: String,
}

impl Land {
    pub(super) fn of(save: &Save, gaps: &mut Vec<String>) -> Self {
        let (terrain, water) = rayon::join(|| Terrain::of(save), || water(save));
        let terrain = terrain
            .map_err(|why| gaps.push(format!("Terrain: {why}")))
            .ok();
        let water = water.map_err(|why| gaps.push(format!("Water: {why}"))).ok();
        let (depths, water) = water.unzip();

        let area = terrain.as_ref().map_or(Rectangle::USUAL_AREA, |it| it.area);
        let ground = terrain.map(|it| [("tint", it.tint(depths.as_ref())), ("shade", it.shade)]);
        let water = water.map(|picture| ("water", picture));
        Self {
            area,
            pictures: ground.into_iter().flatten().chain(water).collect(),
        }
    }
}

impl Terrain {
    fn of(save: &Save) -> Result<Self, String> {
        let system = System::read(save, "TerrainSystem")?;
        let pair = |field| match system.record.get(field) {
            Some(Value::List(lanes)) if let &[Value::F32(x), Value::F32(y)] = &lanes[..] => [x, y],
            _ => [f32::NAN; 2],
        };
        let area = Rectangle::of(pair("playableOffset"), pair("playableArea"));
        let area = area.unwrap_or(Rectangle::USUAL_AREA);
        let [top, _] = pair("heightScaleOffset");
        let heights = |detail| {
            let mut heights = system.raster("m_Heightmap.samples", detail)?;
            for height in &mut heights.values {
                *height *= top / f32::from(u16::MAX);
            }
            Ok::<_, String>(heights)
        };
        Ok(Self {
            area,
            heights: heights(TINT_DETAIL)?,
            shade: light(&heights(DETAIL)?, area).picture(&SHADE, [-0.7, 0.7]),
        })
    }

    fn tint(&self, depths: Option<&Raster>) -> String {
        let is_wet =
            |index| depths.is_some_and(|it| it.under(&self.heights, index) > DEPTH_RANGE[0]);
        let dry = (self.heights.values.iter().enumerate()).filter(|(index, _)| !is_wet(*index));
        let lowest = dry
            .map(|(_, height)| *height)
            .reduce(f32::min)
            .unwrap_or(0.0);
        self.heights.picture(&TINT, [lowest, lowest + TINT_RANGE])
    }
}

/// How far each pixel faces the north-west, from -1 to 1. Level ground has 0.
#[expect(clippy::cast_precision_loss, reason = "a side has few pixels")]
fn light(heights: &Raster, area: Rectangle) -> Raster {
    let (width, height) = (heights.width, heights.height());
    let [across, down] = [area.width / width as f32, area.height / height as f32];
    let row = |y: usize| &heights.values[y.min(height - 1) * width..][..width];
    let mut values = Vec::with_capacity(heights.values.len());
    for y in 0..height {
        let (above, here, below) = (row(y.saturating_sub(1)), row(y), row(y + 1));
        values.extend((0..width).map(|x| {
            let east = (here[(x + 1).min(width - 1)] - here[x.saturating_sub(1)]) / (2.0 * across);
            let south = (below[x] - above[x]) / (2.0 * down);
            (east + south) / (2.0 * (1.0 + east * east + south * south)).sqrt()
        }));
    }
    Raster { width, values }
}

/// Its depths, and their picture.
fn water(save: &Save) -> Result<(Raster, String), String> {
    let depths = System::read(save, "WaterSystem")?.raster("cells.m_Depth", DETAIL)?;
    let picture = depths.picture(&WATER, DEPTH_RANGE);
    Ok((depths, picture))
}
