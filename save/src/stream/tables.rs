//! The three tables. Each is an i32 count and that many blocks, whose unread bytes are ignored.
//!
//! | Table | Block |
//! | --- | --- |
//! | component types | a u8 [`Kind`], then the assembly-qualified name |
//! | systems | the assembly-qualified name |
//! | archetypes | an i32 count of entities, then a list of indices into the component types |

use std::ops::Range;

use savegate_core::wire::{Reader, Writer};
use savegate_core::{Codec, Registry, TypeName};

use crate::limits::{self, Limit};
use crate::{Error, ErrorKind, Kind};

/// A component type or a system, as a save lists it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredType {
    name: TypeName,
    kind: Option<Kind>,
}

impl StoredType {
    /// The name that the save has for it, which may be a former one.
    pub fn name(&self) -> &TypeName {
        &self.name
    }

    /// How its columns are stored, or `None` for a system.
    pub fn kind(&self) -> Option<Kind> {
        self.kind
    }

    /// A system's block is read as a column of one record.
    pub(crate) fn column_kind(&self) -> Kind {
        self.kind.unwrap_or(Kind::COMPONENT)
    }

    /// Whether this is the type that has, or formerly had, the name `current`.
    pub(crate) fn is(&self, current: &TypeName) -> bool {
        std::iter::once(current)
            .chain(current.former())
            .any(|name| {
                let assemblies = name.assembly().zip(self.name.assembly());
                name.full() == self.name.full() && assemblies.is_none_or(|(a, b)| a == b)
            })
    }

    /// Whether it is in the assembly that `typed` names, in any letter case, if that names one.
    pub(crate) fn is_in_assembly_of(&self, typed: &TypeName) -> bool {
        let assemblies = typed.assembly().zip(self.name.assembly());
        assemblies.is_none_or(|(typed, own)| typed.eq_ignore_ascii_case(own))
    }

    /// Its codec, if `registry` has one.
    pub(crate) fn codec_in<'a>(&self, registry: &'a Registry) -> Option<&'a dyn Codec> {
        match self.kind {
            Some(_) => registry.find_stored(&self.name),
            None => registry.find_stored_system(&self.name),
        }
    }

    /// Why `registry` has no codec for it, if that has a type of its name in another assembly.
    pub(crate) fn misplaced_in(&self, registry: &Registry) -> Option<Error> {
        let (name, kind) = (TypeName::new(self.name.full()), self.kind);
        let namesake = Self { name, kind }.codec_in(registry)?;
        let assembly = namesake.type_name().assembly()?;
        let cause = format!(
            "the known type of this name is in assembly {assembly}, which to the game makes it another"
        );
        let error = Error::new(ErrorKind::UnknownType, cause).in_type(&self.name);
        self.codec_in(registry).is_none().then_some(error)
    }

    /// The assembly of the mod that it is from, unless it is the game's own.
    pub fn mod_assembly(&self) -> Option<&str> {
        self.name.assembly().filter(|_| !self.belongs_to_game())
    }

    /// Whether a patch of the game can change its layout, as it cannot that of a mod's type.
    pub(crate) fn belongs_to_game(&self) -> bool {
        let vendor = self.name.assembly().and_then(|name| name.split('.').next());
        matches!(vendor, None | Some("Game" | "Colossal" | "Unity"))
    }
}

/// Entities that have the same component types, and so are stored together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Archetype {
    entities: Range<u32>,
    types: Box<[u32]>,
}

impl Archetype {
    /// The entities' numbers, which run on from one archetype to the next.
    pub fn entities(&self) -> Range<u32> {
        self.entities.clone()
    }

    /// Indices into [`Save::types`](crate::Save::types), in the order of the columns.
    pub fn types(&self) -> impl ExactSizeIterator<Item = usize> {
        self.types.iter().map(|index| *index as usize)
    }
}

#[derive(Debug)]
pub(crate) struct Tables {
    /// The component types, then the systems.
    pub(crate) all: Vec<StoredType>,
    /// What each buffer holds: the archetypes, then the systems as if they were of one entity.
    pub(super) groups: Vec<Archetype>,
    type_count: usize,
    archetype_count: usize,
}

impl Tables {
    pub(super) fn read(
        has_one_system_buffer: bool,
        mut next_buffer: impl FnMut() -> Result<Vec<u8>, Error>,
    ) -> Result<Self, Error> {
        let mut all = read_table("type", limits::TYPES, next_buffer(), |block| {
            let kind = Some(Kind::from_bits(block.read()?));
            read_name(block).map(|name| StoredType { name, kind })
        })?;
        let type_count = all.len();
        all.extend(read_table(
            "system",
            limits::TYPES,
            next_buffer(),
            |block| read_name(block).map(|name| StoredType { name, kind: None }),
        )?);

        let mut entity_count = 0;
        let mut groups = read_table("archetype", limits::ARCHETYPES, next_buffer(), |block| {
            let archetype = read_archetype(block, entity_count, type_count)?;
            entity_count = archetype.entities.end;
            Ok(archetype)
        })?;
        let archetype_count = groups.len();

        let systems = (0..).take(all.len()).skip(type_count);
        let group = |types| Archetype {
            entities: 0..1,
            types,
        };
        if has_one_system_buffer {
            groups.push(group(systems.collect()));
        } else {
            groups.extend(systems.map(|system| group([system].into())));
        }
        Ok(Self {
            all,
            groups,
            type_count,
            archetype_count,
        })
    }

