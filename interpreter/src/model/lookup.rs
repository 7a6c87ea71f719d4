//! Finding a type or a namespace by its name.

use std::iter::successors;
use std::sync::Arc;

use super::definition::key;
use super::{DefId, Form, Model, Ty, TypeId};
use crate::source::Span;
use crate::syntax::ast::{Name, Scope, TypeDecl, TypeRef, Using};

/// The namespace of the library's own helpers, which no project means by their names.
const HELPERS: &str = "Savegate.Library";

/// The place from which a name is looked up.
#[derive(Debug, Clone)]
pub struct Env {
    pub owner: TypeId,
    pub part: Arc<TypeDecl>,
    /// The type arguments of the enclosing methods.
    pub generics: Vec<(String, Ty)>,
    /// In a list of bases, what the bases declare is not in scope yet.
    is_header: bool,
}

impl Env {
    pub fn new(owner: TypeId, part: &Arc<TypeDecl>) -> Self {
        Self {
            owner,
            part: Arc::clone(part),
            generics: Vec::new(),
            is_header: false,
        }
    }

    pub(super) fn header(owner: TypeId, part: &Arc<TypeDecl>) -> Self {
        Self {
            is_header: true,
            ..Self::new(owner, part)
        }
    }

    fn scopes(&self) -> impl Iterator<Item = &Scope> {
        successors(Some(&*self.part.scope), |scope| scope.parent.as_deref())
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Resolved {
    Type(Ty),
    Namespace(String),
}

impl Resolved {
    fn ty(self) -> Option<Ty> {
        match self {
            Self::Type(ty) => Some(ty),
            Self::Namespace(_) => None,
        }
    }
}

/// A namespace, those around it, and last the global one.
fn enclosing_namespaces(namespace: &str) -> impl Iterator<Item = &str> {
    successors(Some(namespace), |inner| {
        (!inner.is_empty()).then(|| inner.rsplit_once('.').map_or("", |(outer, _)| outer))
    })
}

impl Model {
    pub(crate) fn resolve(&self, written: &TypeRef, env: &Env) -> Ty {
        match written {
            TypeRef::Path { parts, rooted } => {
                let found = self.resolve_path(parts, *rooted, env);
                found.and_then(Resolved::ty).unwrap_or_default()
            }
            TypeRef::Array(item) => self.library_type("Array", &[self.resolve(item, env)]),
            TypeRef::Nullable(inner) => self.nullable(self.resolve(inner, env)),
            TypeRef::Tuple(elements) => {
                let (labels, types) = elements
                    .iter()
                    .map(|(label, ty)| (label.clone(), self.resolve(ty, env)))
                    .unzip();
                self.tuple(labels, types)
            }
            TypeRef::Void => Ty::Void,
            TypeRef::Var | TypeRef::Unsupported => Ty::Unknown,
        }
    }

    /// `ty?`.
    pub(crate) fn nullable(&self, ty: Ty) -> Ty {
        match ty {
            Ty::Prim(_) | Ty::Named(_) if !self.is_reference(ty) => {
                self.library_type("Nullable", &[ty])
            }
            _ => ty,
        }
    }

    pub(crate) fn resolve_path(&self, parts: &[Name], rooted: bool, env: &Env) -> Option<Resolved> {
        let (first, rest) = parts.split_first()?;
        let start = if rooted {
            self.in_namespace("", first, env)
        } else {
            self.resolve_name(first, env)
        };
        rest.iter().try_fold(start?, |container, name| {
            self.resolve_in(&container, name, env)
        })
    }

    pub(crate) fn resolve_in(
        &self,
        container: &Resolved,
        name: &Name,
        env: &Env,
    ) -> Option<Resolved> {
        match container {
            Resolved::Namespace(namespace) => self.in_namespace(namespace, name, env),
            Resolved::Type(ty) => self
                .ancestors(*ty)
                .iter()
                .find_map(|&outer| self.nested(outer, name, env)),
        }
    }

    /// A simple name: a type parameter, a nested type, then outwards through the namespaces.
    pub(crate) fn resolve_name(&self, name: &Name, env: &Env) -> Option<Resolved> {
        let own = self
            .def(env.owner)
            .parameters
            .iter()
            .zip(self.arguments(Ty::Named(env.owner)));
        let generics = env.generics.iter().map(|(name, ty)| (name, ty));
        let mut parameters = own
            .map(|(parameter, ty)| (&parameter.name, ty))
            .chain(generics);
        if let Some((_, &ty)) = parameters.rfind(|(parameter, _)| **parameter == name.text) {
            return Some(Resolved::Type(ty));
        }
        let nested = self.enclosing_types(env.owner).find_map(|outer| {
            if env.is_header {
                self.nested(outer, name, env)
            } else {
                self.resolve_in(&Resolved::Type(Ty::Named(outer)), name, env)
            }
        });
        let declared = || {
            enclosing_namespaces(&env.part.scope.namespace).find_map(|namespace| {
                self.in_namespace(namespace, name, env).or_else(|| {
                    let scope = env.scopes().find(|scope| scope.namespace == namespace)?;
                    self.imported(scope, name, env)
                })
            })
        };
        // Usings can also come from the build, which is not read.
        nested.or_else(declared).or_else(|| {
            let id = self.in_library(&name.text, name.arguments.len())?;
            let full_name = &self.definition(id).full_name;
            let (namespace, _) = full_name.rsplit_once('.')?;
            if namespace == HELPERS && !env.part.span.is_in_library() {
                return None;
            }
            self.in_namespace(namespace, name, env)
        })
    }

    /// A type, and those that it is nested in.
    pub(crate) fn enclosing_types(&self, id: TypeId) -> impl Iterator<Item = TypeId> {
        successors(Some(id), |&inner| {
            let outer = self.def(inner).outer?;
            let count = self.definition(outer).parameters.len();
            self.holder(self.instantiate(
                outer,
                self.arguments(Ty::Named(inner)).get(..count)?.to_vec(),
            ))
        })
    }

    fn nested(&self, outer: TypeId, name: &Name, env: &Env) -> Option<Resolved> {
        let id = self.find(&self.def(outer).full_name, name, env.part.span)?;
        let inherited = if self.definition(id).outer.is_some() {
            self.arguments(Ty::Named(outer))
        } else {
            &[]
        };
        Some(self.with_arguments(id, inherited, name, env))
    }

    fn in_namespace(&self, namespace: &str, name: &Name, env: &Env) -> Option<Resolved> {
        if let Some(id) = self.find(namespace, name, env.part.span) {
            return Some(self.with_arguments(id, &[], name, env));
        }
        let inner = key(namespace, &name.text, name.arguments.len());
        self.index
            .namespaces
            .contains(&inner)
            .then_some(Resolved::Namespace(inner))
    }

    fn with_arguments(&self, id: DefId, inherited: &[Ty], name: &Name, env: &Env) -> Resolved {
        let own = name
            .arguments
            .iter()
            .map(|argument| self.resolve(argument, env));
        let mut arguments: Vec<_> = inherited.iter().copied().chain(own).collect();
        arguments.resize(self.definition(id).parameters.len(), Ty::Unknown);
        Resolved::Type(self.instantiate(id, arguments))
    }

    /// Of types with one name, the source's wins over the library's only where the library merely
    /// describes the game. A decompiled reader, say, is of no use without the rest of its engine.
    fn find(&self, container: &str, name: &Name, from: Span) -> Option<DefId> {
        let namesakes = self
            .index
            .named(container, &name.text, name.arguments.len());
        let is_game = container == "Game" || container.starts_with("Game.");
        let is_visible =
            |&id: &DefId| is_game || !from.is_in_library() || self.definition(id).is_library();
        namesakes
            .iter()
            .copied()
            .filter(is_visible)
            .min_by_key(|&id| {
                let definition = self.definition(id);
                let yields = is_game || matches!(definition.form, Form::GameEnum(_));
                let [there, here] = [definition.span(), from].map(|it| &self.source(it).assembly);
                match (definition.is_library(), yields) {
                    (true, false) => 0,
                    (false, _) if Arc::ptr_eq(there, here) => 1,
                    (false, _) if here.references.contains(&there.project) => 2,
                    (false, _) => 3,
                    (true, true) => 4,
                }
            })
    }

    fn usings<'a>(&'a self, scope: &'a Scope) -> impl Iterator<Item = &'a Using> {
        let global = self
            .index
            .global_usings
            .iter()
            .filter(|_| scope.parent.is_none());
        scope.usings.iter().chain(global)
    }

    /// What a `using` names. The usings beside it have no say in that.
    fn target(&self, using: &Using, scope: &Scope, env: &Env) -> Option<Resolved> {
        if let Some(namespace) = using.namespace.get() {
            return Some(Resolved::Namespace(namespace.clone()));
        }
        let target = self.find_target(using, scope, env)?;
        if let Resolved::Namespace(namespace) = &target {
            using.namespace.get_or_init(|| namespace.clone());
        }
        Some(target)
    }

    fn find_target(&self, using: &Using, scope: &Scope, env: &Env) -> Option<Resolved> {
        let TypeRef::Path { parts, .. } = &using.target else {
            return None;
        };
        let (first, rest) = parts.split_first()?;
        // An alias inside a namespace sees the usings around that.
        let is_inner_alias = using.alias.is_some() && scope.parent.is_some();
        let around = if is_inner_alias {
            Scope {
                namespace: scope.namespace.clone(),
                usings: Vec::new(),
                parent: scope.parent.clone(),
            }
        } else {
            Scope::default()
        };
        let bare = Arc::new(TypeDecl::empty(
            String::new(),
            env.part.span,
            env.part.kind,
            &Arc::new(around),
        ));
        let is_generic = parts.iter().any(|part| !part.arguments.is_empty());
        // An alias that is its own argument would otherwise be followed for ever.
        if is_generic && env.part.name.is_empty() {
            return None;
        }
        let env = &Env::header(env.owner, &bare);
        let start = enclosing_namespaces(&scope.namespace)
            .find_map(|outer| self.in_namespace(outer, first, env))
            .or_else(|| is_inner_alias.then(|| self.resolve_name(first, env))?);
        rest.iter()
            .try_fold(start?, |container, name| match container {
                Resolved::Namespace(namespace) => self.in_namespace(&namespace, name, env),
                Resolved::Type(ty) => self.nested(self.holder(ty)?, name, env),
            })
    }

    fn imported(&self, scope: &Scope, name: &Name, env: &Env) -> Option<Resolved> {
        if let Some(alias) = self
            .usings(scope)
            .find(|using| using.alias.as_ref() == Some(&name.text))
        {
            return self
                .target(alias, scope, env)
                .or(Some(Resolved::Type(Ty::Unknown)));
        }
        let found = self
            .usings(scope)
            .filter(|using| using.alias.is_none())
            .filter_map(|using| match self.target(using, scope, env)? {
                Resolved::Namespace(namespace) => Some(self.with_arguments(
                    self.find(&namespace, name, env.part.span)?,
                    &[],
                    name,
                    env,
                )),
                Resolved::Type(ty) => self.nested(self.holder(ty)?, name, env),
            });
        // Source that compiles has one match. Decompiled source may have two `Version`s.
        found.min_by_key(|found| !matches!(found, Resolved::Type(ty) if self.is_gate_table(*ty)))
    }

    /// Whether it is the class whose members are the game's gates.
    pub fn is_gate_table(&self, ty: Ty) -> bool {
        self.def_of(ty)
            .is_some_and(|definition| definition.full_name == "Game.Version")
    }

    /// The types whose members `using static` brings into scope.
    pub(crate) fn static_imports(&self, env: &Env) -> Vec<Ty> {
        let usings = env
            .scopes()
            .flat_map(|scope| self.usings(scope).map(move |using| (using, scope)));
        usings
            .filter(|(using, _)| using.is_static)
            .filter_map(|(using, scope)| self.target(using, scope, env)?.ty())
            .collect()
    }

    /// The classes with an extension method of this name, in groups that hide those after them.
    pub(crate) fn extension_classes(&self, name: &str, env: &Env) -> Vec<Vec<TypeId>> {
        let classes = self
            .index
            .extensions
            .get(name)
            .map_or(&[][..], Vec::as_slice);
        let distance = |class: DefId| {
            let definition = self.definition(class);
            let home = &definition.parts[0].scope.namespace;
            let imports_home = |scope: &Scope| {
                self.usings(scope)
                    .filter_map(|using| self.target(using, scope, env))
                    .any(|target| matches!(target, Resolved::Namespace(found) if found == *home))
            };
            let near = enclosing_namespaces(&env.part.scope.namespace).position(|namespace| {
                namespace == home
                    || env
                        .scopes()
                        .any(|scope| scope.namespace == namespace && imports_home(scope))
            });
            (definition.is_library(), near.unwrap_or(usize::MAX))
        };
        let visible = classes.iter().filter(|&&class| {
            !env.part.span.is_in_library() || self.definition(class).is_library()
        });
        let mut ranked: Vec<_> = visible.map(|&class| (distance(class), class)).collect();
        ranked.sort_unstable();
        let groups = ranked.chunk_by(|a, b| a.0 == b.0);
        groups
            .map(|group| {
                group
                    .iter()
                    .map(|&(_, class)| self.example_of(class))
                    .collect()
            })
            .collect()
    }
}
