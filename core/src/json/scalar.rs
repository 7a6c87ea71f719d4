//! Numbers and strings from their JSON text.
//!
//! Each is parsed from the text itself, straight to its field's width: by way of an f64, some
//! decimals land on the wrong f32.

use std::fmt;
use std::num::IntErrorKind;

use serde::Deserializer as _;
use serde::de::Visitor;

use crate::error::Error;
use crate::suggest::did_you_mean;
use crate::value::{EnumShape, Integer};
use crate::wire::Utf16String;

pub(super) fn expected(what: impl fmt::Display, json: &str) -> Error {
    const SHOWN: usize = 40;
    let found: String = json
        .chars()
        .filter(|c| !c.is_control())
        .take(SHOWN)
        .collect();
    let more = if json.chars().count() > SHOWN {
        "..."
    } else {
        ""
    };
    Error::invalid_value(format!("expected {what}, found {found}{more}"))
}

/// The contents of a JSON string.
pub(super) fn quoted(json: &str) -> Option<String> {
    json.starts_with('"')
        .then(|| serde_json::from_str(json).ok())?
}

/// Spreadsheets and data frames write whole numbers as `374.0`.
pub(super) fn without_zero_fraction(number: &str) -> &str {
    match number.split_once('.') {
        Some((whole, zeros)) if zeros.bytes().all(|digit| digit == b'0') => whole,
        _ => number,
    }
}

pub(super) fn integer(integer: Integer, json: &str) -> Result<i128, Error> {
    // Many JSON writers cannot hold 64 bits in a number.
    let digits = quoted(json).filter(|_| integer.size() == 8);
    let digits = digits.as_deref().unwrap_or(json);
    match without_zero_fraction(digits).parse() {
        Ok(value) => integer.check(value),
        Err(error) => Err(match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => integer.out_of_range(&digits),
            _ => expected(format_args!("an integer ({integer})"), json),
        }),
    }
}

pub(super) fn enumeration(shape: &EnumShape, json: &str) -> Result<i128, Error> {
    let Some(names) = quoted(json) else {
        return integer(shape.integer(), json);
    };
    if shape.is_flags() {
        // .NET prints flags with commas between them.
        names
            .split(['|', ','])
            .try_fold(0, |bits, name| Ok(bits | member(shape, name.trim())?))
    } else {
        member(shape, names.trim())
    }
}

fn member(shape: &EnumShape, name: &str) -> Result<i128, Error> {
    if let Ok(number) = name.parse() {
        return shape.integer().check(number);
    }
    let found = shape.members().find(|(member, _)| *member == name);
    found.map(|(_, value)| value).ok_or_else(|| {
        let hint = did_you_mean(name, shape.members().map(|(name, _)| name));
        Error::invalid_value(format!("{} has no member {name:?}{hint}", shape.name()))
    })
}

macro_rules! float_parser {
    ($float:ident, $bits:ty) => {
        pub(super) fn $float(json: &str) -> Result<$float, Error> {
            let parsed = match quoted(json).as_deref() {
                Some("Infinity") => return Ok($float::INFINITY),
                Some("-Infinity") => return Ok($float::NEG_INFINITY),
                Some(text) => text
                    .strip_prefix("NaN(0x")
                    .and_then(|rest| <$bits>::from_str_radix(rest.strip_suffix(')')?, 16).ok())
                    .map($float::from_bits)
                    .filter(|value| value.is_nan()),
                None => json.parse().ok(),
            };
            match parsed {
                Some(value) if value.is_infinite() => Err(expected(
                    concat!("a number in range for ", stringify!($float)),
                    json,
                )),
                Some(value) => Ok(value),
                None => {
                    let nan = $float::NAN.to_bits();
                    let forms = format!(r#"a number, "Infinity", "-Infinity" or "NaN({nan:#x})""#);
                    Err(expected(forms, json))
                }
            }
        }
    };
}

float_parser!(f32, u32);
float_parser!(f64, u64);

pub(super) fn string(json: &str) -> Result<Utf16String, Error> {
    // Only when asked for bytes does `serde_json` let a lone surrogate through, as WTF-8.
    serde_json::Deserializer::from_str(json)
        .deserialize_bytes(Wtf8Visitor)
        .map_err(|_| expected("a string", json))
}

struct Wtf8Visitor;

impl Visitor<'_> for Wtf8Visitor {
    type Value = Utf16String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E: serde::de::Error>(self, bytes: &[u8]) -> Result<Utf16String, E> {
        let mut units = Vec::with_capacity(bytes.len());
        for character in bytes.chunk_by(|_, next| next.leading_ones() == 1) {
            match str::from_utf8(character) {
                Ok(text) => units.extend(text.encode_utf16()),
                // A surrogate has the same three bytes in WTF-8 as on the game's wire.
                Err(_) => units.push(
                    crate::wire::Reader::new(character)
                        .read_char()
                        .map_err(E::custom)?,
                ),
            }
        }
        Ok(units.into())
    }
}
