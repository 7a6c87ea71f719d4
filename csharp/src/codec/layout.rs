//! A type's layouts in one context, found by running its reader.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use rustc_hash::FxHashSet;
use savegate_core::{Context, Layout, Shape, Slot};

use super::slots;
use super::view::Fields;
use crate::machine::{Data, Origin, Wire};
use crate::model::Program;
use crate::run::{Era, Game, Load, Runner};

/// Layouts are shown up to this many slots.
const MOST_SLOTS: usize = 256;
const MOST_MARKERS: usize = 2;
const MOST_VERSIONS: usize = 200;

/// One form of record, with a load of made-up values in that form.
pub(super) struct Variant {
    /// The read that selects this form, and its values that do.
    pub own_version: Option<(usize, RangeInclusive<i128>)>,
    pub load: Load,
}

/// What the reader does in one context.
pub(super) struct Exploration {
    /// Oldest first. The loads all ran to their end.
    pub variants: Vec<Variant>,
    /// The loads that did not, and those that add no variant.
    pub others: Vec<Load>,
}

pub(super) fn explore(runner: &Runner<'_>, context: &Context) -> Exploration {
    let era = Era {
        game: Game::of(context),
        constants: Vec::new(),
        version: None,
    };
    let mut found = Exploration {
        variants: Vec::new(),
        others: Vec::new(),
    };
    found.split(
        runner,
        &era,
        Variant {
            own_version: None,
            load: runner.load_invented(&era),
        },
    );
    found
}

impl Exploration {
    /// Tries each value that the reader holds its next read against. `era` fixes those before.
    fn split(&mut self, runner: &Runner<'_>, era: &Era, whole: Variant) {
        let index = era.constants.len();
        let mut groups = groups(runner, era, &whole.load, index);
        if groups.len() < 2 {
            if whole.load.stop.is_some() {
                return self.others.push(whole.load);
            }
            return self.variants.push(whole);
        }
        // Before there was a version 1, the reader's last `else` stood for nothing.
        if *groups[0].0.end() <= 0
            && groups[1..]
                .iter()
                .any(|(_, load)| has_same_reads(load, &groups[0].1))
        {
            groups.remove(0);
        }
        let key = whole.load.reads[index].site.key;
        for (range, load) in groups {
            // A marker, such as `uint.MaxValue`, stands in front of the version.
            let is_marker = range.start() == range.end() && !(0..=255).contains(range.start());
            // A reader that gives up after the version has no layout for it.
            let reads_on = load.reads.len() > index + 1;
            let mut era = era.clone();
            era.constants.push((key, load.reads[index].data.clone()));
            let own_version = Some((index, range));
            if is_marker && reads_on && index < MOST_MARKERS {
                self.split(runner, &era, Variant { own_version, load });
            } else if reads_on && load.stop.is_none() {
                self.variants.push(Variant { own_version, load });
            } else {
                self.others.push(load);
            }
        }
        if self.variants.is_empty() && whole.load.stop.is_none() {
            self.variants.push(whole);
        }
    }
}

/// The runs of values at read `index` for which the reader does the same, unless it is a count.
fn groups(
    runner: &Runner<'_>,
    era: &Era,
    first: &Load,
    index: usize,
) -> Vec<(RangeInclusive<i128>, Load)> {
    let read = first
        .reads
        .get(index)
        .filter(|read| read.wire.is_some_and(Wire::is_integer));
    let Some((read, prim)) = read.and_then(|read| Some((read, read.wire?.prim()))) else {
        return Vec::new();
    };
    let is_count = |load: &Load| {
        load.trace
            .bounds
            .iter()
            .any(|origin| load.trace.depends_on(*origin, Origin::of_source(index)))
    };
    let candidates = |load: &Load| -> Vec<i128> {
        let comparisons = load
            .trace
            .comparisons
            .iter()
            .filter(|it| it.origin.copy_of() == Some(index));
        let constants =
            comparisons.filter_map(|it| Some(it.prim.unwrap_or(prim).int(it.constant.bits()?)));
        constants
            .flat_map(|constant| constant - 1..=constant + 1)
            .filter(|value| prim.holds(*value))
            .collect()
    };

    let (mut pending, mut loads) = (
        if is_count(first) {
            Vec::new()
        } else {
            candidates(first)
        },
        BTreeMap::new(),
    );
    while let Some(value) = pending.pop().filter(|_| loads.len() < MOST_VERSIONS) {
        loads.entry(value).or_insert_with(|| {
            let mut era = era.clone();
            era.constants
                .push((read.site.key, Data::Bits(prim.of_int(value))));
            let load = runner.load_invented(&era);
            pending.extend(if is_count(&load) {
                Vec::new()
            } else {
                candidates(&load)
            });
            load
        });
    }

    let mut groups: Vec<(RangeInclusive<i128>, Load)> = Vec::new();
    let highest = loads.keys().last().copied();
    for (value, load) in loads {
        let least = if groups.is_empty() && prim.holds(value - 1) {
            i128::MIN
        } else {
            value
        };
        let most = if Some(value) == highest && prim.holds(value + 1) {
            i128::MAX
        } else {
            value
        };
        match groups.last_mut() {
            Some((range, earlier)) if has_same_reads(earlier, &load) => {
                *range = *range.start()..=most;
            }
            _ => groups.push((least..=most, load)),
        }
    }
    groups
}

fn has_same_reads(a: &Load, b: &Load) -> bool {
    a.stop.is_some() == b.stop.is_some()
        && a.reads.len() == b.reads.len()
        && first_difference(a, b).is_none()
}

