//! Members that are packed into a number by hand.
//!
//! Every part of such a number flows into every member, so here only the values can tell.

use std::collections::BTreeMap;

use savegate_interpreter::{Prim, Ty, Wire};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::flow::Flow;
use crate::release::Provenance;
use crate::report::Rule;
use crate::run::{Aspect, Member, Runner, Trial};

impl Flow<'_> {
    /// The member's bits before the save, and after the load.
    fn bits(self) -> Option<(u64, u64)> {
        self.member.bits().zip(self.loaded()?.bits())
    }

    /// What another member of the same record held.
    fn saved(self, path: &str) -> Option<u64> {
        let mut members = self.trial.save.members.iter();
        members.find(|other| &*other.place.path == path)?.bits()
    }
}

impl Checker<'_> {
    pub(super) fn check_packing(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let is_discrete = |member: &&Member| {
            let is_listed =
                self.program.is_enum(member.ty) || self.program.prim(member.ty) == Some(Prim::Bool);
            is_listed
                && !member.place.is_world
                && member.aspect == Aspect::Value
                && !member.place.path.contains('[')
        };
        let mut by_path: BTreeMap<&str, Vec<Flow<'_>>> = BTreeMap::new();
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
                    let flow = Flow {
                        trial,
                        load,
                        member,
                        write,
                        read: trial.read_for(write),
                    };
                    by_path.entry(&member.place.path).or_default().push(flow);
                }
            }
        }
        let draft = by_path
            .values()
            .find_map(|flows| self.judge_packed(flows, &by_path))
            .or_else(|| self.find_foreign_bits(runner, trials));
        if let Some(draft) =
            draft.filter(|draft| self.drafts.iter().all(|known| known.field != draft.field))
        {
            self.drafts.push(draft);
        }
    }

    /// A packed number that loads the same whatever it held, and so gets only another's bits.
    fn find_foreign_bits(&self, runner: &Runner<'_>, trials: &[Trial]) -> Option<Draft> {
        let trial = trials.first()?;
        let (save, load) = (&trial.save, trial.clean_load()?);
        let packed =
            (0..save.items.len()).filter(|&write| save.items[write].source == Provenance::Computed);
        let flows = packed.flat_map(|write| {
            let members = save.members_in(save.writes[write].origin);
            members.map(move |member| Flow {
                trial,
                load,
                member,
                write,
                read: trial.read_for(write),
            })
        });
        let is_integer = |flow: &Flow<'_>| {
            matches!(flow.member.ty, Ty::Prim(prim) if Wire::Prim(prim).is_integer())
                && flow.member.aspect == Aspect::Value
                && !flow.path().contains('[')
        };
        let loaded = |trial: &Trial, path: &str| {
            trial
                .clean_load()?
                .members
                .iter()
                .find(|it| &*it.place.path == path)?
                .bits()
        };
        let flow = flows
            .filter(is_integer)
            .filter(|flow| flow.arrival().is_some() && !flow.is_unchanged())
            .find(|flow| {
                let (path, usual) = (&flow.member.place.path, loaded(trial, flow.path()));
                [0, 1, 2, 127]
                    .into_iter()
                    .all(|bits| loaded(&runner.trial_with(trial, path, bits), path) == usual)
                    && trials
                        .iter()
                        .any(|other| loaded(other, path).is_some_and(|bits| Some(bits) != usual))
            })?;
        let message = format!("{} is taken from the bits of another member", flow.name());
        let draft = Draft::new(
            Rule::OrderMismatch,
            message,
            self.label(flow.read_site()?.span, "read here"),
        )
        .also([self.label(flow.write_site().span, "packed here")])
        .fix("Unpack it with the shift and the mask that it was packed with.");
        Some(
            draft
                .involving(flow.sites())
                .about(Some(flow.path()))
                .example(flow.example(self.program, flow.loaded())),
        )
    }

    fn judge_packed(
        &self,
        flows: &[Flow<'_>],
        all: &BTreeMap<&str, Vec<Flow<'_>>>,
    ) -> Option<Draft> {
        let changed = *flows
            .iter()
            .find(|flow| flow.bits().is_some_and(|(saved, loaded)| saved != loaded))?;
        let (member, path) = (changed.member, &*changed.member.place.path);
        let takes = |flows: &[Flow<'_>], other: &str| {
            flows.iter().all(|flow| {
                flow.arrival().is_some()
                    && flow.bits().map(|(_, loaded)| loaded) == flow.saved(other)
            })
        };

        let is_cut = |flow: &Flow<'_>, mask: u64| {
            flow.bits()
                .is_some_and(|(saved, loaded)| loaded == saved & mask)
        };
        let is_dropped = |flow: &Flow<'_>| {
            let field = member.place.own_field();
            let is_assigned =
                field.is_some_and(|id| flow.load.trace.stores_to(id).next().is_some());
            let save = &flow.trial.save;
            let is_in_it = save
                .members_in(save.writes[flow.write].origin)
                .any(|part| part.place.path == member.place.path);
            is_in_it
                && flow.arrival().is_none()
                && !is_assigned
                && flow
                    .read
                    .is_some_and(|read| !flow.load.reads[read].has_escaped)
        };
        let name = changed.name();
        let (rule, message) = if let Some((other, _)) = all
            .iter()
            .find(|(other, theirs)| takes(flows, other) && takes(theirs, path))
        {
            (
                Rule::OrderMismatch,
                format!("{name} and {} change places", named(Some(other), None)),
            )
        } else if flows.iter().all(is_dropped) {
            (
                Rule::ValueLost,
                format!("{name} goes into a saved number, and is never taken out of it"),
            )
        } else if self.program.is_enum(member.ty)
            && let Some(bits) = [8, 16, 32]
                .into_iter()
                .find(|bits| flows.iter().all(|flow| is_cut(flow, (1 << bits) - 1)))
        {
            (
                Rule::NarrowingCast,
                format!("{name} does not fit in {bits} bits"),
            )
        } else {
            return None;
        };
        let packed = self.label(changed.write_site().span, "packed here");
        let draft = Draft::new(rule, message, packed)
            .also([self.label(changed.read_site()?.span, "read here")])
            .involving(changed.sites())
            .about(Some(path))
            .example(changed.example(self.program, changed.loaded()));
        // A mask, or a flag that is left out, may be meant.
        Some(draft.error_if(rule == Rule::OrderMismatch))
    }
}
