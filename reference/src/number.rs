//! Scalars, and how the game converts between them.

/// The type of a scalar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scalar {
    /// One byte, true unless it is zero.
    Bool,
    /// An unsigned integer of so many bytes.
    Unsigned(u8),
    /// A signed one.
    Signed(u8),
    /// An i32 that is -1 for null.
    Entity,
    /// A `float`.
    F32,
    /// A `double`.
    F64,
}

/// The value of a scalar. Floats are equal if their bits are.
#[derive(Debug, Clone, Copy)]
pub enum Number {
    /// An integer, an entity, or a bool as 0 or 1. Above `i64::MAX` it has wrapped.
    Int(i64),
    /// A `float`.
    F32(f32),
    /// A `double`.
    F64(f64),
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other) && self.bits() == other.bits()
    }
}

impl Number {
    pub(crate) fn of_literal(literal: &serde_json::Value) -> Self {
        let integer = literal.as_i64().or(literal.as_bool().map(i64::from));
        let float = || Self::F32(literal.to_string().parse().expect("a literal is a number"));
        integer.map_or_else(float, Self::Int)
    }

    /// Its bits, sign-extended if it is a negative integer.
    pub fn bits(self) -> u64 {
        match self {
            Self::Int(value) => value as u64,
            Self::F32(value) => value.to_bits().into(),
            Self::F64(value) => value.to_bits(),
        }
    }

    pub(crate) fn int(self) -> i64 {
        match self {
            Self::Int(value) => value,
            Self::F32(value) => value as i64,
            Self::F64(value) => value as i64,
        }
    }

    pub(crate) fn f32(self) -> f32 {
        match self {
            Self::Int(value) => value as f32,
            Self::F32(value) => value,
            Self::F64(value) => value as f32,
        }
    }
}

impl Scalar {
    /// The scalar and the number of lanes of the primitive of this name.
    pub(crate) fn of_primitive(name: &str) -> Option<(Self, usize)> {
        let bytes = |bits: &str| Some(bits.parse::<u8>().ok()? / 8);
        Some(match name {
            "bool" => (Self::Bool, 1),
            "Entity" => (Self::Entity, 1),
            "f32" => (Self::F32, 1),
            "f64" => (Self::F64, 1),
            "Hash128" => (Self::Unsigned(4), 4),
            "quaternion" | "Color" => (Self::F32, 4),
            "Bezier4x3" | "Colors" => (Self::F32, 12),
            "Color32" => (Self::Unsigned(1), 4),
            _ => match name.split_at(name.find(|it: char| it.is_ascii_digit())?) {
                ("float", lanes) => (Self::F32, lanes.parse().ok()?),
                ("int", lanes) => (Self::Signed(4), lanes.parse().ok()?),
                ("u", bits) => (Self::Unsigned(bytes(bits)?), 1),
                ("i", bits) => (Self::Signed(bytes(bits)?), 1),
                _ => return None,
            },
        })
    }

    /// Its bytes on the wire.
    pub fn size(self) -> usize {
        match self {
            Self::Bool => 1,
            Self::Unsigned(size) | Self::Signed(size) => size.into(),
            Self::Entity | Self::F32 => 4,
            Self::F64 => 8,
        }
    }

    /// The value whose low bytes are those of `bits`.
    pub fn of_bits(self, bits: u64) -> Number {
        let spare = 64 - 8 * self.size();
        match self {
            Self::Bool => Number::Int((bits as u8 != 0).into()),
            Self::Unsigned(_) => Number::Int((bits << spare >> spare).cast_signed()),
            Self::Signed(_) | Self::Entity => Number::Int(bits.cast_signed() << spare >> spare),
            Self::F32 => Number::F32(f32::from_bits(bits as u32)),
            Self::F64 => Number::F64(f64::from_bits(bits)),
        }
    }

    /// The value in these bytes. For a bit number, that is the mask of the bit.
    pub(crate) fn read(self, bytes: &[u8], is_bit_number: bool) -> Number {
        let bits = (bytes.iter()).rfold(0, |bits, byte| bits << 8 | u64::from(*byte));
        match self.of_bits(bits) {
            Number::Int(..0) if is_bit_number => Number::Int(0),
            Number::Int(bit) if is_bit_number => Number::Int(1 << (bit % 64)),
            value => value,
        }
    }

    /// What a C# cast to this type gives.
    pub(crate) fn cast(self, value: Number) -> Number {
        match (self, value) {
            (Self::F32, _) => Number::F32(value.f32()),
            (Self::F64, Number::F64(_)) => value,
            (Self::F64, Number::F32(value)) => Number::F64(value.into()),
            (Self::F64, Number::Int(value)) => Number::F64(value as f64),
            _ => self.of_bits(value.int() as u64),
        }
    }

    pub(crate) fn blank(self) -> Number {
        self.of_bits(if self == Self::Entity { u64::MAX } else { 0 })
    }
}
