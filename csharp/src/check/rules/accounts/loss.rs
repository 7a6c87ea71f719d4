//! A member that never comes back.

use savegate_interpreter::{Modifier, Origin, Span, Ty};

use super::{Auditor, History, Outcome};
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::flow::{Arrival, Flow};
use crate::release::Scalar;
use crate::report::Rule;
use crate::run::{Aspect, Member};

impl Auditor<'_> {
    /// A member that in every trial loads as what one other member held.
    pub(super) fn takes_another(&self, history: History<'_>, flow: Flow<'_>) -> Option<Draft> {
        const MOST_COMPARED: usize = 64;
        let holds = |flow: Flow<'_>, other: &Member| {
            other.aspect == Aspect::Value
                && other.place.ordinal == flow.saved.place.ordinal
                && flow
                    .loaded
                    .is_some_and(|loaded| loaded.value.data.equals(&other.value.data) == Ok(true))
        };
        let is_always = |other: &&Member| {
            let ordinary = history
                .iter()
                .filter(|flow| flow.is_ordinary() && flow.loaded.is_some());
            let mut values = ordinary
                .clone()
                .map(|flow| flow.loaded.map(|loaded| Scalar::of(&loaded.value.data)));
            let first = values.next();
            values.any(|value| Some(value) != first)
                && ordinary.take(MOST_COMPARED).all(|flow| {
                    let mut members = flow.trial.save.members.iter();
                    members
                        .any(|member| member.place.path == other.place.path && holds(flow, member))
                })
        };
        let others = flow
            .trial
            .save
            .members
            .iter()
            .filter(|other| holds(flow, other));
        let other = others
            .filter(|other| &*other.place.path != flow.path())
            .find(is_always)?;
        let [name, other] = distinct_names(flow.saved, other);
        let draft = self.draft(
            flow,
            Rule::OrderMismatch,
            format!("{name} loads with the value of {other}"),
            "its own value is read here",
        );
        // A member that is given its own value first may be meant to start again from the other.
        Some(draft.error_if(
            !flow.is_copied() || !was_given(flow) || flow.ends().any(|end| flow.is_written(end)),
        ))
    }

    pub(super) fn explain_loss(&self, history: History<'_>, flow: Flow<'_>) -> Outcome {
        let name = flow.name();
        if let Some(cause) = history.differing().find_map(unknown_cause) {
            return self.unknown(cause);
        }
        let is_written_alone = history.iter().any(Flow::is_written_alone);
        let astray = flow.ends().find(|end| {
            is_written_alone
                && end.place.path != flow.saved.place.path
                && flow.is_written(end)
                && self.is_displaced(end)
        });
        let draft = if let Some(end) = astray.filter(|_| !flow.reaches_its_place()) {
            let [name, other] = distinct_names(flow.saved, end);
            self.draft(
                flow,
                Rule::OrderMismatch,
                format!("the value of {name} is loaded into {other}"),
                &format!("ends up in {other}"),
            )
        } else if let Some(other) = flow
            .companions()
            .find(|other| self.is_foreign_member(other))
            .filter(|_| flow.reaches_its_place())
        {
            return Outcome::Derived(format!(
                "it is saved relative to {}",
                named(Some(&other.place.path), None)
            ));
        } else if flow.reaches_its_place() && is_varied(history) {
            // What the code does to text, or to a number that it tests, may be meant.
            let is_sure =
                flow.saved.bits().is_some() && !flow.is_tested_by_reader() && is_written_alone;
            self.draft(
                flow,
                Rule::ValueChanged,
                format!("{name} never gets its value back"),
                "read here",
            )
            .error_if(is_sure)
        } else if self.is_worked_out(history, flow) {
            return Outcome::Derived("the reader works it out from other values".to_owned());
        } else if !was_given(flow) && flow.has_escaped() && self.is_open_to_other_code(flow) {
            return self.handed_over(flow);
        } else if !was_given(flow) && flow.load.trace.is_partial {
            return self.given_up(flow);
        } else if self.is_foreign(flow) && !flow.is_copied() {
            return Outcome::NotSaved;
        } else if is_reset(flow) {
            self.reset(history, flow)
        } else {
            self.dropped(flow)
                .error_if(is_written_alone && self.is_surely_lost(flow))
        };
        Outcome::Changed(draft.into())
    }

    /// Whether a saved member has failed to come back, so that what it holds is not a mere addition.
    fn is_displaced(&self, member: &Member) -> bool {
        let mut theirs = self
            .histories
            .iter()
            .filter(|history| history.first().path() == &*member.place.path);
        theirs.any(|history| {
            history
                .differing()
                .any(|flow| flow.is_ordinary() && !flow.reaches_its_place())
        })
    }

    fn is_worked_out(&self, history: History<'_>, flow: Flow<'_>) -> bool {
        let is_discrete = flow.saved.ty == Ty::BOOL || self.checker.program.is_enum(flow.saved.ty);
        let has_source = flow
            .loaded
            .is_some_and(|loaded| flow.load.trace.has_source(loaded.value.origin));
        is_varied(history) && (has_source || (is_discrete && is_reset(flow)))
    }

    fn reset(&self, history: History<'_>, flow: Flow<'_>) -> Draft {
        let is_discarded = flow.read().is_none_or(|read| {
            let span = read.site.span;
            self.checker.program.source(span).words(span).last() == Some("_")
        });
        let program = self.checker.program;
        let keeps_only_damage = history.back().any(|flow| {
            flow.saved
                .float(program)
                .is_some_and(|value| !value.is_finite())
        });
        let keeps_something = flow.load.filled().any(|end| {
            end.place.path != flow.saved.place.path
                && !self.runner.constraints.is_version(&end.place)
        });
        // Nothing is known of a setting that the reader goes by.
        let trace = &flow.load.trace;
        let is_by_setting = trace
            .tests
            .iter()
            .any(|test| trace.presets(test.origin).next().is_some());
        // A test that no generated text passes proves little.
        let is_beyond_trials = flow.is_tested_by_reader() && flow.saved.bits().is_none();
        let is_all_lost = !is_discarded && !is_beyond_trials && !keeps_something && !is_by_setting;
        let message = format!("{} is saved, and then reset on every load", flow.name());
        self.draft(
            flow,
            Rule::ValueLost,
            message,
            "read here, and then replaced",
        )
        .fix("Keep what was read. Reset members before reading, or stop saving this one.")
        .error_if(is_all_lost || keeps_only_damage)
    }

    fn dropped(&self, flow: Flow<'_>) -> Draft {
        let name = flow.name();
        if flow.write.is_some() && flow.read().is_none() {
            let message = format!("{name} is written, and the reader skips it");
            return self.draft(flow, Rule::WrittenNotRead, message, "skipped in here");
        }
        let mut ends = flow.ends().filter(|_| flow.is_written_alone());
        let Some(end) = ends.next().filter(|end| !flow.is_written(end)) else {
            let message = format!("{name} is saved, but does not get its value back");
            return self.draft(
                flow,
                Rule::ValueLost,
                message,
                "read here, and then dropped",
            );
        };
        let [name, other] = distinct_names(flow.saved, end);
        let message = format!("the value of {name} is loaded into {other}");
        // A class may keep what it has read aside, for code that is not in the source.
        self.draft(
            flow,
            Rule::ValueLost,
            message,
            &format!("ends up in {other}"),
        )
        .error_if(self.checker.program.is_struct(self.checker.subject.ty()))
    }

    /// Another class's state may be saved just for the record, and an obsolete member just to keep
    /// its place. What the writer worked out, such as a flag, can do its work without being kept.
    fn is_surely_lost(&self, flow: Flow<'_>) -> bool {
        let is_obsolete = (flow.outermost_field())
            .is_some_and(|id| self.checker.program.field(id).has_attribute("Obsolete"));
        !is_obsolete
            && !self.is_foreign(flow)
            && !flow.has_escaped()
            && (flow.is_copied() || !flow.is_tested_by_reader())
    }

    /// Whether code that is not in the source could assign it.
    pub(super) fn is_open_to_other_code(&self, flow: Flow<'_>) -> bool {
        let program = self.checker.program;
        let is_visible =
            (flow.outermost_field()).is_some_and(|id| program.field(id).has(Modifier::Visible));
        self.is_foreign(flow) || (is_visible && !program.is_struct(self.checker.subject.ty()))
    }

    /// Whether it belongs to the game, to another system or to another class's static state.
    pub(super) fn is_foreign(&self, flow: Flow<'_>) -> bool {
        self.is_foreign_member(flow.saved)
    }

    fn is_foreign_member(&self, member: &Member) -> bool {
        let program = self.checker.program;
        member.place.is_world
            || member.place.fields.is_some_and(|[outermost, _]| {
                let field = program.field(outermost);
                (field.is_static() && field.env.owner != self.checker.subject.id)
                    || program.descends_from(field.ty, "ComponentSystemBase")
            })
    }

    pub(super) fn handed_over(&self, flow: Flow<'_>) -> Outcome {
        let why = "what is read is handed to code that is not in the source";
        Outcome::NotFollowed(self.span_of_read(flow), why.to_owned())
    }

    pub(super) fn given_up(&self, flow: Flow<'_>) -> Outcome {
        let why = "the reader calls a method that could not be run to its end";
        Outcome::NotFollowed(self.span_of_read(flow), why.to_owned())
    }
}

