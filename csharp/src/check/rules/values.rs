//! Whether each member that is written gets its value back, once the bytes line up.
//!
//! This goes by where values flow, not by whether they are equal, since a reader is free to clamp,
//! migrate or recompute what it has read.

use std::collections::BTreeMap;

use savegate_interpreter::{Span, Wire};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::flow::Flow;
use crate::report::Rule;
use crate::run::{Aspect, Member, Runner, Trial, field_name, is_named_version, member_name};

impl Checker<'_> {
    pub(super) fn check_values(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let mut by_path: BTreeMap<&str, Vec<Flow<'_>>> = BTreeMap::new();
        let is_reported = |member: &Member| self.has_finding_on(&member.place.path);
        for trial in trials.iter().filter(|trial| !trial.sample.has_null()) {
            let Some(load) = trial.clean_load() else {
                continue;
            };
            for (write, written) in trial.save.writes.iter().enumerate() {
                let is_single = trial.save.items[write].source.member().is_some();
                let members = trial.save.members_in(written.origin).filter(|member| {
                    member.aspect == Aspect::Value
                        && !runner.constraints.is_version(&member.place)
                        && !is_reported(member)
                });
                if let Some(member) = members.take(1).find(|_| is_single) {
                    let read = trial
                        .read_for(write)
                        .filter(|&read| load.reads[read].wire.is_some());
                    let flows = by_path.entry(&member.place.path).or_default();
                    // Of a collection's items the last tells most, since no other overwrites it.
                    flows.pop_if(|last| {
                        std::ptr::eq(last.trial, trial)
                            && last.member.place.ordinal != member.place.ordinal
                            && last.arrival().is_none()
                    });
                    flows.push(Flow {
                        trial,
                        load,
                        member,
                        write,
                        read,
                    });
                }
            }
        }
        let mut drafts: Vec<_> = by_path
            .values()
            .filter_map(|flows| Some((flows[0].write, self.judge(runner, flows)?)))
            .collect();
        drafts.sort_by_key(|(write, _)| *write);
        for (_, draft) in drafts {
            let has_same_cause = |known: &Draft| {
                known.rule == draft.rule
                    && (known.field == draft.field || draft.rule == Rule::OrderMismatch)
            };
            if !self.drafts.iter().any(has_same_cause) {
                self.drafts.push(draft);
            }
        }
    }

    fn judge(&self, runner: &Runner<'_>, flows: &[Flow<'_>]) -> Option<Draft> {
        let arrivals = || {
            flows
                .iter()
                .filter_map(|&flow| Some((flow, flow.arrival()?)))
        };
        let (flow, draft) = if arrivals().next().is_some() {
            let distorted =
                arrivals().find_map(|(flow, loaded)| Some((flow, self.distortion(flow, loaded)?)));
            distorted.or_else(|| {
                flows
                    .iter()
                    .find_map(|&flow| Some((flow, self.repetition(flow)?)))
            })?
        } else if self.is_taken_elsewhere(flows) {
            return None;
        } else {
            let mut lost = flows.iter().filter(|flow| {
                !flow.is_unchanged() && (!flow.is_excused() || flow.is_overridden(self.program))
            });
            let flow = *lost
                .next()
                .filter(|flow| !is_named_version(member_name(flow.path())))?;
            let is_filtered = flows.iter().all(|flow| flow.is_filtered());
            if is_filtered && arrives_among_many(runner, flow) {
                return None;
            }
            // To reset a member on load may be meant, and so may a test that no made-up item passes.
            (
                flow,
                self.loss(flow).error_if(!flow.is_excused() && !is_filtered),
            )
        };
        Some(draft.about(Some(flow.path())).involving(flow.sites()))
    }

    /// Whether a value that never arrives is not meant to, or not yet.
    fn is_taken_elsewhere(&self, flows: &[Flow<'_>]) -> bool {
        let (program, first) = (self.program, flows[0]);
        if first.member.place.is_world {
            // It is astray only if it lands in another field of its component.
            let owner = |member: &Member| Some(program.field(member.place.own_field()?).env.owner);
            return !first.ends().any(|end| {
                end.copy_of().is_some() && owner(end).is_some() && owner(end) == owner(first.member)
            });
        }
        flows
            .iter()
            .any(|flow| flow.is_merged() && flow.ends().next().is_some())
            || (!program.is_struct(self.subject.ty())
                && flows
                    .iter()
                    .find(|flow| flow.ends().next().is_some())
                    .is_some_and(|flow| flow.is_held(program)))
    }

    /// What is wrong with a value that arrives.
    fn distortion(&self, flow: Flow<'_>, loaded: &Member) -> Option<Draft> {
        let (program, member, save) = (self.program, flow.member, &flow.trial.save);
        let (written, wire) = (&save.writes[flow.write], save.items[flow.write].wire);
        let read = flow.read_site()?.span;
        // An entity that is put together from its two numbers gets new ones, as it should.
        if wire == Wire::Entity {
            return None;
        }
        let (before, after) = (member.bits()?, loaded.bits()?);
        if before == after || !flow.is_copy() || loaded.copy_of() != flow.read {
            return None;
        }
        let cast = (save.trace.cast_of(written.origin))
            .or_else(|| flow.load.trace.cast_of(loaded.value.origin));
        let (span, narrow) = cast.map_or((written.site.span, wire.name()), |cast| {
            (cast.span, cast.to.keyword())
        });
        let draft = self
            .narrowing(member, span, narrow)
            .also([self.label(read, "read here")])
            .example(flow.example(program, Some(loaded)));
        Some(draft.error_if(program.is_enum(member.ty)))
    }

    fn narrowing(&self, member: &Member, cast: Span, narrow: &str) -> Draft {
        let name = named(Some(&member.place.path), None);
        let ty = self.program.type_name(member.ty);
        let message = format!("{name} is of type {ty}, and does not fit in {narrow}");
        let label = self.label(cast, format!("narrowed to {narrow}"));
        Draft::new(Rule::NarrowingCast, message, label)
    }

    /// Whether a member that does arrive is written a second time, in the place of another.
    fn repetition(&self, flow: Flow<'_>) -> Option<Draft> {
        let is_plain = |member: &Member| {
            member.aspect == Aspect::Value && !member.place.path.contains(['[', ':'])
        };
        let is_second = flow.is_copy() && is_plain(flow.member) && flow.arrival().is_none();
        let mut ends = flow
            .ends()
            .filter(|end| is_second && end.copy_of() == flow.read);
        let other = ends.find(|end| is_plain(end) && !flow.is_written(end))?;
        let [name, other] =
            [flow.member, other].map(|member| named(Some(&member.place.path), None));
        let written = self.label(flow.write_site().span, format!("writes {name} again"));
        let read = self.label(flow.read_site()?.span, format!("read as {other}"));
        let draft = Draft::new(
            Rule::OrderMismatch,
            format!("{name} is written in the place of {other}"),
            written,
        )
        .also([read]);
        let example = format!(
            "{other} loads as {}, the value of {name}",
            flow.member.show(self.program)
        );
        Some(draft.example(example).fix(format!("Write {other} there.")))
    }

    /// Why a value never arrives.
    fn loss(&self, flow: Flow<'_>) -> Draft {
        let (program, member, load) = (self.program, flow.member, flow.load);
        let (name, written) = (flow.name(), flow.write_site().span);
        let example = flow.example(program, flow.loaded());
        let Some(read) = flow.read_site().map(|site| site.span) else {
            let draft = Draft::new(
                Rule::WrittenNotRead,
                format!("{name} is written, and the reader skips it"),
                self.label(written, "written here"),
            );
            return draft.example(example);
        };
        let is_written = |end: &Member| flow.is_written(end);
        let stray = flow.ends().min_by_key(|end| !is_written(end));
        let takes_another = flow
            .loaded()
            .is_some_and(|loaded| load.trace.has_source(loaded.value.origin));
        let draft = match stray.map(|end| named(Some(&end.place.path), None)) {
            Some(other)
                if takes_another || member.place.is_world || stray.is_some_and(is_written) =>
            {
                let other = if other == name {
                    "another of its parts".to_owned()
                } else {
                    other
                };
                Draft::new(
                    Rule::OrderMismatch,
                    format!("the value of {name} is loaded into {other}"),
                    self.label(read, format!("ends up in {other}")),
                )
            }
            // A class may keep what it has read aside, to apply it once the city is loaded.
            Some(other) => Draft::new(
                Rule::ValueLost,
                format!("the value of {name} is loaded into {other}"),
                self.label(read, format!("ends up in {other}")),
            )
            .error_if(program.is_struct(self.subject.ty())),
            None if takes_another => Draft::new(
                Rule::OrderMismatch,
                format!("{name} is loaded from another value's place"),
                self.label(read, "its own value is read here"),
            ),
            None => Draft::new(
                Rule::ValueLost,
                format!("{name} is saved, but does not get its value back"),
                self.label(read, "read here, and then dropped"),
            ),
        };
        // Another class's static state may be saved just for the record, and an obsolete member
        // just to keep its place.
        let outermost = member
            .place
            .fields
            .map(|[outermost, _]| program.field(outermost));
        let is_retired = outermost.is_some_and(|field| field.has_attribute("Obsolete"));
        let is_foreign = outermost.is_some_and(|field| {
            field.is_static() && field.env.owner != self.subject.id && stray.is_none()
        });
        draft
            .also([self.label(
                written,
                format!("`{}` is written here", field_name(&member.place.path)),
            )])
            .example(example)
            .error_if(!is_foreign && !is_retired)
    }

    /// An enum's member that a checked conversion refuses never gets as far as a load.
    pub(super) fn check_overflows(&mut self, trials: &[Trial]) {
        let draft = trials.iter().find_map(|Trial { save, .. }| {
            let (stop, cast) = (save.stop.as_ref()?, save.trace.casts.last()?);
            let member = save.copied(cast.origin)?;
            let overflows = stop.is_caught_by(Some("OverflowException")) && cast.span == stop.span;
            (overflows && self.program.is_enum(member.ty)).then(|| {
                let value = member.show(self.program);
                self.narrowing(member, cast.span, cast.to.keyword())
                    .example(format!("saving {value} throws OverflowException"))
                    .about(Some(&member.place.path))
            })
        });
        self.drafts.extend(draft);
    }
}

/// Whether an item comes back once its collection is long, as it does if short ones are dropped.
fn arrives_among_many(runner: &Runner<'_>, flow: Flow<'_>) -> bool {
    let path = flow.path();
    path.rmatch_indices("[]").any(|(end, _)| {
        let trial = runner.trial_of_many(flow.trial, &[&path[..end], ":Count"].concat().into());
        trial
            .clean_load()
            .is_some_and(|load| load.filled().any(|end| &*end.place.path == path))
    })
}
