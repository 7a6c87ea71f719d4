//! Values to JSON text.

use std::fmt::{self, Formatter, Write};
use std::io::Cursor;

use serde::Serialize;

use crate::{Record, Value};

pub(crate) fn write_record(record: &Record, f: &mut Formatter<'_>) -> fmt::Result {
    f.write_char('{')?;
    for (index, (name, value)) in record.fields().enumerate() {
        if index > 0 {
            f.write_char(',')?;
        }
        write_quoted(name.chars().map(Ok), f)?;
        f.write_char(':')?;
        write_value(value, f)?;
    }
    if let Some(bytes) = record.stored_bytes() {
        write!(f, ",\"{}\":\"{}\"", super::BYTES_KEY, hex::encode(bytes))?;
    }
    f.write_char('}')
}

pub(crate) fn write_value(value: &Value, f: &mut Formatter<'_>) -> fmt::Result {
    match value {
        Value::Bool(value) => write!(f, "{value}"),
        Value::Int(value) => write!(f, "{value}"),
        Value::F32(value) if value.is_nan() => write!(f, "\"NaN({:#010x})\"", value.to_bits()),
        Value::F64(value) if value.is_nan() => write!(f, "\"NaN({:#018x})\"", value.to_bits()),
        Value::F32(value) => write_number(*value, f),
        Value::F64(value) => write_number(*value, f),
        Value::Entity(entity) if entity.is_null() => f.write_str("null"),
        Value::Entity(entity) => write!(f, "{}", entity.number()),
        Value::String(text) => write_string(text.units(), f),
        Value::Hash(hash) => write!(f, "\"{hash}\""),
        Value::Version(version) => write!(f, "\"{}\"", version.packed()),
        Value::List(items) => {
            f.write_char('[')?;
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    f.write_char(',')?;
                }
                write_value(item, f)?;
            }
            f.write_char(']')
        }
        Value::Record(record) => write_record(record, f),
    }
}

fn write_number(value: impl Into<f64> + Serialize + Copy, f: &mut Formatter<'_>) -> fmt::Result {
    match value.into() {
        f64::INFINITY => f.write_str("\"Infinity\""),
        f64::NEG_INFINITY => f.write_str("\"-Infinity\""),
        // Of two shortest decimals this takes the even one, as .NET and Python do and `Debug` does not.
        _ => {
            let mut text = Cursor::new([0; 32]);
            serde_json::to_writer(&mut text, &value).map_err(|_| fmt::Error)?;
            let length = usize::try_from(text.position()).map_err(|_| fmt::Error)?;
            f.write_str(str::from_utf8(&text.get_ref()[..length]).map_err(|_| fmt::Error)?)
        }
    }
}

pub(crate) fn write_string(units: &[u16], f: &mut Formatter<'_>) -> fmt::Result {
    let characters = char::decode_utf16(units.iter().copied());
    write_quoted(
        characters.map(|result| result.map_err(|lone| lone.unpaired_surrogate())),
        f,
    )
}

/// `serde_json` has no way to write a lone surrogate, which is the `Err` here.
fn write_quoted(
    characters: impl Iterator<Item = Result<char, u16>>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    f.write_char('"')?;
    for character in characters {
        match character {
            Ok('"') => f.write_str("\\\""),
            Ok('\\') => f.write_str("\\\\"),
            Ok('\n') => f.write_str("\\n"),
            Ok(control) if control.is_control() => write!(f, "\\u{:04x}", u32::from(control)),
            Ok(character) => f.write_char(character),
            Err(surrogate) => write!(f, "\\u{surrogate:04x}"),
        }?;
    }
    f.write_char('"')
}
