//! The values that a trial suggests for later ones.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{Comparison, Data, Form, Prim, Ty, Value};

use super::member::{Aspect, Member};
use super::sample::enum_values;
use super::{Runner, Save, Trial, Write};

const LONGEST: u64 = 300;

/// A value worth giving to a member.
#[derive(Clone)]
pub(super) struct Hint {
    pub path: Arc<str>,
    pub value: Data,
    /// Whether a mod can be expected to hold it.
    pub is_ordinary: bool,
    /// Whether it is a plain number that only the reader compares, mostly to keep it in range.
    pub is_bound: bool,
}

/// Groups of hints to try at once, with one for each member.
pub(super) fn batches(hints: Vec<Hint>) -> Vec<Vec<Hint>> {
    let (mut batches, mut counts) = (Vec::<Vec<Hint>>::new(), FxHashMap::default());
    for hint in hints {
        let count: &mut usize = counts
            .entry((Arc::clone(&hint.path), hint.is_ordinary))
            .or_default();
        let place = 2 * *count + usize::from(!hint.is_ordinary);
        *count += 1;
        batches.resize(batches.len().max(place + 1), Vec::new());
        batches[place].push(hint);
    }
    batches.retain(|batch| !batch.is_empty());
    batches
}

impl Runner<'_> {
    pub(super) fn hints(&self, trial: &Trial) -> Vec<Hint> {
        let (save, mut hints) = (&trial.save, Vec::new());
        let mut add = |member: &Member, values: Vec<Data>, is_writers: bool| {
            for value in values
                .into_iter()
                .filter(|_| !self.constraints.is_tied(&member.place))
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
                let is_bound = !is_writers
                    && member.aspect == Aspect::Value
                    && matches!(member.ty, Ty::Prim(_))
                    && !self.constraints.is_count(&member.place);
                hints.push(Hint {
                    path: Arc::clone(&member.place.path),
                    value,
                    is_ordinary,
                    is_bound,
                });
            }
        };
        let mut seen = FxHashSet::default();
        // The opening samples and the cases cover a member that is merely copied out and back.
        let is_telling = |&(index, write): &(usize, &Write)| {
            let is_tested = (trial.load.as_ref().zip(trial.read_for(index)))
                .is_none_or(|(load, read)| load.reads[read].is_tested);
            is_tested
                || save
                    .copied(write.origin)
                    .is_none_or(|member| matches!(self.program.form(member.ty), Form::GameEnum(_)))
        };
        let used = save.trace.tested.iter().chain(
            save.writes
                .iter()
                .enumerate()
                .filter(is_telling)
                .map(|(_, write)| &write.origin),
        );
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
    pub(super) fn vector_hints(save: &Save) -> impl Iterator<Item = Vec<(Arc<str>, Data)>> {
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
            (Data::Struct(_), _) if program.form(member.ty) == Form::Entity => {
                vec![Value::int(-1).data]
            }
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
                    (_, Form::GameEnum(known)) if !known.members.is_empty() => {
                        known.name_of(*bits).is_some() || (known.is_flags && near(0) == Some(*bits))
                    }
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
