//! `savegate diff`

mod support;

use std::fs::File;

use savegate_core::Build;
use savegate_save::{Builder, Compression, Contents, Header, Kind, Metadata, NewColumn};
use serde_json::json;
use support::savegate;

const TOWN: &str = "../samples/town.cok";

#[test]
fn each_kind_of_change_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let sides = [
        (
            2,
            [("A.Gone, A", 9), ("B.Big, B", 10), ("B.Small, B", 30)],
            ["A", "B, Version=1.0"],
        ),
        (
            4,
            [("C.New, C", 1), ("B.Big, B", 50), ("B.Small, B", 10)],
            ["C", "B, Version=2.0"],
        ),
    ];
    let [before, after] = sides.map(|(build, types, mods)| {
        let mut builder = Builder::new(Header::of(Build::ALL[build]));
        for (name, size) in types {
            let bytes = vec![0; size];
            builder
                .add_archetype(1, &[NewColumn::opaque(name, Kind::COMPONENT, &bytes)])
                .unwrap();
        }
        builder.add_system("B.System, B", &vec![0; build]).unwrap();
        let mut metadata = Metadata::new(Contents::Save, "City");
        metadata.mods = mods.map(String::from).into();
        let path = folder.path().join(format!("{build}.cok"));
        builder
            .write_package(&metadata, File::create(&path).unwrap())
            .unwrap();
        path.to_str().unwrap().to_owned()
    });
    let report = savegate(&["diff", &before, &after, "--format", "json"])
        .exits(0)
        .json();
    let changes = |key: &str| -> serde_json::Value {
        let changes = report[key].as_array().unwrap().iter();
        changes
            .map(|it| json!([it["name"], it["change"]]))
            .collect()
    };
    assert_eq!(
        changes("types"),
        json!([
            ["B.Big", "grew"],
            ["B.Small", "shrank"],
            ["A.Gone", "went"],
            ["C.New", "came"]
        ])
    );
    assert_eq!(changes("systems"), json!([["B.System", "grew"]]));
    assert_eq!(
        changes("mods"),
        json!([["A", "went"], ["B", "changed"], ["C", "came"]])
    );
    assert_eq!(report["tags"]["came"].as_array().unwrap().len(), 21);
    savegate(&["diff", &before, &after])
        .exits(0)
        .prints("] -> 1.4.2f1")
        .prints("1 changed: B 1.0 -> 2.0")
        .prints("+40 B");
}

#[test]
fn equal_sizes_are_not_called_equal_values_and_damage_is_a_fault() {
    savegate(&["diff", TOWN, TOWN])
        .exits(0)
        .prints("values are not compared");
    savegate(&["diff", TOWN, "../save/tests/saves/damaged/truncated.cok"])
        .exits(1)
        .prints("Game.Citizens.Citizen")
        .complains("truncated.cok is damaged");
    savegate(&["diff", TOWN, "missing.cok"]).exits(2);
}

/// The town's mod in a save of its own, with this kind of column and these ids of assets.
fn with_meter(path: &std::path::Path, tags: &[&str], kind: Kind, payload: &[u8]) -> String {
    let stamp = Build::ALL[4].stamp();
    let mut builder = Builder::new(Header::tagged(stamp, Compression::Zstd, tags.to_vec()));
    let column = NewColumn::opaque("Mod.Meter, Mod", kind, payload);
    builder.add_archetype(2, &[column]).unwrap();
    let id = b"\x01\0\0\0\0\0\0\0\x01\0\0\0T\x01\0\0\0N";
    let table = [&id[..], &vec![7; 16 * tags.len()]].concat();
    builder
        .add_system("Game.Prefabs.PrefabSystem, Game", &table)
        .unwrap();
    let mut metadata = Metadata::new(Contents::Save, "City");
    metadata.mods.push("Traffic".into());
    builder
        .write_package(&metadata, File::create(path).unwrap())
        .unwrap();
    path.display().to_string()
}

#[test]
fn what_is_stored_otherwise_is_named_and_a_new_hash_is_no_new_asset() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, tags, kind, payload| {
        with_meter(&folder.path().join(name), tags, kind, payload)
    };
    let before = save("a.cok", &[], Kind::COMPONENT, &[0; 8]);
    let grown = save("b.cok", &["PrefabIDHash"], Kind::COMPONENT, &[0; 12]);
    let run = savegate(&["diff", &before, &grown]).exits(0);
    assert!(
        !run.prints("records of 4 bytes became 6")
            .stdout
            .contains("T:N")
    );
    let buffer = save("c.cok", &[], Kind::BUFFER, &[0; 8]);
    (savegate(&["diff", &before, &buffer]).exits(0)).prints("kind `component` became `buffer`");

    let mut bytes = std::fs::read(&before).unwrap();
    let name = bytes
        .windows(7)
        .position(|word| word == b"Traffic")
        .unwrap();
    bytes[name] ^= 1;
    std::fs::write(&buffer, bytes).unwrap();
    let run = savegate(&["diff", &before, &buffer]).exits(1);
    assert!(!run.complains("checksum").stdout.contains("went"));
}
