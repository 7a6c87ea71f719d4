//! The members of a type, reduced to fields and methods as .NET reduces them.

use std::sync::{Arc, OnceLock};

use super::ast::{
    Attribute, Body, CONSTRUCTOR, Chain, Expr, ExprKind, FieldDecl, MethodDecl, Modifier,
    Modifiers, Name, Parameter, Passing, Stmt, StmtKind, TypeDecl, TypeKind, TypeRef,
};
use super::tree::Node;
use crate::source::Span;

impl TypeDecl {
    pub(super) fn add_member(&mut self, node: Node<'_>) {
        match node.kind() {
            "field_declaration" => {
                for declaration in node.all("variable_declaration") {
                    for variable in declaration.all("variable_declarator") {
                        self.add_field(
                            node,
                            variable,
                            declaration.type_in("type"),
                            node.modifiers(),
                        );
                    }
                }
            }
            "enum_member_declaration" => {
                self.add_field(
                    node,
                    node,
                    TypeRef::Var,
                    Modifiers::default().with(Modifier::Const),
                );
            }
            "property_declaration" => self.add_property(node, &node.declared_name()),
            "indexer_declaration" => self.add_property(node, "Item"),
            "method_declaration" => self.add_method(node.method(node.declared_name())),
            "constructor_declaration" => self.add_method(MethodDecl {
                chain: node.find("constructor_initializer").map(|chain| Chain {
                    to_base: chain.says("base"),
                    arguments: chain.argument_list(),
                }),
                ..node.method(CONSTRUCTOR.to_owned())
            }),
            "operator_declaration" => {
                let symbol = node.field("operator").map_or("", Node::text);
                self.add_method(node.method(format!("op_{symbol}")));
            }
            "conversion_operator_declaration" => {
                let name = if node.says("implicit") {
                    "op_Implicit"
                } else {
                    "op_Explicit"
                };
                self.add_method(node.method(name.to_owned()));
            }
            _ => self.nested.extend(node.type_decl(&self.scope)),
        }
    }

    fn add_method(&mut self, method: MethodDecl) {
        self.methods.push(Arc::new(method));
    }

    fn add_field(
        &mut self,
        declaration: Node<'_>,
        node: Node<'_>,
        ty: TypeRef,
        modifiers: Modifiers,
    ) {
        let mut field = FieldDecl {
            name: node.declared_name(),
            span: node.field("name").unwrap_or(node).span(),
            ty,
            modifiers,
            attributes: declaration.attributes(),
            initializer: node.initializer().map(Node::expression),
        };
        // `fixed int x[4]` is taken for `int[] x = new int[4]`.
        if let Some(length) = node
            .find("bracketed_argument_list")
            .and_then(|list| list.first()?.last())
        {
            let allocation = ExprKind::NewArray {
                element: Some(field.ty.clone()),
                length: Some(Box::new(length.expression())),
                items: Vec::new(),
            };
            field.initializer = Some(allocation.at(node.span()));
            field.ty = TypeRef::Array(Box::new(field.ty));
            field.modifiers = modifiers.with(Modifier::Fixed);
        }
        self.fields.push(Arc::new(field));
    }

    /// An automatic property is a field of its name, with accessors for calls through interfaces.
    fn add_property(&mut self, node: Node<'_>, name: &str) {
        let getter = || node.method(format!("get_{name}"));
        let Some(list) = node.field("accessors") else {
            let body = node.field("value").map(Node::body);
            return self.add_method(MethodDecl { body, ..getter() });
        };
        let modifiers = node.modifiers();
        let is_automatic = self.kind != TypeKind::Interface
            && !modifiers.has(Modifier::Abstract)
            && !modifiers.has(Modifier::Extern)
            && list
                .children()
                .all(|accessor| accessor.field("body").is_none());
        if is_automatic {
            let can_change = list.children().any(|accessor| accessor.says("set"));
            let modifiers = if can_change {
                modifiers
            } else {
                modifiers.with(Modifier::Readonly)
            };
            self.add_field(
                node,
                node,
                node.type_in("type"),
                modifiers.with(Modifier::Property),
            );
        }
        for accessor in list.children() {
            let (span, mut method) = (node.field("name").unwrap_or(node).span(), getter());
            let mut automatic = variable(name, span);
            if accessor.find("modifier").is_some() {
                method.modifiers = modifiers.with(Modifier::Restricted);
            }
            if !accessor.says("get") {
                method.name = format!("set_{name}");
                method.parameters.push(Parameter {
                    name: "value".to_owned(),
                    ty: std::mem::replace(&mut method.returns, TypeRef::Void),
                    passing: Passing::Value,
                    is_receiver: false,
                    default: None,
                });
                automatic = assignment(automatic, variable("value", span));
            }
            let automatic =
                is_automatic.then(|| Body::ready(StmtKind::Return(Some(automatic)), span));
            method.body = accessor.field("body").map(Node::body).or(automatic);
            self.add_method(method);
        }
    }

