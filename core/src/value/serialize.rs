//! Values for serde, in the forms that [`json`](crate::json) lists.

use std::fmt;

use serde::ser::{Error as _, SerializeMap};
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Record, Value};
use crate::wire::Utf16String;

/// The key of a record's [stored bytes](Record::stored_bytes). No C# field can have it.
pub(crate) const BYTES_KEY: &str = "$bytes";

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let length = self.values().len() + usize::from(self.stored_bytes().is_some());
        let mut map = serializer.serialize_map(Some(length))?;
        for (name, value) in self.fields() {
            map.serialize_entry(name, value)?;
        }
        if let Some(bytes) = self.stored_bytes() {
            map.serialize_entry(BYTES_KEY, &hex::encode(bytes))?;
        }
        map.end()
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Int(value) => match (i64::try_from(*value), u64::try_from(*value)) {
                (Ok(value), _) => serializer.serialize_i64(value),
                (_, Ok(value)) => serializer.serialize_u64(value),
                _ => serializer.serialize_i128(*value),
            },
            Self::F32(value) if value.is_finite() => serializer.serialize_f32(*value),
            Self::F64(value) if value.is_finite() => serializer.serialize_f64(*value),
            Self::F32(value) if value.is_nan() => {
                serializer.collect_str(&format_args!("NaN({:#010x})", value.to_bits()))
            }
            Self::F64(value) if value.is_nan() => {
                serializer.collect_str(&format_args!("NaN({:#018x})", value.to_bits()))
            }
            Self::F32(value) => serializer.serialize_str(infinity(value.is_sign_negative())),
            Self::F64(value) => serializer.serialize_str(infinity(value.is_sign_negative())),
            Self::Entity(entity) if entity.is_null() => serializer.serialize_none(),
            Self::Entity(entity) => serializer.serialize_some(&entity.number()),
            Self::String(text) => serialize_text(text, serializer),
            Self::Hash(hash) => serializer.collect_str(hash),
            Self::Version(version) => serializer.collect_str(&version.packed()),
            Self::List(items) => serializer.collect_seq(items),
            Self::Grid(grid) => grid.serialize(serializer),
            Self::Record(record) => record.serialize(serializer),
        }
    }
}

fn infinity(is_negative: bool) -> &'static str {
    if is_negative { "-Infinity" } else { "Infinity" }
}

/// serde has no string that can hold a lone surrogate, and `serde_json` leaves the controls above
/// U+007E for a terminal to obey. Text with either goes as JSON that is already escaped.
fn serialize_text<S: Serializer>(text: &Utf16String, serializer: S) -> Result<S::Ok, S::Error> {
    match String::from_utf16(text.units()) {
        Ok(text) if !text.contains(|c| ('\u{7f}'..='\u{9f}').contains(&c)) => {
            serializer.serialize_str(&text)
        }
        _ => RawValue::from_string(format!("{text:?}"))
            .map_err(S::Error::custom)?
            .serialize(serializer),
    }
}

/// Writes `value` as JSON on one line.
pub(crate) fn display_as_json(value: &impl Serialize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(&serde_json::to_string(value).map_err(|_| fmt::Error)?)
}
