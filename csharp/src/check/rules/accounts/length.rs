//! Whether a collection comes back with all of its items.

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::Ty;

use super::loss::unknown_cause;
use super::{Auditor, History, Outcome};
use crate::check::flow::{Arrival, Flow, collections_of, lies_in};
use crate::release::Scalar;
use crate::report::Rule;
use crate::run::{Aspect, Member, member_name};

/// A collection that keeps at least this many items has a limit that is taken to be meant.
const FEW: u64 = 4;

impl Auditor<'_> {
    /// `outcomes` has those of the values, one for each history.
    pub(super) fn judge_length(&self, history: History<'_>, outcomes: &[Outcome]) -> Outcome {
        let (first, items) = (
            history.first(),
            format!("{}[]", collection(history.first())),
        );
        let saved_items: Vec<_> = (self.histories.iter().zip(outcomes))
            .filter(|(history, outcome)| {
                lies_in(history.first().path(), &items) && !matches!(outcome, Outcome::NotSaved)
            })
            .collect();
        let is_counted = history.iter().any(Flow::is_copied);
        if first.saved.place.is_world || (saved_items.is_empty() && !is_counted) {
            return Outcome::NotSaved;
        }
        let Some(differing) = history.differing().next() else {
            return if history.back().next().is_some() {
                Outcome::Restored
            } else {
                Outcome::Dropped
            };
        };
        if let Some(cause) = history.differing().find_map(unknown_cause) {
            return self.unknown(cause);
        }
        if let Some((kept, why)) = saved_items
            .iter()
            .find_map(|(kept, outcome)| match outcome {
                Outcome::KeptAside(why) => Some((kept, why)),
                _ => None,
            })
        {
            return (self.judge_length_of_holder(history, **kept))
                .unwrap_or_else(|| Outcome::KeptAside(why.clone()));
        }
        let is_ever_whole = history.back().any(|flow| flow.saved.bits() > Some(0));
        let mut item_flows = saved_items.iter().flat_map(|(history, _)| history.iter());
        let escaped = item_flows.find(|flow| flow.has_escaped());
        if !is_ever_whole {
            if let Some(flow) = escaped.filter(|&flow| self.is_open_to_other_code(flow)) {
                return self.handed_over(flow);
            }
            if differing.load.trace.is_partial {
                return self.given_up(differing);
            }
        }
        if saved_items.is_empty() && !is_ever_whole && differing.ends().next().is_some() {
            return Outcome::Derived("only its length is saved".to_owned());
        }
        // Items that went into another of the instance's collections have not left the instance.
        let has_left = escaped.is_some()
            && !differing
                .load
                .members
                .iter()
                .any(|member| member.value.is_unknown());
        self.explain_lengths(
            history,
            !saved_items.is_empty() && !self.is_foreign(first) && !has_left,
        )
    }

    /// A finding, if the collection that a flat one is loaded into loses items.
    fn judge_length_of_holder(&self, history: History<'_>, items: History<'_>) -> Option<Outcome> {
        let holder = items.iter().take(8).find_map(|flow| self.holder(flow))?;
        let [length] = collections_of(&holder.place.path).collect::<Vec<_>>()[..] else {
            return None;
        };
        let length = format!("{length}:Count");
        let flows: Vec<_> = (history.iter().filter(|flow| !flow.is_item()))
            .map(|flow| {
                let loaded = flow
                    .load
                    .members
                    .iter()
                    .find(|loaded| *loaded.place.path == *length);
                flow.ending_in(self.checker.program, loaded)
            })
            .collect();
        let outcome =
            (!flows.is_empty()).then(|| self.explain_lengths(History { flows: &flows }, false));
        outcome.filter(|outcome| matches!(outcome, Outcome::Changed(_)))
    }

    fn explain_lengths(&self, history: History<'_>, is_sure: bool) -> Outcome {
        let program = self.checker.program;
        let is_short = |flow: &Flow<'_>| {
            flow.arrival == Arrival::Differs
                && flow.loaded.and_then(Member::bits).unwrap_or(0) < flow.saved.bits().unwrap_or(0)
        };
        let mut short = history.differing().filter(is_short);
        let Some(first) = short.clone().next() else {
            return match history.differing().find(|flow| flow.loaded.is_some()) {
                Some(flow) => {
                    Outcome::Repaired(format!("the reader adds items: {}", flow.example(program)))
                }
                None => Outcome::Restored,
            };
        };
        let several = history
            .iter()
            .filter_map(|flow| flow.saved.bits())
            .max()
            .min(Some(2));
        let keeps_several = history.back().any(|flow| flow.saved.bits() >= several);
        let mut whole: Vec<_> = history
            .back()
            .filter(|flow| flow.saved.bits() > Some(0))
            .collect();
        whole.dedup_by(|a, b| std::ptr::eq(a.trial, b.trial));
        let usual_arms: FxHashSet<_> = (whole.iter())
            .flat_map(|flow| {
                flow.trial
                    .save
                    .trace
                    .arms
                    .iter()
                    .chain(&flow.load.trace.arms)
            })
            .collect();
        let is_filtered =
            |flow: Flow<'_>| arms_on_items(flow).any(|arm| !usual_arms.contains(&arm));
        let lost = if keeps_several {
            short.find(|&flow| {
                flow.loaded.and_then(Member::bits) < Some(FEW)
                    && (flow.is_ordinary() || (flow.is_copied() && flow.saved.bits() > Some(FEW)))
                    && !is_filtered(flow)
                    && !has_twins(flow)
            })
        } else {
            Some(first)
        };
        let Some(flow) = lost.filter(|&flow| !self.keeps_longer_items(flow)) else {
            return Outcome::Repaired(format!(
                "the code leaves items out: {}",
                first.example(program)
            ));
        };
        let message = format!(
            "`{}` does not get all of its items back",
            member_name(flow.path())
        );
        let draft = self.draft(flow, Rule::ValueLost, message, "their number is read here");
        // A small limit may be meant, and so may a test that no generated item passes.
        let is_sure = is_sure && !keeps_several && !(is_filtered(flow) && passes_over(flow));
        Outcome::Changed(
            draft
                .fix("Add each item that is read to the collection, and keep it there.")
                .error_if(is_sure)
                .into(),
        )
    }

    /// Whether the items come back once the collections in them are long, as they do if a reader
    /// drops short ones.
    fn keeps_longer_items(&self, flow: Flow<'_>) -> bool {
        let items = format!("{}[]", collection(flow));
        let mut inner: Vec<_> = (flow.trial.save.members.iter())
            .filter(|member| member.aspect == Aspect::Length && lies_in(&member.place.path, &items))
            .filter(|member| {
                collections_of(&member.place.path).count() == collections_of(&items).count()
            })
            .map(|member| &member.place.path)
            .collect();
        inner.dedup();
        !inner.is_empty() && {
            let trial = self.runner.trial_with_lengths(flow.trial, &inner, 40);
            let is_whole =
                |other: &Flow<'_>| other.path() == flow.path() && other.arrival.is_back();
            trial.flows(self.checker.program).iter().any(is_whole)
        }
    }
}

