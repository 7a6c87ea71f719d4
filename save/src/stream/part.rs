//! The buffer of an archetype or a system, as a run of blocks: an i32 length, then a payload.

use std::io::{self, BufRead, Read};
use std::ops::Range;

use savegate_core::Entity;

use super::{Buffer, Frame, StoredType, Stream, Unpacker};
use crate::limits::Limit;
use crate::section::Section;
use crate::{Error, ErrorKind};

/// One of the buffers after the tables.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    stream: &'a Stream,
    /// Its place among them.
    pub(crate) index: usize,
}

/// The bytes of one type in a [`Part`]. Unless it is read, it is skipped.
pub(crate) struct Block<'a, 'b> {
    /// The type's index among all types and systems.
    pub(crate) type_index: usize,
    pub(crate) stored: &'a StoredType,
    pub(crate) entities: Range<u32>,
    pub(crate) length: usize,
    held: Limit,
    buffer: &'a mut Buffer<'b>,
}

impl Block<'_, '_> {
    /// Reads the payload on, until `output` has its first `length` bytes.
    pub(crate) fn read_to(&mut self, length: usize, output: &mut Vec<u8>) -> Result<(), Error> {
        (self.held.check(length as u64)).map_err(|error| error.in_type(self.stored.name()))?;
        self.buffer.append(length - output.len(), output)
    }

    /// Lets `read` take the payload as it is decompressed. Damage to the buffer is the error,
    /// whatever `read` has made of it.
    pub(crate) fn stream<T>(self, read: impl FnOnce(&mut dyn BufRead) -> T) -> Result<T, Error> {
        let mut payload = Payload {
            buffer: self.buffer,
            left: self.length,
            damage: None,
        };
        let outcome = read(&mut payload);
        payload.damage.map_or(Ok(outcome), Err)
    }

    /// Reads about `most` bytes into `output`, in runs from all along the payload.
    pub(crate) fn sample(self, most: usize, output: &mut Vec<u8>) -> Result<(), Error> {
        const RUNS: usize = 8;
        if self.length <= most {
            return self.buffer.read(self.length, output);
        }
        output.clear();
        (0..RUNS).try_for_each(|_| {
            self.buffer.append(most / RUNS, output)?;
            self.buffer.skip(self.length / RUNS - most / RUNS)
        })
    }
}

struct Payload<'a, 'b> {
    buffer: &'a mut Buffer<'b>,
    left: usize,
    damage: Option<Error>,
}

impl BufRead for Payload<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.buffer.peek(self.left).map_err(|damage| {
            self.damage = Some(damage);
            io::ErrorKind::InvalidData.into()
        })
    }

    fn consume(&mut self, count: usize) {
        self.buffer.consume(count);
        self.left -= count;
    }
}

impl Read for Payload<'_, '_> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(output)?;
        self.consume(count);
        Ok(count)
    }
}

impl<'a> Part<'a> {
    pub(super) fn new(stream: &'a Stream, index: usize) -> Self {
        Self { stream, index }
    }

    /// The archetype's index, unless the buffer is of systems.
    pub(crate) fn archetype(self) -> Option<usize> {
        (self.index < self.stream.tables.archetypes().len()).then_some(self.index)
    }

    /// The entity of this index in one of its columns. A system's record has none.
    pub(crate) fn entity(self, index: u32) -> Entity {
        (self.archetype()).map_or(Entity::NULL, |_| Entity::new(index.cast_signed()))
    }

    /// Indices among all types and systems.
    pub(crate) fn types(self) -> impl Iterator<Item = usize> + 'a {
        self.stream.tables.groups[self.index].types()
    }

    /// Whether it is the buffer that all systems share, and there are none.
    pub(super) fn is_optional(self) -> bool {
        self.archetype().is_none() && self.types().next().is_none()
    }

    pub(super) fn frame(self) -> Option<&'a Frame> {
        self.stream.frames.get(self.index)
    }

    /// The buffer as it is stored, if it was found.
    pub(crate) fn packed(self) -> Option<Section> {
        Some(self.stream.section.slice(self.frame()?.range.clone()))
    }

    /// Whether the stream ends inside the buffer.
    pub(crate) fn is_cut(self) -> bool {
        self.frame().is_some_and(|frame| frame.is_cut)
    }

    pub(crate) fn plain_size(self) -> usize {
        self.frame().map_or(0, |frame| frame.plain_size)
    }

    pub(crate) fn open(self, unpacker: &mut Unpacker) -> Result<Buffer<'_>, Error> {
        let frame = self.frame().ok_or_else(|| {
            let cause = "the stream is cut short or damaged before this buffer";
            self.locate_buffer(Error::new(ErrorKind::Truncated, cause))
        })?;
        Ok(Buffer::new(&self.stream.section, frame, unpacker))
    }

    /// Calls `visit` for each type in turn, with an empty block for a plain tag. Afterwards
    /// `buffer` holds whatever follows the last block.
    pub(crate) fn for_each_block(
        self,
        buffer: &mut Buffer<'_>,
        mut visit: impl FnMut(Block<'_, '_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let tables = &self.stream.tables;
        let in_buffer = |error| self.locate_buffer(error);
        for type_index in self.types() {
            let stored = &tables.all[type_index];
            let mut length = 0;
            if stored.column_kind().has_block() {
                let declared = read_length(buffer).map_err(in_buffer)?;
                length = check_length(declared, buffer.remaining())
                    .map_err(|error| self.locate(error, stored))?;
            }
            let after = buffer.remaining() - length;
            visit(Block {
                type_index,
                stored,
                entities: tables.groups[self.index].entities(),
                length,
                held: self.stream.held,
                buffer,
            })
            .map_err(in_buffer)?;
            buffer.skip(buffer.remaining() - after).map_err(in_buffer)?;
        }
        Ok(())
    }

    /// Places an error in one of the buffer's columns.
    pub(crate) fn locate(self, error: Error, stored: &StoredType) -> Error {
        error.in_type(stored.name()).in_archetype(self.archetype())
    }

    /// Places an error in the buffer as a whole.
    pub(crate) fn locate_buffer(self, error: Error) -> Error {
        match (self.archetype(), self.types().next()) {
            (Some(archetype), _) => error.in_archetype(Some(archetype)),
            (None, Some(system)) if !self.stream.header.has_one_system_buffer() => {
                self.locate(error, &self.stream.tables.all[system])
            }
            (None, _) => error.in_region("systems").in_archetype(None),
        }
    }
}

/// `None` if the buffer has no room for one.
fn read_length(buffer: &mut Buffer<'_>) -> Result<Option<i32>, Error> {
    if buffer.remaining() < 4 {
        return Ok(None);
    }
    let (mut bytes, mut filled) = ([0; 4], 0);
    buffer.take(4, |piece| {
        bytes[filled..][..piece.len()].copy_from_slice(piece);
        filled += piece.len();
    })?;
    Ok(Some(i32::from_le_bytes(bytes)))
}

fn check_length(declared: Option<i32>, remaining: usize) -> Result<usize, Error> {
    let declared = declared.ok_or_else(|| Error::malformed("the buffer ends before its block"))?;
    (usize::try_from(declared).ok())
        .filter(|length| *length <= remaining)
        .ok_or_else(|| {
            Error::malformed(format!(
                "its block declares {declared} bytes, but the buffer has {remaining} left"
            ))
        })
}