pub(super) fn unknown_cause(flow: Flow<'_>) -> Option<Span> {
    match flow.arrival {
        Arrival::Unknown(cause) => Some(cause),
        _ => None,
    }
}

/// Two members as a message names them: by their lanes, if they are parts of one vector.
fn distinct_names(one: &Member, other: &Member) -> [String; 2] {
    let paths = [one, other].map(|member| &*member.place.path);
    match paths.map(|path| named(Some(path), None)) {
        [a, b] if a == b => paths.map(|path| format!("`{}`", path.replace(':', "."))),
        names => names,
    }
}

/// Whether ordinary trials load it with more than one value.
fn is_varied(history: History<'_>) -> bool {
    let loaded = history
        .iter()
        .filter(|flow| flow.is_ordinary())
        .filter_map(|flow| flow.loaded);
    let mut values = loaded.map(|loaded| Scalar::of(&loaded.value.data));
    values
        .next()
        .is_some_and(|first| values.any(|value| value != first))
}

/// Whether its field was assigned its value at some point of the load.
fn was_given(flow: Flow<'_>) -> bool {
    let mut stores = (flow.saved.place.own_field().into_iter())
        .flat_map(|field| flow.load.trace.stores_to(field));
    let read = flow.read_index().map(Origin::of_source);
    stores.any(|store| read.is_some_and(|read| flow.load.trace.depends_on(store.origin, read)))
}

/// Whether the reader assigns it, or what it lies in, once its value has been read.
fn is_reset(flow: Flow<'_>) -> bool {
    let read = flow.write.and_then(|write| flow.trial.read_for(write));
    let mut stores = (flow.saved.place.fields.into_iter().flatten())
        .flat_map(|field| flow.load.trace.stores_to(field));
    stores.any(|store| {
        read.is_none_or(|read| store.transfers > read) && store.origin.copy_of().is_none()
    })
}
