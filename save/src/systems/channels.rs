//! The grids in a system's record, as one number for each cell.

use savegate_core::wire::Reader;
use savegate_core::{Grid, Integer, Record, Shape, TypeName, Value};

use crate::Error;

/// The grids whose sides are stored: a system, the path of the cells, and the paths of the sides.
/// Each system's main grid comes first.
#[rustfmt::skip]
pub(crate) const SIZED_GRIDS: [(&str, &str, [&str; 2]); 6] = [
    ("TerrainSystem", "m_Heightmap.samples", ["m_Heightmap.width", "m_Heightmap.height"]),
    ("TerrainSystem", "worldHeightmap.samples", ["worldHeightmap.width", "worldHeightmap.height"]),
    ("WaterSystem", "cells", ["width", "height"]),
    ("WaterSystem", "backdropCells", ["backdropWidth", "backdropHeight"]),
    ("SnowSystem", "cells", ["width", "height"]),
    ("SnowSystem", "oldCells", ["width", "height"]),
];
/// The one other grid that is not a square is a stack of so many squares.
const STACKED_GRID: (&str, usize) = ("WindSimulationSystem", 16);

/// One number of each cell of a grid, such as the depth of the water.
#[derive(Debug, Clone)]
pub struct Channel {
    path: String,
    size: [usize; 2],
    grid: Grid,
    cell_size: usize,
    /// Where the number lies in a cell, and its type.
    offset: usize,
    shape: Shape,
}

impl Channel {
    /// Each channel of each grid that has cells in the record of `system`. The main one is first.
    ///
    /// ```
    /// use savegate_core::Registry;
    /// use savegate_save::{Channel, Save};
    ///
    /// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/town.cok");
    /// let (save, registry) = (Save::open(path)?, Registry::built_in());
    /// let (system, record) = save.rows(&registry, "WaterSystem")?.into_system()?.unwrap();
    /// let channels = Channel::all(system.name(), &record)?;
    /// assert_eq!(channels[0].path(), "cells.m_Depth");
    /// # Ok::<(), savegate_save::Error>(())
    /// ```
    pub fn all(system: &TypeName, record: &Record) -> Result<Vec<Self>, Error> {
        let sized = SIZED_GRIDS.iter().filter(|it| it.0 == system.short());
        let mut grids: Vec<_> = sized.map(|(_, path, sides)| (*path, Some(sides))).collect();
        if grids.is_empty() {
            grids.extend(record.fields().map(|(name, _)| (name, None)));
        }
        let mut channels = Vec::new();
        for (path, sides) in grids {
            let grid = match value_at(record, path) {
                Some(Value::Grid(grid)) if !grid.is_empty() => grid,
                _ => continue,
            };
            let [width, height] = match sides {
                Some(sides) => sides.map(|side| match value_at(record, side) {
                    Some(Value::Int(side)) => usize::try_from(*side).unwrap_or(0),
                    _ => 0,
                }),
                None if system.short() == STACKED_GRID.0 => squares(grid, STACKED_GRID.1),
                None => squares(grid, 1),
            };
            if width.checked_mul(height) != Some(grid.len()) {
                let cause = format!("the sides of its {} cells are not known", grid.len());
                return Err(Error::malformed(cause).in_type(system).in_field(path));
            }
            let mut numbers = Vec::new();
            let cell_size = find_numbers(grid.cell(), path.to_owned(), 0, &mut numbers);
            channels.extend(numbers.into_iter().map(|(path, offset, shape)| Self {
                path,
                size: [width, height],
                grid: grid.clone(),
                cell_size,
                offset,
                shape: shape.clone(),
            }));
        }
        Ok(channels)
    }

    /// Its place in the record, such as `cells.m_Velocity[0]`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// How many cells it has along x, and along z.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The type of its numbers.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Every `step`th number of a row, from west to east. Row 0 is the southernmost.
    ///
    /// # Panics
    ///
    /// If there is no such row, or `step` is 0.
    pub fn row(&self, z: usize, step: usize) -> impl Iterator<Item = f32> {
        let length = self.size[0] * self.cell_size;
        let cells = self.grid.as_bytes()[z * length..][..length].chunks_exact(self.cell_size);
        (cells.step_by(step)).map(|cell| number(&self.shape, &cell[self.offset..]))
    }
}

#[inline]
#[expect(clippy::cast_precision_loss, reason = "cells hold short integers")]
fn number(shape: &Shape, bytes: &[u8]) -> f32 {
    match (shape, bytes) {
        // Terrain and water have millions of these two.
        (Shape::F32, &[a, b, c, d, ..]) => f32::from_le_bytes([a, b, c, d]),
        (Shape::Int(Integer::U16), &[a, b, ..]) => u16::from_le_bytes([a, b]).into(),
        _ => match shape.read(&mut Reader::new(bytes)) {
            Ok(Value::Int(number)) => number as f32,
            _ => f32::NAN,
        },
    }
}

/// The sides of a grid that is `count` squares, one after another.
fn squares(grid: &Grid, count: usize) -> [usize; 2] {
    let side = (grid.len() / count).isqrt();
    [side, side * count]
}

fn value_at<'a>(record: &'a Record, path: &str) -> Option<&'a Value> {
    match path.split_once('.') {
        None => record.get(path),
        Some((name, rest)) => match record.get(name)? {
            Value::Record(inner) => value_at(inner, rest),
            _ => None,
        },
    }
}

/// Lists the path, offset and type of each number in a `shape` at `offset`, and returns its end.
fn find_numbers<'a>(
    shape: &'a Shape,
    path: String,
    offset: usize,
    found: &mut Vec<(String, usize, &'a Shape)>,
) -> usize {
    match shape {
        Shape::Array(item, count) => (0..*count).fold(offset, |at, lane| {
            find_numbers(item, format!("{path}[{lane}]"), at, found)
        }),
        Shape::Record(schema) => schema.members().iter().fold(offset, |at, member| {
            let path = format!("{path}.{}", member.name());
            find_numbers(member.shape(), path, at, found)
        }),
        number => {
            found.push((path, offset, number));
            offset + number.fixed_size().unwrap_or(0)
        }
    }
}
