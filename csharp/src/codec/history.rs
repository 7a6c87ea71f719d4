//! A type's layouts over the game's gates and format tags.
//!
//! The game only ever adds gates and tags, so they lie on one line in time. The reader is run at
//! each point of that line at which something that it asks about changes.

use std::collections::BTreeSet;

use savegate_core::{Build, Context, Gate, Layout, Period, Tag, Threshold, Version, gates};

use super::layout::{self, Exploration};
use super::view::Fields;
use super::{names, slots};
use crate::machine::Origin;
use crate::run::{Load, Runner};

const MOST_MOMENTS: usize = 64;

/// A point in time at which the reader may start to do something else.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    version: Version,
    change: Change,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Start,
    /// The version reaches a gate, or has just passed it.
    Gate {
        is_strict: bool,
    },
    /// A tag is added, after this many others.
    Tag(usize, String),
}

/// What the reader does from each moment on.
pub(super) struct Timeline(Vec<(Moment, Context, Exploration)>);

impl Timeline {
    pub(super) fn explore(runner: &Runner<'_>) -> Self {
        let mut moments = BTreeSet::from([Moment {
            version: Version::ZERO,
            change: Change::Start,
        }]);
        let mut explored: Vec<(Context, Exploration)> = Vec::new();
        loop {
            let (known, mut tags, mut line) = (moments.len(), Vec::new(), Vec::new());
            for moment in moments.clone() {
                if let Change::Tag(_, name) = &moment.change {
                    tags.push(name.clone());
                }
                let context = Context::new(moment.version, tags.clone());
                let exploration = match explored.iter().position(|(earlier, _)| *earlier == context)
                {
                    Some(index) => explored.swap_remove(index).1,
                    None => layout::explore(runner, &context),
                };
                let loads = exploration
                    .variants
                    .iter()
                    .map(|variant| &variant.load)
                    .chain(&exploration.others);
                moments.extend(loads.flat_map(moments_asked_about));
                line.push((moment, context, exploration));
            }
            if moments.len() == known || moments.len() > MOST_MOMENTS {
                return Self(line);
            }
            explored = line
                .into_iter()
                .map(|(_, context, exploration)| (context, exploration))
                .collect();
        }
    }

    /// Oldest first.
    pub(super) fn explorations(&self) -> impl DoubleEndedIterator<Item = &Exploration> {
        self.0.iter().map(|(.., exploration)| exploration)
    }

    pub(super) fn periods(&self, runner: &Runner<'_>, fields: &Fields) -> Vec<Period> {
        let mut stretches: Vec<(&Moment, Vec<Period>)> = Vec::new();
        for (moment, context, exploration) in &self.0 {
            let undated = exploration.variants.iter().map(|variant| {
                let (layout, _) = variant.layout(runner, context, fields);
                let own_version = variant.own_version.clone().map(|(read, range)| {
                    let slot = slots::slot(runner.program, &variant.load, &(read..read + 1));
                    (slot.name().to_owned(), range)
                });
                period([None, None], Vec::new(), layout, own_version)
            });
            let undated: Vec<Period> = undated.collect();
            if stretches
                .last()
                .is_none_or(|(_, earlier)| *earlier != undated)
            {
                stretches.push((moment, undated));
            }
        }

        let declared = runner.program.declared_gates();
        let thresholds: Vec<_> = stretches
            .iter()
            .map(|(moment, _)| moment.threshold(&declared))
            .collect();
        let mut periods = Vec::new();
        for (index, (_, undated)) in stretches.iter().enumerate() {
            let (past, future) = thresholds.split_at(index + 1);
            let bounds = [
                past.iter().flatten().last().copied(),
                future.iter().flatten().next().copied(),
            ];
            let tags = stretches
                .iter()
                .enumerate()
                .filter_map(|(at, (moment, _))| match &moment.change {
                    Change::Tag(_, name) => Some((Tag::new(names::lasting(name)), at <= index)),
                    _ => None,
                });
            let tags: Vec<_> = tags.collect();
            periods.extend(
                undated
                    .iter()
                    .map(|it| period(bounds, tags.clone(), it.layout().clone(), it.own_version())),
            );
        }
        periods
    }
}

fn period(
    [since, before]: [Option<Threshold>; 2],
    tags: Vec<(Tag, bool)>,
    layout: Layout,
    own_version: Option<(impl Into<String>, std::ops::RangeInclusive<i128>)>,
) -> Period {
    let period = Period::new(since, before, tags, layout);
    match own_version {
        Some((field, range)) => period.with_own_version(field, range),
        None => period,
    }
}

fn moments_asked_about(load: &Load) -> impl Iterator<Item = Moment> {
    let compared = load
        .trace
        .comparisons
        .iter()
        .filter(|comparison| comparison.origin == Origin::GAME);
    let gates = compared.filter_map(|comparison| {
        Some(Version::from_packed(
            comparison.constant.bits()?.cast_signed(),
        ))
    });
    let around = gates.filter(|gate| *gate > Version::ZERO).flat_map(|gate| {
        [(gate, false), (gate.next(), true)].map(|(version, is_strict)| Moment {
            version,
            change: Change::Gate { is_strict },
        })
    });
    around.chain(load.tags.iter().map(|name| Moment::of_tag(name)))
}

impl Moment {
    /// A tag that no known build has comes last of all.
    fn of_tag(name: &str) -> Self {
        let first = Build::ALL.iter().find_map(|build| {
            let place = build.tags().iter().position(|tag| tag.name() == name)?;
            Some((build.version(), place))
        });
        let (version, place) = first.unwrap_or((Version::from_packed(i64::MAX), usize::MAX));
        Self {
            version,
            change: Change::Tag(place, name.to_owned()),
        }
    }

    fn threshold(&self, declared: &[(String, Version)]) -> Option<Threshold> {
        let Change::Gate { is_strict } = self.change else {
            return None;
        };
        let version = if is_strict {
            self.version.previous()
        } else {
            self.version
        };
        let in_source = declared
            .iter()
            .find(|(_, declared)| *declared == version)
            .map(|(name, _)| name.clone());
        let built_in = || {
            gates::ALL
                .iter()
                .find(|gate| gate.version() == version)
                .map(|gate| gate.name().to_owned())
        };
        let name = in_source
            .or_else(built_in)
            .unwrap_or_else(|| version.to_string());
        let gate = Gate::new(names::lasting(&name), version);
        Some(if is_strict {
            Threshold::after(gate)
        } else {
            Threshold::at(gate)
        })
    }
}
