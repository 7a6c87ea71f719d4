//! An account for every saved member, once the bytes line up.
//!
//! Each value that was saved is compared with what the load left in its place. A member is in order
//! only if it came back equal, or if the code explains each difference. Any other gets a finding,
//! and the rules here merely give that a name.

mod difference;
mod elsewhere;
mod length;
mod loss;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::Span;

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::flow::{Arrival, Flow, collections_of};
use crate::report::{Account, AccountKind, Label, Rule};
use crate::run::{Aspect, Runner, Trial, member_name};

/// What became of the values under one path.
enum Outcome {
    Restored,
    Repaired(String),
    Derived(String),
    /// It is loaded into another member, or handed to the game.
    KeptAside(String),
    NotFollowed(Span, String),
    Changed(Box<Draft>),
    /// Nothing is known of it but what its collection's length says.
    Dropped,
    /// The writer looks at it, but the record does not hold it.
    NotSaved,
}

/// The flows of one path over all trials. There is at least one.
#[derive(Clone, Copy)]
struct History<'a> {
    flows: &'a [Flow<'a>],
}

impl<'a> History<'a> {
    fn first(self) -> Flow<'a> {
        self.flows[0]
    }

    fn iter(self) -> impl Iterator<Item = Flow<'a>> + Clone {
        self.flows.iter().copied()
    }

    fn back(self) -> impl Iterator<Item = Flow<'a>> + Clone {
        self.iter().filter(|flow| flow.arrival.is_back())
    }

    /// Those that differ or may, the ordinary ones first.
    fn differing(self) -> impl Iterator<Item = Flow<'a>> + Clone {
        let all = self
            .iter()
            .filter(|flow| matches!(flow.arrival, Arrival::Differs | Arrival::Unknown(_)));
        let extreme = all.clone().filter(|flow| !flow.is_ordinary());
        all.filter(|flow| flow.is_ordinary()).chain(extreme)
    }
}

/// Works out the accounts of one type.
struct Auditor<'a> {
    checker: &'a Checker<'a>,
    runner: &'a Runner<'a>,
    /// In the writer's order.
    histories: &'a [History<'a>],
}

