//! `savegate conform`

mod support;

use std::fs;

use support::{Run, savegate};
use tempfile::{TempDir, tempdir};

/// One file of vectors, in a folder whose name needs quoting, with one wrong expectation.
fn spoilt_vectors() -> TempDir {
    let folder = tempfile::Builder::new()
        .prefix("my vectors")
        .tempdir()
        .unwrap();
    let file = folder.path().join("under-construction.json");
    let text = fs::read_to_string("../conformance/vectors/under-construction.json").unwrap();
    fs::write(file, text.replacen(r#""04030201""#, r#""04030209""#, 1)).unwrap();
    folder
}

fn path(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

fn conform(vectors: &TempDir, more: &[&str]) -> Run {
    let only = ["--type", "UnderConstruction"];
    savegate(&[&["conform", "--vectors", path(vectors)], &only[..], more].concat())
}

#[test]
fn the_embedded_vectors_pass_for_every_type() {
    let types = savegate_core::Registry::built_in().iter().len() + 72; // and the systems
    savegate(&["conform"])
        .exits(0)
        .prints("Game.Vehicles: ")
        .prints(" passed, 0 failed\nTypes")
        .prints(&format!("Types: {types} of {types} tested\nPASS\n"));
}

#[test]
fn a_run_is_narrowed_by_type_and_by_version() {
    let arguments = [
        "--type",
        "citizen,hearse",
        "--since",
        "1.1.11f1",
        "--format",
        "json",
    ];
    let report = savegate(&[&["conform"], &arguments[..]].concat())
        .exits(0)
        .json();
    let types = report["types"].as_array().unwrap().iter();
    let eras: Vec<_> = types
        .map(|it| (it["name"].as_str().unwrap(), it["eras_tested"].as_u64()))
        .collect();
    assert_eq!(
        eras,
        [
            ("Game.Citizens.Citizen", Some(4)),
            ("Game.Vehicles.Hearse", Some(1))
        ]
    );
    let version =
        |case: &serde_json::Value| case["version"].as_str().unwrap().parse::<i64>().unwrap();
    assert!(
        report["cases"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| version(it) >= 292930793023695391)
    );

    savegate(&["conform", "--type", "elevation"])
        .exits(2)
        .complains("Game.Net.Elevation or Game.Objects.Elevation");
    savegate(&["conform", "--type", "static"])
        .exits(2)
        .complains("is a tag");
}

#[test]
fn a_failure_shows_the_bytes_by_field_and_how_to_rerun_it() {
    let vectors = spoilt_vectors();
    let run = conform(&vectors, &[])
        .exits(1)
        .prints("m_NewPrefab is wrong");
    let has_both = |line: &str| line.contains("04030209") && line.contains("04030201");
    assert!(run.stdout.lines().any(has_both), "{}", run.stdout);

    let name = "under-construction/version-zero/decode";
    run.prints(&format!("--filter {name}"));
    let rerun = conform(&vectors, &["--filter", name, "--format", "json"])
        .exits(1)
        .json();
    assert_eq!(rerun["cases"].as_array().unwrap().len(), 1);
}

#[test]
fn json_and_junit_report_the_same_failures() {
    let vectors = spoilt_vectors();
    let json = conform(&vectors, &["--format", "json"]).exits(1).json();
    let cases = json["cases"].as_array().unwrap();
    assert_eq!(
        cases
            .iter()
            .filter(|case| case["status"] == "failed")
            .count(),
        2
    );

    let junit = conform(&vectors, &["--format", "junit"]).exits(1).stdout;
    assert_eq!(junit.matches("<failure").count(), 2);
    let saves = json["saves"]["cases"].as_array().unwrap();
    let tests: Vec<&str> = (junit.lines().filter(|it| it.contains("<testcase"))).collect();
    assert_eq!(tests.len(), cases.len() + saves.len());
    assert!((tests.iter()).all(|it| it.contains(" classname=") && it.contains(" time=")));
}

#[test]
fn known_failures_open_the_gate_until_they_pass() {
    let vectors = spoilt_vectors();
    let list = vectors.path().join("known.txt");
    fs::write(
        &list,
        conform(&vectors, &["--format", "known-failures"]).stdout,
    )
    .unwrap();

    let option = ["--known-failures", list.to_str().unwrap()];
    conform(&vectors, &option).exits(0);
    savegate(&["conform", option[0], option[1]])
        .exits(1)
        .prints("now passes");
}

#[test]
fn a_testee_that_dies_is_at_fault_and_its_last_words_are_shown() {
    savegate(&["conform", "--testee", "echo no licence>&2&& exit 3"])
        .exits(1)
        .prints("crashed or exited")
        .prints("no licence")
        .prints("gave up");
}

#[test]
fn a_testee_that_never_works_replaces_no_list_and_no_report_replaces_the_testee() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("my file.txt");
    let name = file.to_str().unwrap();
    fs::write(&file, "hearse/*").unwrap();
    savegate(&[
        "conform",
        "--testee",
        "exit 3",
        "--format",
        "known-failures",
        "-o",
        name,
    ])
    .exits(1)
    .complains("nothing passed");
    savegate(&[
        "conform",
        "--testee",
        &format!("exit 3 < \"{name}\""),
        "-o",
        name,
    ])
    .exits(2)
    .complains("it is the input");
    assert_eq!(fs::read_to_string(file).unwrap(), "hearse/*");
}

#[test]
fn a_call_that_cannot_be_carried_out_exits_2() {
    conform(&tempdir().unwrap(), &[])
        .exits(2)
        .complains("holds no vectors");
    savegate(&["conform", "--filter", "zeppelin"])
        .exits(2)
        .complains("no vector matches");
    savegate(&["conform", "--known-failures", "missing.txt"])
        .exits(2)
        .complains("missing.txt");
    savegate(&["conform", "--source", "../samples/ParkingFees"])
        .exits(2)
        .complains("needs a --testee");
    savegate(&["conform", "--random", "5"])
        .exits(2)
        .complains("--testee");
}

#[test]
fn the_built_in_reader_passes_the_exported_saves_and_fails_a_wrong_one() {
    let folder = tempdir().unwrap();
    savegate(&["conform", "--export", path(&folder)])
        .exits(0)
        .prints(" vector files and ");
    for entry in fs::read_dir(folder.path()).unwrap() {
        // Only the folder of saves stays.
        let _ = fs::remove_file(entry.unwrap().path());
    }
    let run = ["conform", "--vectors", path(&folder)];
    let report = savegate(&[&run[..], &["--format", "json"]].concat())
        .exits(0)
        .json();
    let cases = report["saves"]["cases"].as_array().unwrap();
    assert!(cases.len() > 100 && cases.iter().all(|it| it["status"] == "passed"));
    assert_eq!(report["saves"]["left_out"], serde_json::json!([]));

    let file = folder.path().join("saves/mask-tag.json");
    let text = fs::read_to_string(&file).unwrap();
    fs::write(
        file,
        text.replacen(r#"{"entity":"#, r#"{"entity":90"#, 1)
            .replacen(":900", ":90", 1),
    )
    .unwrap();
    savegate(&run)
        .exits(1)
        .prints("save/mask-tag/Game.Prefabs.Locked: the layer at fault is `mask`");
}

#[test]
#[ignore = "needs Python"]
fn a_decoder_is_tested_against_the_types_of_a_mod() {
    let folder = tempdir().unwrap();
    let script = folder.path().join("meter.py");
    let testee = |fee: &str| {
        let text = format!(
            "import json, struct, sys
for line in sys.stdin:
    request = json.loads(line)
    data = bytes.fromhex(request.get('hex', '00'))
    reply = {{'skip': 'not offered'}}
    if len(data) == 14 and data[0] == 2:
        _, fee, owner, minutes = struct.unpack('<ifiH', data)
        if abs(fee) < 1e30:
            reply = {{'records': [{{'m_Fee': {fee}, 'm_Owner': None if owner == -1 else owner, 'm_Minutes': minutes}}]}}
    print(json.dumps({{'id': request['id'], **reply}}), flush=True)"
        );
        fs::write(&script, text).unwrap();
        let python = if cfg!(windows) { "python" } else { "python3" };
        let command = format!("{python} \"{}\"", script.display());
        savegate(&[
            "conform",
            "--source",
            "../samples/ParkingFees",
            "--testee",
            &command,
        ])
    };
    testee("fee")
        .exits(0)
        .prints("Types: 1 of 1 tested\nPASS, but the testee refused no invalid input");
    testee("abs(fee) + 1")
        .exits(1)
        .prints("in ParkingFees.Meter, m_Fee");
}

#[cfg(unix)]
#[test]
fn a_mod_that_misreads_its_own_records_does_not_end_the_run() {
    let refuses_all = r#"while read -r line; do echo "${line%%,*},\"error\":\"no\"}"; done"#;
    savegate(&[
        "conform",
        "--source",
        "../samples/RoofGardens",
        "--testee",
        refuses_all,
        "--random",
        "50",
    ])
    .exits(1)
    .prints("Types: 1 of 1 tested");
}

#[cfg(unix)]
#[test]
fn a_type_of_a_mod_that_cannot_be_tested_is_counted() {
    let folder = tempdir().unwrap();
    fs::copy(
        "../samples/ParkingFees/Meter.cs",
        folder.path().join("Meter.cs"),
    )
    .unwrap();
    let opaque = "using Colossal.Serialization.Entities; using Unity.Entities;
        public struct Opaque : IComponentData, ISerializable {
            public int m_Value;
            public void Serialize<T>(T writer) where T : IWriter { Other.Write(writer, m_Value); }
            public void Deserialize<T>(T reader) where T : IReader { Other.Read(reader, out m_Value); }
        }";
    fs::write(folder.path().join("Opaque.cs"), opaque).unwrap();
    let refuses_all = r#"while read -r line; do echo "${line%%,*},\"error\":\"no\"}"; done"#;
    savegate(&[
        "conform",
        "--source",
        path(&folder),
        "--testee",
        refuses_all,
        "--random",
        "5",
    ])
    .complains("Opaque is not tested")
    .prints("not tested: Opaque")
    .prints("Types: 1 of 2 tested");
}
