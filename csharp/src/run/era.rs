//! The layouts that a reader tells apart: by its own version, the game's gates, and format tags.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use savegate_core::Context;
use savegate_interpreter::machine::{Data, Origin};
use savegate_interpreter::model::Wire;

use super::{Load, Runner, Trial};
use crate::release::Source;

/// The game that wrote a save.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Game {
    /// Packed. Any but the newest has no format tags.
    pub version: i64,
    pub missing_tags: Vec<String>,
    /// Exactly the tags of a real save, in place of the rule above.
    pub listed_tags: Option<Vec<String>>,
}

impl Game {
    /// Has every gate and every tag, known or not.
    pub(crate) const NEWEST: Self = Self {
        version: i64::MAX,
        missing_tags: Vec::new(),
        listed_tags: None,
    };

    /// The game that wrote a real save.
    pub(crate) fn of(context: &Context) -> Self {
        Self {
            version: context.version().packed(),
            missing_tags: Vec::new(),
            listed_tags: Some(context.tags().map(str::to_owned).collect()),
        }
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        match &self.listed_tags {
            Some(tags) => tags.iter().any(|tag| tag == name),
            None => {
                self.version == i64::MAX && !self.missing_tags.iter().any(|missing| missing == name)
            }
        }
    }
}

/// When a record was written.
#[derive(Debug, Clone)]
pub(crate) struct Era {
    pub game: Game,
    /// What the writer of that time put at each of these reads, by the key of its site.
    pub constants: Vec<(u64, Data)>,
    /// The type's own version, if it is not today's.
    pub version: Option<i128>,
}

impl Era {
    /// Such as `version 2`.
    pub(crate) fn name(&self) -> String {
        match (self.version, self.game.missing_tags.last()) {
            (Some(version), _) => format!("version {version}"),
            (_, Some(tag)) => format!("a game without the tag {tag}"),
            _ => format!(
                "game version {}",
                savegate_core::Version::from_packed(self.game.version)
            ),
        }
    }
}

/// What makes one era differ from another.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Change {
    Gate(i64),
    Tag(String),
    Own {
        call: u64,
        wire: Wire,
        version: i128,
    },
}

impl Runner<'_> {
    /// Each older game that the reader tells apart.
    pub(crate) fn older_games(&self) -> Vec<Game> {
        let eras = self.older_eras(&self.trial(super::sample::Sample::first(), &[]));
        eras.into_iter()
            .filter(|(era, _)| era.version.is_none())
            .map(|(era, _)| era.game)
            .collect()
    }

    /// Each older layout that the reader knows, with a load of made-up values in it.
    pub(crate) fn older_eras(&self, newest: &Trial) -> Vec<(Era, Load)> {
        const MOST_RUNS: usize = 200;
        const MOST_READS: usize = 1 << 20;
        let reads = newest
            .load
            .iter()
            .flat_map(|load| load.reads.iter().enumerate());
        let is_constant = |read| {
            newest
                .write_for(read)
                .is_some_and(|write| newest.save.items[write].source == Source::Constant)
        };
        let mut calls = FxHashSet::default();
        let constants = reads
            .filter(|(index, read)| is_constant(*index) && calls.insert(read.site.key))
            .map(|(_, read)| (read.site.key, read.data.clone()));
        let today = Era {
            game: Game::NEWEST,
            constants: constants.collect(),
            version: None,
        };

        let (mut queue, mut eras) = (VecDeque::from([today.clone()]), Vec::new());
        let (mut changes, mut layouts, mut work) = (FxHashSet::default(), FxHashSet::default(), 0);
        for run in 0..MOST_RUNS {
            let Some(era) = queue.pop_front().filter(|_| work < MOST_READS) else {
                break;
            };
            let load = self.load_invented(&era);
            work += load.reads.len();
            let untried = changes_seen(&load, &today)
                .into_iter()
                .filter(|change| changes.insert(change.clone()));
            queue.extend(untried.map(|change| era.with(change)));
            let layout: Vec<_> = load.reads.iter().map(|read| read.site.key).collect();
            if layouts.insert((layout, load.stop.as_ref().map(|stop| stop.span))) && run > 0 {
                eras.push((era, load));
            }
        }
        eras
    }
}

impl Era {
    fn with(&self, change: Change) -> Self {
        let mut era = self.clone();
        match change {
            Change::Gate(version) => {
                era.game = Game {
                    version,
                    missing_tags: Vec::new(),
                    listed_tags: None,
                }
            }
            Change::Tag(name) => era.game.missing_tags.push(name),
            Change::Own {
                call,
                wire,
                version,
            } => {
                era.constants
                    .insert(0, (call, Data::Bits(wire.prim().of_int(version))));
                era.version = Some(version);
            }
        }
        era
    }
}

fn changes_seen(load: &Load, today: &Era) -> Vec<Change> {
    let mut changes: Vec<_> = load.tags.iter().cloned().map(Change::Tag).collect();
    for comparison in &load.trace.comparisons {
        let Some(bits) = comparison.constant.bits() else {
            continue;
        };
        if comparison.origin == Origin::GAME {
            let gate = bits.cast_signed();
            changes.extend([gate, gate.saturating_sub(1)].map(Change::Gate));
        } else if let Some(read) = comparison
            .origin
            .copy_of()
            .and_then(|read| load.reads.get(read))
            && let Some(wire) = read.wire.filter(|wire| wire.is_integer())
            && let Some((call, Data::Bits(current))) = today
                .constants
                .iter()
                .find(|(call, _)| *call == read.site.key)
        {
            let compared = comparison.prim.unwrap_or(wire.prim()).int(bits);
            let versions = older_versions(wire.prim().int(*current), compared);
            changes.extend(versions.into_iter().map(|version| Change::Own {
                call: *call,
                wire,
                version,
            }));
        }
    }
    changes
}

/// The versions before the current one that a comparison with a constant suggests.
fn older_versions(current: i128, compared: i128) -> Vec<i128> {
    // A marker stands in front of a layout that once began with ordinary data.
    if !(0..0xffff).contains(&current) {
        return vec![2];
    }
    // `version >= 1` is no sign that there ever was a version 0, but `version == 0` is.
    let oldest = i128::from(compared != 0);
    (compared - 1..=compared + 1)
        .filter(|version| (oldest..current).contains(version))
        .collect()
}
