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

const GAME: &str = include_str!("Game.cs");

/// The files that every program has.
fn common_units() -> &'static [Arc<Unit>] {
    static UNITS: LazyLock<Vec<Arc<Unit>>> = LazyLock::new(|| {
        let generated = templates::expand() + &game_types::nested();
        let files: [_; LIBRARY_FILES as usize - 1] = [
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
            ("Game.cs", GAME),
            ("World.cs", include_str!("World.cs")),
            (
                "IO.cs",
                concat!(include_str!("IO.cs"), include_str!("Documents.cs")),
            ),
            ("Templates.cs", &generated),
        ];
        let numbered = (0..).zip(files);
        numbered
            .map(|(file, (name, text))| parse(file, name, text))
            .collect()
    });
    &UNITS
}

/// The library's files, which come first in every program. Of the game's hundreds of components
/// they have those that the project names, since each takes time to parse.
pub(crate) fn units(is_named: impl Fn(&str) -> bool) -> Vec<Arc<Unit>> {
    let is_extended = |name: &str| GAME.contains(&format!("partial struct {name} "));
    let components = game_types::components(|name| is_named(name) || is_extended(name));
    let components = parse(LIBRARY_FILES - 1, "Components.cs", &components);
    common_units().iter().cloned().chain([components]).collect()
}

fn parse(file: u32, name: &str, text: &str) -> Arc<Unit> {
    let input = InputFile {
        path: format!("<library>/{name}"),
        text: text.into(),
        assembly: Arc::default(),
    };
    Arc::new(Unit::parse(file, input))
}

#[cfg(test)]
mod tests {
    use savegate_core::catalogue::outline;

    use crate::syntax::ast::{Modifier, StmtKind, TypeDecl};

    #[test]
    fn every_type_of_the_catalogue_with_lines_is_declared() {
        let kinds = ["component", "buffer", "shared", "nested", "struct"];
        let types = outline::all().filter(|outline| kinds.contains(&outline.keyword()));
        let units = super::units(|_| true);
        let declared: Vec<_> = units.iter().flat_map(|unit| &unit.types).collect();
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
        for unit in super::units(|_| true) {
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
