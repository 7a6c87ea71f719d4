//! Saving and loading generated instances, steered so that every branch is taken.
//!
//! Whenever a run compares a member with a constant, later runs give the member that constant and
//! its neighbours, and leave all else as it was. So conditions inside conditions are reached too.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Data, Origin, Ty};

use super::hints::{Hint, batches};
use super::member::{Aspect, Member};
use super::sample::{Sample, Style, enum_cases};
use super::{Load, Runner, Save};
use crate::release::{Scalar, encode};

/// One record, saved and loaded.
pub(crate) struct Trial {
    pub sample: Sample,
    pub save: Save,
    pub bytes: Vec<u8>,
    /// Where each item starts.
    pub offsets: Vec<usize>,
    /// `None` if the save did not end.
    pub load: Option<Load>,
    /// Whether the load lines up with the save, once a rule has asked.
    pub is_clean: OnceCell<bool>,
}

impl Trial {
    /// The item that starts where a read does.
    pub(crate) fn write_for(&self, read: usize) -> Option<usize> {
        self.offsets
            .binary_search(&self.load.as_ref()?.reads.get(read)?.offset)
            .ok()
    }

    /// The items that a value of the load was computed from.
    pub(crate) fn writes_behind(&self, origin: Origin) -> impl Iterator<Item = usize> {
        let reads = (self.load.iter()).flat_map(move |load| load.trace.sources(origin));
        reads.filter_map(|read| self.write_for(read))
    }

    /// The read that starts where an item does.
    pub(crate) fn read_for(&self, write: usize) -> Option<usize> {
        self.load
            .as_ref()?
            .reads
            .binary_search_by_key(self.offsets.get(write)?, |read| read.offset)
            .ok()
    }

    /// The member that a read takes a copy of.
    pub(super) fn member_for(&self, read: usize) -> Option<&Member> {
        self.save
            .copied(self.save.writes[self.write_for(read)?].origin)
    }

    /// Whether both methods ended, and agree on the record's size.
    pub(crate) fn is_sound(&self) -> bool {
        self.load
            .as_ref()
            .is_some_and(|load| load.stop.is_none() && load.consumed == self.bytes.len())
    }
}

const MOST_TRIALS: usize = 300;
/// Of values made, written and read, over all trials.
const MOST_WORK: usize = 200_000;
/// Of trials that fail or are cut short, each of which may have used up a run's limits.
const MOST_FAILURES: usize = 12;
const MOST_CASES: usize = 128;

/// The samples that every type gets.
fn opening() -> impl Iterator<Item = Sample> {
    use Style::{Mixed, NotFinite, Plain, Uneven, Wide, Zero};
    let recipes = [
        (Plain, 2),
        (Zero, 0),
        (Mixed, 1),
        (Mixed, 3),
        (Plain, 1),
        (Mixed, 2),
        (Mixed, 2),
        (Mixed, 1),
        (Wide, 2),
        (Wide, 1),
        (Wide, 3),
        (Uneven, 2),
        (Uneven, 2),
        (NotFinite, 1),
        (NotFinite, 1),
    ];
    (0..)
        .zip(recipes)
        .map(|(seed, (style, length))| Sample::new(seed, style, length))
}

/// A style is of no use to a type that has shown nothing for it to vary.
fn is_worth_trying(sample: &Sample, earlier: &[Trial]) -> bool {
    let mut members = earlier.iter().flat_map(|trial| &trial.save.members);
    match sample.style {
        Style::Uneven => members.any(|member| member.aspect == Aspect::Length),
        Style::NotFinite => {
            members.any(|member| matches!(member.ty, Ty::Prim(prim) if prim.is_float()))
        }
        _ => true,
    }
}

