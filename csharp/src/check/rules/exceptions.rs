//! A reader that throws for one member of an enum, which the writer may well write.

use rustc_hash::FxHashSet;
use savegate_interpreter::Stop;

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::usage;
use crate::report::Rule;
use crate::run::{Member, Runner, Trial, is_sentinel};

impl Checker<'_> {
    pub(super) fn check_refused_members(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let is_refused = |trial: &&Trial| {
            trial.sample.is_ordinary
                && trial.load.is_some()
                && trial.stop().is_some_and(Stop::is_exception)
        };
        if self.has(Rule::Throws) || !trials.iter().any(|trial| is_refused(&trial)) {
            return;
        }
        let clean: Vec<_> = trials
            .iter()
            .filter(|trial| trial.clean_load().is_some())
            .collect();
        let mut judged: FxHashSet<_> = clean
            .iter()
            .flat_map(|trial| trial.save.saved_members())
            .map(|member| (&member.place.path, member.bits()))
            .collect();
        let draft = trials.iter().filter(is_refused).find_map(|trial| {
            let mut members = trial.save.saved_members().filter(|member| {
                self.program.is_enum(member.ty)
                    && judged.insert((&member.place.path, member.bits()))
            });
            members.find_map(|member| self.refusal(runner, &clean, member))
        });
        self.drafts.extend(draft);
    }

    /// The member's value is to blame if it alone makes each of several sound records throw.
    fn refusal(&self, runner: &Runner<'_>, clean: &[&Trial], member: &Member) -> Option<Draft> {
        const TRIED: usize = 4;
        let (program, path, bits) = (self.program, &member.place.path, member.bits()?);
        let (name, _) = program
            .enum_members(member.ty)
            .find(|&(name, value)| value == bits && !is_sentinel(program, member.ty, name))?;
        let having = clean.iter().filter(|trial| trial.write_of(path).is_some());
        let forced: Vec<_> = having
            .take(TRIED)
            .map(|like| runner.trial_with(like, path, bits))
            .collect();
        let (trial, load) = forced
            .first()
            .and_then(|first| Some((first, first.load.as_ref()?)))?;
        let stop = load.stop.as_ref().filter(|stop| {
            stop.is_exception() && forced.iter().all(|trial| trial.stop().is_some())
        })?;
        let written = trial.save.writes[trial.write_of(path)?].site;
        let draft = self
            .thrown(
                stop,
                &format!("loading {} = {name}", named(Some(path), None)),
            )
            .also([self.label(written.span, "written here")])
            .example(format!("saved {name}, which does not load"))
            .fix(format!("Let the reader take `{name}` too."));
        // A reader that names the member holds it to be one that is never saved.
        Some(
            draft
                .involving([written])
                .about(Some(path))
                .error_if(!usage::names(program, runner.methods.deserialize, name)),
        )
    }
}
