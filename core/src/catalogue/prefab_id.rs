//! `Game.Prefabs.PrefabID`, the one built-in type that holds strings, which no image can.

use crate::codec::{Codec, Era, Layout, Loss, RecordCodec, Slot, TypeName};
use crate::error::{Error, ErrorKind};
use crate::value::{Member, Record, Schema, Shape, Value};
use crate::version::gates::{newPrefabID, staticObjectPrefab};
use crate::version::tags::PrefabIDHash;
use crate::version::{Context, Threshold};
use crate::wire::{Hash128, Reader, Utf16String, Writer};

const COLON: u16 = b':' as u16;

pub(super) struct PrefabId {
    name: TypeName,
    /// Without the hash, and with it.
    schemas: [Schema; 2],
}

impl PrefabId {
    pub(super) fn new(name: TypeName) -> Self {
        let members = [
            Member::new("m_Type", Shape::String),
            Member::new("m_Name", Shape::String),
            Member::new("m_Hash", Shape::Hash),
        ];
        let schemas = [2, 3].map(|count| members[..count].iter().cloned().collect());
        Self { name, schemas }
    }
}

impl Codec for PrefabId {
    fn type_name(&self) -> &TypeName {
        &self.name
    }

    fn schema(&self) -> &Schema {
        &self.schemas[0]
    }

    fn schema_at(&self, context: &Context) -> &Schema {
        &self.schemas[usize::from(context.has_tag(PrefabIDHash.name()))]
    }

    fn at(&self, context: &Context) -> Box<dyn RecordCodec + '_> {
        let version = context.version();
        Box::new(Resolved {
            codec: self,
            has_hash: context.has_tag(PrefabIDHash.name()),
            is_joined: version < newPrefabID.version(),
            is_as_stored: context.is_as_stored(),
            is_renamed: version < staticObjectPrefab.version() && !context.is_as_stored(),
        })
    }

    fn reads_as_stored(&self) -> bool {
        true
    }

    fn history(&self) -> Vec<Era> {
        let [split, renamed] = [newPrefabID, staticObjectPrefab].map(|it| Some(Threshold::at(it)));
        let eras = [(None, split), (split, renamed), (renamed, None)];
        let era = |has_hash: bool, (since, before): (Option<_>, _)| {
            let names = since.map_or(&["Type:Name"][..], |_| &["m_Type", "m_Name"]);
            let mut slots: Vec<Slot> = ((0..).step_by(4).zip(names))
                .map(|(at, name)| Slot::new(*name, Shape::String, at..at + 4))
                .collect();
            let end = 4 * names.len();
            slots.extend(has_hash.then(|| Slot::new("m_Hash", Shape::Hash, end..end + 16)));
            let layout = Layout::new(slots, Vec::new()).irregular(Vec::new());
            let tags = vec![(PrefabIDHash, has_hash)];
            Era::new(since, before, tags, layout.varying_from(0))
        };
        ([false, true].into_iter())
            .flat_map(|has_hash| eras.map(|bounds| era(has_hash, bounds)))
            .collect()
    }
}

#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
struct Resolved<'a> {
    codec: &'a PrefabId,
    has_hash: bool,
    /// Whether the type and the name are one string, with a colon between.
    is_joined: bool,
    is_as_stored: bool,
    is_renamed: bool,
}

impl Resolved<'_> {
    /// The type and the name, and whether a second colon cut the name short.
    fn read_names(&self, reader: &mut Reader<'_>) -> Result<([Utf16String; 2], bool), Error> {
        let offset = reader.offset();
        let first = reader.read_string().map_err(|it| it.in_field("m_Type"))?;
        if !self.is_joined {
            let name = reader.read_string().map_err(|it| it.in_field("m_Name"))?;
            return Ok(([first, name], false));
        }
        match first
            .units()
            .splitn(3, |it| *it == COLON)
            .collect::<Vec<_>>()[..]
        {
            [kind, name, ref rest @ ..] => {
                Ok(([kind, name].map(|it| it.to_vec().into()), !rest.is_empty()))
            }
            _ => Err(Error::new(ErrorKind::Malformed, "the id has no colon")
                .in_field("m_Type")
                .at_offset(offset)),
        }
    }
}

impl RecordCodec for Resolved<'_> {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        let start = reader.rest();
        let ([mut kind, name], is_cut) = self.read_names(reader)?;
        if self.is_renamed && kind == "ObjectGeometryPrefab".into() {
            kind = "StaticObjectPrefab".into();
        }
        let mut names = [kind, name].into_iter();
        let schema = &self.codec.schemas[usize::from(self.has_hash)];
        let record = Record::try_from_fn(schema, |_, _| match names.next() {
            Some(text) => Ok(Value::String(text)),
            None => reader.read().map(Value::Hash),
        })?;
        Ok(if is_cut && self.is_as_stored {
            record.with_stored_bytes(start[..start.len() - reader.rest().len()].to_vec())
        } else {
            record
        })
    }

    fn write(&mut self, record: &Record, loss: Loss, writer: &mut Writer) -> Result<(), Error> {
        let (kind, name, hash) = match record.values() {
            [Value::String(kind), Value::String(name)] => (kind, name, Hash128::default()),
            [Value::String(kind), Value::String(name), Value::Hash(hash)] => (kind, name, *hash),
            _ => {
                return Err(Error::invalid_value(
                    "the record has the fields of another type",
                ));
            }
        };
        let dropped = if !self.has_hash && hash != Hash128::default() {
            Some(("m_Hash", "this version does not store the field"))
        } else {
            ([("m_Type", kind), ("m_Name", name)].into_iter())
                .find(|(_, text)| self.is_joined && text.units().contains(&COLON))
                .map(|(field, _)| (field, "this version cannot store a colon"))
        };
        if let Some((field, cause)) = dropped.filter(|_| loss == Loss::Refuse) {
            return Err(Error::new(ErrorKind::Loss, cause).in_field(field));
        }
        if let Some(bytes) = record.stored_bytes() {
            let mut reader = Reader::new(bytes);
            if self.read(&mut reader).is_ok_and(|it| it == *record) && reader.is_empty() {
                writer.write_bytes(bytes);
                return Ok(());
            }
        }
        if self.is_joined {
            writer.write_string(&[kind.units(), name.units()].join(&COLON).into())?;
        } else {
            writer.write_string(kind)?;
            writer.write_string(name)?;
        }
        if self.has_hash {
            writer.write(hash);
        }
        Ok(())
    }
}
