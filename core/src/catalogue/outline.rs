//! The catalogue's enums and the lines of its types, from which the interpreter writes its C#.
//!
//! This is internal to the project's own crates, and any release may change it.

use super::item::{self, Item};
pub use super::line::{Field, Line, Statement};
pub use crate::description::Condition;

/// A heading of the catalogue, with what stands below it.
#[derive(Debug, Clone, Copy)]
pub struct Outline(Item);

/// One line that names a field, or applies a rule. `core/catalogue/README.md` explains each part.
#[derive(Debug, Default)]
pub struct Step {
    /// The field, or for a rule on a line of its own, the operands.
    pub paths: Vec<&'static str>,
    /// The field's type, where it is first named.
    pub type_name: Option<&'static str>,
    /// The type that is read, if it is another.
    pub wire: Option<&'static str>,
    /// The conversion or the repair.
    pub rule: Option<&'static str>,
    /// What stands in the brackets.
    pub condition: Option<&'static str>,
}

/// Every heading, in the order of the files.
pub fn all() -> impl Iterator<Item = Outline> {
    item::all().map(Outline)
}

impl Outline {
    /// Such as `nested` or `flags`.
    pub fn keyword(self) -> &'static str {
        self.0.keyword
    }

    /// The namespace below `Game`, which is empty for a plain struct, and the name.
    pub fn name(self) -> (&'static str, &'static str) {
        (self.0.namespace, self.0.name)
    }

    /// The heading that its lines mean by a name.
    pub fn resolve(self, name: &str) -> Option<Self> {
        self.0.resolve(name).map(Self)
    }

    /// An enum's width, such as `u8`.
    pub fn width(self) -> Option<&'static str> {
        self.0.attribute("")
    }

    /// An enum's members.
    pub fn members(self) -> impl Iterator<Item = (&'static str, i128)> {
        let members = self.0.lines().flat_map(str::split_whitespace);
        members.filter_map(|member| {
            let (name, value) = member.split_once('=')?;
            Some((name, value.parse().ok()?))
        })
    }

    /// A type's lines, in the order in which its reader runs them.
    ///
    /// # Panics
    ///
    /// If this is no type, but an enum.
    pub fn lines(self) -> Vec<Line> {
        let parse = |text| {
            Line::parse(text).unwrap_or_else(|cause| panic!("the catalogue's `{text}`: {cause}"))
        };
        self.0.lines().map(parse).collect()
    }

    /// A type's lines, without its filter. `None` if one says more than a [`Step`] can.
    pub fn steps(self) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        for text in self.0.lines() {
            let mut step = match Line::parse(text).ok()?.statement {
                Statement::Filter(_) => continue,
                Statement::Field(field) if field.default.or(field.value).is_none() => Step {
                    paths: vec![field.path],
                    type_name: field.type_name,
                    wire: field.wire,
                    rule: field.rule,
                    condition: None,
                },
                Statement::Apply { rule, operands, .. } => Step {
                    paths: operands,
                    rule: Some(rule),
                    ..Step::default()
                },
                _ => return None,
            };
            step.condition = text
                .rsplit_once(" [")
                .and_then(|(_, it)| it.strip_suffix(']'));
            steps.push(step);
        }
        Some(steps)
    }
}