/// The first read that only one of two loads makes. One that was stopped may have made more.
fn first_difference(a: &Load, b: &Load) -> Option<usize> {
    let mut pairs = a.reads.iter().zip(&b.reads);
    let shorter = if a.reads.len() < b.reads.len() { a } else { b };
    let ends_early = a.reads.len() != b.reads.len() && shorter.stop.is_none();
    (pairs.position(|(a, b)| a.site.key != b.site.key))
        .or(ends_early.then_some(shorter.reads.len()))
}

impl Variant {
    /// The layout, and whether any bytes of its size are a record.
    pub(super) fn layout(
        &self,
        runner: &Runner<'_>,
        context: &Context,
        fields: &Fields,
    ) -> (Layout, bool) {
        let (program, load) = (runner.program, &self.load);
        let extremes = self.extremes(runner, context);
        let varies_from = self
            .first_varying_read(&extremes)
            .map(|index| slots::extent(load, &(index..index)).start);
        let (slots, cut) = collapse(program, load, varies_from);
        let layout = Layout::new(slots, absent(load, fields));
        if let Some(offset) = varies_from.into_iter().chain(cut).min() {
            return (layout.varying_from(offset), false);
        }
        let may_refuse =
            |load: &Load| load.stop.is_some() || load.reads.iter().any(|read| read.is_tested);
        (layout, !extremes.iter().chain([load]).any(may_refuse))
    }

    /// How many reads select the variant.
    fn fixed_reads(&self) -> usize {
        self.own_version.as_ref().map_or(0, |(index, _)| index + 1)
    }

    /// Loads in which, after the own version, every bit is clear or every bit is set.
    fn extremes(&self, runner: &Runner<'_>, context: &Context) -> [Load; 2] {
        let mut start = savegate_core::wire::Writer::new();
        for read in &self.load.reads[..self.fixed_reads()] {
            let bytes = read.data.bits().unwrap_or_default().to_le_bytes();
            start.write_bytes(&bytes[..read.wire.map_or(0, |wire| wire.prim().size())]);
        }
        [0, u8::MAX].map(|byte| {
            let mut bytes = start.as_bytes().to_vec();
            bytes.resize(self.load.consumed.clamp(bytes.len(), 1 << 16), byte);
            runner.load(&bytes, bytes.len(), &Game::of(context))
        })
    }

    fn first_varying_read(&self, extremes: &[Load]) -> Option<usize> {
        let (load, fixed) = (&self.load, self.fixed_reads());
        let is_of_data = |origin| load.trace.sources(origin).any(|read| read >= fixed);
        let steered = (load.trace.tests.iter())
            .filter(|test| test.traits.iter().any(|arm| arm.transfers) && is_of_data(test.origin))
            .map(|test| test.transfers);
        let unsized_read = load.reads.iter().position(|read| match read.wire {
            Some(wire) => matches!(wire, Wire::Text | Wire::Prim(crate::number::Prim::Char)),
            None => false,
        });
        let differences = extremes
            .iter()
            .filter_map(|other| first_difference(load, other));
        let moved = extremes
            .iter()
            .filter(|other| other.stop.is_none() && other.consumed != load.consumed);
        let skipped = moved.filter_map(|_| load.reads.iter().position(|read| read.wire.is_none()));
        steered
            .chain(unsized_read)
            .chain(differences)
            .chain(skipped)
            .min()
    }
}

/// The slots, and the offset at which they were cut off. A loop shows as one of its turns, and
/// if its length is fixed and it has one read, as an array.
fn collapse(
    program: &Program,
    load: &Load,
    varies_from: Option<usize>,
) -> (Vec<Slot>, Option<usize>) {
    let key = |call: &Range<usize>| load.reads[call.start].site.key;
    let mut calls = slots::calls(program, load).peekable();
    let (mut collapsed, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some(call) = calls.next() {
        let start = slots::extent(load, &call).start;
        let varies = varies_from.is_some_and(|offset| start >= offset);
        if !seen.insert(key(&call)) && varies {
            continue;
        }
        if collapsed.len() == MOST_SLOTS {
            return (collapsed, Some(start));
        }
        let (slot, first) = (slots::slot(program, load, &call), key(&call));
        let repeats = std::iter::from_fn(|| calls.next_if(|next| !varies && key(next) == first));
        let (count, last) = repeats.fold((1, call), |(count, _), next| (count + 1, next));
        let shape = Shape::Array(slot.shape().clone().into(), count);
        let range = start..slots::extent(load, &last).end;
        collapsed.push(match slot.name().trim_end_matches("[]") {
            _ if count == 1 => slot,
            _ if slot.is_retired() => Slot::retired(shape, range),
            name => Slot::new(name, shape, range),
        });
    }
    (collapsed, None)
}

/// The fields that no read reaches, with the values that they are left with.
fn absent(load: &Load, fields: &Fields) -> Vec<(String, savegate_core::Value)> {
    let (memory, this) = &load.instance;
    let filled: Vec<_> = super::filled_fields(load).collect();
    let described = fields.values(this, memory).zip(fields.schema.members());
    let unfilled = described.filter(|((member, _), _)| !filled.contains(&member.field));
    unfilled
        .filter_map(|((member, value), described)| {
            let shown = value.map_or(Ok(described.shape().blank()), |value| {
                member.view.show(value, memory)
            });
            Some((described.name().to_owned(), shown.ok()?))
        })
        .collect()
}
