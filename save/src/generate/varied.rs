//! A tiny city that may have any header and any kind of column, for a fuzzer.

use savegate_core::{Codec, Context, Entity, Loss, Record, Stamp, Version};

use super::City;
use crate::{Cell, Compression, Error, Header, Kind, NewColumn, Row};

/// Where the choices come from.
pub trait Entropy {
    /// A number below `count`, which is not zero. Zero gives the plainest city.
    fn below(&mut self, count: usize) -> usize;

    /// Any record of `codec`. What the version cannot store of it is dropped.
    fn record(&mut self, codec: &dyn Codec) -> Record;
}

/// A generated city, with what a reader must find in it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Varied {
    /// The city.
    pub city: City,
    /// Its header.
    pub header: Header,
    /// The rows of each codec, in the order that those were given, as stored.
    pub rows: Vec<Vec<Row>>,
    /// How many systems it has. No codec knows them.
    pub systems: usize,
}

/// A city of `version` with up to three archetypes of the types of `codecs`.
///
/// Each type may get any [`Kind`], so each codec needs a stride and records of at least a byte.
pub fn varied(
    version: Version,
    codecs: &[&dyn Codec],
    entropy: &mut impl Entropy,
) -> Result<Varied, Error> {
    let header = header(version, entropy);
    let mut city = City::new("Varied", header.clone());
    let mut rows = vec![Vec::new(); codecs.len()];
    let kinds: Vec<Kind> = codecs.iter().map(|_| pick(Kind::ALL, entropy)).collect();

    let systems = entropy.below(3);
    for index in 0..systems {
        let payload = vec![pick(&[0, 1, 255], entropy); entropy.below(6)];
        (city.builder).add_system(&format!("Notes.System{index}, Notes"), &payload)?;
    }
    for _ in 0..pick(&[1, 2, 3, 0], entropy) {
        // Either side of a mask's byte, and enough for the filter's vectors.
        let entities = pick(&[1, 2, 3, 0, 8, 9, 17], entropy);
        let mut unused: Vec<usize> = (0..codecs.len()).collect();
        let mut drawn = Vec::new();
        for _ in 0..codecs.len().min(1 + entropy.below(3)) {
            let index = unused.swap_remove(entropy.below(unused.len()));
            let cells =
                (0..entities).map(|_| cell(codecs[index], kinds[index], header.context(), entropy));
            drawn.push((index, cells.collect::<Result<Vec<_>, _>>()?));
        }
        let columns: Vec<NewColumn<'_>> = (drawn.iter())
            .map(|(index, cells)| NewColumn::cells(codecs[*index], kinds[*index], cells))
            .collect();
        let numbers = city.builder.add_archetype(entities, &columns)?;
        for (index, cells) in &drawn {
            let all = numbers.clone().zip(cells).map(|(number, cell)| Row {
                entity: Entity::new(number.cast_signed()),
                cell: cell.clone(),
            });
            rows[*index].extend(all.filter(|row| row.cell != Cell::Disabled));
        }
    }
    Ok(Varied {
        city,
        header,
        rows,
        systems,
    })
}

fn pick<T: Copy>(choices: &[T], entropy: &mut impl Entropy) -> T {
    choices[entropy.below(choices.len())]
}

fn header(version: Version, entropy: &mut impl Entropy) -> Header {
    let stamp = Stamp::new(version, 0);
    let compression = pick(&[Compression::Raw, Compression::Zstd], entropy);
    match entropy.below(3) {
        0 => Header::version_only(stamp),
        1 => Header::untagged(stamp, compression),
        _ => Header::tagged(stamp, compression, Context::at(version).tags()),
    }
}

fn cell(
    codec: &dyn Codec,
    kind: Kind,
    context: &Context,
    entropy: &mut impl Entropy,
) -> Result<Cell, Error> {
    if kind.is_enableable() && entropy.below(2) == 1 {
        return Ok(Cell::Disabled);
    }
    if kind.is_tag() {
        return Ok(Cell::Tag);
    }
    let count = if kind.is_buffer() {
        pick(&[1, 0, 2, 3], entropy)
    } else {
        1
    };
    let context = &codec.as_stored_if_able(context);
    let wanted: Vec<Record> = (0..count).map(|_| entropy.record(codec)).collect();
    let mut stored = codec.decode(&codec.encode(&wanted, context, Loss::Allow)?, context)?;
    if kind.is_buffer() {
        return Ok(Cell::Items(stored));
    }
    (stored.pop().map(Cell::Record)).ok_or_else(|| Error::invalid_value("a record has no bytes"))
}
