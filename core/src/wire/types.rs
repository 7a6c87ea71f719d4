//! The game's fixed-size types that Rust has no counterpart for.

use std::fmt;

use bytemuck::{Pod, Zeroable};

/// x, y and z.
pub type Float3 = [f32; 3];

/// x, y, z and w.
pub type Quaternion = [f32; 4];

/// The four control points of a cubic curve.
pub type Bezier4x3 = [Float3; 4];

/// A reference to an entity: its position in the file's entity list.
///
/// Null is -1, and 0 is a real entity. The game reads any other number outside the list as null
/// too; here it is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Entity(i32);

impl Entity {
    /// No entity.
    pub const NULL: Self = Self(-1);

    /// The reference with this number on the wire.
    pub const fn new(number: i32) -> Self {
        Self(number)
    }

    /// The number on the wire.
    pub const fn number(self) -> i32 {
        self.0
    }

    /// Whether this is [`NULL`](Self::NULL).
    pub const fn is_null(self) -> bool {
        self.0 == Self::NULL.0
    }
}

impl Default for Entity {
    fn default() -> Self {
        Self::NULL
    }
}

impl fmt::Debug for Entity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NULL => f.write_str("Entity::NULL"),
            Self(number) => write!(f, "Entity({number})"),
        }
    }
}

/// A C# `bool` that keeps its byte. The game writes 0 or 1, and reads anything but 0 as true.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Bool(u8);

impl Bool {
    /// The byte 0.
    pub const FALSE: Self = Self(0);
    /// The byte 1.
    pub const TRUE: Self = Self(1);
}

impl From<bool> for Bool {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl From<Bool> for bool {
    fn from(value: Bool) -> Self {
        value.0 != 0
    }
}

/// `Colossal.Hash128`: four words, shown as eight hex digits each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Hash128(pub [u32; 4]);

impl Hash128 {
    pub(crate) fn from_hex(text: &str) -> Option<Self> {
        if text.len() != 32 || !text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return None;
        }
        let mut words: [u32; 4] = bytemuck::cast(u128::from_str_radix(text, 16).ok()?);
        words.reverse();
        Some(Self(words))
    }
}

impl fmt::Display for Hash128 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|word| write!(f, "{word:08x}"))
    }
}
