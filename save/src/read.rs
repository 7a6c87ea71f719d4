//! Reading one type. Only the buffers that hold it are decompressed.

use std::rc::Rc;
use std::{cell, fmt, iter};

use rayon::iter::Either;
use savegate_core::wire::Reader;
use savegate_core::{
    Batch, Codec, Component, Context, Declaration, Entity, Layout, Record, Registry, Schema,
    catalogue,
};

use crate::column::{Column, Cursor, Decoder};
use crate::stream::{Block, Part, Unpacker};
use crate::{Cell, Error, ErrorKind, Row, Save, StoredType};

/// The rows of one type, in the order of their entities.
///
/// An error stands for the rest of one column. The rows of the next archetype follow it, unless
/// the type's reader has run without end.
pub struct Rows<'a> {
    schema: Schema,
    stored: Vec<&'a StoredType>,
    remaining: Box<dyn Iterator<Item = Result<Row, Error>> + 'a>,
    repaired: Rc<cell::Cell<u64>>,
    is_given_up: bool,
}

impl<'a> Rows<'a> {
    /// The fields of the records. A tag has none.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// What the save lists the type as: one entry, or none if the game did not know the type.
    pub fn stored(&self) -> &[&'a StoredType] {
        &self.stored
    }

    /// How many of the rows so far differ from what is stored, because the game repairs their
    /// values when it loads them. [`Save::as_stored`] gives what is stored.
    pub fn repaired(&self) -> u64 {
        self.repaired.get()
    }

    /// Whether the rows have ended early, because the type's reader ran without end.
    pub fn is_given_up(&self) -> bool {
        self.is_given_up
    }

    /// The system and its record, if these are the rows of a system that the save has.
    pub fn into_system(mut self) -> Result<Option<(&'a StoredType, Record)>, Error> {
        let Some(&system) = self.stored.iter().find(|stored| stored.kind().is_none()) else {
            return Ok(None);
        };
        // Only after the record does it show whether the block has bytes left over.
        self.try_fold(None, |found, row| match row?.cell {
            Cell::Record(record) => Ok(Some((system, record))),
            _ => Ok(found),
        })
    }
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_given_up {
            return None;
        }
        let row = self.remaining.next()?;
        self.is_given_up = row.as_ref().is_err_and(Error::is_over_limit);
        Some(row)
    }
}

impl fmt::Debug for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows")
            .field("stored", &self.stored)
            .finish_non_exhaustive()
    }
}

impl Save {
    /// Each entity that has the type `T` enabled, with its value. An entity is named once for each
    /// element of a buffer.
    ///
    /// An error stands for one column. The entities of the next archetype follow it.
    pub fn components<T: Component>(&self) -> impl Iterator<Item = Result<(Entity, T), Error>> {
        let context = self.header().context();
        let columns = self.in_bulk(T::declaration(), move || Structs {
            context,
            records: Vec::new(),
        });
        columns.flat_map(|column| {
            each_or_error(
                column.map(|(entities, structs)| iter::zip(entities, structs.records).map(Ok)),
            )
        })
    }

