//! The catalogue's enums and the lines of its types, from which the interpreter writes its C#, and
//! the command line its JSON.
//!
//! This is internal to the project's own crates, and any release may change it.

mod definition;

pub use definition::definition;

use super::item::{self, Item};
pub use super::line::{Field, Line, Statement};
pub use crate::description::Condition;

/// A heading of the catalogue, with what stands below it.
#[derive(Debug, Clone, Copy)]
pub struct Outline(Item);

/// Every heading but those of the file of systems, in the order of the files.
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
}
