//! `savegate encode`

mod support;

use std::fs;

use support::{Run, savegate, savegate_with_input};

const FIRST: &str = r#"{"m_NewPrefab":null,"m_Progress":1,"m_Speed":50}"#;
const SECOND: &str = "{\r\n  \"m_Speed\": 3,\r\n  \"m_NewPrefab\": 7,\r\n  \"m_Progress\": 2\r\n}";

fn encode(options: &[&str], input: impl Into<Vec<u8>>) -> Run {
    savegate_with_input(&[&["encode", "UnderConstruction"], options].concat(), input)
}

#[test]
fn takes_json_as_people_save_it() {
    for text in [
        format!("{FIRST}\r\n\r\n{SECOND}\r\n"),
        format!("\n[{FIRST},\n{SECOND}]\n"),
        format!("{FIRST}{SECOND}"),
    ] {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for input in [text.into_bytes(), marked.into_bytes(), little, big] {
            assert_eq!(
                encode(&["--to-hex"], input).exits(0).stdout,
                "ffffffff0132070000000203\n"
            );
        }
    }
}

#[test]
fn writes_bytes_and_takes_exported_rows() {
    let row = FIRST.replace('{', r#"{"entity":12,"#);
    assert_eq!(encode(&[], row).exits(0).bytes, [255, 255, 255, 255, 1, 50]);
    assert_eq!(encode(&[], "").exits(0).bytes, b"");
}

#[test]
fn loss_is_refused_unless_it_is_asked_for() {
    let input = format!("{FIRST}\n{SECOND}");
    encode(&["--at", "1.0.12f1"], input.clone())
        .exits(1)
        .complains("line 2")
        .complains("record 1, field m_Speed: this version does not store the field, so 3 would load as 50; --lossy");
    assert_eq!(
        encode(&["--at", "1.0.12f1", "--lossy", "--to-hex"], input)
            .exits(0)
            .stdout,
        "ffffffff010700000002\n"
    );
}

#[test]
fn a_refused_record_gives_its_line_and_field() {
    encode(&[], format!("{FIRST}\n{}", SECOND.replace('2', "256")))
        .exits(1)
        .complains("line 5, field m_Progress: 256 is out of range");
    encode(&[], format!("{FIRST}\n{{oops"))
        .exits(1)
        .complains("line 2: not JSON");
}

#[test]
fn an_output_file_is_whole_or_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.bin");
    let path = path.to_str().unwrap();
    encode(&["-o", path], FIRST).exits(0);
    encode(&["-o", path], format!("{SECOND} 5")).exits(1);
    savegate(&["encode", "hearse", path, "-o", path])
        .exits(2)
        .complains("it is the input");
    assert_eq!(fs::read(path).unwrap(), [255, 255, 255, 255, 1, 50]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_system_takes_one_record() {
    let (arguments, row) = (
        ["encode", "SimulationSystem", "--to-hex"],
        r#"{"entity":null,"frameIndex":2}"#,
    );
    savegate_with_input(&arguments, row)
        .exits(0)
        .prints("02000000\n");
    savegate_with_input(&arguments, row.repeat(2))
        .exits(1)
        .complains("holds only one record");
    savegate_with_input(&arguments, "").complains("the input has no records");
}

#[test]
fn refuses_what_the_game_would_repair_unless_it_is_as_stored() {
    let far = r#"{"m_Position":[1e9,0,0],"m_Rotation":[0,0,0,1]}"#;
    let encode = |more: &[&str]| {
        savegate_with_input(&[&["encode", "Transform", "--to-hex"], more].concat(), far)
    };
    encode(&[]).exits(1).complains("m_Position");
    for option in ["--as-stored", "--lossy"] {
        encode(&[option]).exits(0).prints("286b6e4e");
    }
}

#[test]
fn input_as_other_tools_write_it_is_taken_or_its_fault_is_named() {
    let site = |progress| format!(r#"{{"m_NewPrefab":7.0,"m_Progress":{progress},"m_Speed":50}}"#);
    encode(&["--to-hex"], site("100.00"))
        .exits(0)
        .prints("070000006432");
    encode(&[], site("100.5"))
        .exits(1)
        .complains("expected an integer");
    for bare in ["NaN", "Infinity", "-Infinity"] {
        encode(&[], site(bare))
            .exits(1)
            .complains("no bare NaN or Infinity");
    }
    encode(&[], "entity,m_NewPrefab\r\n1,7\r\n")
        .exits(1)
        .complains("CSV cannot be encoded");
    encode(&[], "").exits(0).complains("no records");
}
