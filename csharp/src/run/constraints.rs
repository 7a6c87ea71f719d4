//! Which values a member may be given.
//!
//! A checker that makes values up raises false alarms unless it keeps to those that the mod could
//! hold. Most members can hold any. This module finds the others, from the first runs and from
//! what the source assigns.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{FieldId, Modifier, Origin, Program, Span, Ty, TypeKind, Wire};

use super::facts::{Assigned, Facts};
use super::lengths::FreshCollection;
use super::member::{Aspect, Member, Place};
use super::naming::{is_named_version, may_name_version};
use super::sample::Sample;
use super::{Load, Runner, Trial};
use crate::subject::Role;

#[derive(Default)]
pub(crate) struct Constraints {
    /// The members that carry a layout's version, or that never change, with their values.
    restricted: FxHashMap<FieldId, Vec<u64>>,
    /// The members that a loop runs up to.
    counts: FxHashSet<FieldId>,
    /// The members that the reader tests and never reads.
    pub inputs: Vec<Input>,
    pub(super) fresh_collections: FxHashMap<FieldId, FreshCollection>,
    /// The arrays whose length is a factor times a power of the counts, as a grid's is.
    pub(super) products: FxHashMap<FieldId, (usize, u32)>,
    facts: RefCell<FxHashMap<FieldId, Rc<Facts>>>,
    subclasses: RefCell<FxHashMap<Ty, Rc<[Ty]>>>,
}

/// A member that the reader's caller must set.
pub(crate) struct Input {
    pub field: FieldId,
    /// The branch that tests it.
    pub test: Span,
    /// Whether the runs use a value that the source assigns, or else fail with every value.
    pub is_settled: bool,
}

impl Constraints {
    /// The value of a member that cannot take just any.
    pub(super) fn restriction(&self, place: &Place, sample: &Sample) -> Option<u64> {
        let field = place.own_field().filter(|_| place.is_whole_field())?;
        match self.restricted.get(&field) {
            Some(values) => values
                .iter()
                .rev()
                .cycle()
                .nth(usize::try_from(sample.seed).ok()?)
                .copied(),
            None => self.counts.contains(&field).then_some(sample.length as u64),
        }
    }

    pub(crate) fn is_version(&self, place: &Place) -> bool {
        place
            .own_field()
            .is_some_and(|field| self.restricted.contains_key(&field))
    }

    pub(super) fn is_count(&self, place: &Place) -> bool {
        place
            .own_field()
            .is_some_and(|field| self.counts.contains(&field))
    }

    pub(super) fn fresh_collection(&self, field: FieldId) -> Option<&FreshCollection> {
        self.fresh_collections.get(&field)
    }

    /// The length of an array that is allocated at a product of counts.
    pub(super) fn product(&self, field: FieldId, sample: &Sample) -> Option<usize> {
        let &(factor, power) = self.products.get(&field)?;
        Some(factor * sample.length.pow(power))
    }

    /// Whether a member must keep the value that it is given, for others depend on it.
    pub(super) fn is_tied(&self, place: &Place) -> bool {
        self.is_version(place) || (self.is_count(place) && !self.products.is_empty())
    }

    /// What a fresh instance is given for a member that its caller sets.
    pub(super) fn input(&self, field: FieldId) -> Option<u64> {
        self.inputs.iter().find(|input| input.field == field)?;
        self.restricted.get(&field)?.last().copied()
    }

    pub(super) fn facts(&self, program: &Program, id: FieldId) -> Rc<Facts> {
        Rc::clone(self.facts.borrow_mut().entry(id).or_insert_with(|| {
            Rc::new(Facts::of(
                program,
                id,
                self.fresh_collection(id).map(|fresh| fresh.length),
            ))
        }))
    }

    /// The project's classes that a member of an abstract type can hold.
    pub(super) fn subclasses(&self, program: &Program, ty: Ty) -> Rc<[Ty]> {
        let is_concrete = |&id: &_| {
            let definition = program.definition(id);
            definition.kind == TypeKind::Class
                && !definition.has(Modifier::Abstract)
                && definition.parameters.is_empty()
        };
        let find = || {
            let classes = program
                .own_definitions()
                .filter(is_concrete)
                .map(|id| Ty::Named(program.example_of(id)));
            classes.filter(|&class| program.is_a(class, ty)).collect()
        };
        Rc::clone(self.subclasses.borrow_mut().entry(ty).or_insert_with(find))
    }
}

