//! From runs to findings.
//!
//! Each type first meets the [`rules`] on its own. [`nesting`] then weighs the types against one
//! another, so that a fault in a nested type is reported once, and not for each type that holds it.

mod accepted;
mod align;
mod checker;
mod components;
mod consequence;
mod diagnose;
mod draft;
mod flow;
mod history;
mod matching;
mod mend;
mod nesting;
mod rules;
mod scope;
mod single;
mod snapshot;
mod trial;
mod usage;

use rayon::prelude::*;

use crate::error::Error;
use crate::project::Project;
use crate::release::Release;
use crate::report::Report;
use crate::report::comparison::Comparison;
use crate::subject::Subject;
use accepted::Acceptances;
use checker::Checker;
use history::History;
use matching::Names;

/// Runs every serializer of a project, on generated values and on what older releases save.
///
/// The only error is a list of accepted breaks that cannot be read.
pub fn check(project: &Project, releases: &[Release]) -> Result<Report, Error> {
    let program = &*project.program;
    let subjects = Subject::all(program);
    let acceptances = Acceptances::read(project, &subjects)?;
    let names = Names::new(program, &subjects);
    let history = History::new(program, &subjects, &names, releases);
    let mut checkers: Vec<_> = (subjects.iter())
        .map(|subject| Checker::new(program, subject))
        .collect();
    (checkers.par_iter_mut().zip(&history.old_types))
        .for_each(|(checker, old_types)| checker.apply_rules(old_types));
    nesting::attribute(&mut checkers);
    mend::withdraw_failing(program, &mut checkers, &history.old_types);
    history.follow_moves(&mut checkers);
    let gone = history.report_lost(&mut checkers);
    for (index, draft) in names.duplicate_aliases() {
        checkers[index].drafts.push(draft);
    }

    let mut report = opening(project, releases);
    report.comparisons = history.comparisons(&checkers);
    let strays = scope::left_their_assembly(program, &subjects, &history.old_types);
    report.unread.extend(project.unread_bodies().chain(strays));
    report.unsaved_components = components::unsaved(program, &subjects);
    for (index, checker) in checkers.into_iter().enumerate() {
        checker.conclude(index, &acceptances, &mut report);
    }
    acceptances.sort(None, gone, &mut report);
    acceptances.note_unused(&mut report);
    Ok(report)
}

/// What an older release's readers make of what a newer one saves, when a player goes back.
///
/// The only error is that of [`check`].
pub fn check_rollback(older: &Project, newer: &Release) -> Result<Comparison, Error> {
    // What the older release accepted says nothing about the newer.
    let older = Project {
        folder: None,
        ..older.clone()
    };
    let mut report = check(&older, std::slice::from_ref(newer))?;
    Ok(report.comparisons.remove(0))
}

/// A report of what could not be read, and of what else is known before any type is run.
fn opening(project: &Project, releases: &[Release]) -> Report {
    let mut unread = project.unread().to_vec();
    let mut notes = project.facts.notes.clone();
    for release in releases {
        let name = &release.name;
        unread.extend(
            release
                .unread
                .iter()
                .map(|unread| unread.clone().in_release(name)),
        );
        notes.extend(release.notes.iter().map(|note| format!("{name}: {note}")));
    }
    Report {
        unread,
        notes,
        ..Report::default()
    }
}
