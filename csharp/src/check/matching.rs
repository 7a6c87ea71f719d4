//! Finding the type that the game loads an older release's data into.

use rustc_hash::FxHashMap;
use savegate_interpreter::Program;

use super::draft::Draft;
use crate::release::{Content, Release, SavedType};
use crate::report::{Finding, Label, Location, Rule};
use crate::subject::{Role, Storage, Subject};

/// A type as an older release saved it.
#[derive(Clone, Copy)]
pub(super) struct OldType<'a> {
    pub release: &'a str,
    pub saved: &'a SavedType,
}

pub(super) struct Matching<'a> {
    program: &'a Program,
    subjects: &'a [Subject],
    /// For each subject.
    old_types: Vec<Vec<OldType<'a>>>,
    orphans: Vec<OldType<'a>>,
}

impl<'a> Matching<'a> {
    pub(super) fn new(
        program: &'a Program,
        subjects: &'a [Subject],
        releases: &'a [Release],
    ) -> Self {
        let mut matching = Self {
            program,
            subjects,
            old_types: vec![Vec::new(); subjects.len()],
            orphans: Vec::new(),
        };
        let mut by_name: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        let mut aliases = Vec::new();
        for (index, subject) in subjects.iter().enumerate() {
            by_name
                .entry(subject.stored_name(program))
                .or_default()
                .push(index);
            aliases.extend(
                subject
                    .former_names(program)
                    .into_iter()
                    .map(|(alias, _)| (alias, index)),
            );
        }
        for (release, saved) in releases.iter().flat_map(|release| {
            release
                .types
                .iter()
                .map(move |saved| (&*release.name, saved))
        }) {
            let is_in_assembly = |&index: &usize| {
                let assembly = subjects[index].assembly(program);
                saved.role == Role::Nested || assembly.may_be(saved.assembly.as_deref())
            };
            let namesake = by_name
                .get(&saved.name)
                .into_iter()
                .flatten()
                .copied()
                .find(is_in_assembly);
            // An alias counts only if the name finds no type at all, be it serializable or not.
            let is_shadowed = program.is_declared(&saved.name, saved.assembly.as_deref());
            let by_alias = || {
                aliases
                    .iter()
                    .find(|(alias, _)| !is_shadowed && covers(alias, saved))
                    .map(|(_, index)| *index)
            };
            let old_type = OldType { release, saved };
            match namesake.or_else(by_alias) {
                Some(index) => matching.old_types[index].push(old_type),
                None if saved.role == Role::Nested
                    || matching
                        .orphans
                        .iter()
                        .any(|known| known.saved.name == saved.name) => {}
                None => matching.orphans.push(old_type),
            }
        }
        matching
    }

    pub(super) fn old_types(&self, subject: usize) -> &[OldType<'a>] {
        &self.old_types[subject]
    }

    /// A draft for each type that is not found, with the subject that probably took its place.
    pub(super) fn orphans(&self) -> impl Iterator<Item = (Option<usize>, Draft, &'a SavedType)> {
        self.orphans.iter().filter_map(|&orphan| {
            let replacement = self.replacement(orphan);
            Some((
                replacement,
                self.not_found(orphan, replacement)?,
                orphan.saved,
            ))
        })
    }

    /// The one subject of the same short name and role that the release does not have.
    fn replacement(&self, OldType { release, saved }: OldType<'_>) -> Option<usize> {
        let short = saved.name.rsplit(['.', '+']).next()?;
        let mut namesakes = (0..self.subjects.len()).filter(|&index| {
            let subject = &self.subjects[index];
            subject.definition(self.program).name() == short
                && subject.role == saved.role
                && subject.storage != Storage::Nothing
                && self.old_types[index]
                    .iter()
                    .all(|known| known.release != release)
        });
        namesakes.next().filter(|_| namesakes.next().is_none())
    }

    fn not_found(
        &self,
        OldType { release, saved }: OldType<'_>,
        replacement: Option<usize>,
    ) -> Option<Draft> {
        let (program, name) = (self.program, &saved.name);
        let new = replacement.map(|replacement| Label {
            location: Location::of(
                program,
                self.subjects[replacement].definition(program).span(),
            ),
            text: "this may be its new name".to_owned(),
        });
        let text = format!("saved under this name by {release}");
        let old = saved.location.as_ref().map(|it| it.labelled(text));
        let what = match saved.content {
            Content::Tag => "tag",
            _ => saved.role.name(),
        };
        let assembly = saved
            .assembly
            .as_ref()
            .map(|assembly| format!(", {assembly}"))
            .unwrap_or_default();
        let message = format!("no {what} is saved under the name `{name}{assembly}` any more");
        let fix = if program.is_declared(name, saved.assembly.as_deref()) {
            "Give the type its interface back, or remove it so that an alias can take over."
                .to_owned()
        } else {
            format!("Add `[FormerlySerializedAs({name:?})]` to its successor, or accept the break.")
        };
        let mut labels = new.into_iter().chain(old);
        Some(
            Draft::new(Rule::TypeNotFound, message, labels.next()?)
                .also(labels)
                .fix(fix)
                .in_release(release),
        )
    }
}

/// The finding for a type that has no replacement.
pub(super) fn under_old_name(draft: Draft, saved: &SavedType) -> Finding {
    draft.finish(&saved.name.replace('+', "."), saved.role)
}

/// Whether the text of a `[FormerlySerializedAs]` is the stored name, or that cut at a comma.
fn covers(alias: &str, saved: &SavedType) -> bool {
    let mut parts = alias.split(", ");
    parts.next() == Some(&saved.name)
        && parts
            .next()
            .zip(saved.assembly.as_deref())
            .is_none_or(|(named, stored)| named == stored)
}
