//! What a field can hold.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Record, Schema, Value};
use crate::error::Error;
use crate::version::Version;
use crate::wire::{Entity, Hash128, Utf16String};

/// The type of a field: its form on the wire and in JSON.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// One byte; anything but 0 is true.
    Bool,
    /// A `bool2`, `bool3` or `bool4`: this many lanes in one byte.
    BoolLanes(usize),
    /// A plain integer.
    Int(Integer),
    /// An integer with names for its values or its bits.
    Enum(Arc<EnumShape>),
    /// A `float`.
    F32,
    /// A `double`.
    F64,
    /// A reference to an entity.
    Entity,
    /// One UTF-16 code unit.
    Char,
    /// A string.
    String,
    /// A `Hash128`.
    Hash,
    /// A version stamp, of which a value keeps only the version.
    Version,
    /// This many items with no count before them, as in a vector.
    Array(Arc<Shape>, usize),
    /// An i32 count, then the items.
    List(Arc<Shape>),
    /// A nested type's fields, one after another.
    Record(Schema),
}

impl Shape {
    /// C#'s default value: zeros, with null entities and empty strings and lists.
    pub fn blank(&self) -> Value {
        match self {
            Self::Bool => Value::Bool(false),
            Self::BoolLanes(lanes) => Value::List(vec![Value::Bool(false); *lanes]),
            Self::Int(_) | Self::Enum(_) => Value::Int(0),
            Self::F32 => Value::F32(0.0),
            Self::F64 => Value::F64(0.0),
            Self::Entity => Value::Entity(Entity::NULL),
            Self::Char => Value::String(vec![0].into()),
            Self::String => Value::String(Utf16String::default()),
            Self::Hash => Value::Hash(Hash128::default()),
            Self::Version => Value::Version(Version::ZERO),
            Self::Array(item, count) => Value::List(vec![item.blank(); *count]),
            Self::List(_) => Value::List(Vec::new()),
            Self::Record(schema) => {
                Value::Record(Record::from_fn(schema, |_, member| member.shape().blank()))
            }
        }
    }

    /// The bytes that every value takes on the wire, unless that varies.
    pub fn fixed_size(&self) -> Option<usize> {
        match self {
            Self::Bool | Self::BoolLanes(_) => Some(1),
            Self::Int(integer) => Some(integer.size()),
            Self::Enum(shape) => Some(shape.integer().size()),
            Self::F32 | Self::Entity => Some(4),
            Self::F64 => Some(8),
            Self::Hash => Some(16),
            Self::Array(item, count) => item.fixed_size()?.checked_mul(*count),
            Self::Record(schema) => (schema.members().iter())
                .map(|member| member.shape().fixed_size())
                .sum(),
            Self::Char | Self::String | Self::Version | Self::List(_) => None,
        }
    }

    /// Whether it holds only plain integers and floats.
    pub(crate) fn is_numeric(&self) -> bool {
        match self {
            Self::Int(_) | Self::F32 | Self::F64 => true,
            Self::Array(item, _) => item.is_numeric(),
            Self::Record(schema) => schema
                .members()
                .iter()
                .all(|member| member.shape().is_numeric()),
            _ => false,
        }
    }

    /// Whether it is a bool, or an array of them.
    pub(crate) fn has_bool(&self) -> bool {
        matches!(self, Self::Bool) || matches!(self, Self::Array(item, _) if item.has_bool())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::BoolLanes(lanes) => write!(f, "bool{lanes}"),
            Self::Int(integer) => write!(f, "{integer}"),
            Self::Enum(shape) => write!(f, "{} ({})", shape.name, shape.integer),
            Self::F32 => f.write_str("f32"),
            Self::F64 => f.write_str("f64"),
            Self::Entity => f.write_str("Entity"),
            Self::Char => f.write_str("char"),
            Self::String => f.write_str("string"),
            Self::Hash => f.write_str("Hash128"),
            Self::Version => f.write_str("Version"),
            Self::Array(item, count) => match (&**item, count) {
                (Self::F32, 2..=4) => write!(f, "float{count}"),
                _ => write!(f, "{item}[{count}]"),
            },
            Self::List(item) => write!(f, "list of {item}"),
            Self::Record(_) => f.write_str("struct"),
        }
    }
}

