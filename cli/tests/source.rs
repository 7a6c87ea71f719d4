//! `--source`, on each command that takes it

mod support;

use std::fs;

use savegate_core::Build;
use savegate_save::{Builder, Header, Kind, NewColumn};
use support::{savegate, savegate_with_input};
use tempfile::TempDir;

const MOD: &str = "../samples/ParkingFees";
const TOWN: &str = "../samples/town.cok";
const FIXTURES: &str = "../csharp/tests/fixtures";
const SAVE: &str = "../save/tests/saves/current.cok";

/// A copy of the sample mod with one change.
fn changed(from: &str, to: &str) -> TempDir {
    let (folder, text) = (
        TempDir::new().unwrap(),
        fs::read_to_string(format!("{MOD}/Meter.cs")).unwrap(),
    );
    assert!(text.contains(from));
    fs::write(folder.path().join("Meter.cs"), text.replace(from, to)).unwrap();
    folder
}

#[test]
fn the_guide_shows_what_the_sample_prints() {
    for arguments in [
        &["layout", "Meter"][..],
        &["decode", "Meter", "--hex", "010000000000204007000000"],
    ] {
        let run = savegate(&[arguments, &["--source", MOD]].concat())
            .exits(0)
            .prints("m_Minutes");
        assert!(
            include_str!("../../docs/source.md").contains(&run.stdout.replace("../", "")),
            "{}",
            run.stdout
        );
    }
}

#[test]
fn layout_gives_each_own_version_as_json() {
    let report = savegate(&[
        "layout", "Meter", "--source", MOD, "--at", "current", "--format", "json",
    ])
    .exits(0)
    .json();
    assert_eq!(
        report["own_version"],
        serde_json::json!({"field": "version", "least": 2, "most": 2})
    );
    assert_eq!(
        (&report["size"], &report["earlier"][0]["size"]),
        (&14.into(), &12.into())
    );
    assert_eq!(report["earlier"][0]["absent"][0]["default"], 60);
}

#[test]
fn verify_names_the_record_and_the_line_that_fail() {
    savegate(&["verify", TOWN, "--source", MOD])
        .exits(0)
        .prints("  checked: 93 types");
    let older = changed("kVersion = 2", "kVersion = 1");
    let report = savegate(&[
        "verify",
        TOWN,
        "--format",
        "json",
        "--source",
        older.path().to_str().unwrap(),
    ])
    .exits(1)
    .json();
    let fault = &report["files"][0]["faults"][0];
    assert_eq!(
        ["type", "archetype", "entity", "field", "line"].map(|key| fault[key].to_string()),
        ["\"ParkingFees.Meter\"", "3", "240", "\"version\"", "25"]
    );
    assert_eq!(
        std::path::Path::new(fault["file"].as_str().unwrap()),
        older.path().join("Meter.cs")
    );
}

#[test]
fn a_reader_that_cannot_be_followed_is_said_to_be_so() {
    let opaque = changed("reader.Read(out m_Owner)", "Commons.Load(reader)");
    let with = |arguments: &[&str]| {
        savegate(&[arguments, &["--source", opaque.path().to_str().unwrap()]].concat())
    };
    with(&["verify", TOWN])
        .exits(0)
        .prints("1 reader could not be followed");
    with(&["verify", TOWN, "--all"])
        .exits(0)
        .prints("Meter.cs:27");
    with(&["layout"]).exits(0).prints("not followed");
    for arguments in [
        &["layout", "Meter"][..],
        &["export", TOWN, "Meter"],
        &["decode", "Meter", "--hex", "0200000000000000"],
    ] {
        with(arguments).exits(2).complains("Commons.Load(reader)");
    }
}

