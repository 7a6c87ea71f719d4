use savegate_core::{Codec, Component, ErrorKind, Registry, TypeName, component};

component! {
    struct ModHearse as "Funerals.Hearse, Funerals", formerly "Funerals.Node, Funerals" {
        pub seats as "m_Seats": u8,
    }
}

component! {
    struct PatchedHearse as "Game.Vehicles.Hearse" {
        pub seats as "m_Seats": u8,
    }
}

fn found(registry: &Registry, name: &str) -> Result<String, String> {
    match registry.find(name) {
        Ok(codec) => Ok(codec.type_name().full().to_owned()),
        Err(error) => {
            let kind = if error.cause().contains("could be") {
                ErrorKind::AmbiguousType
            } else {
                ErrorKind::UnknownType
            };
            assert_eq!(error.kind(), kind);
            Err(error.to_string())
        }
    }
}

#[test]
fn a_qualified_name_is_split_outside_brackets() {
    let name = TypeName::new("A.B+Cell, Mod, Version=1.0.0.0, Culture=neutral");
    assert_eq!(
        (name.full(), name.short(), name.assembly()),
        ("A.B+Cell", "Cell", Some("Mod"))
    );

    let generic = TypeName::new("A.Map`1[[B.Cell, Other]], Mod");
    assert_eq!(
        (generic.full(), generic.assembly()),
        ("A.Map`1[[B.Cell, Other]]", Some("Mod"))
    );
    assert_eq!(TypeName::new("Bare, ").assembly(), None);
}

#[test]
fn a_type_is_found_by_every_spelling() {
    let registry = Registry::built_in();
    for name in [
        "Game.Objects.UnderConstruction",
        "game.objects.underconstruction",
        "underconstruction",
        "UnderConstruction, Game",
        "Game.Objects.UnderConstruction, Game, Version=0.0.0.0",
        "Game.Buildings.SetLevel",
        "setlevel",
    ] {
        assert_eq!(
            found(&registry, name).unwrap(),
            "Game.Objects.UnderConstruction",
            "{name}"
        );
    }
}

#[test]
fn a_near_miss_gets_a_suggestion_and_a_far_one_none() {
    let registry = Registry::built_in();
    for near in [
        "Hears",
        "Game.Vehicle.Hearse",
        "Some.Other.Namespace.Hearse",
    ] {
        let message = found(&registry, near).unwrap_err();
        assert!(
            message
                .split_once("did you mean")
                .unwrap()
                .1
                .contains("Hearse"),
            "{message}"
        );
    }
    assert_eq!(
        found(&registry, "Zeppelin").unwrap_err(),
        r#"no type is named "Zeppelin""#
    );
}

#[test]
fn a_shared_short_name_is_ambiguous_and_a_current_name_beats_a_former_one() {
    let mut registry = Registry::built_in();
    registry.insert(ModHearse::declaration());
    assert_eq!(
        found(&registry, "hearse").unwrap_err(),
        r#""hearse" could be Funerals.Hearse or Game.Vehicles.Hearse; give the full name"#
    );
    assert_eq!(found(&registry, "node").unwrap(), "Game.Net.Node");
}

#[test]
fn a_stored_name_must_match_exactly_and_in_its_assembly() {
    let registry = Registry::built_in();
    let stored = |name| {
        registry
            .find_stored(&TypeName::new(name))
            .map(|it| it.type_name().short())
    };
    assert_eq!(stored("Game.Vehicles.Hearse, Game"), Some("Hearse"));
    assert_eq!(stored("Game.Vehicles.Hearse"), Some("Hearse"));
    assert_eq!(
        stored("Game.Buildings.SetLevel, Game"),
        Some("UnderConstruction")
    );
    assert_eq!(stored("Game.Vehicles.Hearse, SomeMod"), None);
    assert_eq!(stored("Game.Buildings.SetLevel, SomeMod"), None);
    assert_eq!(stored("Hearse"), None);
}

#[test]
fn a_type_replaces_one_of_the_same_name() {
    let mut registry = Registry::default();
    registry.insert(savegate_core::components::Hearse::declaration());
    registry.insert(ModHearse::declaration());
    registry.insert(PatchedHearse::declaration());
    assert_eq!(
        format!("{registry:?}"),
        r#"["Funerals.Hearse", "Game.Vehicles.Hearse"]"#
    );
    assert_eq!(
        registry.find("Game.Vehicles.Hearse").unwrap().schema(),
        PatchedHearse::declaration().schema()
    );
}

#[test]
fn a_short_name_that_game_types_share_lists_them_unless_one_has_precedence() {
    component! {
        struct ModElevation as "Lifts.Elevation, Lifts" {
            pub floor as "m_Floor": u8,
        }
    }
    let mut registry = Registry::built_in();
    for (name, candidates) in [
        ("elevation", "Game.Net.Elevation or Game.Objects.Elevation"),
        ("student", "Game.Buildings.Student or Game.Citizens.Student"),
    ] {
        assert!(found(&registry, name).unwrap_err().contains(candidates));
    }
    assert_eq!(found(&registry, "node").unwrap(), "Game.Net.Node");
    assert_eq!(
        found(&registry, "game.areas.node").unwrap(),
        "Game.Areas.Node"
    );
    registry.insert(ModElevation::declaration());
    assert_eq!(found(&registry, "elevation").unwrap(), "Lifts.Elevation");
}
