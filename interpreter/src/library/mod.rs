//! The model of .NET, Unity and the game that a mod's code is run against.
//!
//! It is written in C#, in the files beside this one, and read like any other source. Its `extern`
//! methods are the intrinsics, which the machine implements. A call to anything that is in neither
//! the project nor the library yields an unknown value.

mod game_enums;
mod game_types;
mod intrinsic;
mod templates;

use std::sync::{Arc, LazyLock};

pub(crate) use game_enums::{GameEnum, game_enums};
pub(crate) use intrinsic::Intrinsic;

use crate::source::{InputFile, LIBRARY_FILES};
use crate::syntax::Unit;

/// The library's files, which come first in every program.
pub(crate) fn units() -> &'static [Arc<Unit>] {
    static UNITS: LazyLock<Vec<Arc<Unit>>> = LazyLock::new(|| {
        let generated = templates::expand() + &game_types::expand();
        let files: [_; LIBRARY_FILES as usize] = [
            (
                "System.cs",
                concat!(
                    include_str!("System.cs"),
                    include_str!("Text.cs"),
                    include_str!("Time.cs")
                ),
            ),
            (
                "Collections.cs",
                concat!(include_str!("Linq.cs"), include_str!("Collections.cs")),
            ),
            ("Unity.cs", include_str!("Unity.cs")),
            ("Serialization.cs", include_str!("Serialization.cs")),
            ("Game.cs", include_str!("Game.cs")),
            ("World.cs", include_str!("World.cs")),
            (
                "IO.cs",
                concat!(include_str!("IO.cs"), include_str!("Documents.cs")),
            ),
            ("Templates.cs", &generated),
        ];
        let parse = |(file, (name, text)): (u32, (&str, &str))| {
            let input = InputFile {
                path: format!("<library>/{name}"),
                text: text.into(),
                assembly: Arc::default(),
            };
            Arc::new(Unit::parse(file, input))
        };
        (0..).zip(files).map(parse).collect()
    });
    &UNITS
}

#[cfg(test)]
mod tests {
    use savegate_core::catalogue::outline;

    use crate::syntax::ast::{Modifier, StmtKind, TypeDecl};

    #[test]
    fn every_type_of_the_catalogue_with_lines_is_declared() {
        let kinds = ["component", "buffer", "shared", "nested", "struct"];
        let types = outline::all().filter(|outline| kinds.contains(&outline.keyword()));
        let declared: Vec<_> = super::units().iter().flat_map(|unit| &unit.types).collect();
        for outline in types.filter(|outline| !outline.lines().is_empty()) {
            let (namespace, name) = outline.name();
            let is_it =
                |decl: &TypeDecl| decl.name == name && decl.scope.namespace.ends_with(namespace);
            assert!(
                declared.iter().any(|decl| is_it(decl)),
                "{namespace}.{name}"
            );
        }
    }

    #[test]
    fn the_library_parses_and_every_extern_is_an_intrinsic() {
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
                        super::Intrinsic::named(&method.name).is_some(),
                        "{}",
                        method.name
                    );
                }
            }
        }
    }
}
