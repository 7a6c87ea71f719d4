//! Types with their arguments, and how they relate.

use std::sync::OnceLock;

use super::comparer::Comparer;
use super::definition::key;
use super::field::Fields;
use super::{Collection, DefId, Definition, Env, Form, Model, lazy};
use crate::number::Prim;
use crate::source::Span;
use crate::syntax::ast::{Constraint, TypeKind, TypeParameter, TypeRef};

/// The type of an expression or a member.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Ty {
    /// Declared neither in the source nor in the library. Its values are all unknown.
    #[default]
    Unknown,
    Void,
    /// The type of `null`, and of a `throw`.
    Null,
    Prim(Prim),
    Named(TypeId),
}

impl Ty {
    pub const BOOL: Self = Self::Prim(Prim::Bool);
    pub const INT: Self = Self::Prim(Prim::I32);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TypeId(pub(crate) u32);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct TypeKey {
    pub definition: DefId,
    pub arguments: Vec<Ty>,
    /// The names of a tuple's elements.
    pub labels: Vec<Option<String>>,
}

pub(super) struct Type {
    pub key: TypeKey,
    bases: OnceLock<Bases>,
    lineage: OnceLock<Vec<TypeId>>,
    pub fields: OnceLock<Fields>,
    pub comparer: OnceLock<Comparer>,
}

#[derive(Default)]
struct Bases {
    known: Vec<Ty>,
    /// The name of each base that cannot be found, and the declaration that names it.
    missing: Vec<(String, Span)>,
}

impl Model {
    pub(crate) fn instantiate(&self, definition: DefId, arguments: Vec<Ty>) -> Ty {
        match self.definition(definition).form {
            Form::Primitive(prim) => Ty::Prim(prim),
            _ => Ty::Named(self.intern(definition, arguments, Vec::new())),
        }
    }

    fn intern(&self, definition: DefId, arguments: Vec<Ty>, labels: Vec<Option<String>>) -> TypeId {
        let key = TypeKey {
            definition,
            arguments,
            labels,
        };
        TypeId(self.types.intern(key, |key| Type {
            key: key.clone(),
            bases: OnceLock::new(),
            lineage: OnceLock::new(),
            fields: OnceLock::new(),
            comparer: OnceLock::new(),
        }))
    }

    /// A definition with a plausible argument for each parameter, for looking at it on its own.
    pub fn example_of(&self, id: DefId) -> TypeId {
        let arguments = self
            .definition(id)
            .parameters
            .iter()
            .map(|parameter| self.stand_in(parameter))
            .collect();
        self.intern(id, arguments, Vec::new())
    }

    pub(crate) fn stand_in(&self, parameter: &TypeParameter) -> Ty {
        let demands = |name: &str| {
            parameter
                .constraints
                .iter()
                .any(|constraint| match constraint {
                    Constraint::Type(TypeRef::Path { parts, .. }) => {
                        parts.last().is_some_and(|last| last.text == name)
                    }
                    Constraint::Class => name == "class",
                    _ => false,
                })
        };
        match ["IReader", "IWriter"]
            .into_iter()
            .find(|stream| demands(stream))
        {
            Some(stream) => self.library_type(stream, &[]),
            None if !demands("ISerializable") => Ty::Unknown,
            None if demands("class") => self.library_type("AnyClass", &[]),
            None => self.library_type("AnyStruct", &[]),
        }
    }

    pub(super) fn in_library(&self, name: &str, arity: usize) -> Option<DefId> {
        self.index.library.get(&key("", name, arity)).copied()
    }

    /// A type of the library, by its short name.
    pub fn library_type(&self, name: &str, arguments: &[Ty]) -> Ty {
        let found = self.in_library(name, arguments.len());
        found.map_or(Ty::Unknown, |id| self.instantiate(id, arguments.to_vec()))
    }

    /// A type of the library, by its full name.
    pub fn library_type_in(&self, namespace: &str, name: &str) -> Ty {
        let found = self.index.named(namespace, name, 0).first();
        found.map_or(Ty::Unknown, |&id| self.instantiate(id, Vec::new()))
    }

    pub fn string(&self) -> Ty {
        self.library_type("String", &[])
    }

    pub(crate) fn tuple(&self, labels: Vec<Option<String>>, arguments: Vec<Ty>) -> Ty {
        let found = self.in_library("ValueTuple", arguments.len());
        found.map_or(Ty::Unknown, |id| {
            Ty::Named(self.intern(id, arguments, labels))
        })
    }

