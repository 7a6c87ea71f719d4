//! What users stored with each release

mod support;

use std::fs;

use support::{Run, savegate};
use tempfile::tempdir;

const RELEASES: [&str; 3] = ["0.1.0", "0.1.1", "0.2.0"];
const HARBOUR: &str = include_str!("released/Harbour.cs");

/// Checks `source`, with these files of a release's folder in its `.savegate`.
fn check(source: &str, release: &str, stored: &[&str]) -> Run {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::write(path("Harbour.cs"), source).unwrap();
    fs::write(
        path("Harbour.csproj"),
        r#"<Project Sdk="Microsoft.NET.Sdk" />"#,
    )
    .unwrap();
    fs::create_dir_all(path(".savegate/pins")).unwrap();
    for name in stored {
        let kept = format!("tests/released/{release}/{name}");
        fs::copy(kept, path(".savegate").join(name)).unwrap();
    }
    savegate(&["check", folder.path().to_str().unwrap()])
}

#[test]
fn a_pin_passes_its_own_source_and_fails_a_change_to_any_type() {
    for release in RELEASES {
        let check = |source: &str| check(source, release, &["pins/1.0.json"]);
        check(HARBOUR).exits(0).prints("4 types: 4 ok");
        let changed = [
            ("float", "double"),
            ("ushort", "uint"),
            ("long", "int"),
            ("Closed", "Shut"),
        ];
        let changed = (changed.iter()).fold(HARBOUR.to_owned(), |it, (a, b)| it.replace(a, b));
        let mut run = check(&changed).exits(1);
        for name in ["Berth", "Cargo", "DuesSystem", "Closed"] {
            run = run.prints(&format!("]: Harbour.{name}"));
        }
    }
}

#[test]
fn a_pin_holds_the_names_of_an_enum_from_format_2_on() {
    let renumbered = HARBOUR.replace("Low, Rising", "Rising, Low");
    for release in &RELEASES[1..] {
        check(&renumbered, release, &["pins/1.0.json"])
            .exits(1)
            .prints("meaning-changed");
    }
}

#[test]
fn an_accepted_finding_excuses_its_own_break_and_no_other() {
    for release in RELEASES {
        let check = |source: String| check(&source, release, &["pins/1.0.json", "accepted.toml"]);
        check(HARBOUR.replace("float", "double"))
            .exits(0)
            .prints("1.0 was a closed beta.");
        check(HARBOUR.replace("ushort", "uint")).exits(1);
    }
}

#[test]
fn vectors_of_format_2_and_saves_are_run_whole() {
    for (release, cases, saves) in [("0.1.1", 75, 3), ("0.2.0", 65, 4)] {
        let vectors = format!("../conformance/tests/released/{release}/vectors");
        let run = savegate(&["conform", "--vectors", &vectors, "--format", "json"]);
        let report = run.exits(0).json();
        assert_eq!(report["summary"]["passed"], cases);
        assert_eq!(report["saves"]["summary"]["passed"], saves);
    }
}
