//! Finding the code that has to do with a name.
//!
//! Lowering every method of a project would take too long. So the words of the text say which are
//! worth lowering, and the lowered code says what they do.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Program;
use crate::ir::{Assignment, Code};
use crate::model::{DefId, Field, FieldId, Function, FunctionId, Ty};
use crate::source::{LIBRARY_FILES, Span, word_key};
use crate::syntax::ast::{CONSTRUCTOR, MethodDecl, Modifier};

/// Where each name may be assigned, and the types that each file has a part of.
pub(super) struct Places {
    by_word: FxHashMap<u64, Vec<Span>>,
    by_file: FxHashMap<u32, Vec<DefId>>,
}

/// The lowered code of a method, or of a field's initializer.
#[derive(Clone, Copy)]
pub struct Body<'p> {
    pub owner: DefId,
    pub function: Option<FunctionId>,
    pub code: &'p Code,
}

/// A method or an initializer that has not been lowered yet.
#[derive(Clone, Copy)]
pub(super) struct Holder<'p> {
    owner: DefId,
    pub method: Option<&'p Arc<MethodDecl>>,
    pub name: &'p str,
    pub span: Span,
}

impl Program {
    /// Every assignment to the field outside its own initializer.
    pub fn assignments(&self, id: FieldId) -> Vec<&Assignment> {
        let bodies = self.bodies_assigning(id);
        let each = bodies.flat_map(|body| self.assignments_in(body.code, id));
        each.collect()
    }

