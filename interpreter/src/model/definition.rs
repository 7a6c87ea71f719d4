//! The index of every declared type.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Model, lazy};
use crate::library::{GameEnum, game_enums};
use crate::number::Prim;
use crate::source::Span;
use crate::syntax::Unit;
use crate::syntax::ast::{
    Attribute, CONSTRUCTOR, MethodDecl, Modifier, TypeDecl, TypeKind, TypeParameter, Using,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DefId(u32);

/// A type with all its parts, before it is given arguments.
#[derive(Debug)]
pub struct Definition {
    /// As C# writes it, such as `Mod.Outer.Inner`.
    pub full_name: String,
    pub kind: TypeKind,
    pub form: Form,
    /// Whether it is one of Unity's containers, which can be used before they are created.
    pub is_native: bool,
    /// Whether it is a collection that keeps its keys in order.
    pub(crate) is_sorted: bool,
    pub parts: Vec<Arc<TypeDecl>>,
    pub outer: Option<DefId>,
    /// Those of the enclosing types, then its own.
    pub parameters: Vec<TypeParameter>,
    pub(super) implicit_constructor: Option<Arc<MethodDecl>>,
}

/// How the interpreter holds a type's values.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// As C# does.
    Plain,
    Primitive(Prim),
    /// A vector or a colour, which an author thinks of as one value.
    Lanes,
    Entity,
    /// A string, or a fixed string.
    Text,
    /// Null, or the value itself.
    Nullable,
    Collection(Collection),
    Delegate,
    Reader,
    Writer,
    Context,
    GameEnum(GameEnum),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Collection {
    Array,
    List,
    Set,
    Map,
}

impl Definition {
    pub fn name(&self) -> &str {
        &self.parts[0].name
    }

    pub fn span(&self) -> Span {
        self.parts[0].span
    }

    pub fn is_library(&self) -> bool {
        self.span().is_in_library()
    }

    pub fn has(&self, modifier: Modifier) -> bool {
        self.parts.iter().any(|part| part.modifiers.has(modifier))
    }

    pub(crate) fn attributes(&self, name: &str) -> impl Iterator<Item = &Attribute> {
        self.parts
            .iter()
            .flat_map(|part| &part.attributes)
            .filter(move |found| found.name == name)
    }
}

#[derive(Default)]
pub(super) struct Index {
    definitions: Vec<Definition>,
    /// By [`key`]. Two projects in one folder may each have a type of the same name.
    by_name: FxHashMap<String, Vec<DefId>>,
    /// The library's types by their short names, which need no `using`.
    pub library: FxHashMap<String, DefId>,
    pub namespaces: FxHashSet<String>,
    /// The classes that have an extension method of each name.
    pub extensions: FxHashMap<String, Vec<DefId>>,
    pub global_usings: Vec<Using>,
}

/// What a type is indexed under: .NET's name for it, with dots throughout.
pub(super) fn key(container: &str, name: &str, arity: usize) -> String {
    let dot = if container.is_empty() { "" } else { "." };
    match arity {
        0 => [container, dot, name].concat(),
        _ => format!("{container}{dot}{name}`{arity}"),
    }
}

impl Index {
    pub(super) fn named(&self, container: &str, name: &str, arity: usize) -> &[DefId] {
        let found = self.by_name.get(&key(container, name, arity));
        found.map_or(&[], Vec::as_slice)
    }

    pub(super) fn new(units: &[Arc<Unit>]) -> Self {
        let mut index = Self::default();
        for (name, game_enum) in game_enums() {
            index.add_game_enum(name, *game_enum);
        }
        for unit in units {
            index
                .global_usings
                .extend(unit.global_usings.iter().cloned());
            for decl in &unit.types {
                index.add_namespace(&decl.scope.namespace);
                index.add(decl, None, units);
            }
        }
        for definition in &mut index.definitions {
            let mut methods = definition.parts.iter().flat_map(|part| &part.methods);
            let has_constructor =
                methods.any(|method| method.name == CONSTRUCTOR && !method.modifiers.is_static());
            if definition.kind == TypeKind::Class && !has_constructor {
                definition.implicit_constructor =
                    Some(Arc::new(MethodDecl::empty_constructor(definition.span())));
            }
        }
        index
    }

    fn add_namespace(&mut self, name: &str) {
        for (end, _) in name.match_indices('.').chain([(name.len(), "")]) {
            if !self.namespaces.contains(&name[..end]) {
                self.namespaces.insert(name[..end].to_owned());
            }
        }
    }

    fn add_game_enum(&mut self, full_name: &str, game_enum: GameEnum) {
        let (namespace, name) = full_name.rsplit_once('.').unwrap_or_default();
        self.add_namespace(namespace);
        let decl = TypeDecl::empty(
            name.to_owned(),
            Span::default(),
            TypeKind::Enum,
            &Arc::default(),
        );
        let id = self.define(&Arc::new(decl), namespace, None);
        self.definitions[id.0 as usize].form = Form::GameEnum(game_enum);
    }

    fn add(&mut self, decl: &Arc<TypeDecl>, outer: Option<DefId>, units: &[Arc<Unit>]) {
        let container = match outer {
            Some(outer) => self.definitions[outer.0 as usize].full_name.clone(),
            None => decl.scope.namespace.clone(),
        };
        let project = |span: Span| &units[span.file as usize].source.assembly.project;
        let namesakes = self.named(&container, &decl.name, decl.type_parameters.len());
        let other_part = namesakes.iter().copied().find(|id| {
            let other = &self.definitions[id.0 as usize];
            decl.modifiers.has(Modifier::Partial)
                && other.has(Modifier::Partial)
                && other.is_library() == decl.span.is_in_library()
                && project(other.span()) == project(decl.span)
        });
        let id = other_part.unwrap_or_else(|| self.define(decl, &container, outer));
        if other_part.is_some() {
            self.definitions[id.0 as usize].parts.push(Arc::clone(decl));
        }
        if decl.span.is_in_library() {
            self.describe_library_type(id, decl);
        }
        for method in decl.methods.iter().filter(|method| method.is_extension()) {
            let classes = self.extensions.entry(method.name.clone()).or_default();
            if !classes.contains(&id) {
                classes.push(id);
            }
        }
        for nested in &decl.nested {
            self.add(nested, Some(id), units);
        }
    }

    fn define(&mut self, decl: &Arc<TypeDecl>, container: &str, outer: Option<DefId>) -> DefId {
        let id = DefId(lazy::id(self.definitions.len()));
        let inherited = outer
            .iter()
            .flat_map(|outer| &self.definitions[outer.0 as usize].parameters);
        let parameters = inherited.chain(&decl.type_parameters).cloned().collect();
        self.definitions.push(Definition {
            full_name: key(container, &decl.name, 0),
            kind: decl.kind,
            form: Form::Plain,
            is_native: false,
            is_sorted: false,
            parts: vec![Arc::clone(decl)],
            outer,
            parameters,
            implicit_constructor: None,
        });
        self.by_name
            .entry(key(container, &decl.name, decl.type_parameters.len()))
            .or_default()
            .push(id);
        id
    }

    fn describe_library_type(&mut self, id: DefId, decl: &TypeDecl) {
        // Of two types with one short name, the later is the game's, and the one that mods mean.
        // The game's components have such common names that they are known only by a `using`.
        if !decl.attributes.iter().any(|it| it.name == "Imported") {
            let name = key("", &decl.name, decl.type_parameters.len());
            self.library.insert(name, id);
        }
        let definition = &mut self.definitions[id.0 as usize];
        if let Some(prim) = Prim::all().find(|prim| prim.system_name() == decl.name) {
            definition.form = Form::Primitive(prim);
        }
        for attribute in &decl.attributes {
            definition.is_native |= attribute.name == "Native";
            definition.is_sorted |= attribute.name == "Sorted";
            definition.form = match attribute.name.as_str() {
                "Lanes" => Form::Lanes,
                "Entity" => Form::Entity,
                "Text" => Form::Text,
                "Nullable" => Form::Nullable,
                "Array" => Form::Collection(Collection::Array),
                "List" => Form::Collection(Collection::List),
                "Set" => Form::Collection(Collection::Set),
                "Map" => Form::Collection(Collection::Map),
                "Delegate" => Form::Delegate,
                "Reader" => Form::Reader,
                "Writer" => Form::Writer,
                "Context" => Form::Context,
                _ => definition.form,
            };
        }
    }
}

impl Model {
    #[inline]
    pub fn definition(&self, id: DefId) -> &Definition {
        &self.index.definitions[id.0 as usize]
    }

    /// The name that .NET gives a type: `Mod.Outer+Inner`.
    pub fn stored_name(&self, id: DefId) -> String {
        let definition = self.definition(id);
        match definition.outer {
            Some(outer) => format!("{}+{}", self.stored_name(outer), definition.name()),
            None => definition.full_name.clone(),
        }
    }

    /// Whether the project has a type that .NET would find by this name and assembly.
    pub fn is_declared(&self, stored_name: &str, assembly: Option<&str>) -> bool {
        let namesakes = self.index.named("", &stored_name.replace('+', "."), 0);
        namesakes.iter().copied().any(|id| {
            let span = self.definition(id).span();

            !span.is_in_library()
                && self.stored_name(id) == stored_name
                && self.source(span).assembly.may_be(assembly)
        })
    }

    /// The types that the project itself declares.
    pub fn own_definitions(&self) -> impl Iterator<Item = DefId> {
        let all = (0..).map(DefId).zip(&self.index.definitions);
        all.filter(|(_, definition)| !definition.is_library())
            .map(|(id, _)| id)
    }
}
