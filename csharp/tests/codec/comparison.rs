//! A build's source, compared with the catalogue.

use savegate_core::catalogue::{Comparison, Difference};
use savegate_csharp::Project;

use crate::support::fixtures;

/// Compares a build that has this one type, whose reader is `read`.
fn compare(namespace: &str, heading: &str, members: &str, read: &str) -> Comparison {
    let source = format!(
        "namespace Game.{namespace} {{ {heading}, ISerializable {{ {members}
            public void Serialize<W>(W w) where W : IWriter {{ }}
            public void Deserialize<R>(R r) where R : IReader {{ {read} }} }} }}
        namespace Game {{ enum FormatTags {{ PetNames }} }}"
    );
    Project::from_sources([("T.cs", source)])
        .unwrap()
        .compare_with_catalogue()
}

fn names(differences: &[Difference]) -> Vec<&str> {
    differences.iter().map(|it| &*it.name).collect()
}

#[test]
fn the_games_own_readers_are_the_same_as_the_catalogue() {
    let found = fixtures(&["game/components", "game/vectors"]).compare_with_catalogue();
    // The fixture of `Lane` leaves out its filter.
    assert_eq!(
        (names(&found.came), names(&found.changed)),
        (vec![], vec!["Game.Net.Lane"])
    );
    assert_eq!(
        found.changed[0].reason.as_deref(),
        Some("always: its filter was 24, and is none")
    );
    assert!(names(&found.not_compared).contains(&"Game.Pathfind.PathElement"));
    assert!(
        found.same.contains(&"Game.Areas.Extractor".to_owned()),
        "{found:#?}"
    );
    assert!(names(&found.went).contains(&"Game.Vehicles.Taxi"));
    assert!(!names(&found.went).contains(&"Game.Zones.Cell"));
    assert!(found.missing_namespaces.contains(&"Game.Zones".to_owned()));
}

#[test]
fn a_new_type_is_written_with_its_gates_tags_and_defaults() {
    let found = fixtures(&["game/decompiled"]).compare_with_catalogue();
    assert_eq!(found.new_tags, ["KiteColors"]);
    assert!(found.new_gates[0].starts_with("kiteTails = 310800000000000000 "));
    let kite = found
        .came
        .iter()
        .find(|it| it.name == "Game.Invented.Kite")
        .unwrap();
    assert_eq!(
        kite.lines,
        [
            "component Kite",
            "    m_Flyer: Entity",
            "    m_Tail: f32 [since kiteTails] else 1.5",
            "    m_Flags: KiteFlags(u16)",
            "    m_Color: u8[4] [with KiteColors]",
            "    m_Reel.m_Length: i16 [after kiteReels]",
        ]
    );
}

#[test]
fn each_sort_of_change_is_named() {
    let reason = |heading: &str, members: &str, read: &str| {
        let found = compare("Net", heading, members, read);
        found
            .changed
            .first()
            .and_then(|it| it.reason.clone())
            .unwrap_or_default()
    };
    let (edge, fields) = (
        "struct Edge : IComponentData",
        "Entity m_Start, m_End; byte m_Pet;",
    );
    let both = "r.Read(out m_Start); r.Read(out m_End);";
    assert_eq!(compare("Net", edge, fields, both).same, ["Game.Net.Edge"]);
    let added = format!("{both} if (r.context.format.Has(FormatTags.PetNames)) r.Read(out m_Pet);");
    let old_only =
        "r.Read(out m_Start); if (r.context.version >= Version.economyFix) r.Read(out m_End);";
    for (reason, expected) in [
        (
            reason(edge, fields, &added),
            "with PetNames: the catalogue has nothing more where the source has `m_Pet: u8`",
        ),
        (
            reason(edge, fields, "r.Read(out m_End); r.Read(out m_Start);"),
            "`m_Start: Entity` where the source has `m_End: Entity`",
        ),
        (
            reason(edge, "Entity m_Start; int m_End;", both),
            "`m_End: Entity` where the source has `m_End: i32`",
        ),
        (
            reason(edge, fields, old_only),
            "before economyFix: the catalogue has `m_End: Entity` where the source has nothing more",
        ),
        (
            reason("struct Edge : IBufferElementData", fields, both),
            "its kind was component, and is buffer",
        ),
        (
            reason(
                r#"[FormerlySerializedAs("Game.Net.Edge, Game")] struct Link : IComponentData"#,
                fields,
                both,
            ),
            "it was named Game.Net.Edge",
        ),
    ] {
        assert!(reason.ends_with(expected), "{reason:?} for {expected:?}");
    }
}

#[test]
fn a_system_is_compared_by_its_lists_and_a_reader_that_cannot_be_followed_is_never_the_same() {
    let trade = |resources: &str| {
        let read = format!(
            "int n = r.context.format.Has(FormatTags.FishResource) ? {resources} : 40;
            if (r.context.version >= Version.tradeBalance) for (int i = 0; i < n; i++) r.Read(out m_TradeBalances[i]);"
        );
        compare(
            "Simulation",
            "class TradeSystem : GameSystemBase",
            "int[] m_TradeBalances = new int[42];",
            &read,
        )
    };
    assert_eq!(trade("41").same, ["Game.Simulation.TradeSystem"]);
    assert_eq!(names(&trade("42").changed), ["Game.Simulation.TradeSystem"]);

    let found = compare(
        "Net",
        "struct Edge : IComponentData",
        "",
        "Elsewhere.Load(r);",
    );
    assert_eq!(
        (names(&found.not_compared), found.same.len()),
        (vec!["Game.Net.Edge"], 0)
    );
}
