//! `savegate pin`, and the replay of pins by `check`

mod support;

use std::fs;

use support::{Run, savegate};
use tempfile::TempDir;

/// A copy of the sample mod.
struct Mod(TempDir);

impl Mod {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for file in ["Meter.cs", "ParkingFees.csproj"] {
            fs::copy(
                format!("../samples/ParkingFees/{file}"),
                folder.path().join(file),
            )
            .unwrap();
        }
        Self(folder)
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let path = self.0.path().join(file);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(from));
        fs::write(path, text.replace(from, to)).unwrap();
    }

    fn run(&self, command: &str, options: &[&str]) -> Run {
        savegate(&[&[command, self.0.path().to_str().unwrap()], options].concat())
    }
}

#[test]
fn a_break_of_the_release_before_last_is_caught() {
    let it = Mod::new();
    it.edit("Meter.cs", "kVersion = 2", "kVersion = 1");
    it.edit("Meter.cs", "writer.Write(m_Minutes);", "// minutes");
    it.run("pin", &["--release", "1.0"])
        .exits(0)
        .prints("1.0.json: 1 type pinned, 0 not pinned");
    it.edit("Meter.cs", "kVersion = 1", "kVersion = 2");
    it.edit("Meter.cs", "// minutes", "writer.Write(m_Minutes);");
    it.run("pin", &["--release", "2.0"]).exits(0);
    it.run("check", &[]).exits(0).prints("1.0, 2.0");

    it.edit("Meter.cs", "if (version >= 2) ", "");
    let report = it.run("check", &["--format", "json"]).exits(1).json();
    let findings = report["findings"].as_array().unwrap();
    assert_eq!(
        (
            findings.len(),
            &findings[0]["rule"],
            &findings[0]["release"]
        ),
        (1, &"layout-changed".into(), &"1.0".into())
    );
}

#[test]
fn a_different_pin_is_replaced_only_by_force() {
    let it = Mod::new();
    it.run("pin", &["--release", "1.0"]).exits(0);
    it.run("pin", &["--release", "1.0"])
        .exits(0)
        .prints("(unchanged)");
    it.edit("Meter.cs", "ushort", "uint");
    it.run("pin", &["--release", "1.0"])
        .exits(2)
        .complains("--force");
    it.run("check", &[]).exits(1);
    it.run("pin", &["--release", "1.0", "--force"]).exits(0);
    it.run("check", &[]).exits(0);
}

#[test]
fn an_earlier_release_can_be_pinned_afterwards() {
    let it = Mod::new();
    it.edit("Meter.cs", "struct Meter", "struct Gauge");
    it.run(
        "pin",
        &["--release", "0.9", "--from", "../samples/ParkingFees"],
    )
    .exits(0);
    it.run("check", &[])
        .exits(1)
        .prints("type-not-found")
        .prints("0.9.json");
}

#[test]
fn a_damaged_pin_is_named() {
    let it = Mod::new();
    it.run("pin", &["--release", "1.0"]).exits(0);
    it.edit(".savegate/pins/1.0.json", "m_Fee", "m_Fen");
    it.run("check", &[])
        .exits(2)
        .complains("1.0.json: the pin is damaged");
}

#[test]
fn what_could_not_be_pinned_is_listed() {
    let it = Mod::new();
    it.edit("Meter.cs", "writer.Write(m_Owner)", "Commons.Save(writer)");
    it.run("pin", &["--release", "1.0"])
        .exits(0)
        .prints("not pinned: ParkingFees.Meter: `Commons.Save(writer)`")
        .prints("Meter.cs:18");
}

#[test]
fn the_guide_shows_the_pin_of_the_sample() {
    let it = Mod::new();
    it.run("pin", &["--release", "1.0"]).exits(0);
    let pin = fs::read_to_string(it.0.path().join(".savegate/pins/1.0.json")).unwrap();
    assert!(include_str!("../../docs/pins.md").contains(&pin), "{pin}");
}

#[test]
fn pinning_a_release_with_an_error_warns() {
    let it = Mod::new();
    assert_eq!(it.run("pin", &["--release", "1.0"]).exits(0).stderr, "");
    it.edit("Meter.cs", "writer.Write(m_Minutes);", "");
    it.run("pin", &["--release", "2.0"])
        .exits(0)
        .complains("the release has an error")
        .complains("ParkingFees.Meter");
}

