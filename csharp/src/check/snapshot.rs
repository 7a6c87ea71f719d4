//! Recording what a release saves.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use savegate_interpreter::{NoStream, Program, Span, Stop};

use super::checker::Checker;
use crate::project::Project;
use crate::release::{Content, EnumIndexes, Held, Item, Record, Release, SavedType};
use crate::report::{Label, Location};
use crate::run::{Load, Trial, Write};
use crate::subject::{Role, Storage, Subject};

impl Release {
    /// Runs the writers of a release's source. `name` is what findings call the release.
    pub fn from_source(name: &str, project: &Project) -> Self {
        let program = &*project.program;
        let mut subjects = Subject::all(program);
        subjects
            .retain(|subject| subject.storage != Storage::Nothing || subject.role == Role::Nested);
        let types = subjects
            .par_iter()
            .map(|subject| saved_type(program, subject, name))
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

fn saved_type(program: &Program, subject: &Subject, release: &str) -> SavedType {
    let mut checker = Checker::new(program, subject);
    let content = if subject.storage == Storage::Tag {
        Content::Tag
    } else {
        checker.content(release)
    };
    SavedType {
        name: subject.stored_name(program),
        assembly: subject.assembly(program).name.clone(),
        role: subject.role,
        is_enableable: subject.is_enableable,
        stride: subject.stride(program, &mut NoStream).unwrap_or_default(),
        indexes: EnumIndexes::new(),
        content,
        location: Some(
            Location::of(program, subject.definition(program).span()).in_release(release),
        ),
    }
}

impl Checker<'_> {
    fn content(&mut self, release: &str) -> Content {
        let trials = self
            .runner()
            .map(|runner| runner.explore())
            .unwrap_or_default();
        if self.is_load_only(&trials) {
            return Content::Records(Vec::new());
        }
        let is_saved = |trial: &&Trial| trial.save.stop.is_none() && trial.sample.is_ordinary;
        let is_none_saved = !trials.iter().any(|trial| is_saved(&trial));
        let stops = trials
            .iter()
            .filter(|trial| trial.sample.is_ordinary)
            .filter_map(|trial| trial.save.stop.as_ref());
        let unknowns = trials
            .iter()
            .filter_map(Trial::decisive_unknown)
            .map(Stop::unknown);
        if let Some(stop) = stops
            .filter(|stop| is_none_saved || !stop.is_exception())
            .map(|stop| (**stop).clone())
            .chain(unknowns)
            .next()
        {
            self.give_up_at(&stop);
        }
        if let Some(Label { location, text }) = self.unchecked.take() {
            return Content::Unknown(location.in_release(release).labelled(text));
        }
        let (mut shapes, mut values, mut records) =
            (BTreeSet::new(), FxHashSet::default(), Vec::new());
        for trial in trials.iter().filter(is_saved) {
            let (holds, known) = (kept_holds(self.program, trial), values.len());
            let is_named = |held: &&Held| {
                held.value
                    .starts_with(|first: char| first.is_alphabetic() || first == '_')
            };
            values.extend(holds.iter().filter(is_named).cloned());
            let is_telling =
                shapes.insert(shape(trial)) || values.len() > known || records.len() < Self::FEWEST;
            if is_telling && records.len() < Self::MOST {
                let located = |(item, write): (&Item, &Write)| Item {
                    location: Some(self.locate(write.site.span).in_release(release)),
                    ..item.clone()
                };
                let items = trial
                    .save
                    .items
                    .iter()
                    .zip(&trial.save.writes)
                    .map(located)
                    .collect();
                records.push(Record {
                    items,
                    holds,
                    implied: Vec::new(),
                });
            }
        }
        Content::Records(records)
    }

    /// The first records are plain, zero and mixed. Others are kept if they show something new.
    const FEWEST: usize = 3;
    const MOST: usize = 160;
}

/// The calls that wrote a record, and the outcomes of the reader's branches.
fn shape(trial: &Trial) -> BTreeSet<(Span, bool)> {
    let writes = trial
        .save
        .writes
        .iter()
        .map(|write| (write.site.span, true));
    let tests = trial
        .load
        .iter()
        .flat_map(Load::steering)
        .map(|test| (test.span, test.outcome));
    writes.chain(tests).collect()
}

/// What a record held, without the enum members that its own release does not give back.
fn kept_holds(program: &Program, trial: &Trial) -> Vec<Held> {
    let members = trial.clean_load().map_or(&[][..], |load| &load.members);
    let keep = |held: Held| {
        let loaded = members
            .iter()
            .filter(|it| it.place.path == held.path && program.is_enum(it.ty));
        let loaded: Vec<_> = loaded.filter_map(|it| it.held(program)).collect();
        let is_back = |name: &&str| {
            loaded.is_empty() || loaded.iter().flat_map(Held::names).any(|it| it == *name)
        };
        let value = held.names().filter(is_back).collect::<Vec<_>>().join(" | ");
        (!value.is_empty()).then_some(Held { value, ..held })
    };
    trial
        .save
        .holds(program)
        .into_iter()
        .filter_map(keep)
        .collect()
}