    pub(crate) fn types(&self) -> &[StoredType] {
        &self.all[..self.type_count]
    }

    pub(crate) fn systems(&self) -> &[StoredType] {
        &self.all[self.type_count..]
    }

    /// How many entities have each type, and 1 for each system.
    pub(crate) fn entity_counts(&self) -> Vec<u64> {
        let mut counts = vec![0; self.all.len()];
        for group in &self.groups {
            for index in group.types() {
                counts[index] += group.entities.len() as u64;
            }
        }
        counts
    }

    pub(crate) fn archetypes(&self) -> &[Archetype] {
        &self.groups[..self.archetype_count]
    }
}

fn read_table<T>(
    noun: &str,
    limit: Limit,
    buffer: Result<Vec<u8>, Error>,
    mut read_entry: impl FnMut(&mut Reader<'_>) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    let in_table = |error: Error| error.in_region(format!("{noun} table"));
    let bytes = buffer.map_err(in_table)?;
    let mut reader = Reader::new(&bytes);
    let count = read_count(&mut reader, &format!("{noun}s")).map_err(in_table)?;
    limit.check(count.into()).map_err(in_table)?;
    let mut next_entry = || read_entry(&mut reader.read_block()?);
    (0..count)
        .map(|index| {
            next_entry().map_err(|error| error.in_region(format!("{noun} table, {noun} {index}")))
        })
        .collect()
}

fn read_count(reader: &mut Reader<'_>, what: &str) -> Result<u32, Error> {
    let count: i32 = reader.read()?;
    u32::try_from(count)
        .map_err(|_| Error::malformed(format!("the count of {what} is negative ({count})")))
}

fn read_name(block: &mut Reader<'_>) -> Result<TypeName, Error> {
    limits::NAME.check(block.clone().read_count(1)? as u64)?;
    Ok(TypeName::new(&block.read_string()?.to_string()))
}

fn read_archetype(
    block: &mut Reader<'_>,
    first: u32,
    type_count: usize,
) -> Result<Archetype, Error> {
    let count = read_count(block, "entities")?;
    limits::ENTITIES.check(u64::from(first) + u64::from(count))?;
    limits::TYPES.check(block.clone().read_count(4)? as u64)?;
    let types: Vec<u32> = block.read_list()?;
    if let Some(index) = types.iter().find(|index| **index as usize >= type_count) {
        return Err(Error::malformed(format!(
            "the type index {} is outside the table of {type_count} types",
            index.cast_signed()
        )));
    }
    let mut sorted = types.clone();
    sorted.sort_unstable();
    if let Some([index, _]) = sorted.array_windows().find(|[a, b]| a == b) {
        return Err(Error::malformed(format!("type {index} is listed twice")));
    }
    Ok(Archetype {
        entities: first..first + count,
        types: types.into(),
    })
}

/// The plain bytes of the three tables. An archetype is its count of entities and its types.
pub(crate) fn write_tables(
    types: &[(String, Kind)],
    systems: &[String],
    archetypes: &[(u32, Vec<usize>)],
) -> Result<[Vec<u8>; 3], Error> {
    let write_name = |name: &str, block: &mut Writer| {
        limits::NAME.check(name.encode_utf16().count() as u64)?;
        Ok(block.write_string(&name.into())?)
    };
    Ok([
        write_table(types, limits::TYPES, |(name, kind), block| {
            block.write(kind.bits());
            write_name(name, block)
        })?,
        write_table(systems, limits::TYPES, |name, block| {
            write_name(name, block)
        })?,
        write_table(archetypes, limits::ARCHETYPES, |(count, types), block| {
            block.write(*count);
            block.write_count(types.len())?;
            Ok(types
                .iter()
                .try_for_each(|index| block.write_count(*index))?)
        })?,
    ])
}

fn write_table<T>(
    entries: &[T],
    limit: Limit,
    write_entry: impl Fn(&T, &mut Writer) -> Result<(), Error>,
) -> Result<Vec<u8>, Error> {
    limit.check(entries.len() as u64)?;
    let (mut table, mut block) = (Writer::new(), Writer::new());
    table.write_count(entries.len())?;
    for entry in entries {
        block.clear();
        write_entry(entry, &mut block)?;
        table.write_block(block.as_bytes())?;
    }
    limits::TABLE.check(table.as_bytes().len() as u64)?;
    Ok(table.into_bytes())
}
