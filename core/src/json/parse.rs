//! JSON text to records, guided by a schema.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::row::{ENTITY_KEY, ITEMS_KEY, displaced_key};
use super::scalar::{self, expected};
use crate::error::{Error, ErrorKind};
use crate::suggest::did_you_mean;
use crate::value::{BYTES_KEY, Grid, Integer, Member, Record, Schema, Shape, Value};
use crate::version::Version;
use crate::wire::{Entity, Hash128, Writer};

/// Parses one JSON object. An exported row's `entity` key is passed over.
///
/// ```
/// use savegate_core::{Registry, json};
///
/// let registry = Registry::built_in();
/// let schema = registry.find("TransportDepot")?.schema();
/// let text = r#"{"m_TargetRequest": null, "m_Flags": "HasDispatchCenter",
///                "m_AvailableVehicles": 300, "m_MaintenanceRequirement": 0.5}"#;
/// assert_eq!(
///     json::parse_record(schema, text).unwrap_err().to_string(),
///     "field m_AvailableVehicles: 300 is out of range for u8 (0 to 255)",
/// );
/// # Ok::<(), savegate_core::Error>(())
/// ```
pub fn parse_record(schema: &Schema, json: &str) -> Result<Record, Error> {
    let object: &RawValue = serde_json::from_str(json).map_err(|error| syntax_error(&error))?;
    let document = Document {
        text: json,
        first_line: None,
    };
    document.row(schema, entries(object.get())?, object.get())
}

/// Parses well-formed JSON as one value.
pub(crate) fn parse_value(shape: &Shape, text: &str) -> Result<Value, Error> {
    let first_line = None;
    Document { text, first_line }.value(shape, text)
}

pub(super) fn syntax_error(error: &serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(cause, _)| cause);
    match error.classify() {
        Category::Io => Error::new(ErrorKind::Io, cause),
        _ => Error::new(ErrorKind::Syntax, format!("not JSON: {cause}")),
    }
}

/// Well-formed JSON text, and where it lies in the input.
pub(super) struct Document<'a> {
    pub(super) text: &'a str,
    pub(super) first_line: Option<u64>,
}

