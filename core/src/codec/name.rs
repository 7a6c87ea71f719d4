//! The names of .NET types.

use std::borrow::Cow;

/// A type's full name, its assembly, and the names that older saves know it by.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct TypeName {
    full: String,
    assembly: Option<Cow<'static, str>>,
    former: Vec<TypeName>,
}

impl TypeName {
    /// Splits `Namespace.Type, Assembly, Version=...`. Only the first part is needed, and what
    /// follows the assembly is dropped.
    pub fn new(qualified: &str) -> Self {
        // A generic type's arguments, in brackets, have commas of their own.
        let mut depth = 0usize;
        let mut parts = qualified
            .split(|character| {
                match character {
                    '[' => depth += 1,
                    ']' => depth = depth.saturating_sub(1),
                    _ => {}
                }
                character == ',' && depth == 0
            })
            .map(|part| part.trim().to_owned());
        Self {
            full: parts.next().unwrap_or_default(),
            assembly: parts.next().filter(|it| !it.is_empty()).map(Cow::Owned),
            former: Vec::new(),
        }
    }

    /// The type at this path below the namespace `Game`, without the cost of parsing its name.
    pub(crate) fn of_game(path: &[&str]) -> Self {
        let mut full = String::with_capacity(64);
        full.push_str("Game");
        full.extend(path.iter().flat_map(|part| [".", part]));
        Self {
            full,
            assembly: Some(Cow::Borrowed("Game")),
            former: Vec::new(),
        }
    }

    /// Adds a former name, in the same form.
    #[must_use]
    pub fn formerly(mut self, qualified: &str) -> Self {
        self.former.push(Self::new(qualified));
        self
    }

    /// The name with its namespace, such as `Game.Vehicles.Hearse`.
    pub fn full(&self) -> &str {
        &self.full
    }

    /// The name without its namespace or enclosing types, such as `Hearse`.
    pub fn short(&self) -> &str {
        let start = self
            .full
            .bytes()
            .rposition(|byte| matches!(byte, b'.' | b'+'));
        &self.full[start.map_or(0, |at| at + 1)..]
    }

    /// The assembly's name, if it is known.
    pub fn assembly(&self) -> Option<&str> {
        self.assembly.as_deref()
    }

    /// The former names.
    pub fn former(&self) -> &[Self] {
        &self.former
    }

    /// Whether the assemblies are the same, or either is unknown.
    pub(crate) fn shares_assembly(&self, other: &Self) -> bool {
        self.assembly()
            .zip(other.assembly())
            .is_none_or(|(ours, theirs)| ours == theirs)
    }
}
