//! The types that a `.savegate` below the checked folder speaks of.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Program, Source};

use crate::project::is_within;
use crate::subject::Subject;

/// The indices of the subjects that checking `folder` alone would see.
///
/// That is all of them for the checked folder, one above it, and one whose code has moved away.
pub(super) fn subjects_of(folder: &str, program: &Program, subjects: &[Subject]) -> Vec<usize> {
    let is_inside = |source: &Source| {
        is_within(&source.path, folder) || is_within(&source.assembly.project, folder)
    };
    let sources = program.own_units().iter().map(|unit| &unit.source);
    let inside: Vec<_> = sources.filter(|source| is_inside(source)).collect();
    let is_everything = inside.is_empty() || is_within(folder, "..") || folder.is_empty();
    let projects: FxHashSet<_> = (inside.iter().map(|source| &source.assembly))
        .filter(|assembly| assembly.name.is_some())
        .flat_map(|assembly| assembly.references.iter().chain([&assembly.project]))
        .collect();
    let is_seen = |&index: &usize| {
        let source = program.source(subjects[index].definition(program).span());
        is_everything || is_inside(source) || projects.contains(&source.assembly.project)
    };
    (0..subjects.len()).filter(is_seen).collect()
}