    /// The records of the game's type that a person means by `name`: a [`Batch`] for each archetype,
    /// with the entity that has each record. An entity is named once for each element of a buffer.
    ///
    /// An error stands for one column. The batch of the next archetype follows it.
    ///
    /// ```
    /// use savegate_core::wire::Float3;
    ///
    /// # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/town.cok");
    /// let save = savegate_save::Save::open(path)?;
    /// for item in save.batches("Transform")? {
    ///     let (entities, batch) = item?;
    ///     for (entity, [x, _, z]) in entities.iter().zip(batch.field::<Float3>("m_Position")?) {
    ///         println!("{entity:?} is at {x}, {z}");
    ///     }
    /// }
    /// # Ok::<(), savegate_save::Error>(())
    /// ```
    pub fn batches(
        &self,
        name: &str,
    ) -> Result<impl Iterator<Item = Result<(Vec<Entity>, Batch<'static>), Error>> + use<'_>, Error>
    {
        let (declaration, context) = (catalogue::declaration(name)?, self.header().context());
        Ok(self.in_bulk(declaration, move || Batch::new(declaration, context)))
    }

    /// What [`batches`](Self::batches) gives for each of these types in one archetype, which is
    /// decompressed only once. A type that the archetype lacks has no records.
    ///
    /// # Panics
    ///
    /// If there is no such archetype.
    pub fn batches_in<const N: usize>(
        &self,
        archetype: usize,
        names: [&str; N],
    ) -> [Result<(Vec<Entity>, Batch<'static>), Error>; N] {
        let (context, all) = (self.header().context(), &self.stream.tables.all);
        let (part, codecs) = (
            self.stream.part(archetype),
            names.map(catalogue::declaration),
        );
        let codec_of = |stored: &StoredType| {
            (codecs.iter().flatten()).find(|codec| stored.is(codec.type_name()))
        };
        let mut wanted = vec![false; all.len()];
        for index in self.archetypes()[archetype].types() {
            wanted[index] = codec_of(&all[index]).is_some();
        }
        let load = |column: &mut Column, block: Block<'_, '_>| match codec_of(block.stored) {
            Some(codec) => column.load_for(&Decoder::new(codec, context), block),
            None => Ok(()),
        };
        let mut columns = load_columns(part, &wanted, &load, &mut Unpacker::default());
        codecs.map(|codec| {
            let (codec, columns) = (codec?, columns.as_mut().map_err(|error| error.clone())?);
            let empty = Batch::new(codec, context);
            match (columns.iter_mut()).find(|(index, _)| all[*index].is(codec.type_name())) {
                Some((index, column)) => self.read_column(codec, part, &all[*index], column, empty),
                None => Ok((Vec::new(), empty)),
            }
        })
    }

    /// Each column of a declared type, read into what `empty` makes.
    fn in_bulk<B: Bulk>(
        &self,
        codec: &'static Declaration,
        empty: impl Fn() -> B,
    ) -> impl Iterator<Item = Result<(Vec<Entity>, B), Error>> {
        let context = self.header().context();
        let wanted = self.select(|stored| stored.is(codec.type_name()));
        let load = move |column: &mut Column, block: Block<'_, '_>| {
            column.load_for(&Decoder::new(&codec, context), block)
        };
        self.columns(wanted, load).map(move |loaded| {
            let (part, stored, mut column) = loaded?;
            self.read_column(codec, part, stored, &mut column, empty())
        })
    }

    fn read_column<B: Bulk>(
        &self,
        codec: &'static Declaration,
        part: Part<'_>,
        stored: &StoredType,
        column: &mut Column,
        empty: B,
    ) -> Result<(Vec<Entity>, B), Error> {
        let decoder = Decoder::new(&codec, self.header().context());
        // One shared record is repeated for each entity, however small the column is.
        let each = size_of::<Entity>() + decoder.layout().map_or(0, Layout::size);
        let held = column.entities().len() as u64 * each as u64;
        (self.stream.held.check(held))
            .and_then(|()| decoder.prepare(column))
            .and_then(|()| read_bulk(column, part, empty))
            .map_err(|error| part.locate(self.excuse(error, stored), stored))
    }

    /// The rows of the type or system that a person means by `name`.
    ///
    /// That is one which `registry` [finds](Registry::find), or else any tag in the save. Entities
    /// that have the type disabled are left out.
    pub fn rows<'a>(&'a self, registry: &'a Registry, name: &str) -> Result<Rows<'a>, Error> {
        let (codec, wanted) = self.select_named(registry, name)?;
        let all = self.stream.tables.all.iter().zip(&wanted);
        let stored = all.filter_map(|(stored, is_wanted)| is_wanted.then_some(stored));
        let stored = stored.collect();
        let context = self.header().context();
        codec.map(|codec| codec.resolve(context)).transpose()?;
        let load = move |column: &mut Column, block: Block<'_, '_>| match codec {
            Some(codec) => column.load_for(&Decoder::new(codec, context), block),
            None => column.load_tag(block),
        };
        let repaired = Rc::new(cell::Cell::new(0));
        let counter = Rc::clone(&repaired);
        let cells = self.values(wanted, load, move |mut column| {
            let (kind, counter) = (column.kind(), Rc::clone(&counter));
            let decoder = codec.map(|codec| Decoder::new(codec, context));
            match &decoder {
                Some(decoder) => decoder.prepare(&mut column)?,
                None => column.split()?,
            }
            let mut unrepaired = decoder.as_ref().and_then(Decoder::unrepaired_records);
            let mut codec = decoder.map(|decoder| decoder.records());
            Ok(column.into_values(move |slot, reader| {
                let Some(codec) = &mut codec else {
                    return Ok(Cell::Tag);
                };
                let mut start = reader.clone();
                let loaded = Cell::read(kind, slot.count, &mut **codec, reader)?;
                if let Some(codec) = &mut unrepaired {
                    let stored = Cell::read(kind, slot.count, &mut **codec, &mut start)?;
                    counter.update(|count| count + u64::from(stored != loaded));
                }
                Ok(loaded)
            }))
        });
        Ok(Rows {
            schema: codec.map_or_else(
                || Schema::from_iter([]),
                |codec| codec.schema_at(context).clone(),
            ),
            stored,
            remaining: Box::new(cells.map(|item| item.map(|(entity, cell)| Row { entity, cell }))),
            repaired,
            is_given_up: false,
        })
    }

    /// What `open` makes of each column of the wanted types, with its errors placed.
    pub(crate) fn values<T, I: Iterator<Item = Result<(u32, T), Error>>>(
        &self,
        wanted: Vec<bool>,
        load: impl Load,
        open: impl Fn(Column) -> Result<I, Error>,
    ) -> impl Iterator<Item = Result<(Entity, T), Error>> {
        self.columns(wanted, load).flat_map(move |loaded| {
            each_or_error(loaded.map(|(part, stored, column)| {
                each_or_error(open(column)).map(move |item| match item {
                    Ok((index, value)) => Ok((part.entity(index), value)),
                    Err(error) => Err(part.locate(self.excuse(error, stored), stored)),
                })
            }))
        })
    }

    /// Each column of the wanted types, as it is in the file.
    pub(crate) fn columns(
        &self,
        wanted: Vec<bool>,
        load: impl Load,
    ) -> impl Iterator<Item = Result<Loaded<'_>, Error>> {
        let mut unpacker = Unpacker::default();
        self.stream.parts().flat_map(move |part| {
            let columns = load_columns(part, &wanted, &load, &mut unpacker);
            let columns = columns.map(|all| {
                all.into_iter()
                    .map(move |(index, column)| Ok((part, &self.stream.tables.all[index], column)))
            });
            each_or_error(columns)
        })
    }
}

/// One of the ways to fill a column from its block.
pub(crate) trait Load: Fn(&mut Column, Block<'_, '_>) -> Result<(), Error> {}

impl<F: Fn(&mut Column, Block<'_, '_>) -> Result<(), Error>> Load for F {}

type Loaded<'a> = (Part<'a>, &'a StoredType, Column);

/// Where the records of a column are collected: a [`Batch`], or structs.
trait Bulk {
    fn len(&self) -> usize;
    fn truncate(&mut self, count: usize);
    fn decode(&mut self, bytes: &[u8]) -> Result<(), savegate_core::Error>;
    fn read(&mut self, reader: &mut Reader<'_>, count: usize) -> Result<(), savegate_core::Error>;
}

impl Bulk for Batch<'_> {
    fn len(&self) -> usize {
        self.len()
    }

