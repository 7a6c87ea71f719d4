//! The layouts before today's. Each is one change away from a layout that is already known.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashSet;
use savegate_core::{Context, tags};

use super::probe::{Boundary, Change, ComparedRead, NEWEST};
use crate::release::{Provenance, Scalar};
use crate::run::{Load, Runner, Script, Trial};

const MOST_LOADS: usize = 200;
const MOST_READS: usize = 1 << 20;

/// A layout from before today, as the script that makes the reader take it.
#[derive(Clone)]
pub(crate) struct OlderLayout {
    pub script: Script,
    /// The type's own version, if it is not today's.
    pub own_version: Option<i128>,
    /// How the game differs from today's.
    game: String,
}

/// Each older layout that the reader knows, with a load of made-up values in it.
pub(crate) fn older_layouts(runner: &Runner<'_>, newest: &Trial) -> Vec<(OlderLayout, Load)> {
    let today = todays_script(newest);
    let mut queue = VecDeque::from([OlderLayout {
        script: today.clone(),
        own_version: None,
        game: String::new(),
    }]);
    let (mut boundaries, mut versions) = (BTreeSet::new(), FxHashSet::default());
    let (mut found, mut shapes, mut reads) = (Vec::new(), FxHashSet::default(), 0);
    for run in 0..MOST_LOADS {
        let Some(layout) = queue.pop_front().filter(|_| reads < MOST_READS) else {
            break;
        };
        let load = runner.load_script(&layout.script);
        reads += load.reads.len();
        let untried = Boundary::seen_in(&load).filter(|it| boundaries.insert(it.clone()));
        queue.extend(untried.map(|boundary| layout.across(&boundary, &load)));
        for compared in ComparedRead::seen_in(&load) {
            let (call, prim) = (load.reads[compared.index].site.key, compared.prim);
            let Some(&Scalar::Bits(current)) = today.value(call) else {
                continue;
            };
            let untried = older_versions(prim.int(current), &compared)
                .into_iter()
                .filter(|&version| versions.insert((call, version)));
            queue.extend(untried.map(|version| {
                let mut older = layout.clone();
                let value = Scalar::Bits(prim.of_int(version));
                older.script.values.push((call, value));
                older.own_version = Some(version);
                older
            }));
        }
        let calls: Vec<_> = load.reads.iter().map(|read| read.site.key).collect();
        if shapes.insert((calls, load.stop.as_ref().map(|stop| stop.span))) && run > 0 {
            found.push((layout, load));
        }
    }
    found
}

impl OlderLayout {
    /// Such as `version 2`.
    pub(crate) fn name(&self) -> String {
        self.own_version
            .map_or_else(|| self.game.clone(), |version| format!("version {version}"))
    }

    /// The same record, in a game on the other side of a boundary that `load` came upon.
    fn across(&self, boundary: &Boundary, load: &Load) -> Self {
        let mut other = self.clone();
        let (mut version, mut listed) = (boundary.version.previous(), BTreeSet::new());
        if let Change::Tag(_, name) = &boundary.change {
            let context = (self.script.context.clone()).unwrap_or_else(|| newest_game(load));
            version = context.version();
            listed.extend(context.tags().map(str::to_owned));
            if listed.remove(name) {
                other.game = format!("a game without the tag {name}");
            } else if version == NEWEST {
                // It is first asked about only now, so it was not among the newest game's.
                listed.insert(name.clone());
            }
        } else {
            other.game = format!("game version {version}");
        }
        other.script.context = Some(Context::new(version, listed));
        other
    }
}

/// A context that has every gate, and every tag that is known or that `load` asked about.
fn newest_game(load: &Load) -> Context {
    let known = tags::ALL.iter().map(|tag| tag.name().to_owned());
    let listed = known.chain(load.trace.tags.iter().cloned());
    Context::new(NEWEST, listed)
}

/// The newest game, and the constants that today's writer puts where the reader reads.
fn todays_script(newest: &Trial) -> Script {
    let is_constant = |read| {
        let write = newest.write_for(read);
        write.is_some_and(|write| newest.save.items[write].source == Provenance::Constant)
    };
    let mut calls = FxHashSet::default();
    let values = (newest.load.iter())
        .flat_map(|load| load.reads.iter().enumerate())
        .filter(|(index, read)| is_constant(*index) && calls.insert(read.site.key))
        .filter_map(|(_, read)| Some((read.site.key, Scalar::of(&read.data)?)));
    Script {
        context: None,
        values: values.collect(),
    }
}

/// The versions before the current one that a comparison suggests.
fn older_versions(current: i128, compared: &ComparedRead) -> Vec<i128> {
    // A marker stands in front of a layout that once began with ordinary data.
    if !(0..0xffff).contains(&current) {
        return vec![2];
    }
    // `version >= 1` is no sign that there ever was a version 0, but `version == 0` is.
    let older = i128::from(compared.constant != 0)..current;
    compared
        .neighbours()
        .filter(|it| older.contains(it))
        .collect()
}
