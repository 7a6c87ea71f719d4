//! A pin's text as a release.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use savegate_core::wire::Reader;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{file, migrate};
use crate::error::{Error, ErrorKind};
use crate::release::{Content, EnumIndexes, Held, Item, Record, Release, SavedType, Scalar};
use crate::report::{Location, Unread};

/// All that every format is sure to have.
#[derive(Deserialize)]
struct Head {
    format: u64,
}

#[derive(Deserialize)]
struct Pin<'a> {
    checksum: String,
    game: Option<String>,
    #[serde(borrow)]
    types: Vec<Type<'a>>,
    #[serde(default)]
    unread: Vec<String>,
}

#[derive(Deserialize)]
struct Type<'a> {
    /// Kept as it stands, for findings to point at.
    #[serde(borrow)]
    name: &'a RawValue,
    assembly: Option<String>,
    kind: String,
    #[serde(default)]
    enableable: bool,
    #[serde(default)]
    stride: usize,
    #[serde(default)]
    tag: bool,
    #[serde(default)]
    indexes: EnumIndexes,
    not_pinned: Option<String>,
    vectors: Option<Vec<Vector>>,
}

#[derive(Deserialize)]
struct Vector {
    writes: Vec<Writes>,
    records: Vec<StoredRecord>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Writes {
    One(String),
    Loop { times: usize, each: Vec<String> },
}

#[derive(Deserialize)]
struct StoredRecord {
    #[serde(default)]
    holds: BTreeMap<String, String>,
    #[serde(default)]
    implied: BTreeMap<String, String>,
    hex: String,
}

/// The pin's format, and what it holds. `path` is what findings call its file.
pub(super) fn pin(name: String, path: &str, text: &str) -> Result<(u64, Release), Error> {
    let Head { format } = serde_json::from_str(text).map_err(damaged)?;
    match format {
        0 => return Err(damaged("there is no format 0")),
        format if format > file::FORMAT => {
            let cause = format!(
                "the pin has format {format}, and this savegate reads up to {}; update it",
                file::FORMAT
            );
            return Err(Error::new(ErrorKind::NewerFormat, cause));
        }
        _ => {}
    }
    let text: Arc<str> = text.into();
    let pin: Pin<'_> = serde_json::from_str(&text).map_err(damaged)?;
    if pin.checksum != migrate::checksum(format, serde_json::from_str(&text).map_err(damaged)?) {
        return Err(damaged("it does not match its checksum"));
    }
    let saved = |entry: Type<'_>| {
        let start = entry.name.get().as_ptr().addr() - text.as_ptr().addr();
        let location = Location::new(path, &text, start..start + entry.name.get().len());
        entry.into_saved(location)
    };
    let release = Release {
        name,
        game: (pin.game.map(|game| game.parse()).transpose()).map_err(damaged)?,
        types: pin.types.into_iter().map(saved).collect::<Result<_, _>>()?,
        unread: (pin.unread.iter())
            .map(|what| Unread::new(format!("it was pinned in part: {what}")))
            .collect(),
        folder: String::new(),
        notes: Vec::new(),
    };
    Ok((format, release))
}

impl Type<'_> {
    fn into_saved(self, location: Location) -> Result<SavedType, Error> {
        let name: String = serde_json::from_str(self.name.get()).map_err(damaged)?;
        let refuse = |what: &str| damaged(format!("{name} has {what}"));
        let content = match (self.tag, self.not_pinned, self.vectors) {
            (true, None, None) => Content::Tag,
            (false, Some(text), None) => Content::Unknown(location.labelled(text)),
            (false, None, Some(vectors)) => {
                let records = vectors.iter().flat_map(|vector| {
                    vector
                        .records
                        .iter()
                        .map(|stored| record(&vector.writes, stored))
                });
                Content::Records(
                    records
                        .collect::<Option<_>>()
                        .ok_or_else(|| refuse("a record that does not fit its writes"))?,
                )
            }
            _ => {
                return Err(refuse(
                    "not exactly one of `tag`, `not_pinned` and `vectors`",
                ));
            }
        };
        Ok(SavedType {
            role: file::parse_kind(&self.kind).ok_or_else(|| refuse("an unknown kind"))?,
            name,
            assembly: self.assembly,
            is_enableable: self.enableable,
            stride: self.stride,
            indexes: self.indexes,
            content,
            location: Some(location),
        })
    }
}

/// Every write takes a byte or more, so no number of turns can outrun the record.
fn record(writes: &[Writes], stored: &StoredRecord) -> Option<Record> {
    let bytes = hex::decode(stored.hex.replace(' ', "")).ok()?;
    let (mut reader, mut items) = (Reader::new(&bytes), Vec::new());
    for stretch in writes {
        let (times, turn) = match stretch {
            Writes::One(write) => (1, std::slice::from_ref(write)),
            Writes::Loop { times, each } => (*times, &each[..]),
        };
        let turn: Vec<_> = turn
            .iter()
            .map(|write| file::parse_write(write))
            .collect::<Option<_>>()?;
        for (wire, source) in turn.iter().cycle().take(times.checked_mul(turn.len())?) {
            let value = Scalar::of(&wire.decode(&mut reader).ok()?)?;
            items.push(Item {
                wire: *wire,
                value,
                source: source.clone(),
                location: None,
            });
        }
    }
    let held = |(path, value): (&String, &String)| Held {
        path: path.as_str().into(),
        value: value.clone(),
    };
    reader.is_empty().then(|| Record {
        items,
        holds: stored.holds.iter().map(held).collect(),
        implied: stored.implied.iter().map(held).collect(),
    })
}

fn damaged(cause: impl Display) -> Error {
    let advice = "restore it from version control, or pin that release again";
    Error::new(
        ErrorKind::Damaged,
        format!("the pin is damaged ({cause}); {advice}"),
    )
}
