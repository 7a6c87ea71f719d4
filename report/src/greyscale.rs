//! A grid as a picture that other programs can read back.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Encoder};
use savegate_core::{Integer, Shape};
use savegate_save::Channel;

/// One channel of a grid in 16 bits of grey, with a pixel for each cell and north at the top.
#[derive(Debug)]
pub struct Greyscale<'a> {
    channel: &'a Channel,
    range: [f32; 2],
    not_finite: usize,
}

impl<'a> Greyscale<'a> {
    const WHITE: f32 = 65535.0;

    /// Unsigned 16-bit numbers, such as heights, are kept. Others are stretched from black to white.
    pub fn new(channel: &'a Channel) -> Self {
        let (mut range, mut not_finite) = ([f32::MAX, f32::MIN], 0);
        if *channel.shape() == Shape::Int(Integer::U16) {
            range = [0.0, Self::WHITE];
        } else {
            for number in (0..channel.size()[1]).flat_map(|z| channel.row(z, 1)) {
                if number.is_finite() {
                    range = [range[0].min(number), range[1].max(number)];
                } else {
                    not_finite += 1;
                }
            }
        }
        Self {
            channel,
            range: if range[0] <= range[1] {
                range
            } else {
                [0.0; 2]
            },
            not_finite,
        }
    }

    /// How to get the numbers back, in words. The file holds this as its description.
    pub fn description(&self) -> String {
        let (path, [black, white]) = (self.channel.path(), self.range);
        let scale = if black < white {
            format!("{path}, with black for {black} and white for {white}")
        } else {
            format!("{path}, with black for {black}, its only value")
        };
        match self.not_finite {
            0 => scale,
            cells => format!("{scale}; black also for the cells that are not finite: {cells}"),
        }
    }

    /// Writes it as a PNG file.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the level is rounded, and within the range"
    )]
    pub fn write_png(&self, output: impl Write) -> io::Result<()> {
        let ([width, height], [black, white]) = (self.channel.size(), self.range.map(f64::from));
        let level = |number: f32| {
            let part = (f64::from(number) - black) / (white - black);
            (if part.is_finite() {
                (part * f64::from(Self::WHITE)).round()
            } else {
                0.0
            }) as u16
        };
        let numbers = (0..height).rev().flat_map(|z| self.channel.row(z, 1));
        let pixels: Vec<u8> = numbers.map(level).flat_map(u16::to_be_bytes).collect();

        let side = |cells: usize| u32::try_from(cells).map_err(io::Error::other);
        let mut encoder = Encoder::new(output, side(width)?, side(height)?);
        encoder.set_color(ColorType::Grayscale);
        encoder.set_depth(BitDepth::Sixteen);
        encoder.add_text_chunk("Description".to_owned(), self.description())?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixels)?;
        Ok(writer.finish()?)
    }
}
