//! `savegate diff`

mod json;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::Args;
use savegate_save::{Error, ErrorKind, PrefabId, Prefabs, Save};

use crate::arguments::Format;
use crate::exit::Outcome;
use crate::output;
use crate::saves::{announce, check_undamaged, prefabs};

/// Show what has changed from one save to another: builds, mods, assets, types and systems
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate diff \"Last that loads.cok\" \"First that does not.cok\"
  savegate diff old.cok new.cok --format json")]
pub(crate) struct Diff {
    /// The earlier save or map
    before: PathBuf,

    /// The later one
    after: PathBuf,

    /// List every change, not only the largest
    #[arg(long)]
    all: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// All that is reported of two saves.
struct Comparison<'a> {
    saves: [&'a Save; 2],
    /// If either package does, their mods and content are not compared.
    lacks_metadata: bool,
    tags: Turnover<&'a str>,
    content: Turnover<&'a str>,
    /// Each mod that differs, with its versions in each save that lists it.
    mods: BTreeMap<String, [Option<Vec<String>>; 2]>,
    /// The assets in use and the missing ones, if both saves have a table of them.
    assets: Option<[Turnover<&'a PrefabId>; 2]>,
    sizes: savegate_save::Diff,
}

/// What only the later save has of some set, and what only the earlier has.
struct Turnover<T> {
    came: Vec<T>,
    went: Vec<T>,
}

impl<T: Ord + Copy> Turnover<T> {
    fn of(sides: [impl IntoIterator<Item = T>; 2]) -> Self {
        let [before, after] = sides.map(BTreeSet::from_iter);
        Self {
            came: after.difference(&before).copied().collect(),
            went: before.difference(&after).copied().collect(),
        }
    }
}

impl<'a> Comparison<'a> {
    fn of(saves: [&'a Save; 2], prefabs: Option<[&'a Prefabs; 2]>) -> Self {
        let metadata = saves.map(Save::metadata);
        let lacks_metadata = metadata.iter().flatten().any(|found| found.is_missing);
        let mut mods: BTreeMap<_, [Option<_>; 2]> = BTreeMap::new();
        for (side, save) in saves.into_iter().enumerate().filter(|_| !lacks_metadata) {
            for used in save.mods() {
                mods.entry(used.name).or_default()[side] = Some(used.versions);
            }
        }
        mods.retain(|_, [before, after]| before != after);
        // A bare stream does not say what it needs.
        let has_content = !lacks_metadata && metadata.iter().all(Option::is_some);
        let content = metadata.map(|found| {
            (found.filter(|_| has_content).into_iter())
                .flat_map(|found| &found.content_prerequisites)
                .map(String::as_str)
        });
        Self {
            saves,
            lacks_metadata,
            tags: Turnover::of(saves.map(|save| save.header().context().tags())),
            content: Turnover::of(content),
            mods,
            assets: prefabs.map(|sides| {
                [sides.map(|it| &it.live), sides.map(|it| &it.missing)].map(Turnover::of)
            }),
            sizes: saves[0].diff(saves[1]),
        }
    }

    /// The damage to one save that keeps it from being compared in full.
    fn faults(&self, side: usize) -> Vec<Error> {
        let obstacles = self.saves[side].obstacles().iter();
        let of_metadata = obstacles.filter(|fault| fault.kind() == ErrorKind::Metadata);
        (self.sizes.faults[side].iter().chain(of_metadata))
            .cloned()
            .collect()
    }
}

impl Diff {
    pub(crate) fn run(&self) -> Outcome {
        let before = announce(Save::open(&self.before), &self.before)?;
        let after = announce(Save::open(&self.after), &self.after)?;
        let prefabs = prefabs(&before).zip(prefabs(&after));
        let prefabs = prefabs.map(|(before, after)| comparable([before, after]));
        let comparison =
            Comparison::of([&before, &after], prefabs.as_ref().map(<[_; 2]>::each_ref));
        match self.format {
            Format::Text => output::print(text::report(&comparison, self.all))?,
            Format::Json => output::print_json(&json::report(&comparison))?,
        }
        check_undamaged(&self.before, &comparison.faults(0))?;
        check_undamaged(&self.after, &comparison.faults(1))
    }
}

/// Ids gained a hash after 1.4.2f1. If only one save has hashes, assets are compared by name.
fn comparable(mut sides: [Prefabs; 2]) -> [Prefabs; 2] {
    let has_hashes =
        |side: &Prefabs| (side.live.iter().chain(&side.missing)).any(|id| id.hash.is_some());
    if has_hashes(&sides[0]) != has_hashes(&sides[1]) {
        for side in &mut sides {
            for id in side.live.iter_mut().chain(&mut side.missing) {
                id.hash = None;
            }
        }
    }
    sides
}
