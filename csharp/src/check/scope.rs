//! Which project a type is in, where a folder has several, or files outside them.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Program, Source};

use super::matching::OldType;
use crate::project::{is_above, is_within};
use crate::report::{Location, Unread};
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
    let is_everything = inside.is_empty() || is_above(folder) || folder.is_empty();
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

/// The types that an older release had in one of the assemblies, and that no project compiles now.
pub(super) fn left_their_assembly(
    program: &Program,
    subjects: &[Subject],
    old_types: &[Vec<OldType<'_>>],
) -> Vec<Unread> {
    let units = program.own_units().iter();
    let names: FxHashSet<_> = units
        .filter_map(|unit| unit.source.assembly.name.as_ref())
        .collect();
    let has_left = |(subject, old_types): (&Subject, &Vec<OldType<'_>>)| {
        let mut before = old_types
            .iter()
            .filter_map(|old| old.saved.assembly.as_ref());
        let is_outside = subject.assembly(program).name.is_none();
        let assembly = before.find(|name| is_outside && names.contains(name))?;
        let message = format!(
            "{} was in the assembly {assembly}, and no project is seen to compile it any more",
            subject.definition(program).full_name
        );
        Some(Unread::at(
            &Location::of(program, subject.span(program)),
            message,
        ))
    };
    subjects
        .iter()
        .zip(old_types)
        .filter_map(has_left)
        .collect()
}
