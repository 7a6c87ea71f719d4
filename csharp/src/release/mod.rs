//! What an older release of a mod saves.

mod layout;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_core::Version;
use savegate_core::wire::{Utf16String, Writer};
use savegate_interpreter::{Data, Prim, Wire};

pub(crate) use layout::{Layout, Slot};

use crate::report::{Label, Location, Unread};
use crate::subject::Role;

/// An older release, whose saves the project being checked must still load.
#[derive(Debug, Clone)]
pub struct Release {
    pub(crate) name: String,
    /// The version of the game that it came out for, if that is known.
    pub(crate) game: Option<Version>,
    pub(crate) types: Vec<SavedType>,
    pub(crate) unread: Vec<Unread>,
    pub(crate) notes: Vec<String>,
    /// The way from the checked folder to the one that it was pinned in.
    pub(crate) folder: String,
}

impl Release {
    /// What findings call the release, and what its pin is named after.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// For one of [`pinned_for`](Self::pinned_for), the way from the project's folder to the one
    /// that it was pinned in, such as `..`. It is empty if they are the same.
    pub fn folder(&self) -> &str {
        &self.folder
    }

    /// What of it could not be read, and so may hide a type.
    pub fn unread(&self) -> &[Unread] {
        &self.unread
    }

    /// Whether it has no type that takes part in saving.
    pub fn is_empty(&self) -> bool {
        self.types.is_empty()
    }

    /// Says which version of the game it came out for. No save of it comes from an older game.
    #[must_use]
    pub fn for_game(mut self, version: Version) -> Self {
        self.game = Some(version);
        self
    }
}

/// For each array that an enum indexes, the position of each of that enum's members.
pub(crate) type EnumIndexes = BTreeMap<String, BTreeMap<String, usize>>;

/// One type as a release stores it. Nothing here needs that release's source.
#[derive(Debug, Clone)]
pub(crate) struct SavedType {
    /// As a save spells it, without the assembly: `Mod.Outer+Inner`.
    pub name: String,
    pub assembly: Option<String>,
    pub role: Role,
    pub is_enableable: bool,
    /// Of the filter that its column goes through, or 0.
    pub stride: usize,
    pub indexes: EnumIndexes,
    pub content: Content,
    /// Its declaration, if the source is at hand.
    pub location: Option<Location>,
}

#[derive(Debug, Clone)]
pub(crate) enum Content {
    Tag,
    /// A few records, which between them take every branch of the writer and every enum member.
    Records(Vec<Record>),
    /// Why the writer could not be run.
    Unknown(Label),
}

/// One instance, as it was saved.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Record {
    pub items: Vec<Item>,
    /// What its enums held, and those of its members that were packed together.
    pub holds: Vec<Held>,
    /// What the members held that no item is a copy of, such as a default that is left out, or a
    /// member inside JSON.
    pub implied: Vec<Held>,
}

impl Record {
    /// The members whose values are given by name, since the items alone do not tell them.
    pub(crate) fn described(&self) -> impl Iterator<Item = &Held> {
        self.holds.iter().chain(&self.implied)
    }
}

/// What a member held. Of a collection it is the first item.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Held {
    pub path: Arc<str>,
    /// A number, or the names of an enum's members with ` | ` between them.
    pub value: String,
}

impl Held {
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.value.split(" | ")
    }

    /// Whether it is an enum's, and no number.
    pub(crate) fn is_named(&self) -> bool {
        (self.value).starts_with(|first: char| first.is_alphabetic() || first == '_')
    }

    fn is_one_name(&self) -> bool {
        self.is_named() && self.names().count() == 1
    }
}

/// One value that was written. A record's bytes are its items' bytes.
#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub wire: Wire,
    pub value: Scalar,
    pub source: Provenance,
    /// The call that wrote it, if the source is at hand.
    pub location: Option<Location>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Scalar {
    /// As the interpreter holds a primitive. An entity is its position in the file.
    Bits(u64),
    Text(Arc<Utf16String>),
}

/// Where a written value comes from. A member is a path such as `m_Legs[].m_Span:x`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Provenance {
    /// The same in every record, as a version is.
    Constant,
    /// A member that is a plain number, and could have had any other without changing the layout.
    Number(Arc<str>),
    /// Any other member, as it is or cast.
    Member(Arc<str>),
    /// Worked out from this one member.
    Derived(Arc<str>),
    /// Worked out from several members, or from something that is not known.
    Computed,
}

impl SavedType {
    /// Its full name in C#.
    pub(crate) fn full_name(&self) -> String {
        self.name.replace('+', ".")
    }

    pub(crate) fn records(&self) -> &[Record] {
        match &self.content {
            Content::Records(records) => records,
            _ => &[],
        }
    }

    /// The names of the members that it saves, in the order in which they first appear.
    pub(crate) fn members(&self) -> Vec<&str> {
        member_names(self.records().iter().flat_map(|record| {
            let written = record.items.iter().filter_map(|item| item.source.member());
            let held = record.described();
            written
                .chain(held.map(|held| &held.path))
                .map(|path| &**path)
        }))
    }

