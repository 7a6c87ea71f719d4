//! From runs to findings.
//!
//! Each type first meets the [`rules`] on its own. [`nesting`] then weighs the types against one
//! another, so that a fault in a nested type is reported once, and not for each type that holds it.

mod accepted;
mod align;
mod checker;
mod consequence;
mod diagnose;
mod draft;
mod flow;
mod matching;
mod nesting;
mod rules;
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

/// Runs every serializer of a project, on generated values and on what older releases save.
///
/// The only error is a list of accepted breaks that cannot be read.
pub fn check(project: &Project, releases: &[Release]) -> Result<Report, Error> {
    let acceptances = Acceptances::read(project.folder.as_deref())?;
    let program = &*project.program;
    let subjects = Subject::all(program);
    let matching = matching::Matching::new(program, &subjects, releases);
    let mut checkers: Vec<_> = subjects
        .iter()
        .map(|it| Checker::new(program, it))
        .collect();
    (checkers.par_iter_mut().enumerate())
        .for_each(|(index, checker)| checker.apply_rules(matching.old_types(index)));
    nesting::attribute(&mut checkers);
    let mut gone = Vec::new();
    for (replacement, draft, saved) in matching.orphans() {
        match replacement {
            Some(replacement) => checkers[replacement].drafts.push(draft),
            None => gone.push(matching::under_old_name(draft, saved)),
        }
    }

    let mut report = Report {
        notes: project.notes(),
        ..Report::default()
    };
    for Release { name, notes, .. } in releases {
        let named = notes.iter().map(|note| format!("{name}: {note}"));
        report.notes.extend(named);
    }
    for checker in checkers {
        checker.conclude(&acceptances, &mut report);
    }
    acceptances.sort(gone, &mut report);
    acceptances.note_unused(&mut report);
    Ok(report)
}
