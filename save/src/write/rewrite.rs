//! A copy of a save with some columns replaced.

use std::fmt;
use std::io::{Seek, Write};

use savegate_core::wire::Writer;
use savegate_core::{Codec, Context, Entity};

use crate::column::{Column, Cursor, Decoder, Encoder};
use crate::package::PackageWriter;
use crate::stream::{Packer, Part, Unpacker};
use crate::{Cell, Error, Save};

/// Copies a save, with the columns of some types replaced.
///
/// Only what changes is encoded anew. An entity whose cell stays the same keeps its bytes, retired
/// fields and all, and a buffer whose bytes stay the same keeps its compressed form.
///
/// ```
/// use std::io::Cursor;
///
/// use savegate_core::components::UnderConstruction;
/// use savegate_core::{Component, Entity};
/// use savegate_save::{Cell, Rewrite, Save};
///
/// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/current.cok");
/// let save = Save::open(path)?;
/// let mut finished = UnderConstruction::default();
/// finished.progress = 100;
///
/// let mut copy = Cursor::new(Vec::new());
/// Rewrite::new(&save)
///     .replace(&UnderConstruction::declaration(), |_entity, cell| {
///         *cell = Cell::Record(finished.to_record());
///     })
///     .write(&mut copy)?;
///
/// let copy = Save::from_bytes(copy.into_inner())?;
/// assert_eq!(copy.components().next().transpose()?, Some((Entity::new(63), finished)));
/// # Ok::<(), savegate_save::Error>(())
/// ```
pub struct Rewrite<'a> {
    save: &'a Save,
    replacements: Vec<Replacement<'a>>,
}

type Edit<'a> = Box<dyn FnMut(Entity, &mut Cell) + 'a>;

struct Replacement<'a> {
    codec: &'a dyn Codec,
    edit: Edit<'a>,
    /// Whether each of the save's types and systems is the codec's.
    applies: Vec<bool>,
}

impl<'a> Rewrite<'a> {
    /// A copy with nothing replaced yet.
    pub fn new(save: &'a Save) -> Self {
        Self {
            save,
            replacements: Vec::new(),
        }
    }

    /// Lets `edit` change or replace the cell of every entity that has `codec`'s type, enabled or
    /// not, in order. For a system it is called once, with a null entity.
    #[must_use]
    pub fn replace(
        mut self,
        codec: &'a dyn Codec,
        edit: impl FnMut(Entity, &mut Cell) + 'a,
    ) -> Self {
        let all = &self.save.stream.tables.all;
        self.replacements.push(Replacement {
            codec,
            edit: Box::new(edit),
            applies: all.iter().map(|it| it.is(codec.type_name())).collect(),
        });
        self
    }

    /// Writes a package for a package, and a bare stream for a bare stream.
    ///
    /// A save that fails its checksum is refused, since the copy would have a good one. `output`
    /// must not be the save's own file, and holds nothing of use after an error.
    pub fn write(mut self, mut output: impl Write + Seek) -> Result<(), Error> {
        let save = self.save;
        save.check_integrity()?;
        let Some(package) = &save.package else {
            self.write_stream(&mut output)?;
            return Ok(output.flush()?);
        };
        let mut writer = PackageWriter::new(output);
        for entry in package.entries() {
            writer.add(&package.header_of(entry)?, |output| {
                if entry.index == package.stream_entry().index {
                    self.write_stream(output)
                } else {
                    package.copy(entry, output)
                }
            })?;
        }
        writer.finish()
    }

    fn write_stream(&mut self, output: &mut dyn Write) -> Result<(), Error> {
        let stream = &self.save.stream;
        let (mut unpacker, mut packer) = (
            Unpacker::default(),
            Packer::new(stream.header.compression()),
        );
        stream.head().copy_to(output)?;
        for part in stream.parts() {
            if let Some(plain) = self.rebuild(part, &mut unpacker)? {
                output.write_all(&packer.pack(&plain)?)?;
            } else if let Some(original) = part.packed() {
                original.copy_to(output)?;
            }
        }
        Ok(stream.tail().copy_to(output)?)
    }

    /// The buffer's new plain bytes, unless they are the old ones.
    fn rebuild(
        &mut self,
        part: Part<'_>,
        unpacker: &mut Unpacker,
    ) -> Result<Option<Vec<u8>>, Error> {
        let is_replaced = |index: usize| self.replacements.iter().any(|it| it.applies[index]);
        if !part.types().any(is_replaced) {
            return Ok(None);
        }
        let context = self.save.header().context();
        let (mut plain, mut is_changed) = (Writer::new(), false);
        let mut buffer = part.open(unpacker)?;
        part.for_each_block(&mut buffer, |block| {
            let (type_index, stored) = (block.type_index, block.stored);
            let mut column = Column::default();
            column.load(block)?;
            for replacement in self
                .replacements
                .iter_mut()
                .filter(|it| it.applies[type_index])
            {
                let before = column.payload().to_vec();
                let after = (replacement.apply(part, &mut column, context))
                    .map_err(|error| part.locate(self.save.excuse(error, stored), stored))?;
                is_changed |= after != before;
                column.set_payload(after);
            }
            if column.kind().has_block() {
                plain.write_block(column.payload())?;
            }
            Ok(())
        })?;
        let mut spare = Vec::new();
        (buffer.read(buffer.remaining(), &mut spare))
            .and_then(|()| buffer.finish())
            .map_err(|error| part.locate_buffer(error))?;
        plain.write_bytes(&spare);
        Ok(is_changed.then(|| plain.into_bytes()))
    }
}

impl Replacement<'_> {
    /// Takes a loaded column apart, and returns the payload that the edited cells make.
    fn apply(
        &mut self,
        part: Part<'_>,
        column: &mut Column,
        context: &Context,
    ) -> Result<Vec<u8>, Error> {
        let (kind, decoder) = (column.kind(), Decoder::new(self.codec, context));
        decoder.prepare(column)?;
        let (mut codec, mut encoder) =
            (decoder.records(), Encoder::new(kind, self.codec, context)?);
        let mut pass =
            |encoder: &mut Encoder<'_>, index, old: &Cell, encoded: Option<(usize, &[u8])>| {
                let mut cell = old.clone();
                (self.edit)(part.entity(index), &mut cell);
                match encoded {
                    Some((count, bytes)) if cell == *old => encoder.push_encoded(count, bytes),
                    _ => encoder.push(&cell).map_err(|error| error.at_entity(index)),
                }
            };

        let (mut cursor, mut done) = (Cursor::for_cells(column), column.entities().start);
        loop {
            let next = cursor.next(column, |slot, reader| {
                let start = reader.rest();
                let cell = Cell::read(kind, slot.count, &mut *codec, reader)?;
                Ok((
                    cell,
                    slot.count,
                    &start[..start.len() - reader.rest().len()],
                ))
            })?;
            let next_enabled = next
                .as_ref()
                .map_or(column.entities().end, |(run, _)| run.start);
            for index in done..next_enabled {
                pass(&mut encoder, index, &Cell::Disabled, None)?;
            }
            let Some((run, (cell, count, bytes))) = next else {
                return encoder.finish();
            };
            done = run.end;
            for index in run {
                pass(&mut encoder, index, &cell, Some((count, bytes)))?;
            }
            encoder.end_run()?;
        }
    }
}

impl fmt::Debug for Rewrite<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self
            .replacements
            .iter()
            .map(|it| it.codec.type_name().full());
        f.debug_list().entries(names).finish()
    }
}
