//! Patterns, and the labels and arms that hold them.

use super::ast::{Case, Logic, Pattern, TypeRef};
use super::tree::Node;
use crate::number::BinaryOp;

impl Node<'_> {
    /// The pattern and the `when` clause of a switch section or arm.
    pub(super) fn case(self) -> Case {
        Case {
            pattern: self.first().map_or(Pattern::Unsupported, Self::pattern),
            guard: self
                .find("when_clause")
                .and_then(Self::first)
                .map(Self::expression),
        }
    }

    pub(super) fn pattern(self) -> Pattern {
        self.known_pattern().unwrap_or(Pattern::Unsupported)
    }

    fn known_pattern(self) -> Option<Pattern> {
        let both = |logic| {
            let sides = [
                self.field("left")?.pattern(),
                self.field("right")?.pattern(),
            ];
            Some(Pattern::Logical(logic, Box::new(sides)))
        };
        Some(match self.kind() {
            "" | "list_pattern" => return None,
            "discard" => Pattern::Any,
            "parenthesized_pattern" => self.first()?.pattern(),
            "negated_pattern" => Pattern::Not(Box::new(self.first()?.pattern())),
            "and_pattern" => both(Logic::And)?,
            "or_pattern" => both(Logic::Or)?,
            "constant_pattern" => Pattern::Compare(BinaryOp::Equal, self.first()?.expression()),
            "relational_pattern" => {
                let op = BinaryOp::from_symbol(self.tokens().next()?.text())?;
                Pattern::Compare(op, self.first()?.expression())
            }
            "type_pattern" | "declaration_pattern" | "var_pattern" | "recursive_pattern" => {
                if self.children().any(|part| part.text().starts_with('(')) {
                    return None;
                }
                let property = |node: Self| {
                    Some((
                        node.find("identifier")?.identifier(),
                        node.last()?.pattern(),
                    ))
                };
                let properties = self.all("property_pattern_clause").flat_map(Self::children);
                let ty = self.field("type").map_or(TypeRef::Var, Self::type_ref);
                let test = Pattern::Type {
                    name: self.field("name").map(Self::identifier),
                    properties: properties.map(property).collect::<Option<_>>()?,
                    ty,
                };
                if self.kind() == "recursive_pattern" {
                    Pattern::Logical(Logic::And, Box::new([self.not_null(), test]))
                } else {
                    test
                }
            }
            _ => Pattern::Compare(BinaryOp::Equal, self.expression()),
        })
    }

    fn not_null(self) -> Pattern {
        Pattern::Compare(
            BinaryOp::NotEqual,
            self.spanning(super::ast::ExprKind::Null),
        )
    }
}
