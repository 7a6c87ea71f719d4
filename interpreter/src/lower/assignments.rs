//! What the source assigns to a field, anywhere in the project.

use rustc_hash::FxHashMap;

use super::Program;
use crate::ir::{Assignment, Code};
use crate::model::{DefId, Field, FieldId, Ty};
use crate::source::{LIBRARY_FILES, Span, word_key};
use crate::syntax::ast::Modifier;

/// Where each name may be assigned, and the types that each file has a part of.
pub(super) struct Places {
    by_word: FxHashMap<u64, Vec<Span>>,
    by_file: FxHashMap<u32, Vec<DefId>>,
}

impl Program {
    /// Every assignment to the field outside its own initializer.
    pub fn assignments(&self, id: FieldId) -> Vec<&Assignment> {
        let field = self.field(id);
        let lineage = self.ancestors(Ty::Named(field.env.owner));
        let is_ours = |found: &&Assignment| {
            found.name == field.name()
                && lineage
                    .iter()
                    .any(|&ancestor| self.def_id(ancestor) == found.owner)
        };
        self.code_at(field, self.possible_assignments(field))
            .into_iter()
            .flat_map(|code| &code.assignments)
            .filter(is_ours)
            .collect()
    }

    /// Whether the text has anything that looks like an assignment to the field.
    pub fn may_be_assigned(&self, id: FieldId) -> bool {
        let field = self.field(id);
        self.possible_assignments(field)
            .any(|place| self.is_in_reach(field, *place))
    }

    fn places(&self) -> &Places {
        self.assigned.get_or_init(|| self.find_places())
    }

    fn possible_assignments(&self, field: &Field) -> impl Iterator<Item = &Span> {
        self.places()
            .by_word
            .get(&word_key(field.name().as_bytes()))
            .into_iter()
            .flatten()
    }

    fn is_in_reach(&self, field: &Field, place: Span) -> bool {
        let mut parts = self.def(field.env.owner).parts.iter();
        field.has(Modifier::Visible) || parts.any(|part| part.span.file == place.file)
    }

    /// The code around each of those places from which the field can be reached.
    pub(super) fn code_at<'a>(
        &self,
        field: &Field,
        places: impl Iterator<Item = &'a Span>,
    ) -> Vec<&Code> {
        let mut bodies: Vec<&Code> = Vec::new();
        for &place in places.filter(|place| self.is_in_reach(field, **place)) {
            for &definition in self.places().by_file.get(&place.file).into_iter().flatten() {
                bodies.extend(self.code_around(definition, place));
            }
        }
        bodies.dedup_by(|a, b| std::ptr::eq(*a, *b));
        bodies
    }

    fn find_places(&self) -> Places {
        let mut places = Places {
            by_word: FxHashMap::default(),
            by_file: FxHashMap::default(),
        };
        for (file, unit) in (LIBRARY_FILES..).zip(self.own_units()) {
            for &(word, offset) in &unit.assigned {
                places
                    .by_word
                    .entry(word)
                    .or_default()
                    .push(Span::new(file, offset..offset));
            }
        }
        for id in self.own_definitions() {
            for part in &self.definition(id).parts {
                places.by_file.entry(part.span.file).or_default().push(id);
            }
        }
        places
    }

    /// The method or the initializer of this type in which a place lies.
    fn code_around(&self, definition: DefId, place: Span) -> Option<&Code> {
        let parts = &self.definition(definition).parts;
        let mut methods = parts.iter().flat_map(|part| &part.methods);
        if let Some(decl) = methods.find(|decl| {
            decl.body
                .as_ref()
                .is_some_and(|body| body.span.contains(place))
        }) {
            let mut namesakes = self.methods(self.example_of(definition), &decl.name);
            let method = namesakes.find(|method| std::sync::Arc::ptr_eq(&method.decl, decl))?;
            return Some(self.code(self.example_call(&method)));
        }
        let mut fields = parts.iter().flat_map(|part| &part.fields);
        let decl = fields.find(|decl| {
            decl.initializer
                .as_ref()
                .is_some_and(|value| value.span.contains(place))
        })?;
        self.initializer(self.field_named(self.example_of(definition), &decl.name)?)
    }
}
