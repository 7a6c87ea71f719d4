//! Loading what each older release saved.
//!
//! [`replay`] runs the reader on the release's records, and stops at bytes that do not line up.
//! [`fates`] then says where each member's value went, and [`values`] judges that.

mod fates;
mod replay;
mod values;

use savegate_core::Context;

use crate::check::checker::Checker;
use crate::check::draft::Draft;
use crate::check::history::Replay;
use crate::check::matching::OldType;
use crate::check::mend;
use crate::era::older_layouts;
use crate::release::{Content, SavedType, member_names};
use crate::report::Rule;
use crate::report::comparison::Change;
use crate::run::{Runner, Trial, member_name};
pub(super) use replay::Loaded;

/// What every replay of one type shares.
#[derive(Clone, Copy)]
struct Today<'a> {
    runner: &'a Runner<'a>,
    /// Empty for a type that is never saved.
    trials: &'a [Trial],
    saved: &'a SavedType,
}

/// One release's records, loaded in one version of the game.
struct Judged {
    drafts: Vec<Draft>,
    replay: Replay,
}

impl Checker<'_> {
    /// Leaves one replay for each of `old_types`.
    pub(super) fn check_releases(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
        old_types: &[OldType<'_>],
    ) {
        let members = trials
            .iter()
            .take(1)
            .flat_map(|trial| trial.save.saved_members());
        let names = member_names(members.map(|member| &*member.place.path));
        self.saved_members = names.into_iter().map(str::to_owned).collect();
        if old_types.is_empty() {
            return;
        }
        let today = Today {
            runner,
            trials,
            saved: &self.snapshot(trials),
        };
        // Most releases save most types just as the one before them did.
        let mut sound: Vec<(OldType<'_>, Replay)> = Vec::new();
        for &old in old_types {
            let twin = sound.iter().find(|(known, _)| self.are_alike(*known, old));
            if let Some((_, replay)) = twin {
                self.replays.push(replay.clone());
                continue;
            }
            let Judged { drafts, replay } = self.check_release(today, old);
            if drafts.is_empty() && replay.is_complete {
                sound.push((old, replay.clone()));
            }
            let name = old.release.name();
            (self.drafts).extend(drafts.into_iter().map(|draft| draft.in_release(name)));
            self.replays.push(replay);
        }
        mend::suggest(self, runner, trials, today.saved, old_types);
    }

    fn are_alike(&self, one: OldType<'_>, other: OldType<'_>) -> bool {
        one.release.game == other.release.game
            && one.saved.records() == other.saved.records()
            && one.saved.has_layout_of(other.saved) == Some(true)
            && !self.is_dropped_by_game(other)
    }

    fn is_dropped_by_game(&self, old: OldType<'_>) -> bool {
        self.drafts.iter().any(|draft| {
            draft.rule == Rule::KindChanged
                && draft.is_error()
                && draft.release.as_deref() == Some(old.release.name())
        })
    }

    fn check_release(&mut self, today: Today<'_>, old: OldType<'_>) -> Judged {
        let change = match today.saved.has_layout_of(old.saved) {
            Some(true) => Change::Same,
            Some(false) => Change::Layout,
            None => Change::Unknown,
        };
        if let Content::Unknown(why) = &old.saved.content {
            let text = format!("in {}, {}", old.release.name(), why.text);
            self.unchecked.get_or_insert(why.location.labelled(text));
        }
        if change == Change::Unknown || self.is_dropped_by_game(old) {
            return Judged::unloaded(change, None);
        }
        let mut judged = self.judge_in_its_game(today, old, change);
        if change == Change::Same && !judged.drafts.is_empty() {
            // What today's own records show just as well is no difference between releases.
            let saved = today.saved;
            let own = self.judge_in(today, OldType { saved, ..old }, change, None);
            judged.drafts.retain(|draft| {
                !(own.drafts.iter()).any(|own| (own.rule, &own.field) == (draft.rule, &draft.field))
            });
        }
        let count = judged.drafts.len();
        judged.drafts.retain(|draft| !self.is_todays_fault(draft));
        judged.replay.is_complete &= judged.drafts.len() == count;
        judged
    }

    /// Whether an older record only shows again what is wrong with today's.
    fn is_todays_fault(&self, draft: &Draft) -> bool {
        let mut todays = (self.drafts.iter())
            .filter(|known| known.release.is_none() && known.severity >= draft.severity);
        todays.any(|known| {
            let [ours, theirs] = [draft, known].map(|draft| &draft.labels[0].location);
            let are_both_swaps =
                known.rule == Rule::OrderMismatch && draft.rule == Rule::LayoutChanged;
            let is_same_member = known.field.is_some() && known.field == draft.field;
            !draft.is_noticed
                && (is_same_member
                    || are_both_swaps
                    || (ours.path(), ours.range()) == (theirs.path(), theirs.range()))
        })
    }

    /// A save has the version of the game that wrote it, whichever release of the mod ran there.
    /// So the reader may tell a release by a gate or a tag only if the release's game lacked it.
    fn judge_in_its_game(&mut self, today: Today<'_>, old: OldType<'_>, change: Change) -> Judged {
        let mut newest = self.judge_in(today, old, change, None);
        let Some(fault) = newest.drafts.first_mut().filter(|draft| draft.is_error()) else {
            return newest;
        };
        let earlier_games: Vec<_> = older_layouts(today.runner, &today.runner.first_trial())
            .into_iter()
            .filter(|(layout, _)| layout.own_version.is_none())
            .filter_map(|(layout, _)| layout.script.context)
            .collect();
        let mut passing_in = |game: &Context| {
            Some(self.judge_in(today, old, change, Some(game)))
                .filter(|judged| !judged.drafts.iter().any(Draft::is_error))
        };
        if !earlier_games.iter().any(|game| passing_in(game).is_some()) {
            return newest;
        }
        let game = old.release.game;
        if let Some(judged) = game.and_then(|game| passing_in(&Context::at(game))) {
            return judged;
        }
        let message = &fault.message;
        fault.message = match game {
            Some(game) => format!(
                "{message}, under a gate or a tag that the game had passed by {}",
                game.label().unwrap_or_else(|| game.to_string())
            ),
            None => format!("{message}, unless the game of its time lacked the gate or the tag"),
        };
        *fault = (fault.clone().error_if(game.is_some())).fix(
            "Test a version of the type's own. The game's says nothing about the mod's release.",
        );
        newest
    }

    /// `game` is the one that wrote the save, and `None` is the newest.
    fn judge_in(
        &mut self,
        today: Today<'_>,
        old: OldType<'_>,
        change: Change,
        game: Option<&Context>,
    ) -> Judged {
        let loads = match self.replay(today, old, game) {
            Ok(loads) => loads,
            Err(fault) => return Judged::unloaded(change, Some(*fault)),
        };
        let is_followed = self.require_known_values(today, old, &loads.whole);
        let mut fates = self.fates(today, old.saved, &loads.whole);
        let mut drafts = self.judge_values(today, old, &loads.whole, &fates.members, game);
        for field in drafts.iter().filter_map(|draft| draft.field.as_ref()) {
            fates.doubt(field);
        }
        if drafts.is_empty() {
            drafts.extend(loads.doubt);
            if change == Change::Same && is_followed {
                fates.keep_all(today.saved);
            }
        }
        let replay = Replay {
            change,
            is_complete: loads.is_complete && is_followed,
            members: fates.members,
            retired: fates.retired,
        };
        Judged { drafts, replay }
    }

    /// False if an older record leaves a value unknown that today's give back.
    fn require_known_values(
        &mut self,
        today: Today<'_>,
        old: OldType<'_>,
        loads: &[Loaded<'_>],
    ) -> bool {
        let saved = today.saved.members();
        let unknown = loads.iter().find_map(|loaded| {
            loaded.load.filled().find_map(|member| {
                let name = member_name(&member.place.path);
                let is_saved = saved.iter().any(|saved| saved.starts_with(name));
                Some((
                    loaded,
                    name,
                    member.value.data.unknown_cause().filter(|_| is_saved)?,
                ))
            })
        });
        let Some((loaded, name, cause)) = unknown else {
            return true;
        };
        // A text whose members were not recorded says nothing against the reader.
        if !(loaded.record.described().next().is_none() && today.saved.is_inside_text(name)) {
            let (release, code) = (old.release.name(), self.program.quote(cause));
            let reason =
                format!("`{code}` is not known, and decides what `{name}` gets from {release}");
            self.give_up(cause, reason);
        }
        false
    }
}

impl Judged {
    fn unloaded(change: Change, fault: Option<Draft>) -> Self {
        let replay = Replay {
            change,
            is_complete: false,
            members: Vec::new(),
            retired: Vec::new(),
        };
        Self {
            drafts: fault.into_iter().collect(),
            replay,
        }
    }
}