impl Document<'_> {
    /// Calls `each` with the record in the object `json`, or with every element if it is a buffer.
    pub(super) fn for_each_record<E: From<Error>>(
        &self,
        schema: &Schema,
        json: &str,
        mut each: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        let entries = entries(json).map_err(|error| self.locate(error, json))?;
        let Some(items) = buffer_in(&entries, schema) else {
            return each(self.row(schema, entries, json)?);
        };
        let items = array(items).map_err(|error| self.locate(error, items).in_field(ITEMS_KEY))?;
        items.iter().enumerate().try_for_each(|(index, item)| {
            let record = self::entries(item.get()).and_then(|it| self.record(schema, &it));
            each(record.map_err(|error| {
                self.locate(error, item.get())
                    .in_field(&format!("{ITEMS_KEY}[{index}]"))
            })?)
        })
    }

    fn row(
        &self,
        schema: &Schema,
        mut entries: Vec<Entry<'_>>,
        json: &str,
    ) -> Result<Record, Error> {
        let displaced = displaced_key(schema).unwrap_or_else(|| ENTITY_KEY.to_owned());
        if entries.iter().any(|(key, _)| *key == displaced) {
            entries.retain(|(key, _)| key != ENTITY_KEY);
            for (key, _) in entries.iter_mut().filter(|(key, _)| *key == displaced) {
                *key = ENTITY_KEY.into();
            }
        }
        self.record(schema, &entries)
            .map_err(|error| self.locate(error, json))
    }

    fn record(&self, schema: &Schema, entries: &[Entry<'_>]) -> Result<Record, Error> {
        let mut texts = vec![None; schema.members().len()];
        let mut stored_bytes = None;
        for (key, json) in entries {
            let cause = match schema.position(key) {
                None if key == BYTES_KEY && !texts.is_empty() => {
                    stored_bytes = scalar::quoted(json.get()).and_then(|it| hex::decode(it).ok());
                    match stored_bytes {
                        Some(_) => continue,
                        None => "is not a string of hex".to_owned(),
                    }
                }
                Some(index) if texts[index].replace(json.get()).is_none() => continue,
                Some(_) => "is given twice".to_owned(),
                None => format!(
                    "no such field{}",
                    did_you_mean(key, schema.members().iter().map(Member::name))
                ),
            };
            let error = Error::invalid_value(cause).in_field(&key.escape_debug().to_string());
            return Err(self.locate(error, json.get()));
        }
        let record = Record::try_from_fn(schema, |index, member| {
            let json = texts[index].ok_or_else(|| Error::invalid_value("is missing"))?;
            match member.shape() {
                Shape::List(cell) if member.is_grid() => self.grid(cell, json),
                shape => self.value(shape, json),
            }
            .map_err(|error| self.locate(error, json))
        })?;
        Ok(match stored_bytes {
            Some(bytes) => record.with_stored_bytes(bytes),
            None => record,
        })
    }

    fn value(&self, shape: &Shape, json: &str) -> Result<Value, Error> {
        Ok(match shape {
            Shape::Bool => Value::Bool(json.parse().map_err(|_| expected("true or false", json))?),
            Shape::BoolLanes(count) => self.items(&Shape::Bool, Some(*count), json)?,
            Shape::Int(integer) => Value::Int(scalar::integer(*integer, json)?),
            Shape::Enum(shape) => Value::Int(scalar::enumeration(shape, json)?),
            Shape::F32 => Value::F32(scalar::f32(json)?),
            Shape::F64 => Value::F64(scalar::f64(json)?),
            Shape::Entity if json == "null" => Value::Entity(Entity::NULL),
            Shape::Entity => {
                let number = scalar::without_zero_fraction(json)
                    .parse()
                    .map_err(|_| expected("null or an entity's number (i32)", json))?;
                Value::Entity(Entity::new(number))
            }
            Shape::Char => match scalar::string(json)? {
                text if text.units().len() == 1 => Value::String(text),
                _ => return Err(expected("a string of one UTF-16 code unit", json)),
            },
            Shape::String => Value::String(scalar::string(json)?),
            Shape::Hash => {
                let hash = scalar::quoted(json).and_then(|digits| Hash128::from_hex(&digits));
                Value::Hash(hash.ok_or_else(|| expected("32 hex digits", json))?)
            }
            Shape::Version => {
                let packed = scalar::integer(Integer::I64, json)?;
                let packed = packed
                    .try_into()
                    .map_err(|_| Integer::I64.out_of_range(&packed))?;
                Value::Version(Version::from_packed(packed))
            }
            Shape::Array(item, count) => self.items(item, Some(*count), json)?,
            Shape::List(item) => self.items(item, None, json)?,
            Shape::Record(schema) => Value::Record(self.record(schema, &entries(json)?)?),
        })
    }

    fn items(&self, shape: &Shape, count: Option<usize>, json: &str) -> Result<Value, Error> {
        let items = array(json)?;
        if let Some(count) = count.filter(|count| *count != items.len()) {
            return Err(expected(format_args!("an array of {count}"), json));
        }
        (items.into_iter().enumerate())
            .map(|(index, item)| self.item(shape, index, item))
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn grid(&self, cell: &Arc<Shape>, json: &str) -> Result<Value, Error> {
        let mut cells = Writer::new();
        for (index, item) in array(json)?.into_iter().enumerate() {
            cell.write(&self.item(cell, index, item)?, &mut cells)?;
        }
        Ok(Value::Grid(Grid::new(Arc::clone(cell), cells.into_bytes())))
    }

    fn item(&self, shape: &Shape, index: usize, item: &RawValue) -> Result<Value, Error> {
        (self.value(shape, item.get()))
            .map_err(|error| self.locate(error, item.get()).in_item(index))
    }

    /// Gives `error` the line on which `part`, a slice of the text, starts.
    fn locate(&self, error: Error, part: &str) -> Error {
        let Some(first_line) = self.first_line else {
            return error;
        };
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        error.on_line(first_line + self.text[..start].matches('\n').count() as u64)
    }
}

/// The elements, if the entries are those of a buffer. A type's one field may have that name too.
fn buffer_in<'a>(entries: &[Entry<'a>], schema: &Schema) -> Option<&'a str> {
    let mut fields = entries.iter().filter(|(key, _)| key != ENTITY_KEY);
    let (key, items) = fields.next().filter(|_| fields.next().is_none())?;
    let is_field = matches!(schema.members(), [only] if only.name() == ITEMS_KEY);
    (key == ITEMS_KEY && !is_field).then_some(items.get())
}

fn array(json: &str) -> Result<Vec<&RawValue>, Error> {
    serde_json::from_str(json).map_err(|_| expected("an array", json))
}

type Entry<'a> = (Cow<'a, str>, &'a RawValue);

/// An object's entries in order, with repeated keys kept so that they can be refused.
fn entries(json: &str) -> Result<Vec<Entry<'_>>, Error> {
    #[derive(Deserialize)]
    struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

    struct Entries;

    impl<'a> Visitor<'a> for Entries {
        type Value = Vec<Entry<'a>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut entries = Vec::new();
            while let Some((Key(key), value)) = map.next_entry()? {
                entries.push((key, value));
            }
            Ok(entries)
        }
    }

    serde_json::Deserializer::from_str(json)
        .deserialize_map(Entries)
        .map_err(|_| expected("an object", json))
}