impl Runner<'_> {
    pub(super) fn find_constraints(&mut self) {
        /// A version can hide another behind it, as in a nested type.
        const ROUNDS: usize = 6;
        self.measure_fresh_collections();
        for _ in 0..ROUNDS {
            let trial = self.first_trial();
            if !(self.find_counts(&trial) | self.find_version(&trial) || self.find_input(&trial)) {
                return self.find_products(&trial);
            }
        }
    }

    fn find_counts(&mut self, trial: &Trial) -> bool {
        let (save, known) = (&trial.save, self.constraints.counts.len());
        let written = (trial.load.iter())
            .flat_map(|load| &load.trace.bounds)
            .flat_map(|&bound| trial.writes_behind(bound))
            .map(|write| save.writes[write].origin);
        let members = save
            .trace
            .bounds
            .iter()
            .copied()
            .chain(written)
            .flat_map(|origin| save.members_in(origin));
        let counts = members
            .filter(|member| is_number(self.program, member) && !self.program.is_enum(member.ty));
        self.constraints
            .counts
            .extend(counts.filter_map(|member| member.place.own_field()));
        self.constraints.counts.len() > known
    }

    /// Restricts the first member that turns out to carry a version.
    fn find_version(&mut self, trial: &Trial) -> bool {
        let program = self.program;
        for (index, write) in trial.save.writes.iter().enumerate() {
            let member = trial.save.copied(write.origin).filter(|member| {
                is_number(program, member) && !self.constraints.is_version(&member.place)
            });
            let Some((member, field)) =
                member.and_then(|member| Some((member, member.place.own_field()?)))
            else {
                continue;
            };
            let name = program.field(field).name();
            let read = trial.load.as_ref().zip(trial.read_for(index));
            let steers = read.is_some_and(|(load, read)| {
                load.steering()
                    .chain(load.guard())
                    .any(|test| load.trace.depends_on(test.origin, Origin::of_source(read)))
            });
            let is_named = is_named_version(name) || (steers && may_name_version(name));
            if !(is_named || steers && index == 0) {
                continue;
            }
            let Assigned { constants, varies } = Assigned::to(program, field);
            if !constants.is_empty() && (is_named || !varies) {
                self.constraints.restricted.insert(field, constants);
                return true;
            } else if is_named && !program.is_enum(member.ty) {
                self.search(field, &[]);
                return true;
            }
        }
        // A writer may go by its version, and then write a constant.
        let tested = trial
            .save
            .trace
            .tested
            .iter()
            .flat_map(|&origin| trial.save.members_in(origin));
        let unrestricted = tested.filter(|member| {
            is_number(program, member) && !self.constraints.is_version(&member.place)
        });
        let version = unrestricted
            .filter_map(|member| member.place.own_field())
            .filter(|&field| is_named_version(program.field(field).name()))
            .map(|field| (field, Assigned::to(program, field).constants))
            .find(|(_, constants)| !constants.is_empty());
        let is_found = version.is_some();
        self.constraints.restricted.extend(version);
        is_found
    }

    /// Settles the first member that the reader relies on without reading it.
    fn find_input(&mut self, trial: &Trial) -> bool {
        let (program, Some(load)) = (self.program, &trial.load) else {
            return false;
        };
        let is_early = |transfers| transfers < trial.save.items.len().max(load.reads.len());
        let tests = load
            .steering()
            .filter(|test| is_early(test.transfers) || test.guards_transfer());
        let origins = tests
            .map(|test| (test.origin, Some(test.span)))
            .chain(load.trace.bounds.iter().map(|&origin| (origin, None)));
        for (field, test) in origins
            .flat_map(|(origin, test)| load.trace.presets(origin).map(move |field| (field, test)))
        {
            let is_read =
                (load.trace.stores_to(field)).any(|store| load.trace.has_source(store.origin));
            if is_read
                || self.constraints.restricted.contains_key(&field)
                || self
                    .constraints
                    .inputs
                    .iter()
                    .any(|input| input.field == field)
            {
                continue;
            }
            let declared = program.field(field);
            let is_callers = self.subject.role == Role::Nested && !declared.is_static();
            if declared.decl.initializer.is_some() && program.assignments(field).is_empty() {
                self.constraints
                    .restricted
                    .insert(field, Assigned::to(program, field).constants);
            } else if is_callers || test.is_some() {
                let index = self.constraints.inputs.len();
                self.constraints.inputs.push(Input {
                    field,
                    test: test.unwrap_or(declared.decl.span),
                    is_settled: false,
                });
                self.constraints.inputs[index].is_settled =
                    is_callers && self.search(field, &Assigned::to(program, field).constants);
            } else {
                continue;
            }
            return true;
        }
        false
    }

    /// Gives a member the highest value with which a record loads, from among the `assigned` ones
    /// and those that the reader tells apart. False if that is not an assigned one.
    fn search(&mut self, field: FieldId, assigned: &[u64]) -> bool {
        const MOST: usize = 16;
        let mut values = if assigned.is_empty() {
            vec![1]
        } else {
            assigned.to_vec()
        };
        let (mut next, mut sound) = (0, Vec::new());
        while let Some(&value) = values.get(next).filter(|_| next < MOST) {
            self.constraints.restricted.insert(field, vec![value]);
            let trial = self.first_trial();
            sound.extend(trial.is_sound().then_some(value));
            for constant in trial
                .load
                .iter()
                .flat_map(|load| constants_held_against(&trial, load, field))
            {
                let neighbours = [constant, constant.wrapping_add(1)];
                values.extend(
                    neighbours
                        .into_iter()
                        .filter(|new| !values.contains(new))
                        .collect::<Vec<_>>(),
                );
            }
            next += 1;
        }
        let sound_and_assigned = sound.iter().filter(|value| assigned.contains(value)).max();
        let chosen = sound_and_assigned
            .or(sound.iter().max())
            .or(assigned.last())
            .or(values.iter().max());
        self.constraints
            .restricted
            .insert(field, chosen.copied().into_iter().collect());
        sound_and_assigned.is_some() || (sound.is_empty() && !assigned.is_empty())
    }
}

fn is_number(program: &Program, member: &Member) -> bool {
    member.aspect == Aspect::Value
        && member.place.is_whole_field()
        && program
            .prim(member.ty)
            .is_some_and(|prim| Wire::Prim(prim).is_integer())
}

/// What the reader compares a member with, be it preset or read.
fn constants_held_against<'a>(
    trial: &'a Trial,
    load: &'a Load,
    field: FieldId,
) -> impl Iterator<Item = u64> + 'a {
    let is_the_member = move |origin: Origin| {
        let written = origin.copy_of().and_then(|read| trial.member_for(read));
        load.trace
            .presets(origin)
            .chain(written.and_then(|member| member.place.own_field()))
            .any(|found| found == field)
    };
    let comparisons = load
        .trace
        .comparisons
        .iter()
        .filter(move |comparison| is_the_member(comparison.origin));
    comparisons.filter_map(|comparison| comparison.constant.bits())
}