    #[inline]
    pub(super) fn entry(&self, id: TypeId) -> &Type {
        self.types.get(id.0)
    }

    #[inline]
    pub fn def_id(&self, id: TypeId) -> DefId {
        self.entry(id).key.definition
    }

    #[inline]
    pub fn def(&self, id: TypeId) -> &Definition {
        self.definition(self.def_id(id))
    }

    #[inline]
    pub fn def_of(&self, ty: Ty) -> Option<&Definition> {
        match ty {
            Ty::Named(id) => Some(self.def(id)),
            _ => None,
        }
    }

    pub fn arguments(&self, ty: Ty) -> &[Ty] {
        match ty {
            Ty::Named(id) => &self.entry(id).key.arguments,
            _ => &[],
        }
    }

    /// The type that holds `ty`'s members, which for a primitive is its struct in `System`.
    pub(crate) fn holder(&self, ty: Ty) -> Option<TypeId> {
        match ty {
            Ty::Named(id) => Some(id),
            Ty::Prim(prim) => Some(self.example_of(*self.index.library.get(prim.system_name())?)),
            _ => None,
        }
    }

    #[inline]
    pub fn form(&self, ty: Ty) -> Form {
        self.def_of(ty)
            .map_or(Form::Plain, |definition| definition.form)
    }

    pub fn kind(&self, ty: Ty) -> Option<TypeKind> {
        self.def_of(ty).map(|definition| definition.kind)
    }

    pub fn is_struct(&self, ty: Ty) -> bool {
        self.kind(ty) == Some(TypeKind::Struct)
    }

    pub fn is_reference(&self, ty: Ty) -> bool {
        matches!(self.kind(ty), Some(TypeKind::Class | TypeKind::Interface))
    }

    /// The primitive that holds a number or an enum.
    pub fn prim(&self, ty: Ty) -> Option<Prim> {
        match ty {
            Ty::Prim(prim) => Some(prim),
            Ty::Named(id) if self.is_enum(ty) => {
                Some(match (self.form(ty), self.direct_bases(id)) {
                    (Form::GameEnum(game_enum), _) => game_enum.prim,
                    (_, [Ty::Prim(prim)]) => *prim,
                    _ => Prim::I32,
                })
            }
            _ => None,
        }
    }

    pub fn is_enum(&self, ty: Ty) -> bool {
        self.kind(ty) == Some(TypeKind::Enum)
    }

    pub fn is_flags(&self, ty: Ty) -> bool {
        self.def_of(ty)
            .is_some_and(|definition| definition.attributes("Flags").next().is_some())
    }

    pub(crate) fn is_stream(&self, ty: Ty) -> bool {
        matches!(self.form(ty), Form::Reader | Form::Writer)
    }

    /// Whether it is the library's type of this short name.
    pub fn is_named(&self, ty: Ty, name: &str) -> bool {
        self.def_of(ty)
            .is_some_and(|definition| definition.is_library() && definition.name() == name)
    }

    /// `T` for a `T?`, and any other type itself.
    pub fn without_nullable(&self, ty: Ty) -> Ty {
        if self.form(ty) == Form::Nullable {
            self.arguments(ty)[0]
        } else {
            ty
        }
    }

    fn bases(&self, id: TypeId) -> &Bases {
        lazy::once(&self.entry(id).bases, || {
            let mut bases = Bases::default();
            for part in &self.def(id).parts {
                let env = Env::header(id, part);
                for base in &part.bases {
                    match (self.resolve(base, &env), base) {
                        (Ty::Unknown, TypeRef::Path { parts, .. }) => {
                            bases
                                .missing
                                .extend(parts.last().map(|last| (last.text.clone(), part.span)));
                        }
                        (ty, _) => bases.known.push(ty),
                    }
                }
            }
            bases
        })
    }

    fn direct_bases(&self, id: TypeId) -> &[Ty] {
        &self.bases(id).known
    }

    pub(crate) fn base_class(&self, id: TypeId) -> Option<TypeId> {
        self.lineage(id)
            .get(1)
            .copied()
            .filter(|&base| self.def(base).kind == TypeKind::Class)
    }

    /// The bases of the type and of its ancestors that cannot be found.
    pub fn missing_bases(&self, id: TypeId) -> impl Iterator<Item = &(String, Span)> {
        self.lineage(id)
            .iter()
            .flat_map(|&ancestor| &self.bases(ancestor).missing)
    }

