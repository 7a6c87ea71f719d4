//! Reading one type. Only the buffers that hold it are decompressed.

use std::fmt;

use rayon::iter::Either;
use savegate_core::{Codec, Component, Entity, Registry, Schema, TypeName};

use crate::column::{Column, Decoder, Storage};
use crate::stream::{Part, Unpacker};
use crate::{Cell, Error, ErrorKind, Kind, Row, Save, StoredType};

/// The rows of one type, in the order of their entities.
///
/// An error stands for the rest of one column. The rows of the next archetype follow it.
pub struct Rows<'a> {
    schema: Schema,
    stored: Vec<&'a StoredType>,
    remaining: Box<dyn Iterator<Item = Result<Row, Error>> + 'a>,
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
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining.next()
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
    /// Each entity that has the component `T` enabled, with its value.
    ///
    /// An error stands for one column. The entities of the next archetype follow it.
    pub fn components<T: Component>(&self) -> impl Iterator<Item = Result<(Entity, T), Error>> {
        let (codec, context) = (T::declaration(), self.header().context());
        let wanted = self.select(|stored| stored.is(codec.type_name()));
        self.values(wanted, move |mut column| {
            let kind = column.kind();
            if matches!(kind.storage(), Storage::Tag | Storage::Buffer) {
                let cause = format!("it is stored as kind `{kind}`, so read it as rows");
                return Err(Error::new(ErrorKind::Unsupported, cause));
            }
            Decoder::new(&codec, context).prepare(&mut column)?;
            // All at once where they lie back to back, which lets the decoder use vectors.
            let records = column.contiguous_records().unwrap_or_default();
            let mut decoded = T::decode(records, context)?.into_iter();
            let size = T::encoded_size(context);
            Ok(column.into_values(move |_, reader| match decoded.next() {
                Some(value) => reader.read_bytes(size).map(|_| value),
                None => T::from_record(&codec.at(context).read(reader)?),
            }))
        })
    }

    /// The rows of the type or system that a person means by `name`.
    ///
    /// That is one which `registry` [finds](Registry::find), or else any tag in the save. Entities
    /// that have the type disabled are left out.
    pub fn rows<'a>(&'a self, registry: &'a Registry, name: &str) -> Result<Rows<'a>, Error> {
        let (codec, wanted) = match registry.find(name) {
            Ok(codec) => {
                let is_codec = |found: &dyn Codec| found.type_name() == codec.type_name();
                let is_wanted =
                    |it: &StoredType| registry.find_stored(it.name()).is_some_and(is_codec);
                let wanted = self.select(is_wanted);
                let mut namesakes = (self.stream.tables.all.iter())
                    .filter(|it| it.name().full() == codec.type_name().full());
                match namesakes.find_map(|it| it.misplaced_in(registry)) {
                    Some(misplaced) if !wanted.contains(&true) => return Err(misplaced),
                    _ => (Some(codec), wanted),
                }
            }
            Err(unknown) => (None, self.select_tag(name, unknown)?),
        };
        let all = self.stream.tables.all.iter().zip(&wanted);
        let stored = all.filter_map(|(stored, is_wanted)| is_wanted.then_some(stored));
        let stored = stored.collect();
        let cells = self.values(wanted, move |mut column| {
            let kind = column.kind();
            let decoder = codec.map(|codec| Decoder::new(codec, self.header().context()));
            match &decoder {
                Some(decoder) => decoder.prepare(&mut column)?,
                None => column.split()?,
            }
            let mut codec = decoder.map(|decoder| decoder.records());
            Ok(column.into_values(move |slot, reader| match &mut codec {
                Some(codec) => Cell::read(kind, slot.count, &mut **codec, reader),
                None => Ok(Cell::Tag),
            }))
        });
        Ok(Rows {
            schema: codec.map_or_else(|| Schema::from_iter([]), |codec| codec.schema().clone()),
            stored,
            remaining: Box::new(cells.map(|item| item.map(|(entity, cell)| Row { entity, cell }))),
        })
    }

    /// Whether each type and system is wanted.
    fn select(&self, is_wanted: impl Fn(&StoredType) -> bool) -> Vec<bool> {
        self.stream.tables.all.iter().map(is_wanted).collect()
    }

    /// A tag needs no codec. `unknown` is what the registry made of `name`.
    fn select_tag(&self, name: &str, unknown: savegate_core::Error) -> Result<Vec<bool>, Error> {
        let wanted = TypeName::new(name);
        let matching = |spelling: fn(&TypeName) -> &str| -> Vec<&StoredType> {
            let all = self.stream.tables.all.iter();
            all.filter(|it| spelling(it.name()).eq_ignore_ascii_case(wanted.full()))
                .collect()
        };
        let mut found = matching(TypeName::full);
        if found.is_empty() {
            found = matching(TypeName::short);
        }
        let names: Vec<&str> = found.iter().map(|stored| stored.name().full()).collect();
        let cause = match names[..] {
            [] => return Err(unknown.into()),
            [first, ..] if names.iter().any(|name| *name != first) => {
                format!(
                    "{name:?} could be {}; give the full name",
                    names.join(" or ")
                )
            }
            _ if found.iter().all(|it| it.kind().is_some_and(Kind::is_tag)) => {
                return Ok(self.select(|stored| found.contains(&stored)));
            }
            [full, ..] => format!("the save has {full}, but its layout is not known"),
        };
        Err(Error::new(ErrorKind::UnknownType, cause))
    }

    /// What `open` makes of each column of the wanted types, with its errors placed.
    fn values<T, I: Iterator<Item = Result<(u32, T), Error>>>(
        &self,
        wanted: Vec<bool>,
        open: impl Fn(Column) -> Result<I, Error>,
    ) -> impl Iterator<Item = Result<(Entity, T), Error>> {
        let mut unpacker = Unpacker::default();
        let columns = self.stream.parts().flat_map(move |part| {
            each_or_error(
                load_columns(part, &wanted, &mut unpacker).map(|all| all.into_iter().map(Ok)),
            )
        });
        columns.flat_map(move |loaded| {
            each_or_error(loaded.map(|(part, type_index, column)| {
                let stored = &self.stream.tables.all[type_index];
                each_or_error(open(column)).map(move |item| match item {
                    Ok((index, value)) => Ok((part.entity(index), value)),
                    Err(error) => Err(part.locate(self.excuse(error, stored), stored)),
                })
            }))
        })
    }
}

/// The part's columns of the wanted types. Its buffer is read to the end, to find any damage.
fn load_columns<'a>(
    part: Part<'a>,
    wanted: &[bool],
    unpacker: &mut Unpacker,
) -> Result<Vec<(Part<'a>, usize, Column)>, Error> {
    let mut columns = Vec::new();
    if part.types().any(|index| wanted[index]) {
        let mut buffer = part.open(unpacker)?;
        part.for_each_block(&mut buffer, |block| {
            if wanted[block.type_index] {
                let (type_index, mut column) = (block.type_index, Column::default());
                column.load(block)?;
                columns.push((part, type_index, column));
            }
            Ok(())
        })?;
        buffer.finish().map_err(|error| part.locate_buffer(error))?;
    }
    Ok(columns)
}

fn each_or_error<T>(
    items: Result<impl Iterator<Item = Result<T, Error>>, Error>,
) -> impl Iterator<Item = Result<T, Error>> {
    match items {
        Ok(items) => Either::Left(items),
        Err(error) => Either::Right(std::iter::once(Err(error))),
    }
}
