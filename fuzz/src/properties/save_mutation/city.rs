//! A save that is valid by construction.

use std::io::Cursor;

use arbitrary::Unstructured;
use savegate_core::{Codec, Context, Entity, Loss, Record, Stamp, generate};
use savegate_save::{
    Builder, Cell, Compression, Contents, Error, Header, Kind, Metadata, NewColumn, Row,
};

use super::codecs::WITH_LAYOUTS;

type Stop = arbitrary::Error;

pub(super) struct City {
    pub(super) header: Header,
    /// In the order of their names.
    codecs: Vec<&'static dyn Codec>,
    /// Each one's count of entities, and its columns.
    archetypes: Vec<(u32, Vec<Column>)>,
    pub(super) systems: Vec<Vec<u8>>,
}

struct Column {
    codec: &'static dyn Codec,
    kind: Kind,
    cells: Vec<Cell>,
}

impl std::fmt::Debug for City {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut city = f.debug_struct("City");
        city.field("header", &self.header)
            .field("rows", &self.rows())
            .finish_non_exhaustive()
    }
}

impl City {
    pub(super) fn draw(entropy: &mut Unstructured<'_>) -> Result<Self, Stop> {
        let header = header(entropy)?;
        let systems = (0..entropy.int_in_range(0..=2u8)?)
            .map(|_| Ok(vec![entropy.arbitrary()?; entropy.int_in_range(0..=5)?]))
            .collect::<Result<_, Stop>>()?;
        // Each once, and always the one that holds a string and a list.
        let mut codecs = vec![WITH_LAYOUTS.find("Notes.Note").expect("it is inserted")];
        for _ in 0..5 {
            codecs.push(entropy.choose_iter(WITH_LAYOUTS.iter())?);
        }
        codecs.sort_by_key(|codec| codec.type_name().full());
        codecs.dedup_by_key(|codec| codec.type_name().full().to_owned());
        let types = (codecs.iter())
            .map(|codec| Ok((*codec, *entropy.choose(Kind::ALL)?)))
            .collect::<Result<Vec<_>, Stop>>()?;

        let mut archetypes = Vec::new();
        for _ in 0..*entropy.choose(&[1, 2, 3, 0])? {
            // Either side of a mask's byte, and enough for the filter's vectors.
            let entities = *entropy.choose(&[1, 2, 3, 0, 8, 9, 17])?;
            let (mut unused, mut columns) = (types.clone(), Vec::new());
            for _ in 0..entropy.int_in_range(1..=types.len().min(3))? {
                let (codec, kind) = unused.swap_remove(entropy.choose_index(unused.len())?);
                let cells = (0..entities)
                    .map(|_| cell(codec, kind, &header.context().clone().as_stored(), entropy))
                    .collect::<Result<_, _>>()?;
                columns.push(Column { codec, kind, cells });
            }
            archetypes.push((entities, columns));
        }
        Ok(Self {
            header,
            codecs,
            archetypes,
            systems,
        })
    }

    /// As a bare stream, and as a package.
    pub(super) fn write(&self) -> Result<[Vec<u8>; 2], Error> {
        let mut builder = Builder::new(self.header.clone());
        for (entities, columns) in &self.archetypes {
            let columns = columns
                .iter()
                .map(|it| NewColumn::cells(it.codec, it.kind, &it.cells));
            builder.add_archetype(*entities, &columns.collect::<Vec<_>>())?;
        }
        for (index, payload) in self.systems.iter().enumerate() {
            builder.add_system(&format!("Notes.System{index}, Notes"), payload)?;
        }
        let (mut stream, mut package) = (Vec::new(), Cursor::new(Vec::new()));
        builder.write_stream(&mut stream)?;
        builder.write_package(&Metadata::new(Contents::Save, "Fuzz"), &mut package)?;
        Ok([stream, package.into_inner()])
    }

    /// What a reader must find, a type at a time.
    pub(super) fn rows(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for codec in &self.codecs {
            let mut first = 0;
            for (entities, columns) in &self.archetypes {
                let own = columns
                    .iter()
                    .filter(|it| it.codec.type_name() == codec.type_name());
                for (number, cell) in (first..).zip(own.flat_map(|column| column.cells.clone())) {
                    let entity = Entity::new(number);
                    rows.extend((cell != Cell::Disabled).then(|| Row { entity, cell }.to_string()));
                }
                first += entities.cast_signed();
            }
        }
        rows
    }
}

fn header(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Header> {
    let context = Context::at(entropy.arbitrary()?);
    let stamp = Stamp::new(context.version(), 0);
    let compression = *entropy.choose(&[Compression::Raw, Compression::Zstd])?;
    Ok(match entropy.int_in_range(0..=2u8)? {
        0 => Header::version_only(stamp),
        1 => Header::untagged(stamp, compression),
        _ => Header::tagged(stamp, compression, context.tags()),
    })
}

fn cell(
    codec: &dyn Codec,
    kind: Kind,
    context: &Context,
    entropy: &mut Unstructured<'_>,
) -> Result<Cell, Stop> {
    Ok(if kind.is_enableable() && entropy.arbitrary()? {
        Cell::Disabled
    } else if kind.is_tag() {
        Cell::Tag
    } else if kind.is_buffer() {
        let items = (0..*entropy.choose(&[1, 0, 2, 3])?).map(|_| record(codec, context, entropy));
        Cell::Items(items.collect::<Result<_, _>>()?)
    } else {
        Cell::Record(record(codec, context, entropy)?)
    })
}

/// Any record that the version can store.
fn record(
    codec: &dyn Codec,
    context: &Context,
    entropy: &mut Unstructured<'_>,
) -> Result<Record, Stop> {
    let any = generate::record(codec.schema(), entropy)?;
    let stored = codec.encode(&[any], context, Loss::Allow);
    let loaded = stored.and_then(|stored| codec.decode(&stored, context));
    (loaded.expect("any record can be stored").pop()).ok_or(Stop::IncorrectFormat)
}
