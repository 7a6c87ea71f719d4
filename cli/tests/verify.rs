//! `savegate verify`

mod support;

use std::fs;
use std::time::{Duration, SystemTime};

use support::savegate;

const SAVES: &str = "../save/tests/saves";

fn damaged(name: &str) -> String {
    format!("{SAVES}/damaged/{name}.cok")
}

#[test]
fn a_sound_save_says_what_was_not_checked() {
    let run = savegate(&["verify", &format!("{SAVES}/current.cok")]).exits(0);
    let run = run
        .prints("was not checked\n")
        .prints("not checked: 9 types");
    assert_eq!(run.stderr, "", "no progress bar without a terminal");
    let run = savegate(&["verify", &format!("{SAVES}/bare.SaveGameData"), "--all"]).exits(0);
    run.prints("Acme.Parking.Meter").prints("has no checksum");
}

#[test]
fn each_damaged_save_fails_with_its_cause() {
    for (name, cause) in [
        ("truncated", "cut short"),
        (
            "short-column",
            "Game.Vehicles.Hearse, assembly Game, archetype 1",
        ),
        ("zstd-flip", "the rest of 1 damaged buffer"),
        ("huge-plain", "more than the limit"),
        ("huge-count", "more than the limit"),
        ("negative-count", "is negative"),
        ("type-index", "outside the table"),
        ("no-stream", "not a save or a map"),
    ] {
        savegate(&["verify", &damaged(name)])
            .exits(1)
            .prints(cause)
            .prints("not checked");
    }
}

#[test]
fn like_warnings_are_gathered_unless_all_are_wanted() {
    let path = damaged("dangling-entity");
    let brief = savegate(&["verify", &path])
        .exits(0)
        .prints("in 1 more archetype");
    let all = savegate(&["verify", &path, "--all"]).exits(0);
    assert_eq!(
        [brief, all].map(|run| run.stdout.matches("refers to entity").count()),
        [1, 2]
    );
}

#[test]
fn json_gives_the_place_and_the_sizes() {
    let report = savegate(&["verify", &damaged("short-column"), "--format", "json"])
        .exits(1)
        .json();
    assert_eq!(report["ok"], false);
    let mut fault = report["files"][0]["faults"][0].clone();
    fault.as_object_mut().unwrap().remove("message").unwrap();
    let expected = serde_json::json!({
        "kind": "mismatch", "file": null, "line": null, "type": "Game.Vehicles.Hearse", "assembly": "Game", "archetype": 1,
        "entity": 37, "field": "m_PathElementTime", "expected_bytes": 256, "actual_bytes": 255,
        "fitting_layouts": [],
    });
    assert_eq!(fault, expected);
    assert_eq!(report["files"][0]["coverage"]["unchecked_types"], 9);
}

#[test]
fn a_folder_gives_one_report_on_any_number_of_threads() {
    let [one, four] = ["1", "4"].map(|jobs| savegate(&["verify", SAVES, "--jobs", jobs]).exits(1));
    assert_eq!(one.stdout, four.stdout);
    one.prints("16 files, 8 with faults");
}

#[test]
fn a_folder_is_searched_for_saves_only() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    fs::write(folder.path().join("City.cok.cid"), "0".repeat(32)).unwrap();
    savegate(&["verify", path])
        .exits(2)
        .complains("no .cok files");
    fs::copy("../samples/town.cok", folder.path().join("City.COK")).unwrap();
    savegate(&["verify", path])
        .exits(0)
        .prints("Newest sound save");
    savegate(&["verify", &format!("{path}/City.cok.cid")])
        .exits(1)
        .prints("a .cid file");
}

#[test]
fn a_missing_file_does_not_stop_the_others() {
    let run = savegate(&["verify", "missing.cok", "../samples/town.cok"]).exits(2);
    run.prints("town.cok: sound as far as checked")
        .complains("cannot read missing.cok");
    assert_eq!(savegate(&["verify", "missing.cok"]).exits(2).stdout, "");
}

