//! Types, names and type parameters.

use super::ast::{Constraint, Name, TypeParameter, TypeRef};
use super::tree::Node;
use crate::number::Prim;

impl Node<'_> {
    pub(super) fn type_ref(self) -> TypeRef {
        let inner = || Box::new(self.type_in("type"));
        match self.kind() {
            "implicit_type" => TypeRef::Var,
            "predefined_type" => keyword_type(self.text()),
            "ref_type" | "scoped_type" => self.type_in("type"),
            "nullable_type" => TypeRef::Nullable(inner()),
            "array_type" => match self.field("rank").map_or(0, |rank| rank.all(",").count()) {
                0 => TypeRef::Array(inner()),
                1 => TypeRef::Path {
                    parts: vec![
                        Name::plain("System"),
                        Name {
                            text: "Grid".to_owned(),
                            arguments: vec![*inner()],
                        },
                    ],
                    rooted: true,
                },
                _ => TypeRef::Unsupported,
            },
            "tuple_type" => {
                let element = |node: Self| {
                    (
                        node.field("name").map(Self::identifier),
                        node.type_in("type"),
                    )
                };
                TypeRef::Tuple(self.children().map(element).collect())
            }
            "identifier" | "generic_name" => TypeRef::Path {
                parts: vec![self.name()],
                rooted: false,
            },
            "alias_qualified_name" => TypeRef::Path {
                parts: self.field("name").map(Self::name).into_iter().collect(),
                rooted: true,
            },
            "qualified_name" => match (self.type_in("qualifier"), self.field("name")) {
                (TypeRef::Path { mut parts, rooted }, Some(name)) => {
                    parts.push(name.name());
                    TypeRef::Path { parts, rooted }
                }
                _ => TypeRef::Unsupported,
            },
            _ => TypeRef::Unsupported,
        }
    }

    pub(super) fn type_in(self, field: &str) -> TypeRef {
        self.field(field)
            .map_or(TypeRef::Unsupported, Self::type_ref)
    }

    pub(super) fn name(self) -> Name {
        let arguments = self.all("type_argument_list").flat_map(Self::children);
        Name {
            text: self.find("identifier").unwrap_or(self).identifier(),
            arguments: arguments.map(Self::type_ref).collect(),
        }
    }

    /// The identifier in the `name` field.
    pub(super) fn declared_name(self) -> String {
        self.field("name").map(Self::identifier).unwrap_or_default()
    }

    pub(super) fn type_parameters(self) -> Vec<TypeParameter> {
        let parameter = |node: Self| {
            let name = node.declared_name();
            let constraints = self
                .all("type_parameter_constraints_clause")
                .filter(|clause| {
                    clause
                        .first()
                        .is_some_and(|target| target.identifier() == name)
                })
                .flat_map(|clause| clause.all("type_parameter_constraint"))
                .filter_map(Self::constraint)
                .collect();
            TypeParameter { name, constraints }
        };
        self.all("type_parameter_list")
            .flat_map(Self::children)
            .map(parameter)
            .collect()
    }

    fn constraint(self) -> Option<Constraint> {
        match self.text() {
            "struct" | "unmanaged" => Some(Constraint::Struct),
            "class" | "class?" => Some(Constraint::Class),
            _ => Some(Constraint::Type(self.field("type")?.type_ref())),
        }
    }
}

fn keyword_type(keyword: &str) -> TypeRef {
    let name = match (keyword, Prim::from_keyword(keyword)) {
        (_, Some(prim)) => prim.system_name(),
        ("string", _) => "String",
        ("object", _) => "Object",
        ("void", _) => return TypeRef::Void,
        (other, _) => other,
    };
    TypeRef::Path {
        parts: vec![Name::plain("System"), Name::plain(name)],
        rooted: true,
    }
}
