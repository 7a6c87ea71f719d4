//! The cells of a map, with no heap value for each.

use std::any::type_name;
use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{FieldType, Shape, Value, find_part, value_of};
use crate::error::Error;

/// A list of cells in one block of memory. Cheap to clone.
///
/// It equals the [`Value::List`] of its cells, and has the same JSON form. A cell holds only numbers.
///
/// ```
/// use savegate_core::{Context, Registry, Value};
///
/// let block = [2, 0, 0, 0, 7, 0, 9, 0];
/// let records = Registry::built_in().find("AirPollutionSystem")?.decode(&block, &Context::current())?;
/// let Some(Value::Grid(map)) = records[0].get("m_Map") else { panic!() };
/// assert_eq!(map.field::<i16>("m_Pollution")?.collect::<Vec<_>>(), [7, 9]);
/// # Ok::<(), savegate_core::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    cell: Arc<Shape>,
    cell_size: usize,
    bytes: Arc<Vec<u8>>,
}

impl Grid {
    /// `bytes` holds whole cells, each with its fields back to back.
    pub(crate) fn new(cell: Arc<Shape>, bytes: Vec<u8>) -> Self {
        Self {
            cell_size: cell.fixed_size().expect("a cell has a fixed size"),
            cell,
            bytes: bytes.into(),
        }
    }

    /// The cells that fill `bytes`, each with all its fields back to back.
    pub fn from_bytes(cell: &Shape, bytes: Vec<u8>) -> Result<Self, Error> {
        match cell.fixed_size() {
            Some(size @ 1..) if cell.is_numeric() && bytes.len().is_multiple_of(size) => {
                Ok(Self::new(cell.clone().into(), bytes))
            }
            _ => Err(Error::invalid_value(
                "a grid needs whole cells that hold only numbers",
            )),
        }
    }

    /// What each cell holds.
    pub fn cell(&self) -> &Shape {
        &self.cell
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.bytes.len() / self.cell_size
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.bytes.is_empty()
    }

    /// The cells, each with all its fields back to back, whatever the version stored.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Each cell, with its values on the heap.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Value> {
        (self.bytes.chunks_exact(self.cell_size)).map(|cell| value_of(&self.cell, cell))
    }

    /// Each cell's value of a field, or of a part of one such as `m_Velocity[1]`. The empty path
    /// means the whole cell. `T` must be the field's own type.
    pub fn field<T: FieldType>(
        &self,
        path: &str,
    ) -> Result<impl ExactSizeIterator<Item = T> + use<'_, T>, Error> {
        let dot = if path.starts_with(char::is_alphabetic) {
            "."
        } else {
            ""
        };
        let (_, place) = find_part(&self.cell, 0..self.cell_size, &format!("{dot}{path}"))
            .filter(|(shape, _)| **shape == T::shape())
            .ok_or_else(|| {
                Error::invalid_value(format!("a cell has no {} at {path:?}", type_name::<T>()))
            })?;
        let cells = self.bytes.chunks_exact(self.cell_size);
        Ok(cells.map(move |cell| bytemuck::pod_read_unaligned(&cell[place.clone()])))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({} cells of {})", self.len(), self.cell)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.bytes.chunks_exact(self.cell_size);
        serializer.collect_seq(cells.map(|cell| Packed(&self.cell, cell)))
    }
}

/// A value that is still in its bytes.
struct Packed<'a>(&'a Shape, &'a [u8]);

impl Serialize for Packed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(shape, mut rest) = *self;
        let mut next = |shape| {
            let size = Shape::fixed_size(shape).unwrap_or(0);
            Packed(shape, rest.split_off(..size).unwrap_or_default())
        };
        match shape {
            Shape::Array(item, count) => serializer.collect_seq((0..*count).map(|_| next(item))),
            Shape::Record(schema) => serializer.collect_map(
                (schema.members().iter()).map(|member| (member.name(), next(member.shape()))),
            ),
            scalar => value_of(scalar, self.1).serialize(serializer),
        }
    }
}
