//! Expressions.

use std::sync::Arc;

use super::ast::{
    Argument, Expr, ExprKind, Logic, Name, Passing, Pattern, StmtKind, TypeRef, UnaryOp,
};
use super::tree::Node;
use crate::number::BinaryOp;

impl Node<'_> {
    pub(super) fn expression(self) -> Expr {
        let kind = crate::with_stack(|| self.literal().or_else(|| self.operation()));
        self.spanning(kind.unwrap_or(ExprKind::Unsupported))
    }

    pub(super) fn spanning(self, kind: ExprKind) -> Expr {
        kind.at(self.span())
    }

    fn boxed(self) -> Box<Expr> {
        Box::new(self.expression())
    }

    fn operand(self, field: &str) -> Option<Box<Expr>> {
        self.field(field).map(Self::boxed)
    }

    fn operation(self) -> Option<ExprKind> {
        let receiver = || Box::new(self.spanning(ExprKind::Receiver));
        Some(match self.kind() {
            "this" => ExprKind::This,
            "base" => ExprKind::Base,
            "identifier" | "generic_name" | "discard" => ExprKind::Name(self.name()),
            "predefined_type" | "alias_qualified_name" | "qualified_name" => {
                ExprKind::Type(self.type_ref())
            }
            "parenthesized_expression" | "collection_element" | "expression_element" => {
                self.first()?.expression().kind
            }
            "member_access_expression" => {
                ExprKind::Member(self.operand("expression")?, self.field("name")?.name())
            }
            "member_binding_expression" => ExprKind::Member(receiver(), self.field("name")?.name()),
            "element_access_expression" => ExprKind::Index(
                self.operand("expression")?,
                self.field("subscript")?.arguments(),
            ),
            "element_binding_expression" => ExprKind::Index(receiver(), self.arguments()),
            "conditional_access_expression" => {
                ExprKind::IfNotNull(self.operand("condition")?, self.last()?.boxed())
            }
            "invocation_expression" => ExprKind::Call(
                self.operand("function")?,
                self.field("arguments")?.arguments(),
            ),
            "prefix_unary_expression" | "unary_expression" => self.unary(false)?,
            "postfix_unary_expression" => self.unary(true)?,
            "binary_expression" => binary(
                self.field("operator")?.text(),
                self.operand("left")?,
                self.operand("right")?,
            )?,
            "assignment_expression" => {
                let (target, value) = (self.operand("left")?, self.operand("right")?);
                match self.field("operator")?.text().strip_suffix('=')? {
                    "" => ExprKind::Assign(target, value),
                    op => ExprKind::Update(
                        target,
                        Box::new(self.spanning(binary(op, receiver(), value)?)),
                    ),
                }
            }
            "conditional_expression" => {
                let [a, b, c] =
                    ["condition", "consequence", "alternative"].map(|part| self.field(part));
                ExprKind::Conditional(Box::new([a?, b?, c?].map(Self::expression)))
            }
            "switch_expression" => {
                let arm = |arm: Self| Some((arm.case(), arm.last()?.expression()));
                let arms = self
                    .all("switch_expression_arm")
                    .map(arm)
                    .collect::<Option<_>>()?;
                ExprKind::Switch(self.first()?.boxed(), arms)
            }
            "is_pattern_expression" => ExprKind::Is(
                self.operand("expression")?,
                Box::new(self.field("pattern")?.pattern()),
            ),
            "is_expression" => {
                let constant = self.spanning(ExprKind::Type(self.type_in("right")));
                ExprKind::Is(
                    self.operand("left")?,
                    Box::new(Pattern::Compare(BinaryOp::Equal, constant)),
                )
            }
            "as_expression" => ExprKind::As(self.operand("left")?, self.type_in("right")),
            "cast_expression" => self.cast()?,
            "checked_expression" => ExprKind::Checked(self.says("checked"), self.first()?.boxed()),
            "default_expression" => ExprKind::Default(self.field("type").map(Self::type_ref)),
            "sizeof_expression" => ExprKind::SizeOf(self.type_in("type")),
            "typeof_expression" => ExprKind::TypeOf(self.type_in("type")),
            "declaration_expression" => {
                let variable = self.last()?;
                let is_named = matches!(variable.kind(), "identifier" | "discard");
                variable
                    .designation(&if is_named {
                        self.type_in("type")
                    } else {
                        TypeRef::Var
                    })
                    .kind
            }
            "lambda_expression" => self.lambda()?,
            "ref_expression" => ExprKind::Ref(self.first()?.boxed()),
            "throw_expression" | "throw_statement" => {
                ExprKind::Throw(self.first().map(Self::boxed))
            }
            _ => self.creation()?,
        })
    }

    fn creation(self) -> Option<ExprKind> {
        let initializer = || {
            self.find("initializer_expression")
                .map(Self::items)
                .unwrap_or_default()
        };
        Some(match self.kind() {
            "object_creation_expression" | "implicit_object_creation_expression" => ExprKind::New {
                ty: self.field("type").map(Self::type_ref),
                arguments: self.argument_list(),
                initializer: initializer(),
            },
            "with_expression" => {
                let entry = |entry: Self| {
                    let name = entry.first()?;
                    let target = ExprKind::Name(Name::plain(name.text())).at(name.span());
                    let value = Box::new(entry.last()?.expression());
                    Some(ExprKind::Assign(Box::new(target), value).at(entry.span()))
                };
                let entries = self.all("with_initializer").map(entry);
                ExprKind::With(
                    Box::new(self.first()?.expression()),
                    entries.collect::<Option<_>>()?,
                )
            }
            "array_creation_expression"
                if let ty @ TypeRef::Path { .. } = self.type_in("type")
                    && self.find("initializer_expression").is_none() =>
            {
                let size = |size: Self| Argument {
                    name: None,
                    passing: Passing::Value,
                    value: size.expression(),
                };
                ExprKind::New {
                    ty: Some(ty),
                    arguments: self
                        .field("type")?
                        .field("rank")?
                        .children()
                        .map(size)
                        .collect(),
                    initializer: Vec::new(),
                }
            }
            "array_creation_expression" => {
                let TypeRef::Array(element) = self.type_in("type") else {
                    return None;
                };
                // In `new int[2][]` the length is on the innermost node.
                let arrays = std::iter::successors(self.field("type"), |array| array.field("type"));
                let length = arrays
                    .filter_map(|array| array.field("rank")?.first())
                    .last();
                ExprKind::NewArray {
                    element: Some(*element),
                    length: length.map(Self::boxed),
                    items: initializer(),
                }
            }
            "implicit_array_creation_expression" => ExprKind::NewArray {
                element: None,
                length: None,
                items: initializer(),
            },
            "initializer_expression" | "collection_expression" => ExprKind::Items(self.items()),
            "spread_element" => ExprKind::Spread(self.first()?.boxed()),
            "tuple_expression" => ExprKind::Tuple(self.arguments()),
            _ => return None,
        })
    }

    fn items(self) -> Vec<Expr> {
        self.children().map(Self::expression).collect()
    }

    pub(super) fn argument_list(self) -> Vec<Argument> {
        let list = self.find("argument_list");
        list.map(Self::arguments).unwrap_or_default()
    }

    fn arguments(self) -> Vec<Argument> {
        let argument = |node: Self| Argument {
            name: node.field("name").map(Self::identifier),
            passing: node.passing(),
            value: node.last().unwrap_or(node).expression(),
        };
        self.children().map(argument).collect()
    }

    /// `x`, or `(x, y)`, declared as `ty`.
    pub(super) fn designation(self, ty: &TypeRef) -> Expr {
        let part = |node: Self| Argument {
            name: None,
            passing: Passing::Value,
            value: node.designation(ty),
        };
        self.spanning(match self.kind() {
            "parenthesized_variable_designation" | "tuple_pattern" => {
                ExprKind::Tuple(self.children().map(part).collect())
            }
            _ => ExprKind::Declare(ty.clone(), self.identifier()),
        })
    }

    fn unary(self, is_postfix: bool) -> Option<ExprKind> {
        let target = self.first()?.boxed();
        let symbol = if is_postfix {
            self.tokens().next_back()
        } else {
            self.tokens().next()
        };
        let step = |target, op| ExprKind::Step {
            target,
            op,
            is_postfix,
        };
        Some(match symbol?.text() {
            "++" => step(target, BinaryOp::Add),
            "--" => step(target, BinaryOp::Subtract),
            "!" if is_postfix => target.kind,
            "!" => ExprKind::Unary(UnaryOp::Not, target),
            "+" => ExprKind::Unary(UnaryOp::Plus, target),
            "-" => ExprKind::Unary(UnaryOp::Minus, target),
            "~" => ExprKind::Unary(UnaryOp::Complement, target),
            "^" => ExprKind::FromEnd(target),
            "&" => ExprKind::Ref(target),
            "*" => pointee(*target)?,
            _ => return None,
        })
    }

    /// The grammar takes `(a) - b` for a cast, which C# does only if `a` is a keyword.
    fn cast(self) -> Option<ExprKind> {
        let (ty, value) = (self.field("type")?, self.field("value")?);
        let symbol = value.tokens().next().map_or("", Self::text);
        if matches!(ty.kind(), "predefined_type" | "pointer_type")
            || !matches!(symbol, "+" | "-" | "*" | "&" | "^")
        {
            Some(ExprKind::Cast(ty.type_ref(), value.boxed()))
        } else if self.is_operand_of_binary() {
            None
        } else {
            binary(symbol, ty.boxed(), value.first()?.boxed())
        }
    }

    fn lambda(self) -> Option<ExprKind> {
        let (parameters, body) = (self.field("parameters")?, self.field("body")?);
        let names = match parameters.kind() {
            "parameter_list" => parameters.children().map(Self::declared_name).collect(),
            _ => vec![parameters.identifier()],
        };
        let body = match body.kind() {
            "block" => body.statement(),
            _ => StmtKind::Return(Some(body.expression())).at(body.span()),
        };
        Some(ExprKind::Lambda(names, Arc::new(body)))
    }
}

fn binary(symbol: &str, left: Box<Expr>, right: Box<Expr>) -> Option<ExprKind> {
    Some(match symbol {
        "&&" => ExprKind::Logical(Logic::And, left, right),
        "||" => ExprKind::Logical(Logic::Or, left, right),
        "??" => ExprKind::Logical(Logic::Coalesce, left, right),
        _ => ExprKind::Binary(BinaryOp::from_symbol(symbol)?, left, right),
    })
}

/// Decompilers print a plain `x` as `*(T*)&x` or `*(T*)Unsafe.AsPointer(ref x)`.
fn pointee(pointer: Expr) -> Option<ExprKind> {
    match pointer.kind {
        ExprKind::Cast(_, inner) => pointee(*inner),
        ExprKind::Ref(place) => Some(place.kind),
        ExprKind::Call(callee, mut arguments)
            if let ExprKind::Member(_, name) = &callee.kind
                && name.text == "AsPointer" =>
        {
            Some(arguments.pop()?.value.kind)
        }
        _ => None,
    }
}