impl Checker<'_> {
    /// Gives the reason why the type is not checked, if a member could not be followed.
    pub(super) fn check_accounts(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
    ) -> Option<Label> {
        let long = self.trial_of_long_collections(runner, trials);
        let by_path = group(
            trials
                .iter()
                .chain(&long)
                .flat_map(|trial| trial.flows(self.program)),
        );
        let histories: Vec<_> = by_path.iter().map(|flows| History { flows }).collect();
        let outcomes = Auditor {
            checker: self,
            runner,
            histories: &histories,
        }
        .outcomes();

        // A finding that names the cause goes before one that only says that a value differs.
        let drafts = outcomes.iter().filter_map(|outcome| match outcome {
            Outcome::Changed(draft) => Some((**draft).clone()),
            _ => None,
        });
        let (mut vague, precise): (Vec<Draft>, Vec<_>) =
            drafts.partition(|draft| draft.rule == Rule::ValueChanged);
        self.add_new_causes(precise);
        let saved: FxHashSet<_> = (histories.iter().zip(&outcomes))
            .filter(|(_, outcome)| !matches!(outcome, Outcome::NotSaved))
            .map(|(history, _)| history.first().path())
            .collect();
        self.check_unwritten(trials, &saved);
        self.add_new_causes(self.never_loaded(trials, &histories));
        self.check_settling(runner, &by_path);
        self.check_meaning(runner, trials);
        let auditor = Auditor {
            checker: self,
            runner,
            histories: &histories,
        };
        if let Some(index) = self
            .drafts
            .iter()
            .position(|draft| auditor.is_refuted(draft))
        {
            self.drafts.remove(index);
        }
        self.check_extremes(runner, trials, long.as_ref());
        vague.retain(|draft| {
            !self.has_error() && self.drafts.iter().all(|known| known.field != draft.field)
        });
        self.add_new_causes(vague);

        for (history, outcome) in histories.iter().zip(&outcomes) {
            self.enter_outcome(history.first().path(), outcome);
        }
        histories
            .iter()
            .zip(&outcomes)
            .find_map(|(history, outcome)| match outcome {
                Outcome::NotFollowed(span, why) => Some(self.label(
                    *span,
                    format!("{} is not followed: {why}", history.first().name()),
                )),
                _ => None,
            })
    }

    /// A member whose every record is refused by the reader, unless the member is zero.
    fn never_loaded(&self, trials: &[Trial], histories: &[History<'_>]) -> Option<Draft> {
        let is_tried =
            |history: &&History<'_>| history.iter().any(|flow| flow.saved.bits() != Some(0));
        let tried: FxHashSet<_> = histories
            .iter()
            .filter(is_tried)
            .map(|history| history.first().path())
            .collect();
        let mut ordinary = trials
            .iter()
            .filter(|trial| trial.sample.is_ordinary && !self.has(Rule::Throws));
        ordinary.find_map(|trial| {
            let stop = trial
                .load
                .as_ref()?
                .stop
                .as_ref()
                .filter(|stop| stop.is_exception())?;
            let (member, site) = trial.save.writes.iter().find_map(|write| {
                let member = trial.save.copied(write.origin)?;
                let is_untried = member.bits() != Some(0)
                    && !member.place.is_world
                    && !tried.contains(&*member.place.path);
                (is_untried && member.aspect == Aspect::Value).then_some((member, write.site))
            })?;
            let draft = self
                .thrown(
                    stop,
                    &format!(
                        "loading any generated {}",
                        named(Some(&member.place.path), None)
                    ),
                )
                .also([self.label(site.span, "written here")])
                .involving([site])
                .about(Some(&member.place.path))
                .example(format!(
                    "saved {}, which does not load",
                    member.show(self.program)
                ));
            // The reader may rightly refuse all that was generated.
            Some(draft.error_if(false))
        })
    }

    /// Adds the drafts whose member has none yet. Members that change places make one finding.
    pub(super) fn add_new_causes(&mut self, drafts: impl IntoIterator<Item = Draft>) {
        for draft in drafts {
            let is_same_cause = |known: &Draft| {
                let is_swap = [known.rule, draft.rule] == [Rule::OrderMismatch; 2];
                known.severity >= draft.severity && (known.field == draft.field || is_swap)
            };
            if !self.drafts.iter().any(is_same_cause) {
                self.drafts.push(draft);
            }
        }
    }

    fn enter_outcome(&mut self, path: &str, outcome: &Outcome) {
        let example = |draft: &Draft| {
            draft
                .example
                .clone()
                .unwrap_or_else(|| draft.message.clone())
        };
        let finding = self.drafts.iter().find(|draft| {
            let is_whole_member = draft.field.as_deref() == Some(member_name(path));
            draft.release.is_none()
                && (is_whole_member || draft.message.contains(&format!("`{}`", member_name(path))))
                && (draft.rule != Rule::OrderMismatch || !matches!(outcome, Outcome::Restored))
        });
        let (kind, detail) = match (outcome, finding) {
            (Outcome::NotSaved, _) => return,
            (Outcome::Changed(draft), _) => (AccountKind::Changed, Some(example(draft))),
            (_, Some(draft)) => (AccountKind::Changed, Some(example(draft))),
            (Outcome::Restored, _) => (AccountKind::Restored, None),
            (Outcome::Repaired(why), _) => (AccountKind::Repaired, Some(why.clone())),
            (Outcome::Derived(why) | Outcome::KeptAside(why), _) => {
                (AccountKind::Derived, Some(why.clone()))
            }
            (Outcome::NotFollowed(_, why), _) => (AccountKind::NotFollowed, Some(why.clone())),
            (Outcome::Dropped, _) => (
                AccountKind::Changed,
                Some("its item does not come back".to_owned()),
            ),
        };
        self.enter(member_name(path), kind, detail);
    }

    /// Notes what became of a member. The lanes of a vector share one account, which is the worst.
    pub(super) fn enter(&mut self, member: &str, kind: AccountKind, detail: Option<String>) {
        let account = Account {
            member: member.to_owned(),
            kind,
            detail,
        };
        match self
            .accounts
            .iter_mut()
            .rfind(|known| known.member == member)
        {
            Some(known) if known.kind < kind => *known = account,
            Some(_) => {}
            None => self.accounts.push(account),
        }
    }
}

/// The flows of each path, in the order in which the paths are first written.
fn group<'a>(flows: impl Iterator<Item = Flow<'a>>) -> Vec<Vec<Flow<'a>>> {
    let (mut places, mut groups) = (FxHashMap::default(), Vec::<Vec<_>>::new());
    for flow in flows {
        let place = *places.entry(flow.path()).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(flow);
    }
    groups.sort_by_key(|flows| {
        flows
            .iter()
            .find_map(|flow| flow.write)
            .unwrap_or(usize::MAX)
    });
    groups
}

