//! From a system's grid to a picture inside the page.
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "colours and levels are small"
)]

use std::array;

use base64::prelude::{BASE64_STANDARD, Engine};
use png::{ColorType, Compression, Encoder, EncodingError};
use savegate_core::{Record, Registry};
use savegate_save::{Channel, Rows, Save};

/// The record of one of the game's systems, with its grids.
pub(super) struct System {
    pub(super) record: Record,
    channels: Vec<Channel>,
}

impl System {
    /// The error says why it cannot be read.
    pub(super) fn read(save: &Save, name: &str) -> Result<Self, String> {
        let registry = Registry::built_in();
        let rows = save.rows(&registry, &format!("Game.Simulation.{name}, Game"));
        let found = rows
            .and_then(Rows::into_system)
            .map_err(|it| it.to_string())?;
        let (stored, record) = found.ok_or("the save does not have it")?;
        let channels = Channel::all(stored.name(), &record).map_err(|it| it.to_string())?;
        Ok(Self { record, channels })
    }

    /// The channel at `path`, with cells left out evenly if a side has more than `most`.
    pub(super) fn raster(&self, path: &str, most: usize) -> Result<Raster, String> {
        let channel = self.channels.iter().find(|channel| channel.path() == path);
        let channel = channel.ok_or("the save has no cells of it")?;
        let [width, height] = channel.size();
        let step = width.max(height).div_ceil(most);
        let mut values = Vec::with_capacity(width.div_ceil(step) * height.div_ceil(step));
        for z in (0..height).step_by(step).rev() {
            values.extend(channel.row(z, step));
        }
        let width = width.div_ceil(step);
        Ok(Raster { width, values })
    }
}

/// A number for each pixel, row by row from the north.
pub(super) struct Raster {
    pub(super) width: usize,
    pub(super) values: Vec<f32>,
}

impl Raster {
    pub(super) fn height(&self) -> usize {
        self.values.len() / self.width
    }

    /// Its value where `other`, stretched over the same area, has the pixel of this index.
    pub(super) fn under(&self, other: &Self, index: usize) -> f32 {
        let x = index % other.width * self.width / other.width;
        let y = index / other.width * self.height() / other.height();
        self.values[y * self.width + x]
    }

    /// A PNG file as a `data:` address, with the ends of `ramp` at `least` and at `most`.
    pub(super) fn picture(&self, ramp: &Ramp, [least, most]: [f32; 2]) -> String {
        let top = f32::from(ramp.top_level);
        let scale = top / (most - least);
        // Nearly a ceiling, so that only `least` and what is below it have the first level.
        let level = |value: &f32| ((value - least) * scale + 0.999).clamp(0.0, top) as u8;
        let levels: Vec<u8> = self.values.iter().map(level).collect();
        let png = self
            .encode(&levels, ramp)
            .expect("a raster has pixels, and memory takes any write");
        format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
    }

    fn encode(&self, levels: &[u8], ramp: &Ramp) -> Result<Vec<u8>, EncodingError> {
        let colours = (0..=ramp.top_level).map(|level| ramp.colour(level));
        let (palette, alphas): (Vec<_>, Vec<_>) =
            colours.map(|[r, g, b, a]| ([r, g, b], a)).unzip();
        let mut png = Vec::new();
        let mut encoder = Encoder::new(&mut png, self.width as u32, self.height() as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_trns(alphas);
        encoder.set_compression(Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(levels)?;
        writer.finish().map(|()| png)
    }
}

/// A range of colours.
#[derive(Debug)]
pub(super) struct Ramp {
    /// As `0xRRGGBBAA`, evenly spaced.
    pub(super) stops: &'static [u32],
    /// The fewer the levels, the smaller the picture.
    pub(super) top_level: u8,
    /// Whether the first level stands for nothing, and is transparent.
    pub(super) starts_clear: bool,
}

impl Ramp {
    fn colour(&self, level: u8) -> [u8; 4] {
        if level == 0 && self.starts_clear {
            return [0; 4];
        }
        let last = self.stops.len() - 1;
        let place = f32::from(level) / f32::from(self.top_level) * last as f32;
        let [from, to] = [0, 1].map(|it| self.stops[last.min(place as usize + it)].to_be_bytes());
        array::from_fn(|lane| {
            let [from, to] = [from[lane], to[lane]].map(f32::from);
            (from + (to - from) * place.fract()).round() as u8
        })
    }

    /// The same colours for a legend, in CSS.
    pub(super) fn gradient(&self) -> String {
        let stops: Vec<String> = self.stops.iter().map(|it| format!("#{it:08x}")).collect();
        format!("linear-gradient(to right, {})", stops.join(", "))
    }
}
