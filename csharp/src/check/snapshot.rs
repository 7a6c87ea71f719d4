//! Recording what a release saves.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{NoStream, Program, Span, Stop};

use super::checker::Checker;
use crate::project::Project;
use crate::release::{Content, EnumIndexes, Held, Item, Record, Release, SavedType};
use crate::report::{Label, Location};
use crate::run::{Aspect, Load, Member, Runner, Trial, Write, field_name, is_sentinel};
use crate::subject::{Role, Storage, Subject};

/// The first records are plain, zero and mixed. Others are kept if they show something new.
const FEWEST_RECORDS: usize = 3;
const MOST_RECORDS: usize = 160;

impl Release {
    /// Runs the writers of a release's source. `name` is what findings call the release.
    pub fn from_source(name: &str, project: &Project) -> Self {
        let program = &*project.program;
        let mut subjects = Subject::all(program);
        subjects
            .retain(|subject| subject.storage != Storage::Nothing || subject.role == Role::Nested);
        let types = (subjects.par_iter())
            .map(|subject| Checker::new(program, subject).record_release(name))
            .collect();
        Self {
            name: name.to_owned(),
            game: None,
            types,
            unread: (project.unread().iter().cloned())
                .chain(project.unread_bodies())
                .collect(),
            notes: Vec::new(),
            folder: String::new(),
        }
    }
}

impl Checker<'_> {
    fn record_release(mut self, release: &str) -> SavedType {
        let mut trials = Vec::new();
        if self.subject.storage != Storage::Tag {
            trials.extend(self.runner().iter().flat_map(Runner::explore));
        }
        if self.is_load_only(&trials) {
            trials.clear();
        } else if let Some(stop) = unfollowed_write(&trials) {
            self.give_up_at(&stop);
        }
        let mut saved = self.snapshot(&trials);
        if let Some(Label { location, text }) = self.unchecked {
            saved.content = Content::Unknown(location.labelled(text));
        }
        saved.move_into_release(release);
        saved
    }

    /// The type as these trials save it.
    pub(super) fn snapshot(&self, trials: &[Trial]) -> SavedType {
        let (program, subject) = (self.program, self.subject);
        SavedType {
            name: subject.stored_name(program),
            assembly: subject.assembly(program).name.clone(),
            role: subject.role,
            is_enableable: subject.is_enableable,
            stride: subject.stride(program, &mut NoStream).unwrap_or_default(),
            indexes: (trials.first())
                .map(|trial| enum_indexes(program, trial))
                .unwrap_or_default(),
            content: match subject.storage {
                Storage::Tag => Content::Tag,
                _ => Content::Records(self.telling_records(trials)),
            },
            location: Some(Location::of(program, subject.definition(program).span())),
        }
    }

    fn telling_records(&self, trials: &[Trial]) -> Vec<Record> {
        let (mut shapes, mut names) = (BTreeSet::new(), FxHashSet::default());
        let mut records = Vec::new();
        for trial in trials.iter().filter(|trial| is_saved(trial)) {
            let (holds, known) = (kept_holds(self.program, trial), names.len());
            names.extend(holds.iter().filter(|held| held.is_named()).cloned());
            let is_telling = shapes.insert(shape(trial))
                || names.len() > known
                || records.len() < FEWEST_RECORDS;
            if is_telling && records.len() < MOST_RECORDS {
                let located = |(item, write): (&Item, &Write)| Item {
                    location: Some(self.locate(write.site.span)),
                    ..item.clone()
                };
                let items = trial.save.items.iter().zip(&trial.save.writes);
                records.push(Record {
                    items: items.map(located).collect(),
                    implied: implied(self.program, trial, &holds),
                    holds,
                });
            }
        }
        records
    }
}

fn is_saved(trial: &Trial) -> bool {
    trial.save.stop.is_none() && trial.sample.is_ordinary
}

/// What keeps the trials from showing what the writer writes.
fn unfollowed_write(trials: &[Trial]) -> Option<Stop> {
    let is_none_saved = !trials.iter().any(is_saved);
    let ordinary = trials.iter().filter(|trial| trial.sample.is_ordinary);
    let stop = (ordinary.filter_map(|trial| trial.save.stop.as_deref()))
        .find(|stop| is_none_saved || !stop.is_exception());
    let unknown = || trials.iter().find_map(Trial::decisive_unknown);
    stop.cloned().or_else(|| unknown().map(Stop::unknown))
}

/// The calls that wrote a record, and the outcomes of the reader's branches.
fn shape(trial: &Trial) -> BTreeSet<(Span, bool)> {
    let writes = (trial.save.writes.iter()).map(|write| (write.site.span, true));
    let tests = trial.load.iter().flat_map(Load::steering);
    writes
        .chain(tests.map(|test| (test.span, test.outcome)))
        .collect()
}

/// What a record held, without the enum members that its own release does not give back.
fn kept_holds(program: &Program, trial: &Trial) -> Vec<Held> {
    let members = trial.clean_load().map_or(&[][..], |load| &load.members);
    let keep = |held: Held| {
        let loaded: Vec<_> = (members.iter())
            .filter(|member| member.place.path == held.path && program.is_enum(member.ty))
            .filter_map(|member| member.held(program))
            .collect();
        let is_back = |name: &&str| {
            loaded.is_empty() || (loaded.iter().flat_map(Held::names)).any(|back| back == *name)
        };
        let value = held.names().filter(is_back).collect::<Vec<_>>().join(" | ");
        (!value.is_empty()).then_some(Held { value, ..held })
    };
    let holds = trial.save.holds(program).into_iter();
    holds.filter_map(keep).collect()
}

/// The members that the release's own reader gives back, though neither an item nor `holds` has them.
fn implied(program: &Program, trial: &Trial, holds: &[Held]) -> Vec<Held> {
    let mut loaded = FxHashMap::default();
    for member in trial.clean_load().map_or(&[][..], |load| &load.members) {
        loaded.entry(&member.place.path).or_insert(member);
    }
    let copied = (trial.save.items.iter()).filter_map(|item| item.source.copied());
    let mut seen: FxHashSet<_> = copied.chain(holds.iter().map(|held| &held.path)).collect();
    let back = |member: &Member| {
        let value = member.show(program);
        let is_back = loaded.get(&member.place.path)?.show(program) == value;
        let path = member.place.path.clone();
        (is_back && !member.value.is_unknown()).then_some(Held { path, value })
    };
    (trial.save.saved_members())
        .filter(|member| member.aspect == Aspect::Value && !member.place.is_world)
        .filter(|member| seen.insert(&member.place.path))
        .filter_map(back)
        .collect()
}

fn enum_indexes(program: &Program, trial: &Trial) -> EnumIndexes {
    let mut seen = FxHashSet::default();
    let positions = |member: &Member| {
        let [array, _] = member
            .place
            .fields
            .filter(|[array, _]| seen.insert(*array))?;
        let ty = program.index_enum(array)?;
        let positions = (program.enum_members(ty))
            .filter(|(name, _)| !is_sentinel(program, ty, name))
            .filter_map(|(name, bits)| Some((name.to_owned(), usize::try_from(bits).ok()?)));
        Some((
            field_name(&member.place.path).to_owned(),
            positions.collect(),
        ))
    };
    (trial.save.saved_members())
        .filter(|member| member.place.path.contains('['))
        .filter_map(positions)
        .collect()
}
