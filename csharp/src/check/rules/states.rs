//! Whether the bytes still line up in the rarer states that the game produces.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{Form, Occasion, Prim, Wire};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::usage;
use crate::report::Rule;
use crate::run::{Aspect, Runner, Trial};

impl Checker<'_> {
    pub(super) fn check_states(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let clean: Vec<_> = trials
            .iter()
            .filter(|trial| trial.sample.is_ordinary && trial.clean_load().is_some())
            .collect();
        let drafts = [
            self.on_maps(runner, &clean),
            self.in_german(runner, &clean),
            self.with_dead_entities(runner, trials),
            self.with_many_items(runner, &clean),
        ];
        self.drafts.extend(drafts.into_iter().flatten());
    }

    /// A map is saved and loaded under other purposes than a city.
    fn on_maps(&mut self, runner: &Runner<'_>, clean: &[&Trial]) -> Option<Draft> {
        const TRIED: usize = 4;
        let asks = |trial: &&&Trial| {
            trial.save.trace.uses_purpose
                || trial
                    .load
                    .as_ref()
                    .is_some_and(|load| load.trace.uses_purpose)
        };
        let occasions = [
            (Occasion::NewGame, "a new game on a saved map"),
            (Occasion::Map, "a saved map"),
        ];
        for like in clean.iter().filter(asks).take(TRIED) {
            for (occasion, name) in occasions {
                let trial = runner.trial_on(like, occasion);
                if let Some(mut draft) = self.misalignment(&trial) {
                    draft.message = format!("in {name}, {}", draft.message);
                    return Some(draft.fix("Write and read the same for every purpose, and reset the members afterwards."));
                }
                if let Some(stop) = trial.stop().filter(|stop| !stop.is_exception()) {
                    self.give_up_at(stop);
                }
            }
        }
        None
    }

    /// What a player gets back must not depend on how their Windows writes numbers.
    fn in_german(&self, runner: &Runner<'_>, clean: &[&Trial]) -> Option<Draft> {
        const TRIED: usize = 4;
        let asking = clean.iter().filter_map(|&like| {
            let load = like.load.as_ref()?;
            let [saving, loading] =
                [&like.save.trace, &load.trace].map(|it| it.documents.uses_culture);
            Some((like, load, saving.or(loading)?))
        });
        asking.take(TRIED).find_map(|(like, english, call)| {
            let german = runner.trial_on(like, Occasion::GermanCity).load?;
            let label = self.label(call, "uses the player's culture");
            let draft = if let Some(stop) = &german.stop {
                self.thrown(stop, "where numbers have a decimal comma, loading")
                    .also([label])
                    .error_if(stop.is_exception())
            } else {
                let mut pairs = english.members.iter().zip(&german.members);
                let (expected, found) = pairs.find(|(expected, found)| {
                    expected.value.data.equals(&found.value.data) == Ok(false)
                        && self.program.form(expected.ty) != Form::Text
                })?;
                let path = Some(&*expected.place.path);
                let message = format!(
                    "where numbers have a decimal comma, {} loads as another value",
                    named(path, None)
                );
                let [expected, found] = [expected, found].map(|it| it.show(self.program));
                Draft::new(Rule::ValueChanged, message, label)
                    .about(path)
                    .example(format!(
                        "what loads as {expected} in English loads as {found} in German"
                    ))
            };
            Some(draft.fix("Give `CultureInfo.InvariantCulture` to both `ToString` and `Parse`."))
        })
    }

    fn with_dead_entities(&self, runner: &Runner<'_>, trials: &[Trial]) -> Option<Draft> {
        let first = trials.first().filter(|first| {
            first.clean_load().is_some()
                && first
                    .save
                    .items
                    .iter()
                    .any(|item| item.wire == Wire::Entity)
        })?;
        let trial = runner.trial_of_dead_entities();
        let load = trial.load.as_ref()?;
        let Some(stop) = &load.stop else {
            // The mod may see to it that what it refers to is never destroyed.
            let mut draft = self.misalignment(&trial)?;
            draft.message = format!("once an entity is destroyed, {}", draft.message);
            return Some(draft.error_if(false));
        };
        let key = load
            .reads
            .iter()
            .rposition(|read| read.wire == Some(Wire::Entity))
            .filter(|_| stop.is_caught_by(Some("ArgumentException")))?;
        let write = &trial.save.writes[trial.write_for(key)?];
        let place = &trial
            .save
            .copied(write.origin)
            .or(first.save.members.first())?
            .place;
        let is_pruned = place
            .fields
            .into_iter()
            .flatten()
            .any(|field| usage::is_removed_from(self.program, field));
        let draft = Draft::new(
            Rule::Throws,
            "loading two entities that were destroyed throws ArgumentException",
            self.label(stop.span, "throws here"),
        )
        .also([self.label(write.site.span, "written here")])
        .example(
            "both load as Entity.Null, and the second is a key that is there already".to_owned(),
        )
        .fix("Read each entry in full, and leave it out if its key is `Entity.Null`.");
        Some(
            draft
                .involving([write.site])
                .about(Some(&place.path))
                .error_if(!is_pruned),
        )
    }

    fn with_many_items(&self, runner: &Runner<'_>, clean: &[&Trial]) -> Option<Draft> {
        let mut seen = FxHashSet::default();
        clean.iter().find_map(|like| {
            let save = &like.save;
            let mut bytes = save
                .items
                .iter()
                .zip(&save.writes)
                .filter(|(item, _)| matches!(item.wire, Wire::Prim(Prim::U8 | Prim::I8)));
            bytes.find_map(|(item, write)| {
                let place = &save
                    .copied(write.origin)
                    .filter(|it| it.aspect == Aspect::Length)?
                    .place;
                // A `FixedList` is bounded by its type.
                let is_open =
                    !place.path.ends_with(":items:Count") && seen.insert(Arc::clone(&place.path));
                let trial = is_open.then(|| runner.trial_of_many(like, &place.path))?;
                let count = trial
                    .save
                    .members
                    .iter()
                    .find(|it| it.place.path == place.path)?
                    .bits()?;
                let loaded = trial.save.items[trial.write_of(&place.path)?].show();
                let sizes = self.misalignment(&trial).filter(|_| {
                    !place
                        .own_field()
                        .is_some_and(|field| usage::is_bounded(self.program, field))
                })?;
                let message = format!(
                    "{} is saved as {}, and nothing bounds it",
                    named(Some(&place.path), None),
                    item.wire.name()
                );
                let draft = Draft::new(
                    Rule::NarrowingCast,
                    message,
                    self.label(write.site.span, "narrowed here"),
                )
                .example(format!("saved {count} items, loads as {loaded}"));
                Some(
                    Draft {
                        is_noticed: sizes.is_noticed,
                        ..draft
                    }
                    .involving([write.site])
                    .about(Some(&place.path))
                    .error_if(false),
                )
            })
        })
    }

    fn misalignment(&self, trial: &Trial) -> Option<Draft> {
        let pair = trial
            .pair()
            .filter(|_| trial.decisive_unknown().is_none())?;
        Some(self.diagnose(trial, pair, pair.divergence()?, true))
    }
}
