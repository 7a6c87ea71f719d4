//! What one entity has in one column.

use savegate_core::wire::Reader;
use savegate_core::{Record, RecordCodec};

use super::{Kind, Storage};

/// What one entity has of one type.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing: the type is enableable, and is off for this entity.
    Disabled,
    /// A tag.
    Tag,
    /// The record of a component, a shared component or a system.
    Record(Record),
    /// The elements of a buffer.
    Items(Vec<Record>),
}

impl Cell {
    /// Reads the `count` records of one entity, in a column of `kind`.
    pub(crate) fn read(
        kind: Kind,
        count: usize,
        codec: &mut dyn RecordCodec,
        reader: &mut Reader<'_>,
    ) -> Result<Self, savegate_core::Error> {
        Ok(match kind.storage() {
            Storage::Tag => Self::Tag,
            Storage::Component | Storage::Shared => Self::Record(codec.read(reader)?),
            Storage::Buffer => {
                let mut items = Vec::new();
                for_each_record(kind, count, || codec.read(reader).map(|it| items.push(it)))?;
                Self::Items(items)
            }
        })
    }
}

/// Lets `read` take each of the `count` records of one entity, and places its error.
#[inline]
pub(crate) fn for_each_record(
    kind: Kind,
    count: usize,
    mut read: impl FnMut() -> Result<(), savegate_core::Error>,
) -> Result<(), savegate_core::Error> {
    (0..count).try_for_each(|index| match read() {
        Err(error) if kind.is_buffer() => Err(in_item(error, index)),
        outcome => outcome,
    })
}

pub(super) fn in_item(error: savegate_core::Error, index: usize) -> savegate_core::Error {
    error.in_field(&format!("items[{index}]"))
}
