//! The byte that says how a type's columns are stored.

use std::fmt;

use savegate_core::catalogue;

const TAG: u8 = 1;
const COMPONENT: u8 = 2;
const BUFFER: u8 = 4;
const SHARED: u8 = 8;
const ENABLEABLE: u8 = 16;
const FILTERED: u8 = 32;

/// How a type's columns are stored. `Display` gives that in words.
///
/// ```
/// use savegate_save::Kind;
///
/// let kind = Kind::BUFFER.enableable().filtered();
/// assert_eq!(kind.bits(), 52);
/// assert_eq!(kind.to_string(), "enableable filtered buffer");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(u8);

/// What an entity has of a type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Storage {
    Tag,
    Component,
    Buffer,
    Shared,
}

impl Kind {
    /// Only the type's presence.
    pub const TAG: Self = Self(TAG);
    /// One record for each entity.
    pub const COMPONENT: Self = Self(COMPONENT);
    /// Any number of records for each entity.
    pub const BUFFER: Self = Self(BUFFER);
    /// One record for each run of entities.
    pub const SHARED: Self = Self(SHARED);

    /// The kinds that the game writes.
    pub const ALL: &[Self] = &[
        Self::TAG,
        Self::TAG.enableable(),
        Self::COMPONENT,
        Self::COMPONENT.enableable(),
        Self::COMPONENT.filtered(),
        Self::COMPONENT.enableable().filtered(),
        Self::BUFFER,
        Self::BUFFER.enableable(),
        Self::BUFFER.filtered(),
        Self::BUFFER.enableable().filtered(),
        Self::SHARED,
    ];

    /// The kind with this byte, whether the game writes it or not.
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The plain kind of column for this kind of type, if entities can have such a type.
    pub(crate) const fn of(kind: catalogue::Kind) -> Option<Self> {
        match kind {
            catalogue::Kind::Tag => Some(Self::TAG),
            catalogue::Kind::Component => Some(Self::COMPONENT),
            catalogue::Kind::Buffer => Some(Self::BUFFER),
            catalogue::Kind::Shared => Some(Self::SHARED),
            _ => None,
        }
    }

    /// The byte in the type table.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The same with a mask in front, and nothing stored for disabled entities.
    #[must_use]
    pub const fn enableable(self) -> Self {
        Self(self.0 | ENABLEABLE)
    }

    /// The same, passed through the byte [`filter`](savegate_core::filter).
    #[must_use]
    pub const fn filtered(self) -> Self {
        Self(self.0 | FILTERED)
    }

    /// Whether entities can have the type disabled.
    pub const fn is_enableable(self) -> bool {
        self.0 & ENABLEABLE != 0
    }

    /// Whether its records pass through the byte filter.
    pub const fn is_filtered(self) -> bool {
        self.0 & FILTERED != 0
    }

    /// Whether it stores no records.
    pub const fn is_tag(self) -> bool {
        self.0 & TAG != 0
    }

    /// Whether an entity has any number of records.
    pub const fn is_buffer(self) -> bool {
        self.0 & BUFFER != 0
    }

    /// This holds for unknown kinds too, which is why any save can be walked.
    pub(crate) const fn has_block(self) -> bool {
        !self.is_tag() || self.is_enableable()
    }

    pub(crate) fn is_known(self) -> bool {
        Self::ALL.contains(&self)
    }

    /// Meaningful only if the kind [is known](Self::is_known).
    pub(crate) const fn storage(self) -> Storage {
        match self.0 & !(ENABLEABLE | FILTERED) {
            TAG => Storage::Tag,
            BUFFER => Storage::Buffer,
            SHARED => Storage::Shared,
            _ => Storage::Component,
        }
    }

    /// The bytes of the mask in a column of so many entities.
    pub(crate) const fn mask_size(self, entities: usize) -> usize {
        if self.is_enableable() {
            entities.div_ceil(8)
        } else {
            0
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.is_known() {
            return write!(f, "unknown kind {}", self.0);
        }
        if self.is_enableable() {
            f.write_str("enableable ")?;
        }
        if self.is_filtered() {
            f.write_str("filtered ")?;
        }
        f.write_str(match self.storage() {
            Storage::Tag => "tag",
            Storage::Component => "component",
            Storage::Buffer => "buffer",
            Storage::Shared => "shared component",
        })
    }
}
