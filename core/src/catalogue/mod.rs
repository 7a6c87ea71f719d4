//! Every component type and system that the game saves.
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

mod comparison;
mod conversions;
#[cfg(feature = "components")]
#[rustfmt::skip]
#[path = "generated/loops.rs"]
mod loops;
#[cfg(test)]
mod generator;
mod item;
mod line;
mod lists;
mod lower;
#[doc(hidden)]
pub mod outline;
mod repairs;
mod shapes;
mod text_rules;

use std::fmt;
use std::sync::{LazyLock, OnceLock};

pub use comparison::{Comparison, Declared, Difference, compare};
use item::Item;
#[cfg(feature = "components")]
use loops::LOOPS;

pub use crate::codec::Kind;
use crate::codec::{Codec, Named, TypeName, find_named};
use crate::engine::Declaration;
use crate::error::{Error, ErrorKind};
use crate::version::Version;

#[cfg(not(feature = "components"))]
use crate::engine::loops::Loops;
#[cfg(not(feature = "components"))]
static LOOPS: Loops = Loops::NONE;

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| sorted(item::all()));
static SYSTEMS: LazyLock<Vec<Entry>> = LazyLock::new(|| sorted(item::systems()));

fn sorted(items: impl Iterator<Item = Item>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = items.filter_map(Entry::new).collect();
    entries.sort_by(|a, b| a.name.full().cmp(b.name.full()));
    entries
}

/// Every type but the systems, in the order of their full names.
pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// Every system that saves a block, in the order of their full names.
pub fn systems() -> &'static [Entry] {
    &SYSTEMS
}

/// The type or system of exactly this full name.
pub fn entry(full_name: &str) -> Option<&'static Entry> {
    let find = |sorted: &'static [Entry]| {
        let index = sorted.binary_search_by(|entry| entry.name.full().cmp(full_name));
        Some(&sorted[index.ok()?])
    };
    find(entries()).or_else(|| find(systems()))
}

/// The declaration of the type that a person means by `name`, for a [`Batch`](crate::Batch).
/// Systems and `PrefabID` have none.
pub fn declaration(name: &str) -> Result<&'static Declaration, Error> {
    let wanted = TypeName::new(name);
    let by_any_name = || find_named(&wanted, &entries().iter().chain(systems()));
    let found = entry(wanted.full()).map_or_else(by_any_name, Ok)?;
    let reason = match found.kind {
        _ if !found.declaration().is_variable() => return Ok(found.declaration()),
        _ if !found.has_known_layout() => "has no known layout",
        Kind::System => "is a system, so it can only be read as a record",
        _ => "holds strings, so it can only be read as records",
    };
    let cause = format!("{} {reason}", found.name.full());
    Err(Error::new(ErrorKind::Unsupported, cause))
}

/// The declaration behind one of the structs in `components`.
#[cfg(feature = "components")]
pub(crate) fn declaration_of_struct(full_name: &str) -> &'static Declaration {
    // A struct with no reader of its own, such as `Bounds1`, has no entry.
    static PLAIN_STRUCTS: LazyLock<Vec<(&str, Declaration)>> = LazyLock::new(|| {
        let items = item::all().filter(|item| item.keyword == "struct");
        (items.map(|item| (item.name, declare(item, TypeName::new(item.name), None)))).collect()
    });
    entry(full_name).map_or_else(
        || {
            let found = PLAIN_STRUCTS.iter().find(|(name, _)| *name == full_name);
            &found.expect("every struct comes from the catalogue").1
        },
        Entry::declaration,
    )
}

fn declare(item: Item, name: TypeName, kind: Option<Kind>) -> Declaration {
    let description = lower::describe(item)
        .unwrap_or_else(|cause| panic!("the catalogue's {}: {cause}", name.full()));
    Declaration::new(name, kind, description).with_loops(&LOOPS)
}

/// One of the game's types. Its layouts are worked out when they are first used.
pub struct Entry {
    name: TypeName,
    kind: Kind,
    item: Item,
    described: OnceLock<Box<Declaration>>,
    /// A reference to that, since it is the reference that is a [`Codec`].
    declaration: OnceLock<&'static Declaration>,
}

impl Entry {
    fn new(item: Item) -> Option<Self> {
        let kind = match item.keyword {
            "component" => Kind::Component,
            "buffer" => Kind::Buffer,
            "shared" => Kind::Shared,
            "tag" => Kind::Tag,
            "nested" => Kind::Nested,
            "system" => Kind::System,
            _ => return None,
        };
        let mut name = match kind {
            Kind::System => TypeName::of_game(&[item.name]),
            _ => TypeName::of_game(&[item.namespace, item.name]),
        };
        if let Some(former) = item.attribute("formerly ") {
            let root = if former.starts_with("Colossal.") {
                ""
            } else {
                "Game."
            };
            name = name.formerly(&format!("{root}{former}, Game"));
        }
        Some(Self {
            name,
            kind,
            item,
            declaration: OnceLock::new(),
            described: OnceLock::new(),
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

    /// A build later than the newest known one that is reported to lack it.
    pub fn gone_by(&self) -> Option<Version> {
        self.item.attribute("gone by ")?.parse().ok()
    }

    /// What its layouts do not show, such as a repair on load. Empty for most types.
    pub fn note(&self) -> String {
        self.item.comments().collect::<Vec<_>>().join(" ")
    }

    /// Whether anything is known of its bytes. If not, its codec refuses every record.
    pub fn has_known_layout(&self) -> bool {
        self.item.attribute("layout unknown").is_none()
    }

    /// Its codec. That of a tag has no fields and reads no bytes.
    pub fn codec(&'static self) -> &'static dyn Codec {
        self.declaration.get_or_init(|| self.declare())
    }

    fn declaration(&'static self) -> &'static Declaration {
        self.declaration.get_or_init(|| self.declare())
    }

    fn declare(&'static self) -> &'static Declaration {
        (self.described)
            .get_or_init(|| declare(self.item, self.name.clone(), Some(self.kind)).into())
    }
}

impl Named for Entry {
    fn name(&self) -> &TypeName {
        &self.name
    }

    fn has_precedence(&self) -> bool {
        self.item.attribute("keeps short name").is_some()
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.name.full())
    }
}
