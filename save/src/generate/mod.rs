//! Generated cities, for samples, benchmarks and fuzzing. Each is well formed and none is playable.
//!
//! ```
//! use savegate_core::Registry;
//! use savegate_save::{Save, generate};
//!
//! let mut stream = Vec::new();
//! generate::town()?.write_stream(&mut stream)?;
//! assert!(Save::from_bytes(stream)?.verify(&Registry::built_in()).is_sound());
//! # Ok::<(), savegate_save::Error>(())
//! ```

mod census;
mod large;
mod series;
mod systems;
mod town;
mod varied;

use std::io::{Seek, Write};

pub use census::{PlannedColumn, REAL_ENTITIES, census};
pub use large::{city, city_with};
use savegate_core::catalogue::{self, Entry};
use savegate_core::{Build, Context, Record, Version, json};
use serde_json::Value as Json;
pub use systems::Maps;
pub use town::town;
pub use varied::{Entropy, Varied, varied};

use crate::{Builder, Contents, Error, Header, Kind, Metadata};

/// A generated city, ready to be written.
#[derive(Debug)]
pub struct City {
    builder: Builder,
    metadata: Metadata,
}

impl City {
    fn new(name: &str, mut header: Header) -> Self {
        // Generated values may be ones that the game would repair.
        header.context = header.context.as_stored();
        Self {
            builder: Builder::new(header),
            metadata: Metadata::new(Contents::Save, name),
        }
    }

    /// An empty city of the newest build whose layouts are known.
    fn current(name: &str) -> Self {
        let build = Build::at_or_before(Version::CURRENT).expect("`current` is a known build");
        Self::new(name, Header::of(build))
    }

    /// Writes it as a `.cok` package.
    pub fn write_package(&self, output: impl Write + Seek) -> Result<(), Error> {
        self.builder.write_package(&self.metadata, output)
    }

    /// Writes it as a bare entity stream.
    pub fn write_stream(&self, output: impl Write) -> Result<(), Error> {
        self.builder.write_stream(output)
    }
}

/// The game's type of this name below `Game`, such as `Net.Node`.
fn game_type(name: &str) -> &'static Entry {
    catalogue::entry(&format!("Game.{name}")).unwrap_or_else(|| panic!("no type is named {name}"))
}

/// The kind of column that the current build gives one of its types.
fn column_kind(entry: &'static Entry) -> Kind {
    let mut kind = Kind::of(entry.kind()).expect("entities can have the type");
    if entry.is_enableable() {
        kind = kind.enableable();
    }
    match entry.codec().filter_stride(&Context::current()) {
        Some(_) => kind.filtered(),
        None => kind,
    }
}

/// `record`, with the fields of this JSON object in place of its own.
fn with_fields(record: &Record, fields: &Json) -> Result<Record, Error> {
    fn overlay(own: &mut Json, new: &Json) {
        match new {
            Json::Null => {}
            Json::Object(fields) => {
                for (key, new) in fields {
                    overlay(&mut own[key], new);
                }
            }
            _ => new.clone_into(own),
        }
    }
    let mut all =
        serde_json::to_value(record).map_err(|error| Error::invalid_value(error.to_string()))?;
    overlay(&mut all, fields);
    Ok(json::parse_record(record.schema(), &all.to_string())?)
}
