//! The game's positions in the page's terms. Its z runs north, and the page's y runs down.

use std::fmt;

/// In metres. The game keeps no object that is farther from the origin.
const FARTHEST: f32 = 100_000.0;

/// A place on the map. `Display` gives it as in a path.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    /// `None` if the position is not finite, or far off any map.
    pub(super) fn of([x, _, z]: [f32; 3]) -> Option<Self> {
        (x.abs() <= FARTHEST && z.abs() <= FARTHEST).then_some(Self { x, y: 0.0 - z })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", self.x, self.y)
    }
}

/// `Display` gives it as a `viewBox`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Rectangle {
    /// Its top left corner.
    pub(crate) corner: Point,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Rectangle {
    /// The playable area of a map that no mod has resized.
    pub(super) const USUAL_AREA: Self = Self {
        corner: Point {
            x: -7168.0,
            y: -7168.0,
        },
        width: 14_336.0,
        height: 14_336.0,
    };

    /// From the game's south-west corner and size, if they make sense.
    pub(super) fn of([west, south]: [f32; 2], [width, height]: [f32; 2]) -> Option<Self> {
        let corner = Point::of([west, 0.0, south + height])?;
        let is_sound = [width, height]
            .iter()
            .all(|side| (1.0..=2.0 * FARTHEST).contains(side));
        is_sound.then_some(Self {
            corner,
            width,
            height,
        })
    }

    /// With a margin around all the points, if there are any.
    pub(super) fn around(points: &[Point]) -> Option<Self> {
        const MARGIN: f32 = 300.0;
        let span = |axis: fn(&Point) -> f32| {
            let least = points.iter().map(axis).reduce(f32::min)? - MARGIN;
            Some((
                least,
                points.iter().map(axis).reduce(f32::max)? + MARGIN - least,
            ))
        };
        let ((x, width), (y, height)) = (span(|it| it.x)?, span(|it| it.y)?);
        Some(Self {
            corner: Point { x, y },
            width,
            height,
        })
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:.1} {:.1}", self.corner, self.width, self.height)
    }
}