    /// Each parameter becomes a field, unless a member has its name. Outside a record it may be meant
    /// for the initializers alone, so it is not expected to be saved.
    pub(super) fn add_primary_constructor(&mut self, declaration: Node<'_>, list: Node<'_>) {
        let (parameters, mut statements) = (list.parameters(), Vec::new());
        for (node, parameter) in list.children().zip(&parameters) {
            let (span, getter) = (node.span(), format!("get_{}", parameter.name));
            if self.fields.iter().any(|it| it.name == parameter.name)
                || self.methods.iter().any(|it| it.name == getter)
            {
                continue;
            }
            let mut field = FieldDecl {
                name: parameter.name.clone(),
                span,
                ty: parameter.ty.clone(),
                modifiers: Modifiers::default(),
                attributes: Vec::new(),
                initializer: None,
            };
            if declaration.kind() == "record_declaration" {
                field.modifiers = (field.modifiers.with(Modifier::Visible)).with(Modifier::Public);
                field.attributes = node.attributes();
            } else {
                field.attributes.push(Attribute {
                    name: "NonSerialized".to_owned(),
                    arguments: Vec::new(),
                    span,
                });
            }
            self.fields.push(Arc::new(field));
            let this = Box::new(ExprKind::This.at(span));
            let member = ExprKind::Member(this, Name::plain(&parameter.name)).at(span);
            let kind = StmtKind::Expr(assignment(member, variable(&parameter.name, span)));
            statements.push(Stmt { kind, span });
        }
        let base = declaration.find("base_list");
        self.add_method(MethodDecl {
            modifiers: Modifiers::default().with(Modifier::Public),
            parameters,
            chain: base.map(|base| Chain {
                to_base: true,
                arguments: (base.find("primary_constructor_base_type").unwrap_or(base))
                    .argument_list(),
            }),
            body: Some(Body::ready(StmtKind::Block(statements), list.span())),
            ..MethodDecl::empty_constructor(list.span())
        });
    }
}

impl MethodDecl {
    /// The constructor that a type has when it declares none.
    pub(crate) fn empty_constructor(span: Span) -> Self {
        Self {
            name: CONSTRUCTOR.to_owned(),
            span,
            modifiers: Modifiers::default(),
            attributes: Vec::new(),
            type_parameters: Vec::new(),
            parameters: Vec::new(),
            returns: TypeRef::Void,
            returns_ref: false,
            chain: None,
            body: Some(Body::ready(StmtKind::Block(Vec::new()), span)),
        }
    }
}

impl Body {
    fn ready(kind: StmtKind, span: Span) -> Self {
        Self {
            span,
            parsed: OnceLock::from(Stmt { kind, span }),
        }
    }
}

fn variable(name: &str, span: Span) -> Expr {
    ExprKind::Name(Name::plain(name)).at(span)
}

fn assignment(target: Expr, value: Expr) -> Expr {
    let span = target.span;
    ExprKind::Assign(Box::new(target), Box::new(value)).at(span)
}

impl Node<'_> {
    pub(super) fn method(self, name: String) -> MethodDecl {
        let returns = self.field("returns").or_else(|| self.field("type"));
        MethodDecl {
            name,
            span: self.field("name").unwrap_or(self).span(),
            modifiers: self.modifiers(),
            attributes: self.attributes(),
            type_parameters: self.type_parameters(),
            parameters: self
                .field("parameters")
                .map(Self::parameters)
                .unwrap_or_default(),
            returns: returns.map_or(TypeRef::Void, Self::type_ref),
            returns_ref: returns.is_some_and(|ty| ty.kind() == "ref_type"),
            chain: None,
            body: self.field("body").map(Self::body),
        }
    }

    fn body(self) -> Body {
        if self.kind() == "arrow_expression_clause" {
            return Body::ready(
                StmtKind::Return(self.first().map(Self::expression)),
                self.span(),
            );
        }
        Body {
            span: self.span(),
            parsed: OnceLock::new(),
        }
    }

    fn parameters(self) -> Vec<Parameter> {
        let parameter = |node: Self, passing| Parameter {
            name: node.declared_name(),
            ty: node.type_in("type"),
            passing,
            is_receiver: node.says("this"),
            default: node.initializer().map(Self::expression),
        };
        // The grammar leaves a `params` parameter's parts directly in the list.
        let rest = self.field("name").map(|_| parameter(self, Passing::Params));
        self.all("parameter")
            .map(|node| parameter(node, node.passing()))
            .chain(rest)
            .collect()
    }

    pub(super) fn passing(self) -> Passing {
        if self.says("out") {
            Passing::Out
        } else if self.says("ref") || self.field("type").is_some_and(|ty| ty.kind() == "ref_type") {
            Passing::Ref
        } else {
            Passing::Value
        }
    }
}
