//! A save from records.

use std::collections::HashMap;
use std::fmt;
use std::io::{Seek, Write};
use std::ops::Range;

use percent_encoding::percent_encode_byte;
use savegate_core::TypeName;
use savegate_core::wire::Writer;

use super::NewColumn;
use crate::package::{EntryHeader, PackageWriter};
use crate::stream::{Packer, write_tables};
use crate::{Error, Header, Kind, Metadata, limits};

/// Builds a save an archetype at a time, and holds it in memory compressed.
///
/// The result is well formed, and is no playable city: the game needs its systems and prefabs.
///
/// ```
/// use std::io::Cursor;
///
/// use savegate_core::components::{Hearse, HearseFlags};
/// use savegate_core::{Build, Entity, Version};
/// use savegate_save::{Builder, Contents, Header, Metadata, NewColumn, Save};
///
/// let hearses = [Hearse::new(Entity::NULL, HearseFlags::Returning)];
/// let mut builder = Builder::new(Header::of(Build::at_or_before(Version::CURRENT).unwrap()));
/// builder.add_archetype(1, &[
///     NewColumn::components(&hearses),
///     NewColumn::tag("Game.Vehicles.Vehicle, Game"),
/// ])?;
/// let mut file = Cursor::new(Vec::new());
/// builder.write_package(&Metadata::new(Contents::Save, "Tombstone"), &mut file)?;
///
/// let save = Save::from_bytes(file.into_inner())?;
/// assert_eq!(save.components().next().transpose()?, Some((Entity::new(0), hearses[0])));
/// # Ok::<(), savegate_save::Error>(())
/// ```
pub struct Builder {
    header: Header,
    packer: Packer,
    types: Vec<(String, Kind)>,
    type_indices: HashMap<TypeName, usize>,
    systems: Vec<String>,
    archetypes: Vec<(u32, Vec<usize>)>,
    entity_count: u32,
    archetype_buffers: Vec<Vec<u8>>,
    system_buffers: Vec<Vec<u8>>,
    /// Instead of those, under a header that gives all systems one buffer.
    system_blocks: Writer,
}

impl Builder {
    /// A save with nothing in it yet. Records are encoded for the header's version.
    pub fn new(header: Header) -> Self {
        Self {
            packer: Packer::new(header.compression()),
            header,
            types: Vec::new(),
            type_indices: HashMap::new(),
            systems: Vec::new(),
            archetypes: Vec::new(),
            entity_count: 0,
            archetype_buffers: Vec::new(),
            system_buffers: Vec::new(),
            system_blocks: Writer::new(),
        }
    }