/// An integer's width and sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Integer {
    size: usize,
    is_signed: bool,
}

impl Integer {
    /// C#'s `byte`.
    pub const U8: Self = Self {
        size: 1,
        is_signed: false,
    };
    /// C#'s `sbyte`.
    pub const I8: Self = Self {
        size: 1,
        is_signed: true,
    };
    /// C#'s `ushort`.
    pub const U16: Self = Self {
        size: 2,
        is_signed: false,
    };
    /// C#'s `short`.
    pub const I16: Self = Self {
        size: 2,
        is_signed: true,
    };
    /// C#'s `uint`.
    pub const U32: Self = Self {
        size: 4,
        is_signed: false,
    };
    /// C#'s `int`.
    pub const I32: Self = Self {
        size: 4,
        is_signed: true,
    };
    /// C#'s `ulong`.
    pub const U64: Self = Self {
        size: 8,
        is_signed: false,
    };
    /// C#'s `long`.
    pub const I64: Self = Self {
        size: 8,
        is_signed: true,
    };

    /// The width in bytes.
    pub const fn size(self) -> usize {
        self.size
    }

    /// Whether it can be negative.
    pub const fn is_signed(self) -> bool {
        self.is_signed
    }

    /// The values that it can hold.
    pub const fn range(self) -> RangeInclusive<i128> {
        let count = 1 << (8 * self.size);
        let smallest = if self.is_signed { -count / 2 } else { 0 };
        smallest..=smallest + count - 1
    }

    /// The value in range that has the same low bits as `value`, as a C# cast gives.
    pub const fn wrap(self, value: i128) -> i128 {
        let spare_bits = 128 - 8 * self.size;
        let high = value << spare_bits;
        if self.is_signed {
            high >> spare_bits
        } else {
            (high.cast_unsigned() >> spare_bits).cast_signed()
        }
    }

    pub(crate) fn check(self, value: i128) -> Result<i128, Error> {
        if self.range().contains(&value) {
            Ok(value)
        } else {
            Err(self.out_of_range(&value))
        }
    }

    pub(crate) fn out_of_range(self, value: &dyn fmt::Display) -> Error {
        let (smallest, largest) = self.range().into_inner();
        Error::invalid_value(format!(
            "{value} is out of range for {self} ({smallest} to {largest})"
        ))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            if self.is_signed { 'i' } else { 'u' },
            8 * self.size
        )
    }
}

/// The names of an enum's values or bits. Values that have no name are valid too.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EnumShape {
    name: String,
    integer: Integer,
    is_flags: bool,
    members: Vec<(String, i128)>,
}

impl EnumShape {
    /// An enum that is stored as `integer`. Its values are unsigned, whatever that integer's sign.
    pub fn new<'a>(
        name: &str,
        integer: Integer,
        members: impl IntoIterator<Item = (&'a str, i128)>,
    ) -> Self {
        let integer = Integer {
            is_signed: false,
            ..integer
        };
        let members = members
            .into_iter()
            .map(|(name, value)| (name.to_owned(), integer.wrap(value)))
            .collect();
        Self {
            name: name.to_owned(),
            integer,
            is_flags: false,
            members,
        }
    }

    /// Lets the members be combined, as `[Flags]` does.
    #[must_use]
    pub fn flags(self) -> Self {
        Self {
            is_flags: true,
            ..self
        }
    }

    /// The enum's own name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The integer on the wire.
    pub fn integer(&self) -> Integer {
        self.integer
    }

    /// Whether the members can be combined.
    pub fn is_flags(&self) -> bool {
        self.is_flags
    }

    /// Each member's name and value.
    pub fn members(&self) -> impl ExactSizeIterator<Item = (&str, i128)> {
        self.members
            .iter()
            .map(|(name, value)| (name.as_str(), *value))
    }
}
