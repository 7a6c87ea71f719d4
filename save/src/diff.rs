//! How two saves differ in what they hold. No record is compared.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use savegate_core::TypeName;
use savegate_core::catalogue::{self, Entry};

use crate::inventory::Purpose;
use crate::{Error, ErrorKind, Kind, PrefabId, Prefabs, Save, Usage};

/// How two saves differ. Types and systems are listed with the largest change first.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Diff {
    /// The format tags.
    pub tags: Turnover<String>,
    /// The content that they need. It is compared only if both have metadata.
    pub content: Turnover<String>,
    /// Each mod that differs, with its versions in each save that lists it. This is `None` if a
    /// package has no metadata that can be read.
    pub mods: Option<BTreeMap<String, [Option<Vec<String>>; 2]>>,
    /// The assets, if both saves have a table of them.
    pub assets: Result<Option<Assets>, Error>,
    /// The component types.
    pub types: Vec<Change>,
    /// The systems.
    pub systems: Vec<Change>,
    /// The payloads of all blocks in each save, before compression.
    pub bytes: [u64; 2],
    /// The damage that was met in each save. If there is any, its sizes may be too low.
    pub faults: [Vec<Error>; 2],
}

/// What only the later save has of some set, and what only the earlier has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Turnover<T> {
    /// What only the later has, in order.
    pub came: Vec<T>,
    /// What only the earlier has, in order.
    pub went: Vec<T>,
}

impl<T: Ord + Clone> Turnover<T> {
    fn of(sides: [impl IntoIterator<Item = T>; 2]) -> Self {
        let [before, after] = sides.map(BTreeSet::from_iter);
        Self {
            came: after.difference(&before).cloned().collect(),
            went: before.difference(&after).cloned().collect(),
        }
    }
}

/// How two tables of assets differ.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assets {
    /// Those in use.
    pub live: Turnover<PrefabId>,
    /// Those that the game lacked.
    pub missing: Turnover<PrefabId>,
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

    /// How it is stored otherwise than before, if it is, in words.
    pub fn remark(&self) -> Option<String> {
        let kinds =
            (self.kinds()).map(|[before, after]| format!("kind `{before}` became `{after}`"));
        kinds.or_else(|| {
            let [before, after] = self.record_sizes()?;
            Some(format!("records of {before} bytes became {after}"))
        })
    }

    /// Whether only its amount differs. Any other change, however small, is a likelier reason why
    /// a city no longer loads.
    pub fn is_of_amount(&self) -> bool {
        self.before.is_some() && self.after.is_some() && self.remark().is_none()
    }

    /// Its kind in each save, if they differ.
    fn kinds(&self) -> Option<[Kind; 2]> {
        let kinds = [self.before?.kind?, self.after?.kind?];
        (kinds[0] != kinds[1]).then_some(kinds)
    }

    /// The size of its records in each save, if both are known and they differ.
    fn record_sizes(&self) -> Option<[u64; 2]> {
        let sizes = [self.before?.record_size?, self.after?.record_size?];
        (sizes[0] != sizes[1]).then_some(sizes)
    }
}

impl Save {
    /// What has changed from this save to `later`, on the threads of the current [`rayon`] pool.
    pub fn diff(&self, later: &Self) -> Diff {
        let saves = [self, later];
        let sides = saves.map(|save| save.measure(Purpose::Diff));
        let [before, after] = &sides;
        let metadata = saves.map(Self::metadata);
        let lacks_metadata = metadata.iter().flatten().any(|found| found.is_missing);
        // A bare stream does not say what it needs.
        let has_content = !lacks_metadata && metadata.iter().all(Option::is_some);
        let faults = |side: usize| {
            let obstacles = saves[side].obstacles().iter();
            let of_metadata = obstacles.filter(|fault| fault.kind() == ErrorKind::Metadata);
            (sides[side].faults.iter().chain(of_metadata))
                .cloned()
                .collect()
        };
        Diff {
            tags: Turnover::of(saves.map(|it| it.header().context().tags().map(str::to_owned))),
            content: Turnover::of(metadata.map(|found| {
                let found = found.filter(|_| has_content).into_iter();
                found.flat_map(|found| found.content_prerequisites.clone())
            })),
            mods: (!lacks_metadata).then(|| mods(saves)),
            assets: assets(saves),
            types: changes([&before.types, &after.types]),
            systems: changes([&before.systems, &after.systems]),
            bytes: (sides.each_ref()).map(|it| it.assemblies().iter().map(|it| it.bytes).sum()),
            faults: [0, 1].map(faults),
        }
    }
}

fn mods(saves: [&Save; 2]) -> BTreeMap<String, [Option<Vec<String>>; 2]> {
    let mut mods: BTreeMap<_, [Option<_>; 2]> = BTreeMap::new();
    for (side, save) in saves.into_iter().enumerate() {
        for used in save.mods() {
            mods.entry(used.name).or_default()[side] = Some(used.versions);
        }
    }
    mods.retain(|_, [before, after]| before != after);
    mods
}

fn assets([before, after]: [&Save; 2]) -> Result<Option<Assets>, Error> {
    let (Some(mut before), Some(mut after)) = (before.prefabs()?, after.prefabs()?) else {
        return Ok(None);
    };
    // Ids gained a hash after 1.4.2f1. If only one save has hashes, assets are compared by name.
    let has_hashes =
        |side: &Prefabs| (side.live.iter().chain(&side.missing)).any(|id| id.hash.is_some());
    if has_hashes(&before) != has_hashes(&after) {
        for side in [&mut before, &mut after] {
            for id in side.live.iter_mut().chain(&mut side.missing) {
                id.hash = None;
            }
        }
    }
    Ok(Some(Assets {
        live: Turnover::of([before.live, after.live]),
        missing: Turnover::of([before.missing, after.missing]),
    }))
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
