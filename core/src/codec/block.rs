//! A system's block, which is exactly one record.

use super::RecordCodec;
use crate::error::{Error, ErrorKind};
use crate::value::Record;
use crate::wire::{Entity, Reader};

/// What [`RecordCodec::scan`] comes across in a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found<'a> {
    /// A reference to an entity, which may be null.
    Entity {
        /// The outermost field that holds it.
        field: &'a str,
        /// The reference.
        entity: Entity,
    },
    /// A map of another size than the game's own, which only the mod that resized it can load.
    Resized {
        /// The outermost field that holds it.
        field: &'a str,
        /// Its size and the usual one, as a clause.
        reason: &'a str,
    },
    /// Any other reason for which the newest known build does not load a well-formed block.
    Unloadable {
        /// The reason, as a clause.
        reason: &'a str,
    },
}

/// Reads the record that fills `block`.
pub(super) fn read_block(codec: &mut dyn RecordCodec, block: &[u8]) -> Result<Record, Error> {
    let mut reader = Reader::new(block);
    let record = codec.read(&mut reader)?;
    expect_end(reader.offset(), block.len() as u64).map(|()| record)
}

/// Fails unless a record that ends at `end` fills a block of `length` bytes.
pub(crate) fn expect_end(end: u64, length: u64) -> Result<(), Error> {
    if end == length {
        return Ok(());
    }
    let cause = format!("the record ends after {end} of the block's {length} bytes");
    Err(Error::new(ErrorKind::Malformed, cause).at_offset(end))
}
