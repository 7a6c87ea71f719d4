//! Whether what is loaded from an older layout can be saved and loaded again.

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::trial::is_structural;
use crate::era::older_layouts;
use crate::report::Rule;
use crate::run::{Load, Runner, Trial};

impl Checker<'_> {
    /// Gives the loads, which show what the reader assigns for older versions.
    pub(super) fn check_older_layouts(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
    ) -> Vec<Load> {
        let newest = trials.iter().find(|trial| trial.clean_load().is_some());
        let layouts = newest
            .map(|newest| older_layouts(runner, newest))
            .unwrap_or_default();
        for (layout, load) in &layouts {
            match &load.stop {
                Some(stop) if stop.is_collection_changed() && !self.has(Rule::Throws) => {
                    let draft = self.thrown(stop, &format!("loading {}", layout.name()));
                    self.drafts
                        .push(draft.involving(load.reads.last().map(|read| read.site)));
                }
                // A guard, or a complaint about a made-up value.
                Some(stop) if stop.is_exception() => {}
                Some(stop) => self.give_up_at(stop),
                // A version of 0 was never written, unless a release shows it.
                None if layout.own_version == Some(0) => {}
                None => {
                    let leftover = self.leftover(runner, trials, &layout.name(), |into| {
                        runner.load_script_into(into, &layout.script)
                    });
                    // No mod's data is as old as the gates that it copies from the game's own code.
                    self.drafts.extend(
                        leftover
                            .filter(|_| layout.own_version.is_some())
                            .map(|draft| draft.error_if(false)),
                    );
                    // A reader may stop at a version that it does not know, and that never was.
                    let is_unknown = load
                        .reads
                        .iter()
                        .all(|read| layout.script.value(read.site.key).is_some());
                    let draft = self
                        .save_and_reload(runner, load, &layout.name())
                        .filter(|draft| draft.rule == Rule::StaleVersion || !is_unknown);
                    // Only the reader speaks of this layout, so only a sure sign makes it an error.
                    let draft = draft.map(|draft| {
                        let is_stale = draft.rule == Rule::StaleVersion;
                        draft.error_if(is_stale)
                    });
                    let is_known = |draft: &Draft| {
                        self.drafts.iter().any(|known| {
                            known.rule == draft.rule || known.is_error() && known.release.is_some()
                        })
                    };
                    if let Some(draft) = draft.filter(|draft| !is_known(draft)) {
                        self.drafts.push(draft);
                    }
                }
            }
        }
        layouts.into_iter().map(|(_, load)| load).collect()
    }

    /// Saves and loads what a load of an older record left.
    pub(super) fn save_and_reload(
        &self,
        runner: &Runner<'_>,
        load: &Load,
        loaded: &str,
    ) -> Option<Draft> {
        let trial = runner.trial_after(load);
        let Some(pair) = trial.pair() else {
            let stop = trial
                .save
                .stop
                .as_ref()
                .filter(|stop| is_structural(stop) && !load.trace.is_partial)?;
            let draft = self.thrown(stop, &format!("saving what was loaded from {loaded}"));
            let last = trial.save.writes.last().map(|write| write.site);
            let fix = "Give every member a value when an older layout lacks it.";
            return Some(draft.involving(last).fix(fix));
        };
        let divergence = pair
            .divergence()
            .filter(|_| trial.decisive_unknown().is_none())?;
        let mut draft = self.diagnose(&trial, pair, divergence, true);
        let mut deciding = pair
            .load
            .deciding_reads()
            .filter_map(|read| trial.write_for(read))
            .filter(|&write| write < divergence.write);
        let echo = deciding.find(|&write| {
            trial
                .save
                .copied(trial.save.writes[write].origin)
                .is_some_and(|member| runner.constraints.is_version(&member.place))
        });
        draft.example = draft
            .example
            .map(|example| format!("after a load of {loaded}, {example}"));
        if let Some(write) = echo {
            let item = &trial.save.items[write];
            let version = item.show();
            draft.rule = Rule::StaleVersion;
            draft.message = format!(
                "the loaded version ({version}) is written back in front of the newest layout"
            );
            let echo = self.label(
                trial.save.writes[write].site.span,
                format!("writes {version} again"),
            );
            draft
                .labels
                .retain(|label| label.location.range() != echo.location.range());
            draft.labels.insert(0, echo);
        }
        // A key may be missing only because the game, which would have added it, is not there.
        (echo.is_some() || trial.save.trace.missed_keys == 0).then_some(draft)
    }
}
