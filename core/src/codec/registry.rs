//! Finding a codec by name.

use std::sync::Arc;
use std::{fmt, slice};

use super::{Codec, TypeName};
use crate::suggest::did_you_mean;
use crate::{Error, ErrorKind, components};

/// The types that can be decoded.
#[derive(Clone, Default)]
pub struct Registry {
    /// Sorted by full name.
    codecs: Vec<Arc<dyn Codec>>,
}

impl Registry {
    /// The game's types that this crate declares.
    pub fn built_in() -> Self {
        let mut registry = Self::default();
        for declaration in components::declarations() {
            registry.insert(declaration);
        }
        registry
    }

    /// Adds a type, in place of any that has the same full name.
    pub fn insert(&mut self, codec: impl Codec + 'static) {
        match self.position(codec.type_name().full()) {
            Ok(index) => self.codecs[index] = Arc::new(codec),
            Err(index) => self.codecs.insert(index, Arc::new(codec)),
        }
    }

    /// Every type, in the order of their full names.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &dyn Codec> {
        self.codecs.iter().map(AsRef::as_ref)
    }

    /// The type that a save means by `stored`: that of exactly this name, else one that formerly
    /// had it.
    pub fn find_stored(&self, stored: &TypeName) -> Option<&dyn Codec> {
        let is_stored =
            |name: &TypeName| name.full() == stored.full() && name.shares_assembly(stored);
        let current = self
            .position(stored.full())
            .ok()
            .map(|index| &*self.codecs[index]);
        current
            .filter(|codec| is_stored(codec.type_name()))
            .or_else(|| {
                self.iter()
                    .find(|codec| codec.type_name().former().iter().any(is_stored))
            })
    }

    /// The type that a person means by `name`: a full, short or former name in any letter case,
    /// with or without an assembly. A near miss gets a suggestion.
    pub fn find(&self, name: &str) -> Result<&dyn Codec, Error> {
        let wanted = TypeName::new(name);
        if let Some(codec) = self.find_stored(&TypeName::new(wanted.full())) {
            return Ok(codec);
        }
        let is_wanted = |name: &str| name.eq_ignore_ascii_case(wanted.full());
        let matching = |names: fn(&TypeName) -> &[TypeName]| -> Vec<&dyn Codec> {
            self.iter()
                .filter(|codec| spellings(names(codec.type_name())).any(is_wanted))
                .collect()
        };
        let mut found = matching(slice::from_ref);
        if found.is_empty() {
            found = matching(TypeName::former);
        }
        let cause = match found[..] {
            [codec] => return Ok(codec),
            [] => {
                let known = self
                    .iter()
                    .flat_map(|codec| spellings(slice::from_ref(codec.type_name())));
                let mut hint = did_you_mean(wanted.full(), known);
                if hint.is_empty() {
                    hint = did_you_mean(
                        wanted.short(),
                        self.iter().map(|codec| codec.type_name().short()),
                    );
                }
                format!("no type is named {:?}{hint}", wanted.full())
            }
            _ => {
                let names: Vec<&str> = found.iter().map(|codec| codec.type_name().full()).collect();
                format!(
                    "{:?} could be {}; give the full name",
                    wanted.full(),
                    names.join(" or ")
                )
            }
        };
        Err(Error::new(ErrorKind::UnknownType, cause))
    }

    fn position(&self, full_name: &str) -> Result<usize, usize> {
        self.codecs
            .binary_search_by(|codec| codec.type_name().full().cmp(full_name))
    }
}

fn spellings(names: &[TypeName]) -> impl Iterator<Item = &str> {
    names.iter().flat_map(|name| [name.full(), name.short()])
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.iter().map(|codec| codec.type_name().full()))
            .finish()
    }
}