#[test]
fn a_copy_of_a_save_shares_its_ids_and_one_named_twice_does_not() {
    let (town, folder) = ("../samples/town.cok", tempfile::tempdir().unwrap());
    let copy = folder.path().join("copy.cok");
    fs::copy(town, &copy).unwrap();
    savegate(&["verify", town, copy.to_str().unwrap()])
        .exits(0)
        .prints("duplicate .cid: ../samples/town.cok has the id");
    assert!(
        !savegate(&["verify", town, town])
            .stdout
            .contains("duplicate")
    );
}

#[test]
fn a_rezipped_save_is_not_called_free_of_faults() {
    let run = savegate(&["verify", "tests/saves/rezipped.cok", "../samples/town.cok"]).exits(1);
    run.prints("rezipped.cok: the game will not load it\n")
        .prints("`savegate repair ")
        .prints("2 files, 1 with faults");
}

#[test]
fn the_guide_shows_what_the_sample_prints() {
    let run = savegate(&["verify", "../samples/town.cok"]).exits(0);
    let guide = include_str!("../../docs/saves.md");
    assert!(guide.contains(&run.stdout["../".len()..]), "{}", run.stdout);
}

#[test]
fn a_folder_gives_the_newest_sound_save_of_each_city() {
    let (folder, town) = (
        tempfile::tempdir().unwrap(),
        fs::read("../samples/town.cok").unwrap(),
    );
    for (name, hours, lost) in [("a", 3, 0), ("b", 2, 0), ("c", 1, 900), ("d", 4, 0)] {
        let path = folder.path().join(format!("{name}.cok"));
        fs::write(&path, &town[..town.len() - lost]).unwrap();
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_hours(hours))
            .unwrap();
    }
    let path = folder.path().to_str().unwrap();
    let report = savegate(&["verify", path, "--format", "json"])
        .exits(1)
        .json();
    let newest = folder.path().join("b.cok");
    let expected = serde_json::json!([{ "name": "Sample Town", "newest_sound": newest }]);
    assert_eq!(report["cities"], expected);
    assert!(
        report["files"][2]["advice"]
            .as_str()
            .unwrap()
            .contains("earlier save")
    );
}

#[cfg(unix)]
#[test]
fn links_are_followed_once() {
    let folder = tempfile::tempdir().unwrap();
    let [saves, other] = ["Saves", "Other"].map(|name| folder.path().join(name));
    for (folder, save) in [(&saves, "dangling-entity"), (&other, "short-column")] {
        fs::create_dir(folder).unwrap();
        fs::copy(damaged(save), folder.join("City.cok")).unwrap();
    }
    for (link, target) in [("a", "."), ("b", "."), ("c", "../Other"), ("d", "../Other")] {
        std::os::unix::fs::symlink(target, saves.join(link)).unwrap();
    }
    for argument in [saves.clone(), saves.join("**/*.COK")] {
        (savegate(&["verify".as_ref(), argument.as_os_str()]).exits(1)).prints("2 files, 1 with");
    }
}

#[test]
fn a_mods_source_shows_what_the_game_would_drop() {
    let verify =
        |source: &str| savegate(&["verify", "../samples/town.cok", "--source", source]).exits(0);
    verify("../samples/ParkingFees").prints("TariffSystem, assembly ParkingFees: the source of");
    let meter = fs::read_to_string("../samples/ParkingFees/Meter.cs").unwrap();
    for (from, to, warning) in [
        (
            "namespace ParkingFees",
            "namespace Moved",
            "drop what 189 entities have of it",
        ),
        (
            "IComponentData",
            "ISharedComponentData",
            "but it is a shared component",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let project = folder.path().join("ParkingFees.csproj");
        fs::copy("../samples/ParkingFees/ParkingFees.csproj", project).unwrap();
        fs::write(folder.path().join("Meter.cs"), meter.replace(from, to)).unwrap();
        verify(folder.path().to_str().unwrap()).prints(warning);
    }
}