    /// Whether a member is saved only as a part of some text such as JSON, or of that text's bytes.
    pub(crate) fn is_inside_text(&self, name: &str) -> bool {
        /// Fewer bytes are more likely to be flags that were packed.
        const SHORTEST_TEXT: usize = 16;
        let has_text = |record: &Record| {
            let composed = (record.items.iter()).filter(|item| {
                item.source.copied().is_none() && item.source != Provenance::Constant
            });
            let size = |item: &Item| match item.wire {
                Wire::Text => SHORTEST_TEXT,
                Wire::Prim(Prim::U8) => 1,
                _ => 0,
            };
            composed.map(size).sum::<usize>() >= SHORTEST_TEXT
        };
        let items = self.records().iter().flat_map(|record| &record.items);
        let mut copied = items.filter_map(|item| item.source.copied());
        self.records().iter().any(has_text) && !copied.any(|path| member_name(path) == name)
    }

    /// Marks its places as lying in that release's source.
    pub(crate) fn move_into_release(&mut self, release: &str) {
        let mark = |location: &mut Location| *location = location.clone().in_release(release);
        self.location.iter_mut().for_each(mark);
        match &mut self.content {
            Content::Tag => {}
            Content::Unknown(why) => mark(&mut why.location),
            Content::Records(records) => {
                let items = records.iter_mut().flat_map(|record| &mut record.items);
                items.flat_map(|item| &mut item.location).for_each(mark);
            }
        }
    }

    /// Whether two releases save it in the same way, as far as their records show.
    pub(crate) fn has_layout_of(&self, other: &Self) -> Option<bool> {
        let is_same_kind = (self.role, self.is_enableable, self.stride)
            == (other.role, other.is_enableable, other.stride);
        let is_same_content = match (&self.content, &other.content) {
            (Content::Unknown(_), _) | (_, Content::Unknown(_)) => return None,
            (Content::Records(ours), Content::Records(theirs)) => {
                Layout::of(ours).is_like(&Layout::of(theirs))
            }
            (ours, theirs) => matches!((ours, theirs), (Content::Tag, Content::Tag)),
        };
        let is_indexed_alike = self.indexes.iter().all(|(array, positions)| {
            (other.indexes.get(array)).is_none_or(|theirs| layout::agree(positions, theirs))
        });
        Some(is_same_kind && is_same_content && is_indexed_alike)
    }
}

/// A path without its lanes.
fn member_name(path: &str) -> &str {
    path.split(':').next().unwrap_or(path)
}

/// The innermost member of a path, such as `m_Span` of `m_Legs[].m_Span`.
pub(crate) fn leaf_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}

/// The members that some paths lie in, each once, without those that only hold others.
pub(crate) fn member_names<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = FxHashSet::default();
    let mut names: Vec<_> = (paths.map(member_name).filter(|name| seen.insert(*name))).collect();
    let holders: FxHashSet<_> = (names.iter())
        .flat_map(|&name| {
            name.match_indices(['[', '.'])
                .map(move |(end, _)| &name[..end])
        })
        .collect();
    names.retain(|name| !holders.contains(name));
    names
}

impl Provenance {
    /// The member that the value is no more than a copy or a cast of.
    pub(crate) fn copied(&self) -> Option<&Arc<str>> {
        match self {
            Self::Number(path) | Self::Member(path) => Some(path),
            _ => None,
        }
    }

    /// The one member that the value comes from.
    pub(crate) fn member(&self) -> Option<&Arc<str>> {
        match self {
            Self::Derived(path) => Some(path),
            _ => self.copied(),
        }
    }
}

impl Scalar {
    pub(crate) fn of(data: &Data) -> Option<Self> {
        match data {
            Data::Text(text) => Some(Self::Text(Arc::clone(text))),
            _ => data.bits().map(Self::Bits),
        }
    }

    pub(crate) fn data(&self) -> Data {
        match self {
            Self::Bits(bits) => Data::Bits(*bits),
            Self::Text(text) => Data::Text(Arc::clone(text)),
        }
    }
}

/// Wherever they were written.
impl PartialEq for Item {
    fn eq(&self, other: &Self) -> bool {
        (self.wire, &self.value, &self.source) == (other.wire, &other.value, &other.source)
    }
}

impl Item {
    /// The value as a person would write it.
    pub(crate) fn show(&self) -> String {
        self.wire.show(&self.value.data())
    }
}

/// A record's bytes, and where each item starts.
pub(crate) fn encode(items: &[Item]) -> (Vec<u8>, Vec<usize>) {
    let mut writer = Writer::new();
    let mut write = |item: &Item| {
        let offset = writer.as_bytes().len();
        // Only a string of more than 2^31 characters is refused, and none is that long.
        let _ = item.wire.encode(&item.value.data(), &mut writer);
        offset
    };
    let offsets = items.iter().map(&mut write).collect();
    (writer.into_bytes(), offsets)
}
