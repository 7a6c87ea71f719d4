//! How two saves differ in what they hold. No record is compared.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use savegate_core::TypeName;
use savegate_core::catalogue::{self, Entry};

use crate::inventory::Purpose;
use crate::{Error, Kind, Save, Usage};

/// The types and systems in which two saves differ, each list with the largest change first.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Diff {
    /// The component types.
    pub types: Vec<Change>,
    /// The systems.
    pub systems: Vec<Change>,
    /// The payloads of all blocks in each save, before compression.
    pub bytes: [u64; 2],
    /// The damage that was met in each save. If there is any, its sizes may be too low.
    pub faults: [Vec<Error>; 2],
}

/// One type or system that differs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// Its current name, whichever name the saves have for it.
    pub name: TypeName,
    /// What the first save has of it, unless that does not list it.
    pub before: Option<Amount>,
    /// The same for the second.
    pub after: Option<Amount>,
}

/// How much a save has of one type or system.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// The payloads of its blocks, before compression.
    pub bytes: u64,
    /// How many entities have it.
    pub entities: u64,
    /// How its columns are stored, or `None` for a system.
    pub kind: Option<Kind>,
    /// For a mod's type, the bytes that each record takes, if one size fills all its columns.
    pub record_size: Option<u64>,
}

impl Change {
    /// `came`, `went`, `grew`, `shrank` or, if only its kind or its record differs, `changed`. Bytes
    /// decide, and then entities.
    pub fn verb(&self) -> &'static str {
        match (self.before, self.after) {
            (None, _) => "came",
            (_, None) => "went",
            (Some(before), Some(after)) => {
                match (after.bytes, after.entities).cmp(&(before.bytes, before.entities)) {
                    Ordering::Greater => "grew",
                    Ordering::Less => "shrank",
                    Ordering::Equal => "changed",
                }
            }
        }
    }

    /// Its kind in each save, if they differ.
    pub fn kinds(&self) -> Option<[Kind; 2]> {
        let kinds = [self.before?.kind?, self.after?.kind?];
        (kinds[0] != kinds[1]).then_some(kinds)
    }

    /// The size of its records in each save, if both are known and they differ.
    pub fn record_sizes(&self) -> Option<[u64; 2]> {
        let sizes = [self.before?.record_size?, self.after?.record_size?];
        (sizes[0] != sizes[1]).then_some(sizes)
    }
}

impl Save {
    /// What has changed from this save to `later`, on the threads of the current [`rayon`] pool.
    pub fn diff(&self, later: &Self) -> Diff {
        let sides = [self, later].map(|save| save.measure(Purpose::Diff));
        let [before, after] = &sides;
        Diff {
            types: changes([&before.types, &after.types]),
            systems: changes([&before.systems, &after.systems]),
            bytes: (sides.each_ref()).map(|it| it.assemblies().iter().map(|it| it.bytes).sum()),
            faults: sides.map(|inventory| inventory.faults),
        }
    }
}

fn changes(sides: [&[Usage<'_>]; 2]) -> Vec<Change> {
    let mut by_name: BTreeMap<_, [Option<Amount>; 2]> = BTreeMap::new();
    for (side, usages) in sides.into_iter().enumerate() {
        for usage in usages {
            let name = usage.stored.name();
            let key = format!(
                "{}, {}",
                current_name(name),
                name.assembly().unwrap_or_default()
            );
            let amount = by_name.entry(key).or_default()[side].get_or_insert_default();
            amount.bytes += usage.bytes;
            amount.entities += usage.entities;
            (amount.kind, amount.record_size) = (usage.stored.kind(), usage.record_size);
        }
    }
    let mut changes: Vec<Change> = (by_name.into_iter())
        .filter(|(_, [before, after])| before != after)
        .map(|(name, [before, after])| Change {
            name: TypeName::new(&name),
            before,
            after,
        })
        .collect();
    changes.sort_by_key(|change| {
        let [before, after] = [change.before, change.after].map(Option::unwrap_or_default);
        let entities = before.entities.abs_diff(after.entities);
        Reverse((before.bytes.abs_diff(after.bytes), entities))
    });
    changes
}

fn current_name(stored: &TypeName) -> &str {
    if stored.assembly() != Some("Game") {
        return stored.full();
    }
    let formerly = |name: &&TypeName| name.former().iter().any(|it| it.full() == stored.full());
    let renamed = catalogue::entries()
        .iter()
        .chain(catalogue::systems())
        .map(Entry::name)
        .find(formerly);
    renamed.unwrap_or(stored).full()
}
