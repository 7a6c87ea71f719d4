//! Namespaces and types.

use std::sync::{Arc, OnceLock};

use super::ast::{Attribute, Modifier, Modifiers, Scope, TypeDecl, TypeKind, TypeRef, Using};
use super::tree::Node;
use crate::source::Span;

const LONGEST_NAME: usize = 1023;

/// The declarations of one file.
#[derive(Default)]
pub(super) struct Outline {
    pub types: Vec<Arc<TypeDecl>>,
    pub global_usings: Vec<Using>,
    /// A namespace that is passed over, since .NET could not store its name.
    pub overlong: Option<Span>,
    innermost: Arc<Scope>,
}

impl Outline {
    pub(super) fn read(&mut self, root: Node<'_>) {
        let is_global = |using: &Node<'_>| using.says("global");
        self.global_usings = root
            .all("using_directive")
            .filter(is_global)
            .map(Node::using)
            .collect();
        self.read_scope(root, String::new(), None);
    }

    fn read_scope(&mut self, body: Node<'_>, namespace: String, parent: Option<Arc<Scope>>) {
        let usings = body.all("using_directive").map(Node::using).collect();
        let scope = Arc::new(Scope {
            namespace,
            usings,
            parent,
        });
        if !scope.namespace.is_empty() {
            self.innermost = Arc::clone(&scope);
        }
        for node in body.children() {
            if !node.kind().ends_with("namespace_declaration") {
                self.types.extend(node.type_decl(&scope));
                continue;
            }
            let name = node.declared_name().replace(char::is_whitespace, "");
            let name = format!("{}.{name}", scope.namespace)
                .trim_start_matches('.')
                .to_owned();
            if name.len() > LONGEST_NAME {
                self.overlong.get_or_insert(node.span());
                continue;
            }
            self.read_scope(
                node.field("body").unwrap_or(node),
                name,
                Some(Arc::clone(&scope)),
            );
        }
    }

    /// Stands in for a serializable type that a syntax error hid, so that it is still reported.
    pub(super) fn recover(&mut self, name: &str, span: Span, error: Span) {
        fn declares(types: &[Arc<TypeDecl>], span: Span) -> bool {
            types
                .iter()
                .any(|decl| decl.span == span || declares(&decl.nested, span))
        }
        if !declares(&self.types, span) {
            self.types.push(Arc::new(TypeDecl {
                syntax_error: Some(error),
                is_recovered: true,
                ..TypeDecl::empty(name.to_owned(), span, TypeKind::Class, &self.innermost)
            }));
        }
    }
}

impl TypeDecl {
    pub(crate) fn empty(name: String, span: Span, kind: TypeKind, scope: &Arc<Scope>) -> Self {
        Self {
            name,
            span,
            kind,
            scope: Arc::clone(scope),
            modifiers: Modifiers::default(),
            type_parameters: Vec::new(),
            bases: Vec::new(),
            attributes: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            nested: Vec::new(),
            is_recovered: false,
            syntax_error: None,
        }
    }
}

impl Node<'_> {
    fn using(self) -> Using {
        Using {
            namespace: OnceLock::new(),
            alias: self.field("name").map(Self::identifier),
            is_static: self.says("static"),
            target: self.last().map_or(TypeRef::Unsupported, Self::type_ref),
        }
    }

    pub(super) fn type_decl(self, scope: &Arc<Scope>) -> Option<Arc<TypeDecl>> {
        let kind = match self.kind() {
            "struct_declaration" => TypeKind::Struct,
            "record_declaration" if self.says("struct") => TypeKind::Struct,
            "class_declaration" | "record_declaration" => TypeKind::Class,
            "interface_declaration" => TypeKind::Interface,
            "enum_declaration" => TypeKind::Enum,
            _ => return None,
        };
        let name = self.field("name")?;
        let bases = self.all("base_list").flat_map(Self::children);
        let mut decl = TypeDecl {
            modifiers: self.modifiers(),
            type_parameters: self.type_parameters(),
            bases: bases
                .filter(|base| base.kind() != "argument_list")
                .map(|base| match base.kind() {
                    "primary_constructor_base_type" => base.type_in("type"),
                    _ => base.type_ref(),
                })
                .collect(),
            attributes: self.attributes(),
            syntax_error: self.first_error(),
            ..TypeDecl::empty(name.identifier(), name.span(), kind, scope)
        };
        for member in self.field("body").into_iter().flat_map(Self::children) {
            decl.add_member(member);
        }
        if let Some(parameters) = self.find("parameter_list") {
            decl.add_primary_constructor(self, parameters);
        }
        Some(Arc::new(decl))
    }

    pub(super) fn modifiers(self) -> Modifiers {
        let known = self.all("modifier").filter_map(|word| match word.text() {
            "abstract" => Some(Modifier::Abstract),
            "const" => Some(Modifier::Const),
            "extern" => Some(Modifier::Extern),
            "override" => Some(Modifier::Override),
            "partial" => Some(Modifier::Partial),
            "public" | "internal" | "protected" => Some(Modifier::Visible),
            "readonly" => Some(Modifier::Readonly),
            "static" => Some(Modifier::Static),
            "virtual" => Some(Modifier::Virtual),
            _ => None,
        });
        let explicit = self
            .find("explicit_interface_specifier")
            .map(|_| Modifier::Explicit);
        known
            .chain(explicit)
            .chain(self.says("public").then_some(Modifier::Public))
            .fold(Modifiers::default(), Modifiers::with)
    }

    pub(super) fn attributes(self) -> Vec<Attribute> {
        let attribute = |node: Self| {
            let name = node.declared_name();
            let name = name.rsplit('.').next().unwrap_or_default();
            let arguments = node.all("attribute_argument_list").flat_map(Self::children);
            Attribute {
                name: name.trim_end_matches("Attribute").to_owned(),
                arguments: arguments
                    .filter_map(Self::last)
                    .map(Self::expression)
                    .collect(),
                span: node.span(),
            }
        };
        self.all("attribute_list")
            .flat_map(|list| list.all("attribute"))
            .map(attribute)
            .collect()
    }
}