#[test]
fn an_accepted_break_that_matches_nothing_gets_a_note() {
    let it = Mod::new();
    it.run("pin", &["--release", "1.0"]).exits(0);
    let entry = "format = 1\n[[accept]]\ntype = 'ParkingFees.Meter'\nrule = 'layout-changed'\nreason = 'A beta.'";
    fs::write(it.0.path().join(".savegate/accepted.toml"), entry).unwrap();
    it.run("check", &[])
        .exits(0)
        .prints("the entry for layout-changed in ParkingFees.Meter matches no finding");
    it.edit("Meter.cs", "public float m_Fee", "public double m_Fee");
    assert!(
        !it.run("check", &[])
            .exits(0)
            .stdout
            .contains("matches no finding")
    );
}

#[test]
fn a_changelog_says_what_changed_and_whether_a_player_can_go_back() {
    let (old, it) = (Mod::new(), Mod::new());
    let changelog = ["--format", "changelog"];
    it.run("check", &changelog)
        .exits(2)
        .complains("needs an older release");
    it.run("pin", &["--release", "1.0"]).exits(0);
    it.run("check", &changelog).exits(0).prints("## Saves since 1.0\n\n- No type changed its layout.\n- A save from 1.0 loads.\n- Back in 1.0, a save from this release was not tried, since a pin has no readers");

    it.edit("Meter.cs", "kVersion = 2", "kVersion = 3");
    it.edit(
        "Meter.cs",
        "writer.Write(m_Minutes);",
        "writer.Write(m_Minutes); writer.Write(7);",
    );
    it.edit(
        "Meter.cs",
        "reader.Read(out m_Minutes);",
        "reader.Read(out m_Minutes); if (version >= 3) reader.Read(out int _);",
    );
    fs::write(
        it.0.path().join("Paid.cs"),
        "struct Paid : IComponentData, IEmptySerializable { }",
    )
    .unwrap();
    it.run(
        "check",
        &[
            "--format",
            "changelog",
            "--against",
            old.0.path().to_str().unwrap(),
        ],
    )
    .exits(0)
    .prints("- Changed layout: `ParkingFees.Meter`.\n- Added: `Paid`.\n")
    .prints("a save from this release loses or damages the data of `ParkingFees.Meter`.");
}

#[test]
fn every_format_says_which_releases_were_loaded() {
    let it = Mod::new();
    let lines = ["text", "msbuild", "github"];
    for format in lines {
        it.run("check", &["--format", format])
            .prints("older releases: none\n");
    }
    it.run("pin", &["--release", "1.0"]).exits(0);
    let inner = it.0.path().join("Data");
    fs::create_dir(&inner).unwrap();
    fs::rename(it.0.path().join("Meter.cs"), inner.join("Meter.cs")).unwrap();
    let from_inner = |format| savegate(&["check", inner.to_str().unwrap(), "--format", format]);
    for format in lines {
        it.run("check", &["--format", format])
            .prints("older releases: 1.0\n");
        from_inner(format).prints("older releases: 1.0 (pinned in ..)\n");
    }
    from_inner("changelog").prints("## Saves since 1.0 (pinned in ..)\n");
    let expected = serde_json::json!([{"name": "1.0", "folder": ".."}]);
    assert_eq!(from_inner("json").json()["releases"], expected);
}

#[test]
fn a_release_that_cannot_all_be_read_is_pinned_only_on_request_and_the_pin_says_so() {
    let it = Mod::new();
    let cut = it.0.path().join("Cut.cs");
    fs::write(&cut, "public strct Cut : ISerializable { }").unwrap();
    it.run("pin", &["--release", "1.0"])
        .exits(2)
        .complains("Cut.cs:1: syntax error")
        .complains("--incomplete");
    assert!(!it.0.path().join(".savegate").exists());
    it.run("pin", &["--release", "1.0", "--incomplete"])
        .exits(0);
    fs::remove_file(cut).unwrap();
    it.run("check", &["--strict"])
        .exits(1)
        .prints("unread: 1.0: it was pinned in part: Cut.cs:1: syntax error");
}

#[test]
fn a_changelog_at_the_root_takes_no_other_project_for_new() {
    let root = TempDir::new().unwrap();
    let [top, inner] = ["", "Mod"].map(|it| root.path().join(it).display().to_string());
    fs::create_dir(&inner).unwrap();
    let tag = |name| format!("struct {name} : IComponentData, IEmptySerializable {{ }}");
    fs::write(root.path().join("Mod/Paid.cs"), tag("Paid")).unwrap();
    fs::write(root.path().join("Other.cs"), tag("Other")).unwrap();
    savegate(&["pin", &inner, "--release", "1.0"]).exits(0);
    savegate(&["check", &top, "--format", "changelog"])
        .prints("since 1.0 (pinned in Mod)\n\n- No type changed its layout.\n");
}