#[test]
fn a_second_folder_supplies_what_the_first_lacks() {
    let (first, second) = (
        changed("reader.Read(out m_Owner)", "m_Owner = Commons.Load(reader)"),
        TempDir::new().unwrap(),
    );
    let commons = "static class Commons { public static Entity Load(IReader r) { r.Read(out Entity e); return e; } }";
    fs::write(second.path().join("Commons.cs"), commons).unwrap();
    let [first, second] = [&first, &second].map(|it| it.path().to_str().unwrap());
    savegate(&[
        "export", TOWN, "Meter", "--source", first, "--source", second,
    ])
    .exits(0)
    .prints(r#"{"entity":241,"m_Fee":2.75,"m_Owner":null,"m_Minutes":60}"#);
}

#[test]
fn the_rows_of_a_buffer_encode_to_its_elements() {
    let source = format!("{FIXTURES}/samples");
    let rows = savegate(&["export", SAVE, "Ticket", "--source", &source]).exits(0);
    let encoded = savegate_with_input(
        &["encode", "Ticket", "--to-hex", "--source", &source],
        rows.stdout,
    )
    .exits(0);
    assert!(
        encoded.stdout.starts_with("9f000000b7950000008981000000ce"),
        "{}",
        encoded.stdout
    );
    savegate(&[
        "export", SAVE, "Ticket", "--format", "csv", "--source", &source,
    ])
    .exits(0)
    .prints("entity,index,m_Car,m_Days\n128,0,159,183\n");
}

#[test]
fn source_wins_over_a_built_in_type() {
    let patched = changed(
        "namespace ParkingFees\n{\n    public struct Meter",
        "namespace Game.Vehicles\n{\n    public struct Hearse",
    );
    savegate(&[
        "layout",
        "Hearse",
        "--source",
        patched.path().to_str().unwrap(),
    ])
    .exits(0)
    .prints("m_Minutes");
}

#[test]
fn declared_gates_and_tags_can_be_named() {
    let source = format!("{FIXTURES}/game/decompiled");
    let decode = |at, hex| {
        savegate(&[
            "decode",
            "Kite",
            "--source",
            &source,
            "--at",
            at,
            "--tags",
            "KiteColors",
            "--hex",
            hex,
        ])
        .exits(0)
    };
    assert_eq!(
        decode("before:kiteTails", "05000000 0300 01020304")
            .prints(r#""m_Tail":1.5"#)
            .stderr,
        ""
    );
    decode("kiteTails", "05000000 0000803f 0300 01020304").prints(r#""m_Tail":1.0"#);
    savegate(&["layout", "--at", "kiteTails"])
        .exits(2)
        .complains("kiteTails");
}

#[test]
fn a_folder_must_hold_source() {
    let empty = TempDir::new().unwrap();
    savegate(&["layout", "--source", empty.path().to_str().unwrap()])
        .exits(2)
        .complains("no C#");
    savegate(&["verify", TOWN, "--source", "missing"])
        .exits(2)
        .complains("missing");
    savegate(&["export", TOWN, "Meter"])
        .exits(2)
        .complains("--source");
}

fn verify_system(source: &str, name: &str, payload: &[u8]) -> support::Run {
    let mut builder = Builder::new(Header::of(Build::ALL[4]));
    builder.add_system(name, payload).unwrap();
    verify_with(source, &builder)
}

fn verify_with(source: &str, builder: &Builder) -> support::Run {
    let folder = TempDir::new().unwrap();
    let save = folder.path().join("city.SaveGameData");
    builder
        .write_stream(fs::File::create(&save).unwrap())
        .unwrap();
    fs::write(folder.path().join("Mod.cs"), source).unwrap();
    let [save, folder] = [&save, folder.path()].map(|it| it.to_str().unwrap());
    savegate(&["verify", save, "--source", folder, "--all", "--jobs", "1"])
}

#[test]
fn the_statistics_of_a_large_city_are_within_the_limits() {
    const EVENTS: usize = 2 * 114_067;
    let source = "
        struct Event : ISerializable {
            int m_Statistic; int m_Parameter; double m_Change;
            public void Serialize<W>(W w) where W : IWriter { w.Write(m_Statistic); w.Write(m_Parameter); w.Write(m_Change); }
            public void Deserialize<R>(R r) where R : IReader { r.Read(out m_Statistic); r.Read(out m_Parameter); r.Read(out m_Change); }
        }
        class Statistics : GameSystemBase, IDefaultSerializable {
            NativeList<Event> m_Events = new NativeList<Event>(Allocator.Persistent);
            public void SetDefaults(Context context) { m_Events.Clear(); }
            public void Serialize<W>(W w) where W : IWriter {
                w.Write(m_Events.Length);
                for (int i = 0; i < m_Events.Length; i++) w.Write(m_Events[i]);
            }
            public void Deserialize<R>(R r) where R : IReader {
                r.Read(out int count);
                m_Events.Clear();
                for (int i = 0; i < count; i++) { r.Read(out Event it); m_Events.Add(it); }
            }
        }";
    let payload = [&EVENTS.to_le_bytes()[..4], &vec![0; 16 * EVENTS]].concat();
    verify_system(source, "Statistics", &payload)
        .exits(0)
        .prints("not checked: 0 types");
}

#[test]
fn a_reader_that_never_ends_is_given_up_on_for_all_archetypes() {
    let source = "struct Gate : IComponentData, ISerializable {
        int m_Left;
        public void Serialize<W>(W w) where W : IWriter { w.Write(m_Left); }
        public void Deserialize<R>(R r) where R : IReader { r.Read(out m_Left); while (m_Left == 77) { } }
    }";
    let mut builder = Builder::new(Header::of(Build::ALL[4]));
    // The largest goes first. Were the other read too, it would be a fault.
    for payload in [&[77, 0, 0, 0][..], &[0]] {
        builder
            .add_archetype(1, &[NewColumn::opaque("Gate", Kind::COMPONENT, payload)])
            .unwrap();
    }
    verify_with(source, &builder)
        .exits(0)
        .prints("not checked: 1 type, 5 B");
}
