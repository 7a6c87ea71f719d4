//! JSON text to records, guided by a schema.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::scalar::{self, expected};
use crate::suggest::did_you_mean;
use crate::wire::Hash128;
use crate::{Entity, Error, ErrorKind, Integer, Member, Record, Schema, Shape, Value, Version};

/// The key under which an exported row gives its entity's index.
const ROW_KEY: &str = "entity";
/// The key of a field named [`ROW_KEY`] in such a row.
const DISPLACED_KEY: &str = "entity_";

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
    Document {
        text: json,
        first_line: None,
    }
    .row(schema, object.get())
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
    pub(super) fn row(&self, schema: &Schema, json: &str) -> Result<Record, Error> {
        let record = entries(json).and_then(|mut entries| {
            let has_field = |name| schema.position(name).is_some();
            let is_displaced = has_field(ROW_KEY)
                && !has_field(DISPLACED_KEY)
                && entries.iter().any(|(key, _)| key == DISPLACED_KEY);
            if is_displaced || !has_field(ROW_KEY) {
                entries.retain(|(key, _)| key != ROW_KEY);
            }
            for (key, _) in entries
                .iter_mut()
                .filter(|(key, _)| is_displaced && key == DISPLACED_KEY)
            {
                *key = ROW_KEY.into();
            }
            self.record(schema, &entries)
        });
        record.map_err(|error| self.locate(error, json))
    }

    fn record(&self, schema: &Schema, entries: &[Entry<'_>]) -> Result<Record, Error> {
        let mut texts = vec![None; schema.members().len()];
        for (key, json) in entries {
            let cause = match schema.position(key) {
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
        Record::try_from_fn(schema, |index, member| {
            let json = texts[index].ok_or_else(|| Error::invalid_value("is missing"))?;
            self.value(member.shape(), json)
                .map_err(|error| self.locate(error, json))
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
                let number = json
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
        let items: Vec<&RawValue> =
            serde_json::from_str(json).map_err(|_| expected("an array", json))?;
        if let Some(count) = count.filter(|count| *count != items.len()) {
            return Err(expected(format_args!("an array of {count}"), json));
        }
        let parse = |(index, item): (usize, &RawValue)| {
            self.value(shape, item.get()).map_err(|error| {
                self.locate(error, item.get())
                    .in_field(&format!("[{index}]"))
            })
        };
        items
            .into_iter()
            .enumerate()
            .map(parse)
            .collect::<Result<_, _>>()
            .map(Value::List)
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
