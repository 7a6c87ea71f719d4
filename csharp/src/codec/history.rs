//! A type's layouts over the game's gates and format tags.
//!
//! The game only ever adds gates and tags, so they lie on one line in time. The reader is run at
//! each point of that line at which something that it asks about changes.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use savegate_core::{Build, Context, Gate, Period, Tag, Threshold, Version};
use savegate_interpreter::machine::Origin;

use super::gates::{self, intern};
use super::layout::{self, Measured};
use super::variants::{self, Variant};
use super::view::Fields;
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

/// The reader's variants from each moment on.
pub(super) struct Timeline(Vec<(Moment, Vec<Variant>)>);

impl Timeline {
    /// `observe` is shown every load that it takes.
    pub(super) fn explore(runner: &Runner<'_>, mut observe: impl FnMut(&Load)) -> Self {
        let mut moments = BTreeSet::from([Moment {
            version: Version::ZERO,
            change: Change::Start,
        }]);
        let mut explored: FxHashMap<Context, Vec<Variant>> = FxHashMap::default();
        loop {
            let (known, mut tags, mut line) = (moments.len(), Vec::new(), Vec::new());
            for moment in moments.clone() {
                if let Change::Tag(_, name) = &moment.change {
                    tags.push(name.clone());
                }
                let variants = explored
                    .entry(Context::new(moment.version, tags.clone()))
                    .or_insert_with_key(|context| {
                        variants::explore(runner, context, &mut |load| {
                            moments.extend(moments_asked_about(load));
                            observe(load);
                        })
                    });
                line.push((moment, variants.clone()));
            }
            if moments.len() == known || moments.len() > MOST_MOMENTS {
                return Self(line);
            }
        }
    }

    /// Oldest first.
    pub(super) fn variants(&self) -> impl Iterator<Item = &Variant> {
        self.0.iter().flat_map(|(_, variants)| variants)
    }

    pub(super) fn periods(&self, runner: &Runner<'_>, fields: &Fields) -> Vec<Period> {
        let undated = |variant: &Variant| {
            let Measured {
                layout, selector, ..
            } = layout::measure(runner, variant, fields);
            (
                layout,
                selector.zip(variant.own_version.clone().map(|(_, range)| range)),
            )
        };
        let mut stretches: Vec<(&Moment, Vec<_>)> = (self.0.iter())
            .map(|(moment, variants)| (moment, variants.iter().map(undated).collect()))
            .collect();
        stretches.dedup_by(|(_, later), (_, earlier)| later == earlier);

        let declared = gates::declared(runner.program);
        let thresholds: Vec<_> = stretches
            .iter()
            .map(|(moment, _)| moment.threshold(&declared))
            .collect();
        let mut periods = Vec::new();
        for (index, (_, undated)) in stretches.iter().enumerate() {
            let (past, future) = thresholds.split_at(index + 1);
            let since = past.iter().flatten().last().copied();
            let before = future.iter().flatten().next().copied();
            let tags = stretches
                .iter()
                .enumerate()
                .filter_map(|(at, (moment, _))| match &moment.change {
                    Change::Tag(_, name) => Some((Tag::new(intern(name)), at <= index)),
                    _ => None,
                });
            let tags: Vec<_> = tags.collect();
            for (layout, own_version) in undated.iter().cloned() {
                let period = Period::new(since, before, tags.clone(), layout);
                periods.push(match own_version {
                    Some((field, range)) => period.with_own_version(field, range),
                    None => period,
                });
            }
        }
        periods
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

    fn threshold(&self, declared: &[Gate]) -> Option<Threshold> {
        let Change::Gate { is_strict } = self.change else {
            return None;
        };
        let version = if is_strict {
            self.version.previous()
        } else {
            self.version
        };
        let mut known = declared.iter().chain(savegate_core::gates::ALL).copied();
        let gate = known
            .find(|gate| gate.version() == version)
            .unwrap_or_else(|| Gate::new(intern(&version.to_string()), version));
        Some(if is_strict {
            Threshold::after(gate)
        } else {
            Threshold::at(gate)
        })
    }
}
