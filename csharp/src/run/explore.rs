//! Saving and loading generated instances, steered so that every branch is taken.
//!
//! Whenever a run compares a member with a constant, later runs give the member that constant and
//! its neighbours, and leave all else as it was. So conditions inside conditions are reached too.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Comparison, Data, Form, Origin, Prim, Ty, Value};

use super::member::{Aspect, Member};
use super::sample::{Sample, Style, enum_values};
use super::{Load, Runner, Save};
use crate::release::encode;

/// One record, saved and loaded.
pub(crate) struct Trial {
    pub sample: Sample,
    pub save: Save,
    pub bytes: Vec<u8>,
    /// Where each item starts.
    pub offsets: Vec<usize>,
    /// `None` if the save did not end.
    pub load: Option<Load>,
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
const LONGEST: u64 = 300;

/// The samples that every type gets.
fn opening() -> VecDeque<Sample> {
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
        .collect()
}

impl Runner<'_> {
    /// The plainest sample, saved and loaded on its own.
    pub(crate) fn first_trial(&self) -> Trial {
        self.trial(Sample::first(), &[])
    }

    /// Saves one sample, and loads it with `next` behind it in the column.
    fn trial(&self, sample: Sample, next: &[u8]) -> Trial {
        let save = self.save(&sample);
        self.reload(sample, save, next)
    }

    fn reload(&self, sample: Sample, save: Save, next: &[u8]) -> Trial {
        let (bytes, offsets) = encode(&save.items);
        let next = if self.subject.role.is_on_entities() {
            next
        } else {
            &[]
        };
        let load = save
            .stop
            .is_none()
            .then(|| self.load(&[&bytes, next].concat(), bytes.len(), None));
        Trial {
            sample,
            save,
            bytes,
            offsets,
            load,
        }
    }

    /// Saves what a load left, and loads that.
    pub(crate) fn trial_after(&self, load: &Load) -> Trial {
        self.reload(Sample::first(), self.save_again(load), &[])
    }

