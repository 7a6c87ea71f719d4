//! A timeline as the [`Era`]s that a codec describes itself by.

use savegate_core::{Era, Gate, Tag, Threshold};

use super::gates::{self, intern};
use super::layout::{self, Measured};
use super::view::Fields;
use crate::era::{Boundary, Change, Timeline, Variant};
use crate::run::Runner;

pub(super) fn of(timeline: &Timeline, runner: &Runner<'_>, fields: &Fields) -> Vec<Era> {
    let undated = |variant: &Variant| {
        let Measured {
            layout, selector, ..
        } = layout::measure(runner, variant, fields);
        (
            layout,
            selector.zip(variant.own_version.clone().map(|(_, range)| range)),
        )
    };
    let mut eras: Vec<(&Boundary, Vec<_>)> = (timeline.0.iter())
        .map(|(boundary, variants)| (boundary, variants.iter().map(undated).collect()))
        .collect();
    eras.dedup_by(|(_, later), (_, earlier)| later == earlier);

    let declared = gates::declared(runner.program);
    let thresholds: Vec<_> = eras
        .iter()
        .map(|(boundary, _)| threshold(boundary, &declared))
        .collect();
    let mut history = Vec::new();
    for (index, (_, undated)) in eras.iter().enumerate() {
        let (past, future) = thresholds.split_at(index + 1);
        let since = past.iter().flatten().last().copied();
        let before = future.iter().flatten().next().copied();
        let tags =
            eras.iter()
                .enumerate()
                .filter_map(|(at, (boundary, _))| match &boundary.change {
                    Change::Tag(_, name) => Some((Tag::new(intern(name)), at <= index)),
                    _ => None,
                });
        let tags: Vec<_> = tags.collect();
        for (layout, own_version) in undated.iter().cloned() {
            let era = Era::new(since, before, tags.clone(), layout);
            history.push(match own_version {
                Some((field, range)) => era.with_own_version(field, range),
                None => era,
            });
        }
    }
    history
}

fn threshold(boundary: &Boundary, declared: &[Gate]) -> Option<Threshold> {
    let Change::Gate { is_strict } = boundary.change else {
        return None;
    };
    let version = if is_strict {
        boundary.version.previous()
    } else {
        boundary.version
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
