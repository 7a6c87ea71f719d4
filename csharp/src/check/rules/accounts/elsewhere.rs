//! Values that are loaded to another place than they were saved from.

use savegate_interpreter::{FieldId, Origin};

use super::{Auditor, History, Outcome};
use crate::check::diagnose::named;
use crate::check::flow::{Arrival, Flow};
use crate::check::usage;
use crate::report::Rule;
use crate::run::{Aspect, Member, field_name};

impl Auditor<'_> {
    /// `None` unless the member is loaded into another, which stands for it until later.
    pub(super) fn judge_elsewhere(&self, history: History<'_>) -> Option<Outcome> {
        let is_absent = |flow: Flow<'_>| !flow.arrival.is_back() && !flow.reaches_its_place();
        let flow = history
            .iter()
            .find(|&flow| is_absent(flow) && flow.ends().next().is_some())?;
        if is_merged(flow) {
            return Some(Outcome::KeptAside(
                "it is saved in one list with another collection".to_owned(),
            ));
        }
        if history
            .iter()
            .any(|flow| flow.is_ordinary() && flow.reaches_its_place())
        {
            return None;
        }
        Some(self.judge_in(history, self.holder(flow)?))
    }

    /// The loaded member that keeps a value until some later code applies it.
    pub(super) fn holder<'f>(&self, flow: Flow<'f>) -> Option<&'f Member> {
        let program = self.checker.program;
        let is_applied = |holder: FieldId| {
            (flow.outermost_field()).is_some_and(|member| {
                member != holder && usage::is_applied_later(program, holder, member)
            })
        };
        let is_holder = |end: &&Member| {
            flow.saved.place.is_world
                || (!flow.is_written(end)
                    && !program.is_struct(self.checker.subject.ty())
                    && (end.place.own_field() == flow.saved.place.own_field()
                        || end
                            .place
                            .fields
                            .is_some_and(|[outermost, _]| is_applied(outermost))))
        };
        let mut ends: Vec<_> = flow.ends().take(Self::MOST_ENDS).collect();
        ends.sort_by_key(|end| {
            let is_equal = Arrival::of(program, flow.saved, Some(end)).is_back();
            (
                end.place.own_field() != flow.saved.place.own_field(),
                !is_equal,
                end.aspect != Aspect::Value,
            )
        });
        ends.into_iter().find(is_holder)
    }

    const MOST_ENDS: usize = 64;

    /// Judges a member by what another holds after the load.
    fn judge_in(&self, history: History<'_>, holder: &Member) -> Outcome {
        let (program, path) = (self.checker.program, &*holder.place.path);
        let kept = Outcome::KeptAside(format!("it is loaded into {}", named(Some(path), None)));
        // In another form, such as a document, only the later code can tell what it holds.
        if holder.ty != history.first().saved.ty || !history.iter().any(Flow::is_written_alone) {
            return kept;
        }
        let flows: Vec<_> = (history.iter())
            .map(|flow| {
                let whole = || {
                    flow.load
                        .members
                        .iter()
                        .find(|loaded| &*loaded.place.path == path)
                };
                let end = flow
                    .only_end_at(path)
                    .or_else(|| whole().filter(|_| !path.contains('[')));
                match flow.ending_in(program, end) {
                    flow if end.is_none() => Flow {
                        arrival: Arrival::Dropped,
                        ..flow
                    },
                    flow => flow,
                }
            })
            .collect();
        match self.judge_in_place(History { flows: &flows }) {
            outcome @ (Outcome::Changed(_) | Outcome::NotFollowed(..)) => outcome,
            _ => kept,
        }
    }

    /// A value that the writer takes from the running game, such as a field of a singleton.
    pub(super) fn judge_answer(&self, history: History<'_>) -> Outcome {
        let program = self.checker.program;
        let copies: Vec<_> = history
            .iter()
            .filter(|flow| flow.is_written_alone())
            .collect();
        let Some(&flow) = copies.first() else {
            return Outcome::NotSaved;
        };
        let own = flow.saved.place.own_field();
        let component = |field: FieldId| program.field(field).env.owner;
        let read = flow.read_index().map(Origin::of_source);
        let mut given = (flow.load.trace.stores.iter())
            .filter(|store| Some(store.origin) == read)
            .map(|store| store.field);
        let sibling = given
            .clone()
            .find(|&field| own.map(component) == Some(component(field)));
        if let Some(sibling) =
            sibling.filter(|_| flow.is_copied() && !given.any(|field| Some(field) == own))
        {
            let other = program.field(sibling).name();
            let message = format!("the value of {} is loaded into `{other}`", flow.name());
            let draft = self.draft(
                flow,
                Rule::OrderMismatch,
                message,
                &format!("ends up in `{other}`"),
            );
            return Outcome::Changed(
                draft
                    .example(format!(
                        "saved {}, which `{other}` gets",
                        flow.saved.show(program)
                    ))
                    .into(),
            );
        }
        if let Some(holder) = copies.iter().find_map(|&flow| self.holder(flow)) {
            return self.judge_in(History { flows: &copies }, holder);
        }
        let is_used = |flow: &Flow<'_>| {
            flow.read()
                .is_some_and(|read| read.has_escaped || (read.is_tested && !flow.is_copied()))
        };
        if copies.iter().any(is_used) {
            return Outcome::KeptAside("it is handed back to the game".to_owned());
        }
        if flow.load.trace.is_partial {
            return self.given_up(flow);
        }
        // What the game merely says, such as the time, may be saved just for the record.
        if own.is_none_or(|field| program.field(field).decl.span.is_in_library()) {
            return Outcome::NotSaved;
        }
        let message = format!("{} is saved, but does not get its value back", flow.name());
        let draft = self.draft(
            flow,
            Rule::ValueLost,
            message,
            "read here, and then dropped",
        );
        Outcome::Changed(draft.error_if(false).into())
    }
}

/// Whether it is an item that is saved in one list with those of another collection.
pub(super) fn is_merged(flow: Flow<'_>) -> bool {
    let Some(own) = flow.read().filter(|_| {
        flow.is_item()
            && flow
                .ends()
                .any(|end| field_name(&end.place.path) != field_name(flow.path()))
    }) else {
        return false;
    };
    let mut alike =
        (flow.load.reads.iter().enumerate()).filter(|(_, read)| read.site.key == own.site.key);
    alike.any(|(read, _)| {
        let source = flow
            .trial
            .write_for(read)
            .and_then(|write| flow.trial.save.items[write].source.member());
        source.is_some_and(|path| path.contains('[') && field_name(path) != field_name(flow.path()))
    })
}