impl Runner<'_> {
    /// The plainest sample, saved and loaded on its own.
    pub(crate) fn first_trial(&self) -> Trial {
        self.trial(Sample::first(), &[])
    }

    /// Saves one sample, and loads it with `next` behind it in the column.
    pub(super) fn trial(&self, mut sample: Sample, next: &[u8]) -> Trial {
        let save = self.save(&sample);
        // A mod may see to it that what it looks up is there.
        let mut lookups = save
            .members
            .iter()
            .filter(|member| member.aspect == Aspect::Lookup);
        sample.is_ordinary &= lookups.all(|found| found.bits() == Some(1));
        self.reload(sample, save, next)
    }

    pub(super) fn reload(&self, sample: Sample, save: Save, next: &[u8]) -> Trial {
        let (bytes, offsets) = encode(&save.items);
        let next = if self.subject.role.is_on_entities() {
            next
        } else {
            &[]
        };
        let load = save.stop.is_none().then(|| {
            let mut instance = self.fresh.clone();
            instance.0.occasion = sample.occasion;
            self.load_into(instance, &[&bytes, next].concat(), bytes.len(), None)
        });
        Trial {
            sample,
            save,
            bytes,
            offsets,
            load,
            is_clean: OnceCell::new(),
        }
    }

    /// Saves what a load left, and loads that.
    pub(crate) fn trial_after(&self, load: &Load) -> Trial {
        self.reload(
            Sample::first(),
            self.save_instance(load.instance.clone()),
            &[],
        )
    }

    pub(crate) fn explore(&self) -> Vec<Trial> {
        // With each sample of several hints go the samples of each alone.
        let mut queue: VecDeque<_> = opening().map(|sample| (sample, Vec::new())).collect();
        let mut trials = Vec::new();
        let (mut tried, mut taken) = (FxHashSet::default(), FxHashSet::default());
        let (mut work, mut failures, mut cases) = (0, 0, 0);
        let mut next = encode(&self.save(&Sample::new(1, Style::Plain, 1)).items).0;
        while let Some((sample, parts)) = queue.pop_front() {
            if !is_worth_trying(&sample, &trials) {
                continue;
            }
            let trial = self.trial(sample, &next);
            // One bound that changes what is read may have hidden another, or a fault.
            let is_uneventful = trial.is_sound()
                && trial
                    .load
                    .as_ref()
                    .is_some_and(|load| load.reads.len() == trial.save.items.len());
            if parts.len() > 1 && !is_uneventful {
                queue.extend(parts.into_iter().map(|part| (part, Vec::new())));
                continue;
            }
            let tests = trial
                .save
                .trace
                .tests
                .iter()
                .chain(trial.load.iter().flat_map(|load| &load.trace.tests));
            let known = taken.len();
            taken.extend(
                tests
                    .filter(|test| test.steers())
                    .map(|test| (test.span, test.outcome)),
            );
            // What was tried before may lead somewhere new from a branch that was not taken before.
            let is_new = taken.len() > known && !trial.sample.forced.is_empty();
            let wanted = self.count_cases(&trial.save).clamp(cases, MOST_CASES);
            let in_step = |case| Sample {
                case: Some(case),
                ..Sample::first()
            };
            let mut samples: Vec<_> = (cases..wanted).map(in_step).collect();
            cases = wanted;
            let round = if is_new { known } else { 0 };
            let is_untried = |hint: &Hint| {
                tried.insert((Arc::clone(&hint.path), vec![Scalar::of(&hint.value)], round))
            };
            let (bounds, others): (Vec<_>, Vec<_>) = self
                .hints(&trial)
                .into_iter()
                .filter(is_untried)
                .partition(|hint| hint.is_bound);
            let force = |sample: &Sample, hint: &Hint| {
                sample.forcing(&hint.path, hint.value.clone(), hint.is_ordinary)
            };
            samples.extend(others.iter().map(|hint| force(&trial.sample, hint)));
            for batch in batches(bounds) {
                let all = batch
                    .iter()
                    .fold(trial.sample.clone(), |sample, hint| force(&sample, hint));
                queue.push_back((
                    all,
                    batch
                        .iter()
                        .map(|hint| force(&trial.sample, hint))
                        .collect(),
                ));
            }
            for lanes in Self::vector_hints(&trial.save) {
                let values = lanes.iter().map(|(_, lane)| Scalar::of(lane)).collect();
                if tried.insert((Arc::clone(&lanes[0].0), values, 0)) {
                    let force = |sample: Sample, (path, lane): (Arc<str>, Data)| {
                        sample.forcing(&path, lane, true)
                    };
                    samples.push(lanes.into_iter().fold(trial.sample.clone(), force));
                }
            }
            let is_too_short = trial
                .save
                .stop
                .as_ref()
                .is_some_and(|stop| stop.is_exception());
            if is_too_short
                && trial.sample.seed == 0
                && trial.sample.forced.is_empty()
                && trial.sample.length < 128
            {
                samples.push(Sample::new(0, Style::Plain, trial.sample.length * 4));
            }
            queue.extend(samples.into_iter().map(|sample| (sample, Vec::new())));
            work += trial.save.members.len() + 2 * trial.save.items.len();
            failures += usize::from(!trial.is_sound() && !is_too_short);
            next.clone_from(&trial.bytes);
            trials.push(trial);
            let is_hopeless = failures >= MOST_FAILURES && 2 * failures > trials.len();
            if trials.len() >= MOST_TRIALS || is_hopeless || (work > MOST_WORK && trials.len() > 1)
            {
                break;
            }
        }
        trials
    }

    /// How many samples it takes to give each enum that was saved all of its values.
    fn count_cases(&self, save: &Save) -> usize {
        let types = save.saved_members().map(|member| member.ty);
        let enums: FxHashSet<_> = types.filter(|&ty| self.program.is_enum(ty)).collect();
        enums
            .into_iter()
            .map(|ty| enum_cases(self.program, ty).len())
            .max()
            .unwrap_or(0)
    }
}
