//! What a type's records have in common, whichever values they were given.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::Wire;

use super::{Item, Provenance, Record, Scalar};

/// What a writer writes, as far as its records show.
pub(crate) struct Layout<'a> {
    /// What each slot that is a constant holds, unless that varies, as the size of a block may.
    constants: FxHashMap<Slot<'a>, Option<&'a Scalar>>,
    /// Each kind of value once, in the order in which they first appear.
    pub slots: Vec<Slot<'a>>,
    /// How many of them the first record has. Every release makes that one by the same recipe.
    in_first: usize,
    /// For each member that is an enum, what is written for each of the enum's members.
    pub enums: BTreeMap<&'a str, BTreeMap<&'a str, &'a Scalar>>,
}

/// One kind of value in a record.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Slot<'a> {
    pub wire: Wire,
    /// The member that it comes from, or for a value that comes from none the member before it.
    pub path: &'a str,
    /// 0 for a member's own value. Otherwise its place among the values that follow that member.
    pub gap: usize,
}

impl<'a> Layout<'a> {
    pub(crate) fn of(records: &'a [Record]) -> Self {
        let (mut slots, mut seen, mut in_first) = (Vec::new(), FxHashSet::default(), None);
        let mut constants = FxHashMap::default();
        let mut enums: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for Record { items, holds, .. } in records {
            slots.extend(Slot::of_each(items).filter(|slot| seen.insert(*slot)));
            in_first.get_or_insert(slots.len());
            for (slot, item) in Slot::of_each(items).zip(items) {
                if item.source == Provenance::Constant {
                    let value = constants.entry(slot).or_insert(Some(&item.value));
                    *value = value.filter(|known| **known == item.value);
                }
            }
            for held in holds.iter().filter(|held| held.is_one_name()) {
                let is_copy = |item: &&Item| item.source.copied() == Some(&held.path);
                if let Some(item) = items.iter().find(is_copy) {
                    let values = enums.entry(&*held.path).or_default();
                    values.insert(&*held.value, &item.value);
                }
            }
        }
        Self {
            constants,
            in_first: in_first.unwrap_or(0),
            slots,
            enums,
        }
    }

    /// The type's own version, and its place: the first small number among the constants that
    /// every record starts with. A large one before it is a marker.
    pub(crate) fn version(&self) -> Option<(usize, i128)> {
        let leading = self.slots.iter().map_while(|slot| {
            let bits = (*self.constants.get(slot)?)?.data().bits()?;
            slot.wire.is_integer().then(|| slot.wire.prim().int(bits))
        });
        (leading.enumerate()).find(|(_, number)| (0..0xffff).contains(number))
    }

    /// Whether no version has changed, be it the type's own or that of a type inside it.
    pub(crate) fn has_constants_of(&self, other: &Self) -> bool {
        let known = |layout: &Self| -> FxHashMap<_, _> {
            let constants = layout.constants.iter();
            constants
                .filter_map(|(slot, value)| Some((*slot, (*value)?)))
                .collect()
        };
        let (ours, theirs) = (known(self), known(other));
        self.version() == other.version()
            && (ours.iter())
                .all(|(slot, value)| theirs.get(slot).is_none_or(|other| other == value))
    }

    /// The paths of the members that are written, each once.
    pub(crate) fn members(&self) -> impl Iterator<Item = &'a str> {
        let own = self.slots.iter().filter(|slot| slot.gap == 0);
        own.map(|slot| slot.path)
    }

    /// How a member is written, if it is.
    pub(crate) fn wire_of(&self, path: &str) -> Option<Wire> {
        let mut own = self.slots.iter().filter(|slot| slot.gap == 0);
        own.find(|slot| slot.path == path).map(|slot| slot.wire)
    }

    /// Each member that has taken the place of one of `older`'s, with the name that it had there.
    pub(crate) fn renamed_since(&self, older: &Self) -> FxHashMap<&'a str, &'a str> {
        let mut retired = older.missing_from(self);
        let predecessor = |(previous, new): (Option<&str>, Slot<'a>)| {
            let is_in_its_place =
                |(before, old): &(_, Slot<'_>)| *before == previous && old.wire == new.wire;
            let (_, old) = retired.remove(retired.iter().position(is_in_its_place)?);
            Some((new.path, old.path))
        };
        self.missing_from(older)
            .into_iter()
            .filter_map(predecessor)
            .collect()
    }

    /// The members that `other` lacks, each after the last one before it that both have.
    fn missing_from(&self, other: &Self) -> Vec<(Option<&'a str>, Slot<'a>)> {
        let theirs: FxHashSet<_> = other.members().collect();
        let (mut missing, mut previous) = (Vec::new(), None);
        for &slot in self.slots.iter().filter(|slot| slot.gap == 0) {
            if theirs.contains(slot.path) {
                previous = Some(slot.path);
            } else {
                missing.push((previous, slot));
            }
        }
        missing
    }

    /// A member that is renamed is no change.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let renamed = self.renamed_since(other);
        let their_name = |path: &'a str| renamed.get(path).copied().unwrap_or(path);
        let translate = |slot: &Slot<'a>| Slot {
            path: their_name(slot.path),
            ..*slot
        };
        let slots: Vec<_> = self.slots.iter().map(translate).collect();
        let their_slots: FxHashSet<_> = other.slots.iter().collect();
        self.has_constants_of(other)
            && slots[..self.in_first] == other.slots[..other.in_first]
            && slots.iter().collect::<FxHashSet<_>>() == their_slots
            && self.enums.iter().all(|(path, values)| {
                (other.enums.get(their_name(path))).is_none_or(|theirs| agree(values, theirs))
            })
    }
}

impl<'a> Slot<'a> {
    /// The slot of each item of a record.
    pub(crate) fn of_each(items: &'a [Item]) -> impl Iterator<Item = Self> {
        /// A loop may write any number of values that come from no member.
        const WIDEST_GAP: usize = 4;
        items.iter().scan(("", 0), |(path, gap), item| {
            (*path, *gap) = match item.source.member() {
                Some(member) => (&**member, 0),
                None => (*path, WIDEST_GAP.min(*gap + 1)),
            };
            Some(Self {
                wire: item.wire,
                path,
                gap: *gap,
            })
        })
    }
}

/// Whether the keys that two maps share have the same values.
pub(super) fn agree<K: Ord, V: PartialEq>(ours: &BTreeMap<K, V>, theirs: &BTreeMap<K, V>) -> bool {
    (ours.iter()).all(|(key, value)| theirs.get(key).is_none_or(|other| other == value))
}
