//! Flags and enums that are packed into a number by hand.
//!
//! Every part of such a number flows into every member, so here only the values can tell.

use std::collections::BTreeMap;

use savegate_interpreter::number::Prim;

use super::Case;
use super::draft::Draft;
use super::journey::Journey;
use super::layout::named;
use crate::report::Rule;
use crate::run::{Aspect, Member, Trial};

impl Journey<'_> {
    /// The member's bits before the save, and after the load.
    fn bits(self) -> Option<(u64, u64)> {
        self.member
            .value
            .data
            .bits()
            .zip(self.successor()?.value.data.bits())
    }

    /// What another member of the same record held.
    fn saved(self, path: &str) -> Option<u64> {
        let mut members = self.trial.save.members.iter();
        members
            .find(|other| &*other.place.path == path)?
            .value
            .data
            .bits()
    }
}

impl Case<'_> {
    pub(super) fn check_packing(&mut self, trials: &[Trial]) {
        let is_discrete = |member: &&Member| {
            let is_listed =
                self.program.is_enum(member.ty) || self.program.prim(member.ty) == Some(Prim::Bool);
            is_listed && member.aspect == Aspect::Value && !member.place.path.contains('[')
        };
        let mut by_path: BTreeMap<&str, Vec<Journey<'_>>> = BTreeMap::new();
        for (trial, load) in trials
            .iter()
            .filter_map(|trial| Some((trial, trial.clean_load()?)))
        {
            let save = &trial.save;
            let written = save.writes.iter().map(|write| write.origin).enumerate();
            // In `if (flag) bits |= 1`, a member gets into the next write by way of a branch.
            let tested = save
                .trace
                .tests
                .iter()
                .filter(|test| !test.steers())
                .map(|test| (test.transfers, test.origin.derived()));
            for (write, origin) in written.chain(tested) {
                let is_packed = origin.copy_of().is_none() && write < save.writes.len();
                for member in save
                    .members_in(origin)
                    .filter(is_discrete)
                    .filter(|_| is_packed)
                {
                    let journey = Journey {
                        trial,
                        load,
                        member,
                        write,
                        read: trial.read_for(write),
                    };
                    by_path.entry(&member.place.path).or_default().push(journey);
                }
            }
        }
        let draft = by_path
            .values()
            .find_map(|journeys| self.judge_packed(journeys, &by_path));
        if let Some(draft) =
            draft.filter(|draft| self.drafts.iter().all(|known| known.field != draft.field))
        {
            self.drafts.push(draft);
        }
    }

    fn judge_packed(
        &self,
        journeys: &[Journey<'_>],
        all: &BTreeMap<&str, Vec<Journey<'_>>>,
    ) -> Option<Draft> {
        let changed = *journeys.iter().find(|journey| {
            journey
                .bits()
                .is_some_and(|(saved, loaded)| saved != loaded)
        })?;
        let (member, path) = (changed.member, &*changed.member.place.path);
        let takes = |journeys: &[Journey<'_>], other: &str| {
            journeys.iter().all(|journey| {
                journey.arrival().is_some()
                    && journey.bits().map(|(_, loaded)| loaded) == journey.saved(other)
            })
        };

        let is_cut = |journey: &Journey<'_>, mask: u64| {
            journey
                .bits()
                .is_some_and(|(saved, loaded)| loaded == saved & mask)
        };
        let is_dropped = |journey: &Journey<'_>| {
            let is_assigned = journey
                .load
                .trace
                .stores
                .iter()
                .any(|store| Some(store.field) == member.place.own_field());
            let save = &journey.trial.save;
            let is_in_it = save
                .members_in(save.writes[journey.write].origin)
                .any(|part| part.place.path == member.place.path);
            is_in_it
                && journey.arrival().is_none()
                && !is_assigned
                && journey
                    .read
                    .is_some_and(|read| !journey.load.reads[read].has_escaped)
        };
        let name = named(Some(path), None);
        let (rule, message) = if let Some((other, _)) = all
            .iter()
            .find(|(other, theirs)| takes(journeys, other) && takes(theirs, path))
        {
            (
                Rule::OrderMismatch,
                format!("{name} and {} change places", named(Some(other), None)),
            )
        } else if journeys.iter().all(is_dropped) {
            (
                Rule::ValueLost,
                format!("{name} goes into a saved number, and is never taken out of it"),
            )
        } else if self.program.is_enum(member.ty)
            && let Some(bits) = [8, 16, 32].into_iter().find(|bits| {
                journeys
                    .iter()
                    .all(|journey| is_cut(journey, (1 << bits) - 1))
            })
        {
            (
                Rule::NarrowingCast,
                format!("{name} does not fit in {bits} bits"),
            )
        } else {
            return None;
        };
        let sites = [
            changed.trial.save.writes[changed.write].site,
            changed.load.reads[changed.read?].site,
        ];
        let example = format!(
            "saved {}, loads as {}",
            member.show(self.program),
            changed.successor()?.show(self.program)
        );
        let draft = Draft::new(rule, message, self.label(sites[0].span, "packed here"))
            .also([self.label(sites[1].span, "read here")]);
        let serializers = sites
            .into_iter()
            .filter_map(|site| site.serializer)
            .collect();
        // A mask, or a flag that is left out, may be meant.
        Some(Draft {
            serializers,
            ..draft
                .about(Some(path))
                .example(example)
                .error_if(rule == Rule::OrderMismatch)
        })
    }
}
