//! Methods, with and without their type arguments.

use std::sync::Arc;

use super::{Env, Model, Ty, TypeId};
use crate::source::Span;
use crate::syntax::ast::{MethodDecl, Modifier, TypeKind, TypeParameter};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FunctionId(pub(crate) u32);

/// A method of one type, before it is given type arguments.
#[derive(Debug, Clone)]
pub struct Method {
    pub decl: Arc<MethodDecl>,
    pub env: Env,
}

impl Method {
    /// The place from which its signature and its body look names up.
    pub(crate) fn env_with(&self, type_arguments: &[Ty]) -> Env {
        let names = self
            .decl
            .type_parameters
            .iter()
            .map(|parameter| parameter.name.clone());
        let mut env = self.env.clone();
        env.generics
            .extend(names.zip(type_arguments.iter().copied()));
        env
    }
}

/// The owner, the address of the declaration, and the type arguments.
pub(super) type FunctionKey = (TypeId, usize, Vec<Ty>);

/// A method with all its types known.
#[derive(Debug)]
pub struct Function {
    pub decl: Arc<MethodDecl>,
    pub env: Env,
    pub type_arguments: Vec<Ty>,
    pub parameters: Vec<Ty>,
    pub returns: Ty,
    /// Whether it is given a reader or a writer.
    pub takes_stream: bool,
    /// Whether it is the `Serialize` or the `Deserialize` of a type in the source.
    pub is_serializer: bool,
}

impl Model {
    /// The methods of this name that the type itself declares.
    pub fn methods(&self, owner: TypeId, name: &str) -> impl Iterator<Item = Method> {
        let definition = self.def(owner);
        let declared = definition
            .parts
            .iter()
            .flat_map(|part| part.methods.iter().map(move |decl| (decl, part)));
        let implicit = definition
            .implicit_constructor
            .iter()
            .map(|decl| (decl, &definition.parts[0]));
        declared
            .chain(implicit)
            .filter(move |(decl, _)| {
                decl.name == name && (decl.body.is_some() || !decl.modifiers.has(Modifier::Partial))
            })
            .map(move |(decl, part)| Method {
                decl: Arc::clone(decl),
                env: Env::new(owner, part),
            })
    }

    /// The methods of this name that a type declares or inherits, the nearest first.
    pub fn all_methods(&self, ty: Ty, name: &str) -> impl Iterator<Item = Method> {
        (self.ancestors(ty).iter()).flat_map(move |&owner| self.methods(owner, name))
    }

    pub fn specialize(&self, method: &Method, type_arguments: Vec<Ty>) -> FunctionId {
        let (decl, env) = (&method.decl, method.env_with(&type_arguments));
        let generics = env.generics.iter().map(|(_, ty)| *ty).collect();
        let key = (env.owner, Arc::as_ptr(decl).addr(), generics);
        if let Some(known) = self.functions.id_of(&key) {
            return FunctionId(known);
        }
        let parameters: Vec<_> = decl
            .parameters
            .iter()
            .map(|parameter| self.resolve(&parameter.ty, &env))
            .collect();
        let returns = self.resolve(&decl.returns, &env);
        let takes_stream = parameters.iter().any(|&ty| self.is_stream(ty));
        let is_own = takes_stream && !decl.span.is_in_library() && !decl.modifiers.is_static();
        FunctionId(self.functions.intern(key, |_| Function {
            decl: Arc::clone(decl),
            takes_stream: takes_stream || self.is_stream(Ty::Named(env.owner)),
            is_serializer: is_own && matches!(decl.name.as_str(), "Serialize" | "Deserialize"),
            env,
            type_arguments,
            parameters,
            returns,
        }))
    }

    /// A method with a plausible argument for each type parameter.
    pub fn example_call(&self, method: &Method) -> FunctionId {
        let decl = &method.decl;
        // An override or an explicit implementation inherits its constraints.
        let inherits =
            decl.modifiers.has(Modifier::Override) || decl.modifiers.has(Modifier::Explicit);
        let stand_in = |parameter: &TypeParameter| match decl.name.as_str() {
            _ if !inherits || !parameter.constraints.is_empty() => self.stand_in(parameter),
            "Serialize" => self.library_type("IWriter", &[]),
            "Deserialize" => self.library_type("IReader", &[]),
            _ => Ty::Unknown,
        };
        self.specialize(method, decl.type_parameters.iter().map(stand_in).collect())
    }

    #[inline]
    pub fn function(&self, id: FunctionId) -> &Function {
        self.functions.get(id.0)
    }

    /// Where a function is declared.
    pub fn span_of(&self, id: FunctionId) -> Span {
        self.function(id).decl.span
    }

    /// What a virtual call of `called` runs on an instance of `ty`.
    pub fn dispatch(&self, called: FunctionId, ty: Ty) -> FunctionId {
        let function = self.function(called);
        let through_interface = self.def(function.env.owner).kind == TypeKind::Interface;
        for &owner in self
            .ancestors(ty)
            .iter()
            .take_while(|&&owner| owner != function.env.owner)
        {
            let is_candidate = |method: &Method| {
                let decl = &method.decl;
                decl.body.is_some()
                    && decl.type_parameters.len() == function.type_arguments.len()
                    && (through_interface || decl.modifiers.has(Modifier::Override))
            };
            let mut methods: Vec<_> = self
                .methods(owner, &function.decl.name)
                .filter(is_candidate)
                .collect();
            methods.sort_by_key(|method| !method.decl.modifiers.has(Modifier::Explicit));
            let mut specialized = methods
                .iter()
                .map(|method| self.specialize(method, function.type_arguments.clone()));
            if let Some(found) =
                specialized.find(|&found| self.function(found).parameters == function.parameters)
            {
                return found;
            }
        }
        called
    }
}
