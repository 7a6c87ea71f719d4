//! The one seam for "a type that can be decoded".

mod blame;
mod block;
mod era;
mod kind;
mod layout;
mod lookup;
mod name;
mod records;
mod source;

use std::io::{BufRead, Read};

pub use block::Found;
pub(crate) use block::expect_end;
use block::read_block;
pub use era::Era;
pub use kind::Kind;
pub use layout::{Layout, Slot};
pub(crate) use lookup::{Named, find_named};
pub use name::TypeName;
pub use records::Records;
pub use source::FromSource;

use crate::error::{Error, ErrorKind};
use crate::value::{Record, Schema};
use crate::version::Context;
use crate::wire::{Entity, Reader, Writer};

/// What to do with a value that would load as another: the version has no place for it, or the
/// game's reader repairs it. In a context [as stored](Context::as_stored), repairs do not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// Fail with [`ErrorKind::Loss`], naming the field.
    Refuse,
    /// Write it as nearly as the version can.
    Allow,
}

/// A type whose records can be decoded and encoded without naming it at compile time.
///
/// Every [`component!`](crate::component) has one, its [`Declaration`](crate::Declaration).
pub trait Codec: Send + Sync {
    /// The type's name, now and formerly.
    fn type_name(&self) -> &TypeName;

    /// How the game stores it, if that is known. It is not for a type declared in Rust.
    fn kind(&self) -> Option<Kind> {
        None
    }

    /// The fields of its records.
    fn schema(&self) -> &Schema;

    /// The fields in one context. These are more than [`schema`](Self::schema) has only where a
    /// build later than the newest known one adds a field.
    fn schema_at(&self, _context: &Context) -> &Schema {
        self.schema()
    }

    /// Resolves the type's gates, once for any number of records. This is the method to implement.
    /// To read records, call [`resolve`](Self::resolve), which checks the context first.
    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_>;

    /// Whether [`at`](Self::at) follows a context that asks for records
    /// [as stored](Context::as_stored). A codec that makes no repairs can say so at no cost.
    fn reads_as_stored(&self) -> bool {
        false
    }

    /// [`at`](Self::at), unless the context asks for records as stored and the codec cannot give them.
    fn resolve(&self, context: &Context) -> Result<Box<dyn RecordCodec + '_>, Error> {
        if context.is_as_stored() && !self.reads_as_stored() {
            let cause = format!(
                "{} cannot be read as stored, since its reader does not tell its repairs apart",
                self.type_name().full()
            );
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        Ok(self.at(context))
    }

    /// `context`, asking for records as stored if this codec can give them.
    fn as_stored_if_able(&self, context: &Context) -> Context {
        if self.reads_as_stored() {
            context.clone().as_stored()
        } else {
            context.clone()
        }
    }

    /// Where the fields lie, if in this context all records have one layout and any bytes of its
    /// size are a record.
    fn layout(&self, _context: &Context) -> Option<Layout> {
        None
    }

    /// The type's eras, oldest first, for each set of the tags that it depends on.
    fn history(&self) -> Vec<Era> {
        Vec::new()
    }

    /// The stride of the byte filter that a save applies to this type's columns, if it does.
    fn filter_stride(&self, _context: &Context) -> Option<usize> {
        None
    }

    /// The source that it was read from, if it was.
    fn source(&self) -> Option<&dyn FromSource> {
        None
    }

    /// Decodes records that lie back to back and fill `bytes` exactly. For a system, `bytes` is
    /// its block, which gives one record even if it is empty.
    fn decode(&self, bytes: &[u8], context: &Context) -> Result<Vec<Record>, Error> {
        decode_one_by_one(self, bytes, context)
    }

    /// Encodes records back to back.
    fn encode(&self, records: &[Record], context: &Context, loss: Loss) -> Result<Vec<u8>, Error> {
        let mut codec = self.at(context);
        let mut writer = Writer::new();
        for (index, record) in (0..).zip(records) {
            codec
                .write(record, loss, &mut writer)
                .map_err(|error| error.in_record(self, context, index))?;
        }
        Ok(writer.into_bytes())
    }
}

/// A [`Codec`] in one context, a record at a time. Errors name the field and the offset.
pub trait RecordCodec {
    /// Reads one record.
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error>;

    /// Writes one record.
    fn write(&mut self, record: &Record, loss: Loss, writer: &mut Writer) -> Result<(), Error>;

    /// Passes over one record, and shows `found` each entity reference in it, with its field.
    fn skip(
        &mut self,
        reader: &mut Reader<'_>,
        found: &mut dyn FnMut(&str, Entity),
    ) -> Result<(), Error> {
        self.read(reader)?.for_each_entity(found);
        Ok(())
    }

    /// Checks that one record fills the next `length` bytes of `input`, as a system's fills its
    /// block, and shows `found` what it comes across. Offsets count from the start of those bytes.
    ///
    /// A built-in system keeps none of its values, and passes over its maps without a look.
    fn scan(
        &mut self,
        input: &mut dyn BufRead,
        length: u64,
        found: &mut dyn FnMut(Found<'_>),
    ) -> Result<(), Error> {
        scan_whole(self, input, length, found)
    }
}

/// [`RecordCodec::scan`], by way of a copy of the block.
pub(crate) fn scan_whole(
    codec: &mut (impl RecordCodec + ?Sized),
    input: &mut dyn BufRead,
    length: u64,
    found: &mut dyn FnMut(Found<'_>),
) -> Result<(), Error> {
    let mut block = Vec::new();
    input.take(length).read_to_end(&mut block)?;
    let mut reader = Reader::new(&block);
    codec.skip(&mut reader, &mut |field, entity| {
        found(Found::Entity { field, entity });
    })?;
    expect_end(reader.offset(), length)
}

/// [`Codec::decode`], through the codec's [`RecordCodec`].
pub(crate) fn decode_one_by_one(
    codec: &(impl Codec + ?Sized),
    bytes: &[u8],
    context: &Context,
) -> Result<Vec<Record>, Error> {
    let mut resolved = codec.resolve(context)?;
    let locate = |error: Error, index: usize| {
        (error.in_record(codec, context, index as u64)).in_block(codec, bytes.len() as u64)
    };
    if codec.kind() == Some(Kind::System) {
        let record = read_block(&mut *resolved, bytes).map_err(|error| locate(error, 0))?;
        return Ok(vec![record]);
    }
    let (mut reader, mut records) = (Reader::new(bytes), Vec::new());
    while !reader.is_empty() {
        let record = read_next(&mut *resolved, &mut reader);
        records.push(record.map_err(|error| locate(error, records.len()))?);
    }
    Ok(records)
}

/// Reads a record from a reader that has bytes left, and makes sure that it advances.
fn read_next(codec: &mut dyn RecordCodec, reader: &mut Reader<'_>) -> Result<Record, Error> {
    let offset = reader.offset();
    let record = codec.read(reader)?;
    if reader.offset() == offset {
        return Err(nothing_stored().at_offset(offset));
    }
    Ok(record)
}

pub(crate) fn nothing_stored() -> Error {
    Error::new(
        ErrorKind::Malformed,
        "this version stores nothing for the type, yet there are bytes",
    )
}
