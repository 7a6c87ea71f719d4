//! Whether the reader gets through what the writer writes.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Cause, Constant, Data, Op, Prim, Stop, Test};

use crate::check::align::Pair;
use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::trial::is_structural;
use crate::release::Provenance;
use crate::report::Rule;
use crate::run::{Aspect, Runner, Trial, Write};
use crate::subject::Role;

impl Checker<'_> {
    /// False if the bytes do not line up, which leaves nothing else to judge by.
    pub(super) fn check_round_trips(&mut self, runner: &Runner<'_>, trials: &[Trial]) -> bool {
        self.note_holdings(trials);
        self.needs_caller |=
            self.subject.role == Role::Nested && !runner.constraints.inputs.is_empty();
        if let Some(input) = runner
            .constraints
            .inputs
            .iter()
            .find(|input| !input.is_settled)
        {
            let name = self.program.field(input.field).name();
            self.give_up(
                input.test,
                format!("what is read depends on `{name}`, which the reader does not read"),
            );
            return false;
        }
        if let Some(cause) = trials.iter().find_map(Trial::decisive_unknown) {
            self.give_up_at(&Stop::unknown(cause));
            self.drafts.extend(self.fault_before_stop(runner, trials));
            return false;
        }
        let is_any_clean = trials.iter().any(|trial| trial.clean_load().is_some());
        let mut fault: Option<Draft> = None;
        for trial in trials {
            if let Some(draft) = self.fault_in(trial, is_any_clean) {
                let is_error = draft.is_error();
                if is_error || fault.is_none() {
                    fault = Some(draft);
                }
                if is_error {
                    break;
                }
            }
        }
        if fault.is_none() && !is_any_clean {
            fault = self.constant_failure(trials);
        }
        if fault.is_none() && self.unchecked.is_some() {
            fault = self.fault_before_stop(runner, trials);
        }
        let is_broken = fault.as_ref().is_some_and(Draft::is_error);
        self.drafts.extend(fault);
        self.require_coverage(runner, trials);
        is_any_clean && !is_broken
    }

    /// A fault in the bytes that come before a call which cannot be followed.
    fn fault_before_stop(&self, runner: &Runner<'_>, trials: &[Trial]) -> Option<Draft> {
        let first = trials.first().filter(|first| {
            first.stop().is_some_and(|stop| !stop.is_exception())
                || first.decisive_unknown().is_some()
        })?;
        let trial = runner.trial_of_beginning(first);
        let pair = trial.pair()?;
        let at = pair.parting();
        let read = pair.load.reads.get(at.read)?;
        let is_known = |write: &Write| write.unknown.is_none();
        let is_sure = read.wire.is_some()
            && read.is_used()
            && trial.save.writes.get(..=at.write)?.iter().all(is_known)
            && !pair.is_reinterpretation(at);
        // The sizes of a record that was cut short mean nothing.
        let whole = Pair {
            length: pair.load.consumed,
            ..pair
        };
        is_sure.then(|| self.diagnose(&trial, whole, at, true))
    }

    fn note_holdings(&mut self, trials: &[Trial]) {
        let reads = trials
            .iter()
            .flat_map(|trial| &trial.load)
            .flat_map(|load| &load.reads);
        for held in reads.filter_map(|read| read.site.serializer) {
            if !self.holds.contains(&held)
                && !self
                    .program
                    .lineage(self.subject.id)
                    .iter()
                    .any(|&own| self.program.def_id(own) == held)
            {
                self.holds.push(held);
            }
        }
    }

    fn fault_in(&mut self, trial: &Trial, is_any_clean: bool) -> Option<Draft> {
        if let Some(pair) = trial.pair()
            && let Some(divergence) = pair.divergence()
        {
            let is_plausible =
                trial.sample.is_ordinary || !is_any_clean || self.is_null_plausible(trial);
            return Some(
                self.diagnose(trial, pair, divergence, !is_any_clean)
                    .error_if(is_plausible),
            );
        }
        let stop = trial.stop()?;
        if !stop.is_exception()
            && (trial.sample.is_ordinary || !matches!(stop.cause, Cause::Limit(_)))
        {
            self.give_up_at(stop);
        }
        if stop.is_collection_changed() && trial.load.is_none() {
            let last = trial.save.writes.last().map(|write| write.site);
            return Some(
                self.thrown(stop, "saving")
                    .involving(last)
                    .error_if(trial.sample.is_ordinary),
            );
        }
        // Any other writer that throws was given values that the mod does not hold.
        let load = trial
            .load
            .as_ref()
            .filter(|_| trial.sample.is_ordinary && is_structural(stop))?;
        if let Some(cause) = trial.save.writes.iter().find_map(|write| write.unknown) {
            self.give_up_at(&Stop::unknown(cause));
            return None;
        }
        let last = load.reads.last().map(|read| read.site);
        let draft = self.thrown(stop, "loading what was just saved");
        Some(draft.involving(last))
    }

    /// A member that the writer tests for null may well be, unless it is set and never cleared.
    fn is_null_plausible(&self, trial: &Trial) -> bool {
        let program = self.program;
        let can_be_null = |id| {
            let assignments = program.assignments(id);
            let mut values = assignments
                .iter()
                .filter_map(|assignment| assignment.value.as_ref());
            let is_set = program.field(id).decl.initializer.is_some()
                || assignments.iter().any(|assignment| assignment.is_on_set_up);
            !is_set || values.any(|code| matches!(code.body.op, Op::Constant(Constant::Null)))
        };
        let mut nulls = trial
            .save
            .members
            .iter()
            .filter(|member| matches!(member.value.data, Data::Null));
        // What is looked up is some other part of the mod, of which nothing is known.
        let looks_up = trial
            .save
            .members
            .iter()
            .any(|it| it.aspect == Aspect::Lookup);
        trial.sample.has_null()
            && !looks_up
            && nulls.all(|member| {
                member.place.is_whole_field() && member.place.own_field().is_some_and(can_be_null)
            })
    }

    /// Judges a type of which no record could be saved and loaded.
    fn constant_failure(&mut self, trials: &[Trial]) -> Option<Draft> {
        let trial = trials.first()?;
        let stop = trial.stop()?;
        let is_certain = stop.certain_exception().is_some() && self.unchecked.is_none();
        let guard = trial.load.as_ref().and_then(|load| load.trace.tests.last());
        let version = guard.and_then(|test| {
            let mut writes = trial.writes_behind(test.origin);
            writes.find(|&write| trial.save.items[write].source == Provenance::Constant)
        });
        let tests = trial
            .load
            .as_ref()
            .map_or(&trial.save.trace.tests, |load| &load.trace.tests);
        if let Some(write) = version.filter(|_| is_certain) {
            let (item, site) = (&trial.save.items[write], trial.save.writes[write].site);
            let version = item.show();
            let message = format!("the reader refuses version {version}, which the writer writes");
            let draft = Draft::new(Rule::Throws, message, self.label(stop.span, "refused here"))
                .also([self.label(site.span, "written here")])
                .fix("Give the reader and the writer one constant.");
            return Some(draft.involving([site]));
        }
        self.give_up_at(stop);
        // A nested type may have a stub for a method that nothing calls.
        let is_stub = match trial.load {
            Some(_) => tests.iter().all(|test| !test.origin.is_some()),
            None => {
                tests.is_empty()
                    && ["NotImplementedException", "NotSupportedException"]
                        .iter()
                        .any(|class| stop.is_caught_by(Some(class)))
            }
        };
        let doing = if trial.load.is_some() {
            "loading"
        } else {
            "saving"
        };
        let draft = self
            .thrown(stop, doing)
            .fix("Implement the method, or drop the interface.");
        (is_certain && is_stub).then(|| draft.error_if(self.subject.role != Role::Nested))
    }

    /// A write that no run reached, or that none passed over, has not been checked.
    fn require_coverage(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let tests = || {
            trials
                .iter()
                .flat_map(|trial| trial.save.trace.tests.iter().map(move |test| (trial, test)))
        };
        let taken: FxHashSet<_> = tests().map(|(_, test)| (test.span, test.outcome)).collect();
        let is_one_sided =
            |test: &Test| test.guards_transfer() && !taken.contains(&(test.span, !test.outcome));
        // What an enum or a version cannot be, the mod cannot write either.
        let is_open = |trial: &Trial, test: &Test| {
            trial.save.members_in(test.origin).any(|member| {
                member.aspect == Aspect::Value
                    && !member.place.is_world
                    && !runner.constraints.is_version(&member.place)
                    && !self.program.is_enum(member.ty)
                    && self.program.prim(member.ty) != Some(Prim::Bool)
            })
        };
        if let Some((_, test)) =
            tests().find(|(trial, test)| is_one_sided(test) && is_open(trial, test))
        {
            let reason = format!(
                "no generated value makes `{}` {}",
                self.program.quote(test.span),
                !test.outcome
            );
            self.give_up(test.span, reason);
        }
    }
}
