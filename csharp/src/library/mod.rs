//! The model of .NET, Unity and the game that a mod's code is run against.
//!
//! It is written in C#, in the files beside this one, and read like any other source. Its `extern`
//! methods are the rows of the table in `machine::intrinsics`. A call to anything that is in
//! neither yields an unknown value.

mod game_enums;
mod templates;

use std::sync::{Arc, LazyLock};

pub(crate) use game_enums::{GameEnum, game_enums};

use crate::syntax::Unit;

pub(crate) const FILE_COUNT: u32 = 6;

/// The library's files, which come first in every program.
pub(crate) fn units() -> &'static [Arc<Unit>] {
    static UNITS: LazyLock<Vec<Arc<Unit>>> = LazyLock::new(|| {
        let generated = templates::expand();
        let files: [_; FILE_COUNT as usize] = [
            ("System.cs", include_str!("System.cs")),
            ("Collections.cs", include_str!("Collections.cs")),
            ("Unity.cs", include_str!("Unity.cs")),
            ("Serialization.cs", include_str!("Serialization.cs")),
            ("Game.cs", include_str!("Game.cs")),
            ("Templates.cs", &generated),
        ];
        let parse = |(file, (name, text)): (u32, (&str, &str))| {
            Arc::new(Unit::parse(
                file,
                format!("<library>/{name}"),
                text,
                Arc::default(),
            ))
        };
        (0..).zip(files).map(parse).collect()
    });
    &UNITS
}

#[cfg(test)]
mod tests {
    use crate::syntax::ast::{Modifier, StmtKind};

    #[test]
    fn the_library_parses_and_every_extern_is_in_the_table() {
        for unit in super::units() {
            let error = unit.syntax_error.map(|span| unit.source.quote(span));
            assert_eq!(error, None, "in {}", unit.source.path);
            for method in unit.types.iter().flat_map(|ty| &ty.methods) {
                if let Some(body) = &method.body {
                    let statements = unit.statements(body);
                    assert!(
                        !matches!(statements.kind, StmtKind::SyntaxError),
                        "{}",
                        method.name
                    );
                } else if method.modifiers.has(Modifier::Extern) {
                    assert!(
                        crate::machine::intrinsic(&method.name).is_some(),
                        "{}",
                        method.name
                    );
                }
            }
        }
    }
}
