//! The forms of record that a reader tells apart in one context, by a version of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use savegate_core::Context;
use savegate_interpreter::Span;

use super::probe::ComparedRead;
use crate::release::Scalar;
use crate::run::{Load, Runner, Script, is_named_version};

/// How many reads may come before the version.
const MOST_MARKERS: usize = 2;
/// Bounds on the search in one context.
const MOST_LOADS: usize = 2000;
const MOST_READS: usize = 1 << 19;

/// One form of record.
#[derive(Clone)]
pub(crate) struct Variant {
    /// The read that selects this form, and its values that do.
    pub own_version: Option<(usize, RangeInclusive<i128>)>,
    /// Makes the reader take this form, with as much in it as it can have.
    pub script: Script,
}

/// The variants that load, oldest first. `observe` is shown every load that it takes to find them.
pub(crate) fn variants_in(
    runner: &Runner<'_>,
    context: &Context,
    observe: &mut dyn FnMut(&Load),
) -> Vec<Variant> {
    let mut explorer = Explorer {
        runner,
        observe,
        loads: 0,
        reads: 0,
    };
    let script = Script {
        context: Some(context.clone()),
        values: Vec::new(),
    };
    explorer.split(&script, None)
}

/// What came of a load, without the memory that it took.
struct Outcome {
    script: Script,
    /// Whether it ran to its end, or for as long as it was let.
    is_complete: bool,
    /// The key of each read's call.
    calls: Vec<u64>,
    /// How many reads reached a member.
    kept: usize,
    /// The whole numbers that are compared with constants and count nothing, by their place.
    choices: BTreeMap<usize, Choice>,
}

struct Choice {
    /// The code that reads it.
    span: Span,
    /// Each constant and its neighbours, with their bits.
    values: BTreeMap<i128, u64>,
    /// What the wire can hold.
    range: RangeInclusive<i128>,
    /// Whether it ends in a member that is not named as a version.
    is_data: bool,
}

impl Outcome {
    fn new(script: Script, load: &Load, most_reads: usize) -> Self {
        let mut choices: BTreeMap<usize, Choice> = BTreeMap::new();
        for compared in ComparedRead::seen_in(load) {
            let ComparedRead { index, prim, .. } = compared;
            let Some(integer) = prim.integer() else {
                continue;
            };
            let choice = choices.entry(index).or_insert_with(|| Choice {
                span: load.reads[index].site.span,
                values: BTreeMap::new(),
                range: integer.range(),
                is_data: load
                    .ends(&load.reads[index])
                    .any(|member| !is_named_version(&member.place.path)),
            });
            let values = compared.neighbours().filter(|value| prim.holds(*value));
            choice
                .values
                .extend(values.map(|value| (value, prim.of_int(value))));
        }
        for count in load
            .trace
            .bounds
            .iter()
            .flat_map(|origin| load.trace.sources(*origin))
        {
            choices.remove(&count);
        }
        Self {
            script,
            is_complete: load.stop.is_none() || load.reads.len() >= most_reads,
            calls: load.reads.iter().map(|read| read.site.key).collect(),
            kept: load
                .reads
                .iter()
                .filter(|read| !read.ends.is_empty())
                .count(),
            choices,
        }
    }

    fn fullness(&self) -> (bool, usize, usize) {
        (self.is_complete, self.calls.len(), self.kept)
    }

    fn reads_like(&self, other: &Self) -> bool {
        (self.is_complete, &self.calls) == (other.is_complete, &other.calls)
    }
}

struct Explorer<'a> {
    runner: &'a Runner<'a>,
    observe: &'a mut dyn FnMut(&Load),
    loads: usize,
    reads: usize,
}