    /// Adds `entities` entities that have these columns, and returns their numbers.
    ///
    /// A value that the version cannot store is refused. An error adds nothing.
    pub fn add_archetype(
        &mut self,
        entities: u32,
        columns: &[NewColumn<'_>],
    ) -> Result<Range<u32>, Error> {
        let first = self.entity_count;
        limits::ENTITIES.check(u64::from(first) + u64::from(entities))?;
        let (mut names, mut plain) = (Vec::new(), Writer::new());
        for column in columns {
            let name = TypeName::new(&column.name);
            (self.check(column, &name, entities, &names))
                .and_then(|()| self.write_column(column, &mut plain))
                .map_err(|error| {
                    error
                        .in_type(&name)
                        .in_archetype(Some(self.archetypes.len()))
                })?;
            names.push(name);
        }
        self.archetype_buffers
            .push(self.packer.pack(plain.as_bytes())?);

        let indices = names.into_iter().zip(columns).map(|(name, column)| {
            *self.type_indices.entry(name).or_insert_with(|| {
                self.types.push((column.name.clone(), column.kind));
                self.types.len() - 1
            })
        });
        self.archetypes.push((entities, indices.collect()));
        self.entity_count += entities;
        Ok(first..self.entity_count)
    }

    fn check(
        &self,
        column: &NewColumn<'_>,
        name: &TypeName,
        entities: u32,
        earlier: &[TypeName],
    ) -> Result<(), Error> {
        let listed = self
            .type_indices
            .get(name)
            .map(|index| self.types[*index].1);
        let cause = match (listed, column.entities) {
            _ if earlier.contains(name) => "the archetype has it twice".to_owned(),
            (Some(kind), _) if kind != column.kind => {
                format!("the save already has it as kind `{kind}`")
            }
            (_, Some(count)) if count != entities as usize => {
                format!("there are {count} values for {entities} entities")
            }
            _ => return Ok(()),
        };
        Err(Error::invalid_value(cause))
    }

    fn write_column(&self, column: &NewColumn<'_>, plain: &mut Writer) -> Result<(), Error> {
        let payload = (column.encode)(self.header.context(), self.entity_count)?;
        if column.kind.has_block() {
            plain.write_block(&payload)?;
        } else if !payload.is_empty() {
            return Err(Error::invalid_value("a plain tag has no place for bytes"));
        }
        Ok(())
    }

    /// Adds the system of this assembly-qualified name, with the bytes that it stores.
    pub fn add_system(&mut self, name: &str, payload: &[u8]) -> Result<(), Error> {
        let mut block = Writer::new();
        block.write_block(payload)?;
        if self.header.has_one_system_buffer() {
            self.system_blocks.write_bytes(block.as_bytes());
        } else {
            self.system_buffers
                .push(self.packer.pack(block.as_bytes())?);
        }
        self.systems.push(name.to_owned());
        Ok(())
    }

    /// Writes the bare entity stream.
    pub fn write_stream(&self, mut output: impl Write) -> Result<(), Error> {
        let mut packer = Packer::new(self.header.compression());
        let tables = write_tables(&self.types, &self.systems, &self.archetypes)?;
        output.write_all(&self.header.to_bytes()?)?;
        for table in tables {
            output.write_all(&packer.pack(&table)?)?;
        }
        for buffer in self.archetype_buffers.iter().chain(&self.system_buffers) {
            output.write_all(buffer)?;
        }
        if self.header.has_one_system_buffer() {
            output.write_all(&packer.pack(self.system_blocks.as_bytes())?)?;
        }
        Ok(output.flush()?)
    }

    /// Writes a `.cok` package. The same records always give the same bytes.
    pub fn write_package(
        &self,
        metadata: &Metadata,
        output: impl Write + Seek,
    ) -> Result<(), Error> {
        let (stem, contents) = (escape(&metadata.name), metadata.contents);
        let mut package = PackageWriter::new(output);
        let name = format!("{stem}.{}", contents.metadata_extension());
        add_asset(&mut package, &name, |output| {
            Ok(output.write_all(metadata.to_json().as_bytes())?)
        })?;
        let name = format!("{stem}.{}", contents.stream_extensions()[0]);
        add_asset(&mut package, &name, |output| self.write_stream(output))?;
        package.finish()
    }
}

impl fmt::Debug for Builder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("header", &self.header)
            .field("entities", &self.entity_count)
            .finish_non_exhaustive()
    }
}

/// Adds an entry and then its id, which is made from its name and its contents.
fn add_asset(
    package: &mut PackageWriter<impl Write + Seek>,
    name: &str,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let checksum = package.add(&EntryHeader::new(name.to_owned()), fill)?;
    let id = u64::from(crc32fast::hash(name.as_bytes())) << 32 | u64::from(checksum);
    let header = EntryHeader::new(format!("{name}.cid"));
    package.add(&header, |output| Ok(write!(output, "{id:032x}")?))?;
    Ok(())
}

/// A name as the stem of an entry. The game escapes only these characters.
fn escape(name: &str) -> String {
    let mut stem = String::new();
    for character in name.chars() {
        match u8::try_from(character) {
            Ok(byte) if br#"\/:*?"<>|.%"#.contains(&byte) => stem += percent_encode_byte(byte),
            _ => stem.push(character),
        }
    }
    stem
}
