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
mod matching;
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
use crate::subject::Subject;
use accepted::Acceptances;
use checker::Checker;
use matching::Matching;

/// Runs every serializer of a project, on generated values and on what older releases save.
///
/// The only error is a list of accepted breaks that cannot be read.
pub fn check(project: &Project, releases: &[Release]) -> Result<Report, Error> {
    let program = &*project.program;
    let subjects = Subject::all(program);
    let acceptances = Acceptances::read(project, &subjects)?;
    let groups: Vec<_> = (releases.chunk_by(|a, b| a.folder == b.folder))
        .map(|releases| {
            let indices = scope::subjects_of(&releases[0].folder, program, &subjects);
            let seen: Vec<_> = indices.iter().map(|&index| subjects[index]).collect();
            (releases, indices, seen)
        })
        .collect();
    let mut old_types = vec![Vec::new(); subjects.len()];
    let mut orphans = Vec::new();
    for (releases, indices, seen) in &groups {
        let matching = Matching::new(program, seen, releases);
        for (place, &index) in indices.iter().enumerate() {
            old_types[index].extend_from_slice(matching.old_types(place));
        }
        let found = matching.orphans();
        orphans
            .extend(found.map(|(place, draft, saved)| (place.map(|it| indices[it]), draft, saved)));
    }
    let mut checkers: Vec<_> = subjects
        .iter()
        .map(|it| Checker::new(program, it))
        .collect();
    (checkers.par_iter_mut().zip(&old_types)).for_each(|(checker, old)| checker.apply_rules(old));
    nesting::attribute(&mut checkers);
    let mut gone = Vec::new();
    for (replacement, draft, saved) in orphans {
        match replacement {
            Some(replacement) => checkers[replacement].drafts.push(draft),
            None => gone.push(matching::under_old_name(draft, saved)),
        }
    }

    let mut report = opening(project, releases);
    let strays = scope::left_their_assembly(program, &subjects, &old_types);
    report.unread.extend(project.unread_bodies().chain(strays));
    report.unsaved_components = components::unsaved(program, &subjects);
    for (index, checker) in checkers.into_iter().enumerate() {
        checker.conclude(index, &acceptances, &mut report);
    }
    acceptances.sort(None, gone, &mut report);
    acceptances.note_unused(&mut report);
    Ok(report)
}

/// A report of what could not be read, and of what else is known before any type is run.
fn opening(project: &Project, releases: &[Release]) -> Report {
    let mut unread = project.unread().to_vec();
    let mut notes = project.facts.notes.clone();
    for release in releases {
        let name = &release.name;
        unread.extend(release.unread.iter().map(|it| it.clone().in_release(name)));
        notes.extend(release.notes.iter().map(|note| format!("{name}: {note}")));
    }
    Report {
        unread,
        notes,
        ..Report::default()
    }
}
