//! Every component type that the game saves.
//!
//! [`Registry::built_in`](crate::Registry::built_in) has a codec for each. This module has what
//! else is known of them.
//!
//! ```
//! use savegate_core::catalogue::{self, Kind};
//!
//! let entry = catalogue::entry("Game.Zones.Cell").unwrap();
//! assert_eq!(entry.kind(), Kind::Buffer);
//! assert_eq!(entry.codec().schema().members()[0].name(), "m_State");
//! ```

mod conversions;
mod item;
mod line;
mod lower;
#[doc(hidden)]
pub mod outline;
mod prefab_id;
mod repairs;
mod shapes;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use item::Item;

use crate::codec::{Codec, Named, TypeName, find_named};
use crate::components;
use crate::engine::Declaration;
use crate::error::{Error, ErrorKind};
use crate::version::Version;

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries: Vec<Entry> = item::all().filter_map(Entry::new).collect();
    entries.sort_by(|a, b| a.name.full().cmp(b.name.full()));
    entries
});

/// Every type, in the order of their full names.
pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// The type of exactly this full name.
pub fn entry(full_name: &str) -> Option<&'static Entry> {
    let index = ENTRIES.binary_search_by(|entry| entry.name.full().cmp(full_name));
    Some(&ENTRIES[index.ok()?])
}

/// The declaration of the type that a person means by `name`, for a [`Batch`](crate::Batch).
pub fn declaration(name: &str) -> Result<&'static Declaration, Error> {
    let wanted = TypeName::new(name);
    let found = entry(wanted.full()).map_or_else(|| find_named(&wanted, &ENTRIES.iter()), Ok)?;
    found.declaration().ok_or_else(|| {
        let name = found.name.full();
        let cause = format!("{name} holds strings, so it can only be read as records");
        Error::new(ErrorKind::Unsupported, cause)
    })
}

/// What an entity has of a type in the newest build. A save's own type table decides for that save.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// One record.
    Component,
    /// Any number of records.
    Buffer,
    /// One record, which it shares with other entities.
    Shared,
    /// No data.
    Tag,
    /// Nothing: the type is part of other types or of systems.
    Nested,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Component => "component",
            Self::Buffer => "buffer",
            Self::Shared => "shared",
            Self::Tag => "tag",
            Self::Nested => "nested",
        })
    }
}

/// One of the game's types. Its layouts are worked out when they are first used.
pub struct Entry {
    name: TypeName,
    kind: Kind,
    item: Item,
    declaration: OnceLock<Box<Declaration>>,
    codec: OnceLock<Box<dyn Codec>>,
}

impl Entry {
    fn new(item: Item) -> Option<Self> {
        let kind = match item.keyword {
            "component" => Kind::Component,
            "buffer" => Kind::Buffer,
            "shared" => Kind::Shared,
            "tag" => Kind::Tag,
            "nested" => Kind::Nested,
            _ => return None,
        };
        let mut name = TypeName::of_game(item.namespace, item.name);
        if let Some(former) = item.attribute("formerly ") {
            name = name.formerly(&format!("Game.{former}, Game"));
        }
        Some(Self {
            name,
            kind,
            item,
            declaration: OnceLock::new(),
            codec: OnceLock::new(),
        })
    }

    /// The type's name, now and formerly.
    pub fn name(&self) -> &TypeName {
        &self.name
    }

    /// What an entity has of it.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether an entity can have it disabled, in the newest build.
    pub fn is_enableable(&self) -> bool {
        self.item.attribute("enableable").is_some()
    }

    /// The first known build to have it, unless the oldest does.
    pub fn first_build(&self) -> Option<Version> {
        self.item.attribute("since ")?.parse().ok()
    }

    /// The last known build to have it, unless the newest does.
    pub fn last_build(&self) -> Option<Version> {
        self.item.attribute("until ")?.parse().ok()
    }

    /// What its layouts do not show, such as a repair on load. Empty for most types.
    pub fn note(&self) -> String {
        self.item.comments().collect::<Vec<_>>().join(" ")
    }

    /// Its codec. That of a tag has no fields and reads no bytes.
    pub fn codec(&'static self) -> &'static dyn Codec {
        &**self.codec.get_or_init(|| match self.declaration() {
            Some(declaration) => Box::new(declaration),
            None => Box::new(prefab_id::PrefabId::new(self.name.clone())),
        })
    }

    fn declaration(&'static self) -> Option<&'static Declaration> {
        if self.item.attribute("in Rust").is_some() {
            return components::declaration(self.item.name);
        }
        Some(self.declaration.get_or_init(|| {
            let description = lower::describe(self.item)
                .unwrap_or_else(|cause| panic!("the catalogue's {}: {cause}", self.name.full()));
            Declaration::new(self.name.clone(), description).into()
        }))
    }
}

impl Named for Entry {
    fn name(&self) -> &TypeName {
        &self.name
    }

    /// Those that have a struct in [`components`] do.
    fn has_precedence(&self) -> bool {
        self.kind == Kind::Component && self.item.attribute("in Rust").is_some()
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name.full())
    }
}