    /// Those of them that lie in one piece of code.
    pub fn assignments_in<'p>(
        &'p self,
        code: &'p Code,
        id: FieldId,
    ) -> impl Iterator<Item = &'p Assignment> {
        let field = self.field(id);
        let lineage = self.ancestors(Ty::Named(field.env.owner));
        code.assignments.iter().filter(move |found| {
            found.name == field.name()
                && (lineage.iter()).any(|&ancestor| self.def_id(ancestor) == found.owner)
        })
    }

    /// The code that assigns the field, each piece of which is lowered only once it is taken.
    pub fn bodies_assigning(&self, id: FieldId) -> impl Iterator<Item = Body<'_>> {
        let holders = self.holders(self.possible_assignments(self.field(id)));
        let bodies = holders
            .into_iter()
            .filter_map(|holder| self.lowered(holder));
        bodies.filter(move |body| self.assignments_in(body.code, id).next().is_some())
    }

    /// Whether the text has anything that looks like an assignment to the field.
    pub fn may_be_assigned(&self, id: FieldId) -> bool {
        self.possible_assignments(self.field(id)).next().is_some()
    }

    /// The code that names the field.
    pub fn bodies_using(&self, id: FieldId) -> impl Iterator<Item = Body<'_>> {
        let bodies = (self.holders_near(id).into_iter()).filter_map(|holder| self.lowered(holder));
        bodies.filter(move |body| {
            body.code
                .fields
                .iter()
                .any(|&it| self.is_same_field(it, id))
        })
    }

    /// The code whose text has this word.
    pub fn bodies_naming(&self, word: &str) -> impl Iterator<Item = Body<'_>> + use<'_> {
        let holders = self.holders(self.places_of(word));
        holders
            .into_iter()
            .filter_map(|holder| self.lowered(holder))
    }

    /// The names of the fields and constants whose initializers have this word.
    pub fn constants_naming(&self, word: &str) -> impl Iterator<Item = &str> + use<'_> {
        let holders = self.holders(self.places_of(word)).into_iter();
        holders.filter_map(|holder| holder.method.is_none().then_some(holder.name))
    }

    /// The code that calls a function, or another instance of the same method.
    pub fn callers(&self, function: FunctionId) -> impl Iterator<Item = Body<'_>> {
        let called = self.function(function);
        let name = match called.decl.name.split_once('_') {
            _ if called.decl.name == CONSTRUCTOR => self.def(called.env.owner).name(),
            Some(("get" | "set", property)) => property,
            _ => &called.decl.name,
        };
        self.bodies_naming(name).filter(move |body| {
            (body.code.calls.iter()).any(|&call| self.span_of(call) == called.decl.span)
        })
    }

    /// Whether a method may have other callers than those: it is public on a system, which other
    /// mods can reach, or it is handed on as a delegate.
    pub fn has_unseen_callers(&self, function: FunctionId) -> bool {
        let Function { decl, env, .. } = self.function(function);
        let is_system = self.descends_from(Ty::Named(env.owner), "ComponentSystemBase");
        let is_method_group = |place: Span| {
            let rest = self.source(place).code[place.range().end..].trim_start();
            self.def(env.owner)
                .parts
                .iter()
                .any(|part| part.span.file == place.file)
                && !rest.starts_with(['(', '<'])
        };
        (is_system && decl.modifiers.has(Modifier::Public))
            || self.places_of(&decl.name).any(is_method_group)
    }

    /// Whether two fields come from one declaration, in whichever instance of a generic type.
    pub fn is_same_field(&self, a: FieldId, b: FieldId) -> bool {
        Arc::ptr_eq(&self.field(a).decl, &self.field(b).decl)
    }

    /// Each place where the project's text has this word.
    pub fn places_of<'a>(&'a self, word: &'a str) -> impl Iterator<Item = Span> + 'a {
        self.places_in(word, |_| true)
    }

    fn places_in<'a>(
        &'a self,
        word: &'a str,
        is_searched: impl Fn(u32) -> bool + 'a,
    ) -> impl Iterator<Item = Span> + 'a {
        let files = self
            .files_with(word)
            .iter()
            .filter(move |&&file| is_searched(file));
        files
            .map(|&file| (file, self.unit(Span::new(file, 0..0))))
            .flat_map(move |(file, unit)| {
                let is_word = |c: char| c.is_alphanumeric() || c == '_';
                let code = &unit.source.code;
                let ranges = code.match_indices(word).map(|(at, _)| at..at + word.len());
                ranges
                    .filter(move |range| {
                        !code[..range.start].ends_with(is_word)
                            && !code[range.end..].starts_with(is_word)
                    })
                    .map(move |range| Span::new(file, range))
            })
    }

    fn places(&self) -> &Places {
        self.assigned.get_or_init(|| self.find_places())
    }

    fn possible_assignments(&self, field: &Field) -> impl Iterator<Item = Span> {
        let (key, field) = (word_key(field.name().as_bytes()), self.reach_of(field));
        let places = self.places().by_word.get(&key).into_iter().flatten();
        places.copied().filter(move |place| field(place))
    }

    /// Whether a field can be named at a place. A private one has its own type's files.
    fn reach_of<'p>(&'p self, field: &Field) -> impl Fn(&Span) -> bool + use<'p> {
        let (is_visible, parts) = (
            field.has(Modifier::Visible),
            &self.def(field.env.owner).parts,
        );
        move |place| is_visible || parts.iter().any(|part| part.span.file == place.file)
    }

    fn find_places(&self) -> Places {
        let mut places = Places {
            by_word: FxHashMap::default(),
            by_file: FxHashMap::default(),
        };
        for (file, unit) in (LIBRARY_FILES..).zip(self.own_units()) {
            for &(word, offset) in &unit.assigned {
                let place = Span::new(file, offset..offset);
                places.by_word.entry(word).or_default().push(place);
            }
        }
        for id in self.own_definitions() {
            for part in &self.definition(id).parts {
                places.by_file.entry(part.span.file).or_default().push(id);
            }
        }
        places
    }

    /// What has the field's name in its text, and can reach the field.
    pub(super) fn holders_near(&self, id: FieldId) -> Vec<Holder<'_>> {
        let field = self.field(id);
        let (name, reaches) = (field.name(), self.reach_of(field));
        self.holders(self.places_in(name, |file| reaches(&Span::new(file, 0..0))))
    }

    /// What may put a value in the field, or in the collection that it holds.
    pub(super) fn holders_filling(&self, id: FieldId) -> Vec<Holder<'_>> {
        match self.collection(self.field(id).ty) {
            Some(_) => self.holders_near(id),
            None => self.holders(self.possible_assignments(self.field(id))),
        }
    }

    /// The methods and initializers in which these places lie, given in the order of the text.
    pub(super) fn holders(&self, places: impl Iterator<Item = Span>) -> Vec<Holder<'_>> {
        let mut holders: Vec<Holder<'_>> = Vec::new();
        for place in places {
            if holders.last().is_none_or(|last| !last.span.contains(place)) {
                let mut owners = self.places().by_file.get(&place.file).into_iter().flatten();
                holders.extend(owners.find_map(|&owner| self.holder_of(owner, place)));
            }
        }
        holders
    }

    fn holder_of(&self, owner: DefId, place: Span) -> Option<Holder<'_>> {
        let parts = self.definition(owner).parts.iter();
        let parts = parts.filter(|part| part.span.file == place.file);
        let holder = |method, name, span| Holder {
            owner,
            method,
            name,
            span,
        };
        let methods = (parts.clone().flat_map(|part| &part.methods))
            .filter_map(|decl| Some(holder(Some(decl), &*decl.name, decl.body.as_ref()?.span)));
        let fields = (parts.flat_map(|part| &part.fields))
            .filter_map(|decl| Some(holder(None, &*decl.name, decl.initializer.as_ref()?.span)));
        methods.chain(fields).find(|it| it.span.contains(place))
    }

    pub(super) fn lowered(&self, holder: Holder<'_>) -> Option<Body<'_>> {
        let ty = self.example_of(holder.owner);
        let function = holder.method.and_then(|decl| {
            let mut namesakes = self.methods(ty, holder.name);
            Some(self.example_call(&namesakes.find(|method| Arc::ptr_eq(&method.decl, decl))?))
        });
        let code = match function {
            Some(function) => self.code(function),
            None => self.initializer(self.field_named(ty, holder.name)?)?,
        };
        Some(Body {
            owner: holder.owner,
            function,
            code,
        })
    }

    /// The code of a function.
    pub fn body(&self, function: FunctionId) -> Body<'_> {
        Body {
            owner: self.def_id(self.function(function).env.owner),
            function: Some(function),
            code: self.code(function),
        }
    }
}
