//! Finding the type that the game loads an older release's data into.

use rustc_hash::FxHashMap;
use savegate_interpreter::{Program, Span};

use super::draft::Draft;
use crate::release::{Content, Release, SavedType};
use crate::report::{Location, Rule};
use crate::subject::{Role, Storage, Subject};

/// A type as an older release saved it.
#[derive(Clone, Copy)]
pub(super) struct OldType<'a> {
    pub release: &'a Release,
    /// The release's place among all.
    pub place: usize,
    pub saved: &'a SavedType,
}

/// The names under which the game finds the subjects, which it gives by their indices.
pub(super) struct Names<'a> {
    program: &'a Program,
    subjects: &'a [Subject],
    own: FxHashMap<String, Vec<usize>>,
    former: Vec<Alias>,
}

/// One `[FormerlySerializedAs]`.
struct Alias {
    text: String,
    span: Span,
    subject: usize,
}

impl<'a> Names<'a> {
    pub(super) fn new(program: &'a Program, subjects: &'a [Subject]) -> Self {
        let (mut own, mut former) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for (index, subject) in subjects.iter().enumerate() {
            let namesakes = own.entry(subject.stored_name(program)).or_default();
            namesakes.push(index);
            let aliases = subject.former_names(program).into_iter();
            former.extend(aliases.map(|(text, span)| Alias {
                text,
                span,
                subject: index,
            }));
        }
        Self {
            program,
            subjects,
            own,
            former,
        }
    }

    /// The subject that gets a type's data, among those of a sorted `scope`.
    pub(super) fn find(&self, saved: &SavedType, scope: &[usize]) -> Option<usize> {
        let (program, assembly) = (self.program, saved.assembly.as_deref());
        let is_in_scope = |index: &usize| scope.binary_search(index).is_ok();
        let namesakes = self.own.get(&saved.name).into_iter().flatten().copied();
        let namesake = namesakes.filter(is_in_scope).find(|&index| {
            saved.role == Role::Nested || self.subjects[index].assembly(program).may_be(assembly)
        });
        // An alias counts only if the name finds no type at all, be it serializable or not.
        let by_alias = || {
            let aliases = self.former.iter().filter(|alias| alias.covers(saved));
            (aliases.map(|alias| alias.subject).find(is_in_scope))
                .filter(|_| !program.is_declared(&saved.name, assembly))
        };
        namesake.or_else(by_alias)
    }

    /// A draft for each subject that claims a former name which is claimed elsewhere too.
    pub(super) fn duplicate_aliases(&self) -> impl Iterator<Item = (usize, Draft)> {
        self.former.iter().filter_map(|alias| {
            let rival = self.former.iter().find(|other| self.clash(alias, other))?;
            let holder = self.subjects[rival.subject].definition(self.program);
            let message = format!(
                "`{}` also claims the former name `{}`",
                holder.name(),
                alias.text
            );
            let label = |alias: &Alias, text| Location::of(self.program, alias.span).labelled(text);
            let draft = Draft::new(Rule::DuplicateAlias, message, label(alias, "claimed here"));
            Some((alias.subject, draft.also([label(rival, "and here")])))
        })
    }

    /// The game keeps one table of former names for systems, and one for components.
    fn clash(&self, one: &Alias, other: &Alias) -> bool {
        let [ours, theirs] = [one, other].map(|alias| &self.subjects[alias.subject]);
        let is_listed =
            |subject: &Subject| subject.role != Role::Nested && subject.storage != Storage::Nothing;
        let ship_together = || {
            let [ours, theirs] = [ours, theirs].map(|subject| subject.assembly(self.program));
            ours.project == theirs.project
                || ours.references.contains(&theirs.project)
                || theirs.references.contains(&ours.project)
        };
        one.text == other.text
            && one.span != other.span
            && is_listed(ours)
            && is_listed(theirs)
            && (ours.role == Role::System) == (theirs.role == Role::System)
            && ship_together()
    }
}

impl Alias {
    /// Whether its text is the stored name, or that cut at a comma.
    fn covers(&self, saved: &SavedType) -> bool {
        let mut parts = self.text.split(", ");
        parts.next() == Some(&saved.name)
            && (parts.next().zip(saved.assembly.as_deref()))
                .is_none_or(|(named, stored)| named == stored)
    }
}

impl OldType<'_> {
    /// The draft for a type that no subject loads. `namesake` is one that has its short name.
    pub(super) fn not_found(self, program: &Program, namesake: Option<&Subject>) -> Option<Draft> {
        let (saved, release) = (self.saved, self.release.name());
        let new = namesake.map(|subject| {
            Location::of(program, subject.definition(program).span())
                .labelled("this may be its new name")
        });
        let old = (saved.location.as_ref())
            .map(|location| location.labelled(format!("saved under this name by {release}")));
        let what = match saved.content {
            Content::Tag => "tag",
            _ => saved.role.name(),
        };
        let (name, assembly) = (&saved.name, saved.assembly.as_deref());
        let suffix = assembly.map_or(String::new(), |assembly| format!(", {assembly}"));
        let message = format!("no {what} is saved under the name `{name}{suffix}` any more");
        let fix = if program.is_declared(name, assembly) {
            "Give the type its interface back, or remove it so that an alias can take over."
                .to_owned()
        } else {
            format!("Add `[FormerlySerializedAs({name:?})]` to its successor, or accept the break.")
        };
        let mut labels = new.into_iter().chain(old);
        let draft = Draft::new(Rule::TypeNotFound, message, labels.next()?);
        Some(draft.also(labels).fix(fix).in_release(release))
    }
}
