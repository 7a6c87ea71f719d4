//! Finding a codec by name.

use std::fmt;
use std::sync::Arc;

use crate::catalogue::{self, Entry, Kind};
use crate::codec::{Codec, Named, TypeName, find_named};
use crate::error::Error;

/// The types that can be decoded.
#[derive(Clone, Default)]
pub struct Registry {
    /// Sorted by full name.
    types: Vec<Known>,
    /// The built-in types that have names and no records: tags, and those of unknown layout.
    named_only: Vec<Known>,
    /// The built-in systems.
    systems: Vec<Known>,
}

#[derive(Clone)]
enum Known {
    BuiltIn(&'static Entry),
    Inserted(Arc<dyn Codec>),
}

impl Known {
    fn codec(&self) -> &dyn Codec {
        match self {
            Self::BuiltIn(entry) => entry.codec(),
            Self::Inserted(codec) => &**codec,
        }
    }
}

impl Named for Known {
    /// Unlike [`codec`](Self::codec), this costs nothing the first time.
    fn name(&self) -> &TypeName {
        match self {
            Self::BuiltIn(entry) => entry.name(),
            Self::Inserted(codec) => codec.type_name(),
        }
    }

    fn has_precedence(&self) -> bool {
        match self {
            Self::BuiltIn(entry) => entry.has_precedence(),
            Self::Inserted(_) => true,
        }
    }
}

impl Registry {
    /// Every type and system of the game's [`catalogue`].
    pub fn built_in() -> Self {
        let has_records = |known: &Known| matches!(known, Known::BuiltIn(entry) if entry.kind() != Kind::Tag && entry.has_known_layout());
        let (types, named_only) = catalogue::entries()
            .iter()
            .map(Known::BuiltIn)
            .partition(has_records);
        let systems = catalogue::systems().iter().map(Known::BuiltIn).collect();
        Self {
            types,
            named_only,
            systems,
        }
    }

    /// Adds a type, in place of any that has the same full name.
    pub fn insert(&mut self, codec: impl Codec + 'static) {
        let name = codec.type_name().full();
        for built_in in [&mut self.named_only, &mut self.systems] {
            if let Ok(index) = position(built_in, name) {
                built_in.remove(index);
            }
        }
        match position(&self.types, name) {
            Ok(index) => self.types[index] = Known::Inserted(Arc::new(codec)),
            Err(index) => self.types.insert(index, Known::Inserted(Arc::new(codec))),
        }
    }

    /// Every type that has records, but for the built-in [systems](Self::systems), in
    /// the order of their full names.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &dyn Codec> {
        self.types.iter().map(Known::codec)
    }

    /// The built-in systems that no inserted type has replaced, in the order of their full names.
    pub fn systems(&self) -> impl ExactSizeIterator<Item = &dyn Codec> {
        self.systems.iter().map(Known::codec)
    }

    /// The system that a save means by `stored`: an inserted type, else a built-in system.
    pub fn find_stored_system(&self, stored: &TypeName) -> Option<&dyn Codec> {
        let inserted =
            find_stored(&self.types, stored).filter(|known| matches!(known, Known::Inserted(_)));
        inserted
            .or_else(|| find_stored(&self.systems, stored))
            .map(Known::codec)
    }

    /// The type with records that a save means by `stored`: that of exactly this name, else one
    /// that formerly had it.
    pub fn find_stored(&self, stored: &TypeName) -> Option<&dyn Codec> {
        find_stored(&self.types, stored).map(Known::codec)
    }

    /// The type, tag or system that a person means by `name`: a full, short or former name in any
    /// letter case, with or without an assembly. A near miss gets a suggestion.
    ///
    /// Of several with one short name, an inserted type or one with a
    /// [struct](crate::components) is meant. Any other tie is an error that lists them.
    pub fn find(&self, name: &str) -> Result<&dyn Codec, Error> {
        let wanted = TypeName::new(name);
        let bare = TypeName::new(wanted.full());
        let lists = [&self.types, &self.named_only, &self.systems];
        let exact = lists.iter().find_map(|list| find_stored(list, &bare));
        exact
            .map_or_else(|| find_named(&wanted, &lists.into_iter().flatten()), Ok)
            .map(Known::codec)
    }
}

fn position(sorted: &[Known], full_name: &str) -> Result<usize, usize> {
    sorted.binary_search_by(|known| known.name().full().cmp(full_name))
}

fn find_stored<'a>(sorted: &'a [Known], stored: &TypeName) -> Option<&'a Known> {
    let is_stored = |name: &TypeName| name.full() == stored.full() && name.shares_assembly(stored);
    let current = position(sorted, stored.full()).ok().map(|it| &sorted[it]);
    (current.filter(|known| is_stored(known.name())))
        .or_else(|| (sorted.iter()).find(|known| known.name().former().iter().any(is_stored)))
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.types.iter().map(|known| known.name().full()))
            .finish()
    }
}
