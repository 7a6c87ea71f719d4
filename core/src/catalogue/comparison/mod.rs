//! What a build's own source says, compared with the catalogue.

mod draft;
mod stored;

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Entry, entries, systems};
use crate::codec::{Codec, FromSource, Kind, TypeName};
use crate::version::{Context, Gate, Tag, Version};
use stored::Agreement;

/// A type that a build's source declares as saved.
#[derive(Clone, Copy)]
#[expect(missing_debug_implementations, reason = "a codec has no `Debug`")]
pub struct Declared<'a> {
    /// Its name, now and formerly.
    pub name: &'a TypeName,
    /// How it is stored.
    pub kind: Kind,
    /// Whether an entity can have it disabled.
    pub is_enableable: bool,
    /// Its reader, unless it is a tag or the reader is not in the source.
    pub codec: Option<&'a dyn Codec>,
}

/// How a build's source differs from the catalogue. Each list of types is in the order of their names.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The gates that only the source has, each as `NAME = PACKED "LABEL"`.
    pub new_gates: Vec<String>,
    /// The format tags that only the source has.
    pub new_tags: Vec<String>,
    /// The types that only the source has.
    pub came: Vec<Difference>,
    /// The types that only the catalogue has, in namespaces that the source has.
    pub went: Vec<Difference>,
    /// The types whose kind, name, filter or stored values differ.
    pub changed: Vec<Difference>,
    /// The types that could not be compared to their last byte, and agree as far as they could.
    pub not_compared: Vec<Difference>,
    /// The types that store the same values in every era. Conversions and repairs are not compared.
    pub same: Vec<String>,
    /// The catalogue's namespaces in which the source has no saved type.
    pub missing_namespaces: Vec<String>,
}

/// One type of a [`Comparison`].
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// Its full name.
    pub name: String,
    /// The first difference, or why there is no telling.
    pub reason: Option<String>,
    /// Its heading and lines in the catalogue's grammar, as far as they can be worked out.
    pub lines: Vec<String>,
}

/// Compares the types, gates and format tags that a build's source declares with the known ones.
pub fn compare(declared: &[Declared<'_>], gates: &[Gate], tags: &[Tag]) -> Comparison {
    let mut declared = declared.to_vec();
    declared.retain(|source| source.name.full().starts_with("Game."));
    declared.sort_by_key(|source| source.name.full());
    let newest = newest_context(gates, tags);
    let is_new = |gate: &&Gate| gate.name() != "current" && Gate::named(gate.name()).is_none();
    let new_tags = tags.iter().filter(|tag| Tag::named(tag.name()).is_none());
    let mut comparison = Comparison {
        new_gates: gates
            .iter()
            .filter(is_new)
            .copied()
            .map(draft::gate)
            .collect(),
        new_tags: new_tags.map(|tag| tag.name().to_owned()).collect(),
        ..Comparison::default()
    };

    let mut matched = BTreeSet::new();
    for source in &declared {
        let mut names = std::iter::once(source.name).chain(source.name.former());
        let entry = names.find_map(|name| super::entry(name.full()));
        matched.extend(entry.map(|entry| entry.name().full()));
        comparison.add(source, entry, &newest);
    }

    let namespaces: BTreeSet<&str> = declared
        .iter()
        .map(|source| namespace(source.name))
        .collect();
    let mut missing = BTreeSet::new();
    for entry in entries().iter().chain(systems()) {
        let is_expected = entry.first_build() <= Some(newest.version())
            && entry.last_build().is_none()
            && entry.gone_by().is_none_or(|build| build > newest.version());
        if !is_expected || matched.contains(entry.name().full()) {
            continue;
        }
        if namespaces.contains(namespace(entry.name())) {
            comparison.went.push(Difference {
                name: entry.name().full().to_owned(),
                reason: None,
                lines: vec![draft::heading(
                    entry.name(),
                    entry.kind(),
                    entry.is_enableable(),
                )],
            });
        } else {
            missing.insert(namespace(entry.name()).to_owned());
        }
    }
    comparison.went.sort_by(|a, b| a.name.cmp(&b.name));
    comparison.missing_namespaces = missing.into_iter().collect();
    comparison
}

impl Comparison {
    fn add(&mut self, source: &Declared<'_>, entry: Option<&'static Entry>, newest: &Context) {
        let name = source.name.full().to_owned();
        let difference = |reason, lines| Difference {
            name: name.clone(),
            reason,
            lines,
        };
        match entry.map(|entry| agreement(source, entry, newest)) {
            // A new part shows in the lines of the types that hold it.
            None if source.kind == Kind::Nested => {}
            None => self
                .came
                .push(difference(None, draft::lines(source, newest))),
            Some(Agreement::Same) => self.same.push(name),
            Some(Agreement::Differs(reason)) => {
                self.changed
                    .push(difference(Some(reason), draft::lines(source, newest)));
            }
            Some(Agreement::Unsure(reason)) => {
                self.not_compared.push(difference(Some(reason), Vec::new()));
            }
        }
    }
}

fn agreement(source: &Declared<'_>, entry: &'static Entry, newest: &Context) -> Agreement {
    let kind = |kind: Kind, is_enableable: bool| {
        format!("{}{kind}", if is_enableable { "enableable " } else { "" })
    };
    let (was, is) = (
        kind(entry.kind(), entry.is_enableable()),
        kind(source.kind, source.is_enableable),
    );
    if entry.name().full() != source.name.full() {
        return Agreement::Differs(format!("it was named {}", entry.name().full()));
    }
    if was != is {
        return Agreement::Differs(format!("its kind was {was}, and is {is}"));
    }
    if !entry.has_known_layout() {
        return Agreement::Differs("the catalogue has no layout for it".to_owned());
    }
    match source.codec {
        None if source.kind == Kind::Tag => Agreement::Same,
        None => Agreement::Unsure("its reader is not in the source".to_owned()),
        Some(codec) => match codec.source().and_then(FromSource::obstacle) {
            Some(obstacle) => Agreement::Unsure(obstacle.to_string()),
            None => stored::compare(entry.codec(), codec, newest),
        },
    }
}

/// The context of a save that the build writes.
fn newest_context(gates: &[Gate], tags: &[Tag]) -> Context {
    let versions = gates.iter().map(|gate| gate.version());
    let known = Context::at(versions.fold(Version::CURRENT, Version::max));
    let later = tags
        .iter()
        .map(|tag| tag.name())
        .filter(|tag| !known.has_tag(tag));
    Context::new(
        known.version(),
        known.tags().chain(later).map(str::to_owned),
    )
}

fn namespace(name: &TypeName) -> &str {
    name.full()
        .rsplit_once('.')
        .map_or("", |(namespace, _)| namespace)
}
