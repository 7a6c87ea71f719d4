//! `savegate layout`, and the help that every command has.

mod support;

use serde_json::json;
use support::savegate;

#[test]
fn lists_the_types_with_their_sizes() {
    let types = savegate(&["layout", "--at", "0", "--format", "json"])
        .exits(0)
        .json();
    let hearse = types
        .as_array()
        .unwrap()
        .iter()
        .find(|entry| entry["name"] == "Game.Vehicles.Hearse")
        .unwrap();
    assert_eq!(
        (&hearse["layouts"], &hearse["size"]),
        (&json!(2), &json!(12))
    );
    savegate(&["layout"])
        .exits(0)
        .prints("Game.Areas.Extractor");
}

#[test]
fn shows_a_type_over_time() {
    savegate(&["layout", "WeatherPhenomenon"]).exits(0).prints(
        "m_Intensity           f32     44  44  44\n\
         (retired)             f32      -  48   -\n\
         m_LightningTimer      f32      -  52  48  0.0\n",
    );
    let history = savegate(&["layout", "hearse", "--format", "json"]).json();
    let gate = json!({"gate": "reverseServiceRequests2", "version": "288232584095687964"});
    assert_eq!(
        (
            &history["layouts"][0]["before"],
            &history["layouts"][1]["since"]
        ),
        (&gate, &gate)
    );
}

#[test]
fn shows_offsets_and_defaults_at_one_version() {
    let arguments = ["layout", "SetLevel", "--at", "constructionProgress"];
    savegate(&arguments)
        .exits(0)
        .prints("5 bytes")
        .prints("not stored; loads as 50");
    let layout = savegate(&[&arguments[..], &["--format", "json"]].concat()).json();
    assert_eq!(
        layout["fields"][1],
        json!({"name": "m_Progress", "wire": "u8", "offset": 4, "size": 1, "retired": false})
    );
    assert_eq!(
        layout["absent"],
        json!([{"name": "m_Speed", "default": 50}])
    );
}

#[test]
fn tags_follow_the_version_unless_they_are_given() {
    let tags = |options: &[&str]| {
        savegate(&[&["layout", "hearse", "--format", "json"], options].concat()).json()["tags"]
            .clone()
    };
    assert_eq!(tags(&["--at", "1.3.3f1"]).as_array().unwrap().len(), 12);
    assert_eq!(tags(&["--tags", ""]), json!([]));
    assert_eq!(
        tags(&["--at", "0", "--tags", "FishResource"]),
        json!(["FishResource"])
    );
}

#[test]
fn every_command_has_examples_and_completions() {
    let help = savegate(&["--help"]).exits(0).stdout;
    let listed = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .lines()
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .collect();
    assert!(commands.contains(&"decode"));
    let script = savegate(&["completions", "powershell"]).exits(0).stdout;
    for command in commands
        .into_iter()
        .filter(|command| !["", "help"].contains(command))
    {
        savegate(&[command, "--help"]).exits(0).prints("Examples:");
        assert!(script.contains(command));
    }
}

#[test]
fn shows_conditions_conversions_nested_enums_and_notes() {
    savegate(&["layout", "Creature"]).prints("float3 if m_QueueArea.radius > 0");
    savegate(&["layout", "IndustrialProcessData"])
        .prints("i8 by bit_number")
        .prints("Resource: NoResource 0");
    savegate(&["layout", "Transform"]).prints("It loads as the origin");
    savegate(&["layout", "TripNeeded"]).prints("with TripPriority (less certain)");
    savegate(&["layout", "EffectOwner"])
        .exits(0)
        .prints("Game.Effects.EnabledEffect\nKind: tag");
    let citizen = savegate(&["layout", "citizen", "--format", "json"]).json();
    let sizes = citizen["layouts"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["size"].clone());
    assert_eq!(sizes.collect::<Vec<_>>(), [11, 13, 14, 10, 14, 18, 22]);
}

#[test]
fn the_published_reference_is_up_to_date() {
    let published = std::fs::read_to_string("../docs/layouts.md").unwrap();
    assert!(
        savegate(&["layout", "--format", "markdown"])
            .exits(0)
            .stdout
            == published,
        "run `savegate layout --format markdown > docs/layouts.md`"
    );
}

#[test]
fn shows_the_lists_of_a_system_and_what_is_known_of_later_types() {
    savegate(&["layout", "SoilWaterSystem", "--at", "current"])
        .prints("list of struct, count signed, filter 8")
        .prints("+4       2  m_Map[].m_Amount");
    let trade = savegate(&[
        "layout",
        "TradeSystem",
        "--at",
        "1.2.3f1",
        "--format",
        "json",
    ])
    .json();
    assert_eq!(
        (&trade["kind"], &trade["size"]),
        (&json!("system"), &json!(160))
    );
    savegate(&["layout", "BiomeData"]).prints("gone by 1.6.2f1");
    savegate(&["layout", "MeshColorPalette", "--at", "1.6.4f1"]).prints("no layout is known");
    savegate(&["decode", "MeshColorPalette", "--hex", "00"])
        .exits(2)
        .complains("its layout is not known");
}

#[test]
fn compares_a_decompiled_build_with_the_catalogue() {
    let compare = |folder| savegate(&["layout", "--compare", "--source", folder]);
    compare("../csharp/tests/fixtures/game/decompiled")
        .exits(0)
        .prints("# new format tag: KiteColors\n")
        .prints("# came: Game.Invented.Kite\ncomponent Kite\n    m_Flyer: Entity\n");
    compare("../samples/ParkingFees")
        .exits(2)
        .complains("none of the game's saved types");
    savegate(&["layout", "--compare"])
        .exits(2)
        .complains("--source");
}

#[test]
fn the_catalogue_beside_the_python_testee_is_current() {
    let kept = include_str!("../../conformance/testees/python/catalogue.json");
    assert!(
        savegate(&["layout", "--format", "json"]).exits(0).stdout == kept,
        "run: cargo run -- layout --format json > conformance/testees/python/catalogue.json"
    );
}