fn collection(length: Flow<'_>) -> &str {
    length.path().strip_suffix(":Count").unwrap_or_default()
}

/// The arms that either method took because of the collection, its items or the game's answers.
fn arms_on_items(length: Flow<'_>) -> impl Iterator<Item = u64> {
    let (trial, load) = (length.trial, length.load);
    let is_about_it = move |origin| {
        let mut members = trial.save.members_in(origin);
        members
            .any(|member| member.place.is_world || lies_in(&member.place.path, collection(length)))
    };
    let saving = (trial.save.trace.tested.iter().zip(&trial.save.trace.arms))
        .filter(move |(origin, _)| is_about_it(**origin));
    let loading = (load.trace.tested.iter().zip(&load.trace.arms)).filter(move |(origin, _)| {
        (trial.writes_behind(**origin)).any(|write| is_about_it(trial.save.writes[write].origin))
    });
    saving.chain(loading).map(|(_, &arm)| arm)
}

/// Whether some test of an item's value made either method pass over code.
fn passes_over(length: Flow<'_>) -> bool {
    let (trial, items) = (length.trial, format!("{}[]", collection(length)));
    let is_on_item = |origin| {
        trial
            .save
            .members_in(origin)
            .any(|member| member.place.is_world || lies_in(&member.place.path, &items))
    };
    let on_load = |origin| {
        trial
            .writes_behind(origin)
            .any(|write| is_on_item(trial.save.writes[write].origin))
    };
    let is_writers = trial
        .save
        .trace
        .tested
        .iter()
        .any(|&origin| is_on_item(origin));
    (is_writers && !length.is_copied())
        || length.load.trace.tests.iter().any(|test| {
            let [taken, other] =
                [test.outcome, !test.outcome].map(|arm| test.summaries[usize::from(arm)]);
            (taken.leaves || (other.calls && !taken.calls)) && on_load(test.origin)
        })
}

/// Whether an item has a value in common with another, or with a key of another collection. The
/// code may look it up, which leaves no trace.
fn has_twins(length: Flow<'_>) -> bool {
    let items = format!("{}[]", collection(length));
    let members = (length.trial.save.members.iter())
        .filter(|member| member.aspect == Aspect::Value && member.ty != Ty::BOOL);
    let (own, others): (Vec<_>, Vec<_>) =
        members.partition(|member| lies_in(&member.place.path, &items));
    let is_key = |member: &&Member| {
        member.place.path.ends_with("[]") || member.place.path.ends_with("[].Key")
    };
    let keys: FxHashSet<_> = others
        .into_iter()
        .filter(is_key)
        .map(|key| (key.ty, Scalar::of(&key.value.data)))
        .collect();
    let mut columns: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
    for member in &own {
        columns
            .entry(&member.place.path)
            .or_default()
            .insert(Scalar::of(&member.value.data));
    }
    let kept = length.loaded.and_then(Member::bits);
    // The items of inner collections are not told apart by the collection that they lie in.
    let is_key_column = |values: &FxHashSet<_>| {
        Some(values.len() as u64) == kept
            || (length.is_item() && values.len() * columns.len() < own.len())
    };
    columns.values().any(is_key_column)
        || own
            .iter()
            .any(|member| keys.contains(&(member.ty, Scalar::of(&member.value.data))))
}
