//! Whether each member that is written gets its value back, once the bytes line up.
//!
//! This goes by where values flow, not by whether they are equal, since a reader is free to clamp,
//! migrate or recompute what it has read.

use std::collections::BTreeMap;

use savegate_interpreter::machine::Data;
use savegate_interpreter::model::{Form, Wire};

use super::Case;
use super::draft::Draft;
use super::journey::Journey;
use super::layout::named;
use crate::report::Rule;
use crate::run::{Aspect, Member, Runner, Trial, field_name, is_named_version, member_name};

impl Case<'_> {
    pub(super) fn check_values(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let mut by_path: BTreeMap<&str, Vec<Journey<'_>>> = BTreeMap::new();
        for trial in trials.iter().filter(|trial| !trial.sample.has_null()) {
            let Some(load) = trial.clean_load() else {
                continue;
            };
            for (write, written) in trial.save.writes.iter().enumerate() {
                let is_single = trial.save.items[write].source.member().is_some();
                let members = trial.save.members_in(written.origin).filter(|member| {
                    member.aspect == Aspect::Value && !runner.plan.is_version(&member.place)
                });
                if let Some(member) = members.take(1).find(|_| is_single) {
                    let read = trial
                        .read_for(write)
                        .filter(|&read| load.reads[read].wire.is_some());
                    let journeys = by_path.entry(&member.place.path).or_default();
                    // Of a collection's items the last tells most, since no other overwrites it.
                    journeys.pop_if(|last| {
                        std::ptr::eq(last.trial, trial)
                            && last.member.place.ordinal != member.place.ordinal
                            && last.arrival().is_none()
                    });
                    journeys.push(Journey {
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
            .filter_map(|journeys| Some((journeys[0].write, self.judge(journeys)?)))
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

    fn judge(&self, journeys: &[Journey<'_>]) -> Option<Draft> {
        let arrivals = || {
            journeys
                .iter()
                .filter_map(|&journey| Some((journey, journey.arrival()?)))
        };
        let (journey, draft) = if arrivals().next().is_some() {
            let distorted = arrivals()
                .find_map(|(journey, loaded)| Some((journey, self.distortion(journey, loaded)?)));
            distorted.or_else(|| {
                journeys
                    .iter()
                    .find_map(|&journey| Some((journey, self.repetition(journey)?)))
            })?
        } else {
            let mut lost = journeys.iter().filter(|journey| {
                !journey.is_unchanged()
                    && (!journey.is_excused() || journey.is_overridden(self.program))
            });
            let journey = *lost
                .next()
                .filter(|journey| !is_named_version(member_name(&journey.member.place.path)))?;
            // To reset a member on load may be meant.
            (journey, self.loss(journey).error_if(!journey.is_excused()))
        };
        let sites = [
            Some(journey.trial.save.writes[journey.write].site),
            journey.read.map(|read| journey.load.reads[read].site),
        ];
        let serializers = sites
            .into_iter()
            .flatten()
            .filter_map(|site| site.serializer)
            .collect();
        Some(Draft {
            serializers,
            ..draft.about(Some(&journey.member.place.path))
        })
    }

    /// What is wrong with a value that arrives.
    fn distortion(&self, journey: Journey<'_>, loaded: &Member) -> Option<Draft> {
        let (
            program,
            Journey {
                trial,
                load,
                member,
                write,
                ..
            },
        ) = (self.program, journey);
        let (name, written) = (
            named(Some(&member.place.path), None),
            &trial.save.writes[write],
        );
        let read = &load.reads[journey.read?];
        let example = || {
            format!(
                "saved {}, loads as {}",
                member.show(program),
                loaded.show(program)
            )
        };
        if program.form(member.ty) == Form::Entity && trial.save.items[write].wire != Wire::Entity {
            let draft = Draft::new(
                Rule::EntityAsNumber,
                format!("{name} is saved as a number"),
                self.label(written.site.span, "written as a number"),
            );
            let example = "its numbers load unchanged, though the game gives every entity new ones"
                .to_owned();
            return Some(
                draft
                    .also([self.label(read.site.span, "read here")])
                    .example(example),
            );
        }
        let (Data::Bits(before), Data::Bits(after)) = (&member.value.data, &loaded.value.data)
        else {
            return None;
        };
        if before == after || !journey.is_copy() || loaded.value.origin.copy_of() != journey.read {
            return None;
        }
        let on_save = trial
            .save
            .trace
            .casts
            .iter()
            .find(|cast| cast.origin == written.origin);
        let cast = on_save.or_else(|| {
            load.trace
                .casts
                .iter()
                .find(|cast| cast.origin == loaded.value.origin)
        });
        let (span, narrow) = cast.map_or(
            (written.site.span, trial.save.items[write].wire.name()),
            |cast| (cast.span, cast.to.keyword()),
        );
        let message = format!(
            "{name} is of type {}, and does not fit in {narrow}",
            program.type_name(member.ty)
        );
        let draft = Draft::new(
            Rule::NarrowingCast,
            message,
            self.label(span, format!("narrowed to {narrow}")),
        );
        Some(
            draft
                .also([self.label(read.site.span, "read here")])
                .example(example())
                .error_if(program.is_enum(member.ty)),
        )
    }

    /// Whether a member that does arrive is written a second time, in the place of another.
    fn repetition(&self, journey: Journey<'_>) -> Option<Draft> {
        let is_plain = |member: &Member| {
            member.aspect == Aspect::Value && !member.place.path.contains(['[', ':'])
        };
        let is_second =
            journey.is_copy() && is_plain(journey.member) && journey.arrival().is_none();
        let mut ends = journey
            .ends()
            .filter(|end| is_second && end.value.origin.copy_of() == journey.read);
        let other = ends.find(|end| is_plain(end) && !journey.is_written(end))?;
        let [name, other] =
            [journey.member, other].map(|member| named(Some(&member.place.path), None));
        let written = self.label(
            journey.trial.save.writes[journey.write].site.span,
            format!("writes {name} again"),
        );
        let read = self.label(
            journey.load.reads[journey.read?].site.span,
            format!("read as {other}"),
        );
        let draft = Draft::new(
            Rule::OrderMismatch,
            format!("{name} is written in the place of {other}"),
            written,
        )
        .also([read]);
        let example = format!(
            "{other} loads as {}, the value of {name}",
            journey.member.show(self.program)
        );
        Some(draft.example(example).fix(format!("Write {other} there.")))
    }

    /// Why a value never arrives.
    fn loss(&self, journey: Journey<'_>) -> Draft {
        let (
            program,
            Journey {
                trial,
                load,
                member,
                write,
                ..
            },
        ) = (self.program, journey);
        let (name, written) = (
            named(Some(&member.place.path), None),
            trial.save.writes[write].site.span,
        );
        let loaded = journey
            .successor()
            .map_or("nothing".to_owned(), |loaded| loaded.show(program));
        let example = format!("saved {}, loads as {loaded}", member.show(program));
        let Some(read) = journey.read.map(|read| load.reads[read].site.span) else {
            let draft = Draft::new(
                Rule::WrittenNotRead,
                format!("{name} is written, and the reader skips it"),
                self.label(written, "written here"),
            );
            return draft.example(example);
        };
        let is_written = |end: &Member| journey.is_written(end);
        let stray = journey.ends().min_by_key(|end| !is_written(end));
        let takes_another = journey
            .successor()
            .is_some_and(|loaded| load.trace.sources(loaded.value.origin).next().is_some());
        let draft = match stray.map(|end| named(Some(&end.place.path), None)) {
            Some(other) if takes_another || stray.is_some_and(is_written) => {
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
        let is_retired = outermost.is_some_and(|field| {
            field
                .decl
                .attributes
                .iter()
                .any(|attribute| attribute.name == "Obsolete")
        });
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
        let overflows = trials.iter().filter_map(|trial| {
            let stop = trial
                .save
                .stop
                .as_ref()
                .filter(|stop| stop.is_caught_by(Some("OverflowException")))?;
            let cast = trial
                .save
                .trace
                .casts
                .last()
                .filter(|cast| cast.span == stop.span)?;
            Some((
                cast,
                trial
                    .save
                    .copied(cast.origin)
                    .filter(|member| self.program.is_enum(member.ty))?,
            ))
        });
        let draft = overflows.take(1).map(|(cast, member)| {
            let (name, narrow) = (named(Some(&member.place.path), None), cast.to.keyword());
            let message = format!(
                "{name} is of type {}, and does not fit in {narrow}",
                self.program.type_name(member.ty)
            );
            Draft::new(
                Rule::NarrowingCast,
                message,
                self.label(cast.span, format!("narrowed to {narrow}")),
            )
            .example(format!(
                "saving {} throws OverflowException",
                member.show(self.program)
            ))
            .about(Some(&member.place.path))
        });
        let draft: Vec<_> = draft.collect();
        self.drafts.extend(draft);
    }
}