impl<'a> Auditor<'a> {
    /// One for each history.
    fn outcomes(&self) -> Vec<Outcome> {
        let is_length = |history: &History<'_>| history.first().saved.aspect == Aspect::Length;
        let mut outcomes: Vec<_> = (self.histories.iter())
            .map(|history| {
                if is_length(history) {
                    Outcome::Dropped
                } else {
                    self.judge_value(*history)
                }
            })
            .collect();
        for (index, history) in self
            .histories
            .iter()
            .enumerate()
            .filter(|(_, history)| is_length(history))
        {
            outcomes[index] = self.judge_length(*history, &outcomes);
        }
        for (index, history) in self.histories.iter().enumerate() {
            if matches!(outcomes[index], Outcome::Dropped) {
                outcomes[index] = self.outcome_of_dropped(history.first().path(), &outcomes);
            }
        }
        // Where some runs were given up, those that are left may all be unusual ones.
        for (outcome, history) in outcomes.iter_mut().zip(self.histories) {
            if self.checker.unchecked.is_some()
                && matches!(outcome, Outcome::Changed(draft) if !draft.is_error())
            {
                *outcome = self.given_up(history.first());
            }
        }
        outcomes
    }

    fn judge_value(&self, history: History<'a>) -> Outcome {
        let is_written = history.iter().any(|flow| flow.write.is_some());
        if history.first().saved.place.is_world {
            return if is_written {
                self.judge_answer(history)
            } else {
                Outcome::NotSaved
            };
        }
        // A trial in which the writer left it out says nothing of it.
        let written: Vec<_> = history
            .iter()
            .filter(|flow| flow.write.is_some() || !is_written)
            .collect();
        let history = History { flows: &written };
        if !is_written && !self.is_saved_by_test(history) {
            return Outcome::NotSaved;
        }
        (self.judge_elsewhere(history)).unwrap_or_else(|| self.judge_in_place(history))
    }

    fn judge_in_place(&self, history: History<'_>) -> Outcome {
        let program = self.checker.program;
        let Some(differing) = history.differing().next() else {
            return match history.iter().find(|flow| flow.arrival == Arrival::Rounded) {
                Some(flow) => Outcome::Repaired(format!("rounded: {}", flow.example(program))),
                None if history.back().next().is_some() => Outcome::Restored,
                None => Outcome::Dropped,
            };
        };
        if let Some(draft) = self.takes_another(history, differing) {
            return Outcome::Changed(draft.into());
        }
        if self.comes_back(history) {
            self.explain_differences(history)
        } else {
            self.explain_loss(history, differing)
        }
    }

    /// An item that never arrives shares the fate of the collection that lost it.
    fn outcome_of_dropped(&self, path: &str, outcomes: &[Outcome]) -> Outcome {
        let mut lengths = collections_of(path).filter_map(|collection| {
            let is_its_length = |history: &History<'_>| {
                history.first().path().strip_suffix(":Count") == Some(collection)
            };
            Some(&outcomes[self.histories.iter().position(is_its_length)?])
        });
        let shared = lengths.find_map(|length| match length {
            Outcome::Repaired(why) => Some(Outcome::Repaired(why.clone())),
            Outcome::Derived(why) | Outcome::KeptAside(why) => Some(Outcome::Derived(why.clone())),
            Outcome::NotFollowed(span, why) => Some(Outcome::NotFollowed(*span, why.clone())),
            Outcome::NotSaved => Some(Outcome::NotSaved),
            _ => None,
        });
        shared.unwrap_or(Outcome::Dropped)
    }

    fn unknown(&self, cause: Span) -> Outcome {
        let code = self.checker.program.quote(cause);
        Outcome::NotFollowed(cause, format!("`{code}` is not known"))
    }

    /// A flow's read, or else the reader.
    fn span_of_read(&self, flow: Flow<'_>) -> Span {
        let reader = || {
            self.checker
                .program
                .span_of(self.runner.methods.deserialize)
        };
        flow.read().map_or_else(reader, |read| read.site.span)
    }

    /// A finding on a flow, which points at its read and its write and shows its values.
    fn draft(&self, flow: Flow<'_>, rule: Rule, message: String, at_read: &str) -> Draft {
        let checker = self.checker;
        Draft::new(
            rule,
            message,
            checker.label(self.span_of_read(flow), at_read),
        )
        .also(
            flow.write_site()
                .map(|site| checker.label(site.span, "written here")),
        )
        .involving(flow.sites())
        .about(Some(flow.path()))
        .example(flow.example(checker.program))
    }
}
