//! Values of types that are only known at run time, and the shapes that describe them.

mod field_type;
mod grid;
mod parts;
mod record;
mod serialize;
mod shape;
mod transcode;

use std::fmt;

pub use field_type::FieldType;
pub use grid::Grid;
pub(crate) use parts::{find_part, parts, value_of};
pub use record::{Member, Record, Schema};
pub(crate) use serialize::{BYTES_KEY, display_as_json};
pub use shape::{EnumShape, Integer, Shape};

use crate::version::Version;
use crate::wire::{Entity, Hash128, Utf16String};

/// The value of one field.
///
/// Floats are compared by their bits, so a NaN equals itself and `0.0` differs from `-0.0`.
/// `Serialize` and `Display` give the JSON form.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Value {
    /// A boolean.
    Bool(bool),
    /// An integer of any width, an enum, or a set of flags.
    Int(i128),
    /// A `float`.
    F32(f32),
    /// A `double`.
    F64(f64),
    /// A reference to an entity.
    Entity(Entity),
    /// A string, or a char as a string of one code unit.
    String(Utf16String),
    /// A `Hash128`.
    Hash(Hash128),
    /// A version of the game.
    Version(Version),
    /// The lanes of a vector, or the items of an array or a list.
    List(Vec<Value>),
    /// A list of a map's cells, packed.
    Grid(Grid),
    /// A nested type.
    Record(Record),
}

impl Value {
    /// Calls `visit` on every value inside this one that is neither a list nor a record. A grid is
    /// visited whole: see [`Record::unpacked`].
    pub fn for_each_scalar<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        let parts = match self {
            Self::List(items) => items,
            Self::Record(record) => record.values(),
            scalar => return visit(scalar),
        };
        for part in parts {
            part.for_each_scalar(visit);
        }
    }

    fn unpack(&mut self) {
        match self {
            Self::Grid(grid) => *self = Self::List(grid.iter().collect()),
            Self::List(items) => items.iter_mut().for_each(Self::unpack),
            Self::Record(record) => record.values_mut().iter_mut().for_each(Self::unpack),
            _ => {}
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::F32(a), Self::F32(b)) => a.to_bits() == b.to_bits(),
            (Self::F64(a), Self::F64(b)) => a.to_bits() == b.to_bits(),
            (Self::Entity(a), Self::Entity(b)) => a == b,
            (Self::String(a), Self::String(b)) => a == b,
            (Self::Hash(a), Self::Hash(b)) => a == b,
            (Self::Version(a), Self::Version(b)) => a == b,
            (Self::List(a), Self::List(b)) => a == b,
            (Self::Grid(a), Self::Grid(b)) => a == b,
            (Self::Grid(grid), Self::List(items)) | (Self::List(items), Self::Grid(grid)) => {
                grid.len() == items.len() && grid.iter().zip(items).all(|(a, b)| a == *b)
            }
            (Self::Record(a), Self::Record(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for Value {}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display_as_json(self, f)
    }
}