    pub(crate) fn explore(&self) -> Vec<Trial> {
        let (mut queue, mut trials) = (opening(), Vec::new());
        let (mut tried, mut taken) = (FxHashSet::default(), FxHashSet::default());
        let (mut work, mut failures) = (0, 0);
        let mut next = encode(&self.save(&Sample::new(1, Style::Plain, 1)).items).0;
        while let Some(sample) = queue.pop_front() {
            let trial = self.trial(sample, &next);
            let tests = trial
                .save
                .trace
                .tests
                .iter()
                .chain(trial.load.iter().flat_map(|load| &load.trace.tests));
            let known = taken.len();
            taken.extend(tests.map(|test| (test.span, test.outcome)));
            // What was tried before may lead somewhere new from a branch that was not taken before.
            let is_new = taken.len() > known && !trial.sample.forced.is_empty();
            for (path, value, is_ordinary) in self.hints(&trial) {
                if tried.insert((
                    Arc::clone(&path),
                    format!("{value:?}"),
                    if is_new { known } else { 0 },
                )) {
                    queue.push_back(trial.sample.forcing(&path, value, is_ordinary));
                }
            }
            for lanes in Self::vector_hints(&trial.save) {
                if tried.insert((Arc::clone(&lanes[0].0), format!("{lanes:?}"), 0)) {
                    let force = |sample: Sample, (path, lane): (Arc<str>, Data)| {
                        sample.forcing(&path, lane, true)
                    };
                    queue.push_back(lanes.into_iter().fold(trial.sample.clone(), force));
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
                queue.push_back(Sample::new(0, Style::Plain, trial.sample.length * 4));
            }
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

    /// Values worth giving to members, each with whether a mod can be expected to hold it.
    fn hints(&self, trial: &Trial) -> Vec<(Arc<str>, Data, bool)> {
        let (save, mut hints) = (&trial.save, Vec::new());
        let mut add = |member: &Member, values: Vec<Data>, is_writers: bool| {
            for value in values
                .into_iter()
                .filter(|_| !self.constraints.is_version(&member.place))
            {
                // The writer tests for what the mod holds. The reader also tests for damage.
                let is_ordinary = match (&value, self.program.prim(member.ty)) {
                    (Data::Null, _) => false,
                    (Data::Bits(bits), Some(prim))
                        if !is_writers && !self.program.is_enum(member.ty) =>
                    {
                        (0.0..=if member.aspect == Aspect::Length {
                            4.0
                        } else {
                            100.0
                        })
                            .contains(&prim.float(*bits))
                    }
                    _ => true,
                };
                hints.push((Arc::clone(&member.place.path), value, is_ordinary));
            }
        };
        let mut seen = FxHashSet::default();
        let used = save
            .trace
            .tested
            .iter()
            .chain(save.writes.iter().map(|write| &write.origin));
        for member in used
            .flat_map(|&origin| save.members_in(origin))
            .filter(|member| seen.insert(&member.place.path))
        {
            add(member, self.declared_values(member), true);
        }
        for comparison in &save.trace.comparisons {
            if let Some(member) = save.copied(comparison.origin) {
                add(member, self.values_around(member, comparison), true);
            }
        }
        for comparison in trial.load.iter().flat_map(|load| &load.trace.comparisons) {
            let member = comparison
                .origin
                .copy_of()
                .and_then(|read| trial.member_for(read));
            if let Some(member) = member.filter(|_| !matches!(comparison.constant, Data::Null)) {
                add(member, self.values_around(member, comparison), false);
            }
        }
        hints
    }

    /// For each vector that the writer compares with a constant, that constant lane by lane.
    fn vector_hints(save: &Save) -> impl Iterator<Item = Vec<(Arc<str>, Data)>> {
        fn flatten(data: &Data, lanes: &mut Vec<Data>) {
            match data {
                Data::Struct(fields) => fields.iter().for_each(|field| flatten(&field.data, lanes)),
                lane => lanes.push(lane.clone()),
            }
        }
        save.trace.comparisons.iter().filter_map(|comparison| {
            let mut lanes = Vec::new();
            flatten(&comparison.constant, &mut lanes);
            // A vector's lanes are made one after another.
            let members = save
                .members
                .get(comparison.origin.copy_of()?..)?
                .get(..lanes.len())?;
            let is_vector = lanes.len() > 1
                && members.iter().all(|member| {
                    matches!(member.ty, Ty::Prim(_)) && member.aspect == Aspect::Value
                });
            is_vector.then(|| {
                members
                    .iter()
                    .map(|member| Arc::clone(&member.place.path))
                    .zip(lanes)
                    .collect()
            })
        })
    }

    /// Both booleans, or an enum's members: of a long list, those at either end.
    fn declared_values(&self, member: &Member) -> Vec<Data> {
        const AT_EACH_END: usize = 4;
        let mut values = match self.program.prim(member.ty) {
            Some(Prim::Bool) => vec![0, 1],
            Some(prim) if self.program.is_enum(member.ty) => {
                let mut values = enum_values(self.program, member.ty);
                values.sort_by_key(|&bits| prim.int(bits));
                values
            }
            _ => Vec::new(),
        };
        if values.len() > 2 * AT_EACH_END {
            values.drain(AT_EACH_END..values.len() - AT_EACH_END);
        }
        values.into_iter().map(Data::Bits).collect()
    }

    fn values_around(&self, member: &Member, comparison: &Comparison) -> Vec<Data> {
        let program = self.program;
        match (&comparison.constant, program.prim(member.ty)) {
            (Data::Null, _) => program
                .is_reference(member.ty)
                .then_some(Data::Null)
                .into_iter()
                .collect(),
            (Data::Text(text), None) if program.form(member.ty) == Form::Text => {
                vec![Value::text(&text.to_string()).data]
            }
            (Data::Bits(bits), Some(prim)) if prim != Prim::Bool => {
                let compared = comparison.prim.unwrap_or(prim);
                let near = |step: i8| {
                    if prim.is_float() || compared.is_float() {
                        return Some(prim.of_float(compared.float(*bits) + f64::from(step)));
                    }
                    let value = compared.int(*bits) + i128::from(step);
                    prim.holds(value).then(|| prim.of_int(value))
                };
                let declared = program
                    .is_enum(member.ty)
                    .then(|| enum_values(program, member.ty));
                let is_allowed = |bits: &u64| match (&declared, program.form(member.ty)) {
                    (_, Form::GameEnum(known)) => {
                        (known.smallest..=known.largest).contains(&prim.int(*bits))
                    }
                    (Some(declared), _) => {
                        declared.contains(bits)
                            || (program.is_flags(member.ty) && near(0) == Some(*bits))
                    }
                    _ if member.aspect == Aspect::Length
                        || self.constraints.is_count(&member.place) =>
                    {
                        *bits <= LONGEST
                    }
                    _ => true,
                };
                [0, -1, 1]
                    .into_iter()
                    .filter_map(near)
                    .filter(is_allowed)
                    .map(Data::Bits)
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}
