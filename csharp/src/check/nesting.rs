//! Weighing each type against those that hold it, so that one cause gives one finding.

use rustc_hash::FxHashMap;
use savegate_interpreter::DefId;

use super::checker::Checker;
use super::draft::Draft;
use crate::report::Rule;
use crate::subject::Role;

pub(super) fn attribute(checkers: &mut [Checker<'_>]) {
    let places: FxHashMap<DefId, usize> = checkers
        .iter()
        .enumerate()
        .map(|(index, checker)| (checker.id(), index))
        .collect();
    let held = |checker: &Checker<'_>| {
        checker
            .holds
            .iter()
            .filter_map(|id| places.get(id).copied())
            .collect::<Vec<_>>()
    };
    let holdings: Vec<_> = checkers.iter().map(held).collect();
    let mut holders = vec![Vec::new(); checkers.len()];
    for (outer, inner) in holdings.iter().enumerate() {
        for &inner in inner {
            holders[inner].push(outer);
        }
    }
    for (inner, holders) in holders
        .iter()
        .enumerate()
        .filter(|(_, holders)| !holders.is_empty())
    {
        defer_to_holders(checkers, inner, holders);
    }
    for (outer, holdings) in holdings.iter().enumerate() {
        for draft in std::mem::take(&mut checkers[outer].drafts) {
            match holdings
                .iter()
                .copied()
                .find(|&inner| is_cause(&checkers[inner], &draft))
            {
                Some(inner) => hand_down(checkers, outer, inner, draft),
                None => checkers[outer].drafts.push(draft),
            }
        }
    }
}

/// Drops what a type's own runs showed only because its caller was missing.
fn defer_to_holders(checkers: &mut [Checker<'_>], inner: usize, holders: &[usize]) {
    let roots: Vec<_> = holders
        .iter()
        .map(|&outer| &checkers[outer])
        .filter(|outer| !outer.needs_caller && outer.unchecked.is_none())
        .collect();
    let is_run_in_place = !roots.is_empty();
    let is_sound_in_place = is_run_in_place && roots.iter().all(|outer| !outer.has_error());
    let drafts = roots.iter().flat_map(|outer| &outer.drafts);
    let broken_releases: Vec<_> = drafts.filter_map(|draft| draft.release.clone()).collect();
    let checker = &mut checkers[inner];
    let (is_nested, needs_caller) = (checker.subject.role == Role::Nested, checker.needs_caller);
    let is_run_alone = checker.unchecked.is_none();
    checker
        .drafts
        .retain(|draft| match (&draft.release, draft.rule) {
            // Its methods are called after all.
            (_, Rule::MissingInterface | Rule::WrongInterface) => false,
            (_, Rule::FieldNotSaved) => true,
            // A holder shows only the first of the faults in what it holds.
            _ if needs_caller && is_run_in_place => {
                is_run_alone && !is_sound_in_place && draft.is_error()
            }
            (Some(release), _) if is_nested && is_run_in_place => broken_releases.contains(release),
            (None, Rule::MissingLength | Rule::Throws) => {
                !(is_nested && is_sound_in_place && draft.is_error())
            }
            _ => true,
        });
    if needs_caller && is_run_in_place {
        checker.unchecked = None;
    }
}

/// Whether a draft of a holder has its cause in this type.
fn is_cause(inner: &Checker<'_>, draft: &Draft) -> bool {
    let is_involved = draft.serializers.contains(&inner.id());
    let has_its_own = inner.drafts.iter().any(|own| {
        let is_alike = own.rule == draft.rule || (own.is_error() && draft.is_error());
        is_alike && own.release == draft.release && (is_involved || draft.release.is_some())
    });
    has_its_own
        || (is_involved
            && inner.needs_caller
            && draft.serializers.len() > 1
            && draft.serializers.iter().all(|&id| id == inner.id()))
}

fn hand_down(checkers: &mut [Checker<'_>], outer: usize, inner: usize, mut draft: Draft) {
    if draft.is_error() {
        let held = checkers[inner].subject.definition(checkers[inner].program);
        checkers[outer].give_up(
            held.span(),
            format!("it holds a `{}`, which has an error", held.name()),
        );
    }
    let is_known = checkers[inner].drafts.iter().any(|own| {
        own.release == draft.release
            && own.severity >= draft.severity
            && (own.rule == draft.rule || own.is_error())
    });
    if !is_known {
        // The path starts in the holder.
        draft.field = draft
            .field
            .and_then(|path| Some(path.rsplit_once('.')?.1.to_owned()));
        checkers[inner].drafts.push(draft);
    }
}
