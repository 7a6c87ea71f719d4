//! `savegate inspect`

mod support;

use std::fs::{self, File};

use savegate_core::Build;
use savegate_save::{Builder, Contents, Header, Kind, Metadata, NewColumn};
use support::savegate;
use unicode_width::UnicodeWidthStr;

const SAVES: &str = "../save/tests/saves";

#[test]
fn the_guide_shows_what_the_sample_prints() {
    let run = savegate(&["inspect", "../samples/town.cok"])
        .exits(0)
        .prints("Sample Town");
    assert!(
        include_str!("../../docs/saves.md").contains(&run.stdout),
        "{}",
        run.stdout
    );
}

#[test]
fn json_has_what_the_save_holds() {
    let path = format!("{SAVES}/launch-former-name.cok");
    let report = savegate(&["inspect", &path, "--format", "json"])
        .exits(0)
        .json();
    let expected = fs::read(path + ".expect.json").unwrap();
    let expected: serde_json::Value = serde_json::from_slice(&expected).unwrap();
    for key in ["version", "tags", "entities", "archetypes"] {
        assert_eq!(report[key], expected[key]);
    }
    assert_eq!(report["types"].as_array().unwrap().len(), 25);
    for actual in report["types"].as_array().unwrap() {
        for key in ["kind", "entities", "bytes"] {
            assert_eq!(
                actual[key],
                expected["types"][actual["name"].as_str().unwrap()][key]
            );
        }
    }
    let system = serde_json::json!({"name": "Acme.Parking.FeeSystem", "assembly": "Acme.Parking", "bytes": 43, "disk_bytes": 64});
    assert!(report["systems"].as_array().unwrap().contains(&system));
}

#[test]
fn a_city_with_many_mods_fits_one_screen_and_cannot_steer_the_terminal() {
    let mut builder = Builder::new(Header::of(Build::ALL[4]));
    let mut metadata = Metadata::new(Contents::Save, "\u{1b}[2J\nCity");
    for index in 0..60 {
        let assembly = format!("{}{index}", "AVeryLongName".repeat(index % 5 + 1));
        let name = format!("{assembly}.Components.東京\u{7}, {assembly}");
        let column = NewColumn::opaque(&name, Kind::COMPONENT, &[0; 1000]);
        builder.add_archetype(1_000_000, &[column]).unwrap();
        builder.add_system(&name, &[0; 10]).unwrap();
        metadata.mods.push(format!("{assembly}, Version=1.0.0.0"));
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("city.cok");
    builder
        .write_package(&metadata, File::create(&path).unwrap())
        .unwrap();
    let path = path.to_str().unwrap();

    let screen = savegate(&["inspect", path])
        .exits(0)
        .prints("60 ever used: AVeryLongName0 1.0.0.0")
        .stdout;
    assert!(screen.lines().count() < 30, "{screen}");
    assert!(screen.lines().all(|line| line.width() <= 80), "{screen}");
    assert!(!screen.contains(['\u{1b}', '\u{7}']), "{screen}");
    let all = savegate(&["inspect", path, "--all"]).exits(0).stdout;
    assert!(all.lines().count() > 4 * 60);
}

#[test]
fn a_newer_build_or_a_wrong_column_does_not_stop_it() {
    let run = savegate(&["inspect", &format!("{SAVES}/newer-build.cok")]).exits(0);
    run.prints("1.6.0f1").complains("is newer than 1.4.2f1");
    savegate(&["inspect", &format!("{SAVES}/damaged/short-column.cok")]).exits(0);
}

#[test]
fn damage_is_named_after_what_could_be_read() {
    let run = savegate(&["inspect", &format!("{SAVES}/damaged/zstd-flip.cok")]).exits(1);
    run.prints("200 entities").complains("does not decompress");
    savegate(&["inspect", &format!("{SAVES}/damaged/no-stream.cok")])
        .exits(1)
        .complains("not a save or a map");
}

#[test]
fn what_is_no_file_cannot_be_inspected() {
    savegate(&["inspect", "missing.cok"])
        .exits(2)
        .complains("cannot read missing.cok");
    savegate(&["inspect", SAVES])
        .exits(2)
        .complains("it is a folder");
}

#[test]
fn json_has_each_mod_once_and_the_assets_and_entries() {
    let report = savegate(&["inspect", "../samples/town.cok", "--format", "json"]).json();
    let versions = serde_json::json!(["1.0.0.0", "1.1.0.0"]);
    assert_eq!(report["used_mods"][0]["versions"], versions);
    assert_eq!(report["content_prerequisites"][0], "HarbourPack");
    assert_eq!(report["missing_assets"][0]["name"], "Copper Fountain");
    let lengths = ["mods", "used_mods", "assets", "entries"];
    assert_eq!(
        lengths.map(|key| report[key].as_array().unwrap().len()),
        [3, 2, 9, 4]
    );
}
