//! Shapes that are painted alike, in paths that a browser draws quickly.
//!
//! One path for a whole city takes half a second a frame. With a path for each few neighbours,
//! the browser passes over those that are out of view.

use std::collections::BTreeMap;

use super::Point;

/// In metres.
const TILE_SIDE: f32 = 1024.0;
const SHAPES_IN_A_PATH: usize = 32;

/// The outline of each shape, by the tile that it lies in.
#[derive(Debug, Default)]
pub(crate) struct Group(BTreeMap<[i32; 2], Vec<String>>);

impl Group {
    #[expect(clippy::cast_possible_truncation, reason = "a point is on the map")]
    pub(super) fn add(&mut self, at: Point, outline: String) {
        let tile = [at.x, at.y].map(|metres| (metres / TILE_SIDE).floor() as i32);
        self.0.entry(tile).or_default().push(outline);
    }

    /// The data of each path.
    pub(crate) fn paths(&self) -> impl Iterator<Item = String> {
        (self.0.values()).flat_map(|tile| tile.chunks(SHAPES_IN_A_PATH).map(<[_]>::concat))
    }
}