    fn truncate(&mut self, count: usize) {
        self.truncate(count);
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<(), savegate_core::Error> {
        self.decode(bytes)
    }

    fn read(&mut self, reader: &mut Reader<'_>, count: usize) -> Result<(), savegate_core::Error> {
        self.read(reader, count)
    }
}

struct Structs<'a, T> {
    context: &'a Context,
    records: Vec<T>,
}

impl<T: Component> Bulk for Structs<'_, T> {
    fn len(&self) -> usize {
        self.records.len()
    }

    fn truncate(&mut self, count: usize) {
        self.records.truncate(count);
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<(), savegate_core::Error> {
        T::decode_into(bytes, self.context, &mut self.records)
    }

    fn read(&mut self, reader: &mut Reader<'_>, count: usize) -> Result<(), savegate_core::Error> {
        T::read_into(reader, count, self.context, &mut self.records)
    }
}

fn read_bulk<B: Bulk>(
    column: &Column,
    part: Part<'_>,
    mut batch: B,
) -> Result<(Vec<Entity>, B), Error> {
    // All at once where they lie back to back, which lets the decoder use vectors.
    if let Some(records) = column.contiguous_records().filter(|it| !it.is_empty())
        && let Some(owners) = column.owners()
        && batch.decode(records).is_ok()
        && batch.len() == owners.len()
    {
        return Ok((
            owners.into_iter().map(|it| part.entity(it)).collect(),
            batch,
        ));
    }
    batch.truncate(0);
    let (mut cursor, mut entities) = (Cursor::new(column), Vec::new());
    while let Some((run, (start, count))) = cursor.next(column, |slot, reader| {
        let start = reader.clone();
        batch.read(reader, slot.count)?;
        Ok((start, slot.count))
    })? {
        // A shared record is read again for each further entity of its run.
        for _ in 1..run.len() {
            batch.read(&mut start.clone(), count)?;
        }
        if run.is_empty() {
            batch.truncate(batch.len() - count);
        }
        entities.extend(run.flat_map(|entity| iter::repeat_n(part.entity(entity), count)));
    }
    Ok((entities, batch))
}

/// The part's columns of the wanted types. Its buffer is read to the end, to find any damage,
/// unless the stream is cut short inside it.
pub(crate) fn load_columns(
    part: Part<'_>,
    wanted: &[bool],
    load: &impl Load,
    unpacker: &mut Unpacker,
) -> Result<Vec<(usize, Column)>, Error> {
    let mut columns = Vec::new();
    let count = part.types().filter(|index| wanted[*index]).count();
    if count == 0 {
        return Ok(columns);
    }
    let mut buffer = part.open(unpacker)?;
    let read = part.for_each_block(&mut buffer, |block| {
        if wanted[block.type_index] {
            let (type_index, mut column) = (block.type_index, Column::default());
            load(&mut column, block)?;
            columns.push((type_index, column));
        }
        Ok(())
    });
    if !part.is_cut() {
        read?;
        buffer.finish().map_err(|error| part.locate_buffer(error))?;
    } else if columns.len() < count {
        let cause = "the stream is cut short inside this buffer";
        return Err(part.locate_buffer(Error::new(ErrorKind::Truncated, cause)));
    }
    Ok(columns)
}

fn each_or_error<T>(
    items: Result<impl Iterator<Item = Result<T, Error>>, Error>,
) -> impl Iterator<Item = Result<T, Error>> {
    match items {
        Ok(items) => Either::Left(items),
        Err(error) => Either::Right(iter::once(Err(error))),
    }
}