impl Explorer<'_> {
    fn run(&mut self, script: Script) -> Outcome {
        let load = self.runner.load_script(&script);
        (self.observe)(&load);
        self.loads += 1;
        self.reads += load.reads.len();
        Outcome::new(script, &load, self.runner.budget.scripted_reads)
    }

    /// The variants that differ in the next read, which is the first that `script` does not fix.
    fn split(
        &mut self,
        script: &Script,
        own_version: Option<(usize, RangeInclusive<i128>)>,
    ) -> Vec<Variant> {
        let (index, first) = (script.values.len(), self.run(script.clone()));
        let mut groups = self.groups(&first, index);
        // Before there was a version 1, the reader's last `else` stood for nothing.
        if let [(oldest, outcome), later @ ..] = &groups[..]
            && *oldest.end() <= 0
            && later.iter().any(|(_, other)| other.reads_like(outcome))
        {
            groups.remove(0);
        }

        let mut variants = Vec::new();
        let is_split = groups.len() > 1;
        // A reader that gives up after the version has no layout for it.
        for (range, mut outcome) in groups
            .into_iter()
            .filter(|(_, it)| is_split && it.calls.len() > index + 1)
        {
            // A marker, such as `uint.MaxValue`, stands in front of the version.
            let is_marker = range.start() == range.end()
                && !(0..=255).contains(range.start())
                && outcome
                    .choices
                    .get(&(index + 1))
                    .is_some_and(|next| !next.is_data);
            let own_version = Some((index, range));
            if is_marker && index < MOST_MARKERS {
                outcome.script.values.truncate(index + 1);
                variants.extend(self.split(&outcome.script, own_version));
            } else if outcome.is_complete {
                variants.push(Variant {
                    own_version,
                    script: outcome.script,
                });
            }
        }
        if variants.is_empty() {
            let fullest = self.fill(first, index);
            variants.extend(fullest.is_complete.then_some(Variant {
                own_version,
                script: fullest.script,
            }));
        }
        variants
    }

    /// The runs of values at read `index` for which the reader does the same.
    fn groups(&mut self, first: &Outcome, index: usize) -> Vec<(RangeInclusive<i128>, Outcome)> {
        let Some(wire) = first.choices.get(&index).map(|choice| choice.range.clone()) else {
            return Vec::new();
        };
        let outcomes = self.try_each(first, index);
        let highest = outcomes.keys().last().copied();
        let mut groups: Vec<(RangeInclusive<i128>, Outcome)> = Vec::new();
        for (value, outcome) in outcomes {
            let outcome = self.fill(outcome, index + 1);
            let least = if groups.is_empty() && value > *wire.start() {
                i128::MIN
            } else {
                value
            };
            let most = if Some(value) == highest && value < *wire.end() {
                i128::MAX
            } else {
                value
            };
            match groups.last_mut() {
                Some((range, earlier)) if earlier.reads_like(&outcome) => {
                    *range = *range.start()..=most;
                }
                _ => groups.push((least..=most, outcome)),
            }
        }
        groups
    }

    /// Gives each choice from read `next` on, such as a nested type's version, the value that lets
    /// the reader get furthest.
    fn fill(&mut self, mut best: Outcome, mut next: usize) -> Outcome {
        // A reader that can skip any nested value would be led ever deeper, so each place in its
        // code may only once open reads that are thrown away.
        let mut skipping = BTreeSet::new();
        loop {
            let is_open = |index: &usize| best.script.value(best.calls[*index]).is_none();
            let Some(index) = best
                .choices
                .range(next..)
                .map(|(index, _)| *index)
                .find(is_open)
            else {
                return best;
            };
            let fullest = self
                .try_each(&best, index)
                .into_values()
                .max_by_key(Outcome::fullness);
            if let Some(fullest) = fullest.filter(|it| it.fullness() > best.fullness())
                && (!best.is_complete
                    || fullest.kept > best.kept
                    || skipping.insert(best.choices[&index].span))
            {
                best = fullest;
            }
            next = index + 1;
        }
    }

    /// A load for each value that the reader tells apart at read `index`.
    fn try_each(&mut self, first: &Outcome, index: usize) -> BTreeMap<i128, Outcome> {
        let values = |outcome: &Outcome| {
            outcome
                .choices
                .get(&index)
                .map(|choice| choice.values.clone())
                .unwrap_or_default()
        };
        let (mut pending, mut outcomes) = (values(first), BTreeMap::new());
        while let Some((value, bits)) = pending
            .pop_last()
            .filter(|_| self.loads < MOST_LOADS && self.reads < MOST_READS)
        {
            outcomes.entry(value).or_insert_with(|| {
                let mut script = first.script.clone();
                script.values.push((first.calls[index], Scalar::Bits(bits)));
                let outcome = self.run(script);
                pending.extend(values(&outcome));
                outcome
            });
        }
        outcomes
    }
}