    /// A base that cannot be found and, going by its name, is not an interface.
    pub fn missing_base_class(&self, id: TypeId) -> Option<&(String, Span)> {
        let is_interface = |name: &str| matches!(name.as_bytes(), [b'I', b'A'..=b'Z', ..]);
        self.missing_bases(id)
            .find(|(name, _)| self.def(id).kind == TypeKind::Class && !is_interface(name))
    }

    /// The type, its base classes, then its interfaces, the nearest first.
    pub fn lineage(&self, id: TypeId) -> &[TypeId] {
        /// A generic type can be made to have endlessly many ancestors.
        const MOST: usize = 48;
        lazy::once::<Vec<_>>(&self.entry(id).lineage, || {
            let (mut all, mut next) = (vec![id], 0);
            while let Some(&ancestor) = all.get(next).filter(|_| all.len() < MOST) {
                for base in self.direct_bases(ancestor) {
                    match *base {
                        Ty::Named(base) if !all.contains(&base) => all.push(base),
                        _ => {}
                    }
                }
                next += 1;
            }
            all[1..].sort_by_key(|&ancestor| self.def(ancestor).kind == TypeKind::Interface);
            all
        })
    }

    pub fn ancestors(&self, ty: Ty) -> &[TypeId] {
        match ty {
            Ty::Named(id) => self.lineage(id),
            _ => &[],
        }
    }

    /// Whether every value of `ty` is also a `target`.
    pub fn is_a(&self, ty: Ty, target: Ty) -> bool {
        ty == target
            || self.is_named(target, "Object")
            || (self.is_named(target, "Enum") && self.kind(ty) == Some(TypeKind::Enum))
            || self
                .ancestors(ty)
                .iter()
                .any(|&ancestor| self.is_same_type(Ty::Named(ancestor), target))
    }

    /// Types that differ only in the names of a tuple's elements are one type.
    fn is_same_type(&self, a: Ty, b: Ty) -> bool {
        let mut arguments = self.arguments(a).iter().zip(self.arguments(b));
        a == b
            || (matches!((a, b), (Ty::Named(a), Ty::Named(b)) if self.def_id(a) == self.def_id(b))
                && arguments.all(|(&a, &b)| crate::with_stack(|| self.is_same_type(a, b))))
    }

    /// Whether it derives from the library's type of this short name.
    pub fn descends_from(&self, ty: Ty, name: &str) -> bool {
        let id = self.index.library.get(name);
        self.ancestors(ty)
            .iter()
            .any(|&ancestor| Some(&self.def_id(ancestor)) == id)
    }

    /// What kind of collection the interpreter holds it as.
    pub fn collection(&self, ty: Ty) -> Option<Collection> {
        self.ancestors(ty)
            .iter()
            .find_map(|&ancestor| match self.def(ancestor).form {
                Form::Collection(collection) => Some(collection),
                _ => None,
            })
    }

    /// The library's collection that one of its interfaces usually stands for.
    pub fn collection_for(&self, interface: Ty) -> Option<Ty> {
        let definition = self.def_of(interface)?;
        let is_open = definition.is_library() && definition.kind == TypeKind::Interface;
        Some(match self.item_type(interface).filter(|_| is_open)? {
            pair if self.is_named(pair, "KeyValuePair") => {
                self.library_type("Dictionary", self.arguments(pair))
            }
            item if definition.name() == "ISet" => self.library_type("HashSet", &[item]),
            item => self.library_type("List", &[item]),
        })
    }

    /// Whether it is one of the library's classes that only say how something is done.
    pub fn is_stateless(&self, ty: Ty) -> bool {
        let mut definitions = self.ancestors(ty).iter().map(|&id| self.def(id));
        definitions.any(|def| def.is_library() && def.attributes("Stateless").next().is_some())
    }

    /// What `foreach` takes from it.
    pub fn item_type(&self, ty: Ty) -> Option<Ty> {
        let mut ancestors = self
            .ancestors(ty)
            .iter()
            .map(|&ancestor| Ty::Named(ancestor));
        let enumerable = ancestors.find(|&ancestor| self.is_named(ancestor, "IEnumerable"))?;
        self.arguments(enumerable).first().copied()
    }

    /// The name that an author would write, without arguments.
    pub fn type_name(&self, ty: Ty) -> &str {
        match ty {
            Ty::Prim(prim) => prim.keyword(),
            Ty::Named(_) if self.is_named(ty, "String") => "string",
            Ty::Named(id) => self.def(id).name(),
            _ => "an unknown type",
        }
    }
}
