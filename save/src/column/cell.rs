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
                read_records(kind, count, codec, reader, |record| items.push(record))?;
                Self::Items(items)
            }
        })
    }
}

/// Hands over the `count` records of one entity as they are read.
pub(crate) fn read_records(
    kind: Kind,
    count: usize,
    codec: &mut dyn RecordCodec,
    reader: &mut Reader<'_>,
    mut each: impl FnMut(Record),
) -> Result<(), savegate_core::Error> {
    for index in 0..count {
        match codec.read(reader) {
            Ok(record) => each(record),
            Err(error) if kind.is_buffer() => return Err(in_item(error, index)),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

pub(super) fn in_item(error: savegate_core::Error, index: usize) -> savegate_core::Error {
    error.in_field(&format!("items[{index}]"))
}
