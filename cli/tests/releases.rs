//! What `check` says of older releases, and that it never passes on nothing

mod support;

use std::fs;
use std::process::Command;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::json;
use support::{Run, savegate};
use tempfile::TempDir;

const METER: &str = include_str!("../../samples/ParkingFees/Meter.cs");
const SDK: &str = r#"<Project Sdk="Microsoft.NET.Sdk" />"#;

/// A folder in which commands are run, with the sample mod in its `Mod`.
struct Repository(TempDir);

impl Repository {
    fn new() -> Self {
        let repository = Self(TempDir::new().unwrap());
        repository.write("Mod/Mod.csproj", SDK);
        repository.write("Mod/Meter.cs", METER);
        repository
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn git(&self, arguments: &[&str]) {
        let output = Command::new("git")
            .args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
            .args(["-c", "commit.gpgsign=false", "-c", "tag.gpgsign=false"])
            .args(arguments)
            .current_dir(&self.0)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    }

    fn tag(&self, name: &str) {
        self.git(&["init"]);
        self.git(&["add", "."]);
        self.git(&["commit", "--allow-empty", "-m", "Release"]);
        self.git(&["tag", name]);
    }

    fn run(&self, line: &str) -> Run {
        let output = cargo_bin_cmd!("savegate")
            .args(line.split(' '))
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE")
            .env("GITHUB_WORKSPACE", self.0.path().parent().unwrap())
            .output()
            .unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            bytes: output.stdout,
        }
    }
}

fn widened() -> String {
    METER.replace("float", "double")
}

#[test]
fn a_project_without_types_neither_passes_nor_is_pinned() {
    let repository = Repository::new();
    repository.write("Mod/Meter.cs", "class Meter {}");
    repository
        .run("check --strict")
        .exits(1)
        .prints("nothing was checked");
    repository
        .run("pin --release 1.0")
        .exits(2)
        .complains("nothing is pinned");
}

#[test]
fn git_tags_that_are_not_compared_are_pointed_out() {
    let repository = Repository::new();
    repository.run("check --strict").exits(0);
    repository.tag("v1");
    repository
        .run("check")
        .exits(0)
        .prints("savegate pin --release NAME --from v1");
    repository.run("check --strict").exits(1);
    repository.run("check --strict --against v1").exits(0);
    repository.run("pin --release 1 --from v1").exits(0);
    repository.run("check --strict").exits(0);
}

#[test]
fn a_comparison_with_a_git_tag_or_a_folder_that_cannot_be_made_fails() {
    let repository = Repository::new();
    repository.write("New/README.md", "");
    repository.tag("v1");
    repository.write("New/Meter.cs", &widened());
    repository.write("Empty/Mod.cs", "class Mod {}");
    repository.write("v1/Meter.cs", METER);
    for (line, cause) in [
        ("check New --against v*", "REVISION:FOLDER"),
        ("check Mod --against Empty", "nothing to compare"),
        ("check Mod --against v1", "both a folder and a git revision"),
        (
            "pin Mod --release 1 --from v1",
            "both a folder and a git revision",
        ),
        ("check --against New", "a part of the project"),
    ] {
        repository.run(line).exits(2).complains(cause);
    }
    repository
        .run("check Mod --against v1~0 --against ./v1")
        .exits(0);

    // A tag that lacks the folder is not passed over for the sake of one that has it.
    repository.tag("v2");
    repository
        .run("check New --against v* --strict")
        .exits(1)
        .prints("REVISION:FOLDER");
}

#[test]
fn a_pin_whose_unread_list_is_removed_is_damaged() {
    let repository = Repository::new();
    repository.write("Mod/Cut.cs", "struct {");
    repository.run("pin --release 1 --incomplete").exits(0);
    let text = fs::read(repository.0.path().join(".savegate/pins/1.json")).unwrap();
    for key in ["unread", "game"] {
        let mut pin: serde_json::Value = serde_json::from_slice(&text).unwrap();
        pin.as_object_mut().unwrap().remove(key).unwrap();
        repository.write(".savegate/pins/1.json", &pin.to_string());
        repository.run("check").exits(2).complains("checksum");
    }
}

#[test]
fn a_git_tag_is_read_with_the_symbols_that_only_the_build_has() {
    let repository = Repository::new();
    let behind_symbol = |code: &str| format!("#if GAME\n{code}\n#endif");
    repository.write("Mod/Meter.cs", &behind_symbol(METER));
    repository.write("csc.rsp", "/define:GAME /out:Mod.dll Meter.cs");
    repository
        .run("check Mod --response-file csc.rsp --format msbuild")
        .exits(0)
        .prints("savegate: warning note: no older release was compared");
    repository.tag("v1");
    repository.write("Mod/Meter.cs", &behind_symbol(&widened()));
    repository
        .run("check Mod --response-file csc.rsp --against v1")
        .exits(1)
        .prints("layout-changed");
}

#[test]
fn the_entry_that_a_finding_prints_accepts_it_for_its_releases_alone() {
    let repository = Repository::new();
    repository.write(
        "Mod/Paid.cs",
        "struct Paid : IComponentData, IEmptySerializable { }",
    );
    for release in ["1", "2"] {
        repository.run(&format!("pin --release {release}")).exits(0);
    }
    repository.write("Mod/Meter.cs", "");
    repository
        .run("check")
        .exits(1)
        .prints(r#"release = ["1","2"]"#);
    let report = repository.run("check --format json").json();
    let entry = format!(
        "format = 1\n{}",
        report["findings"][0]["accept"].as_str().unwrap()
    );
    repository.write(".savegate/accepted.toml", &entry);
    repository.run("check --strict").exits(0);
    repository.write(
        ".savegate/accepted.toml",
        &entry.replace(r#"["1","2"]"#, "'1'"),
    );
    repository.run("check").exits(1).prints("= release: 2\n");
    let changelog = repository.run("check --format changelog").stdout;
    assert_eq!(
        changelog
            .matches("loses or damages the data of `ParkingFees.Meter`")
            .count(),
        2
    );
}

#[test]
fn a_type_that_is_not_checked_can_be_accepted_by_its_short_name() {
    let repository = Repository::new();
    let opaque = METER.replace("writer.Write(m_Owner)", "Commons.Save(writer)");
    repository.write("Mod/Meter.cs", &opaque);
    repository.run("check --strict").exits(1);
    let entry = "format = 1\n[[accept]]\ntype = 'Meter'\nrule = 'not-checked'\nreason = 'Tested in the game.'";
    repository.write(".savegate/accepted.toml", entry);
    repository
        .run("check --strict")
        .exits(0)
        .prints("accepted[not-checked]: ParkingFees.Meter (Tested in the game.)");
    assert!(
        !repository
            .run("check --format msbuild")
            .stdout
            .contains("warning not")
    );
    repository.write("Mod/Other.cs", &opaque.replace("ParkingFees", "Other"));
    repository
        .run("check")
        .exits(2)
        .complains("give the full name");
}

#[test]
fn a_finding_shows_its_mend_in_text_and_in_json() {
    let repository = Repository::new();
    repository.run("pin --release 1").exits(0);
    repository.write("Mod/Meter.cs", &widened());
    repository
        .run("check")
        .exits(1)
        .prints("= mend: at Mod/Meter.cs:8, change `2` to `3`");
    let report = repository.run("check --format json").json();
    assert_eq!(
        report["findings"][0]["mend"][1]["old"],
        "reader.Read(out m_Fee);"
    );
}

#[test]
fn a_changelog_and_the_json_say_what_became_of_each_member_since_a_git_tag() {
    let repository = Repository::new();
    repository.tag("v1");
    let renamed = METER
        .replace(
            "public struct Meter",
            r#"[FormerlySerializedAs("ParkingFees.Meter")] public struct Gauge"#,
        )
        .replace("m_Fee", "m_Price")
        .replace("kVersion = 2", "kVersion = 3")
        .replace("writer.Write(m_Minutes);", "")
        .replace("public ushort m_Minutes;", "")
        .replace("m_Minutes = 60;", "")
        .replace(
            "(version >= 2) reader.Read(out m_Minutes)",
            "(version == 2) reader.Read(out ushort _)",
        );
    repository.write("Mod/Meter.cs", &renamed);
    let changelog = repository
        .run("check --against v1 --format changelog")
        .exits(0)
        .stdout;
    assert!(
        include_str!("../../docs/mod-authors.md").contains(&changelog),
        "{changelog}"
    );
    let report = repository.run("check --against v1 --format json").json();
    let expected = json!([{"release": "v1", "types": [{
        "name": "ParkingFees.Gauge",
        "renamed_from": "ParkingFees.Meter",
        "change": "layout",
        "outcome": "loads",
        "members": [
            {"name": "m_Fee", "fate": "renamed", "to": "m_Price"},
            {"name": "m_Owner", "fate": "kept"},
            {"name": "m_Minutes", "fate": "dropped"},
        ],
    }]}]);
    assert_eq!(report["comparisons"], expected);
}

#[cfg(unix)]
#[test]
fn a_releases_name_stays_text_in_every_format() {
    let repository = Repository::new();
    repository.tag("v1<img/src=x>__beta__");
    repository
        .run("check --against v* --format changelog")
        .prints(r"since v1\<img/src=x\>\_\_beta\_\_");
    repository.run("pin --release 1").exits(0);
    let pins = repository.0.path().join(".savegate/pins");
    for name in ["##[error]boo.json", "x: error X1: boo.json"] {
        fs::copy(pins.join("1.json"), pins.join(name)).unwrap();
    }
    for format in ["github", "msbuild"] {
        let printed = repository
            .run(&format!("check --format {format}"))
            .exits(0)
            .stdout;
        assert!(
            !printed.contains("##[") && !printed.contains("X1:"),
            "{printed}"
        );
    }
}

#[test]
fn github_gets_paths_from_a_checkout_below_the_workspace() {
    let repository = Repository::new();
    repository.tag("v1");
    repository.write("Mod/Meter.cs", &widened());
    repository
        .run("check Mod --against v1 --format github")
        .prints("::error file=Mod/Meter.cs,");
}

#[test]
fn a_pin_records_the_game_that_it_is_told_of() {
    let repository = Repository::new();
    let game = |options: &[&str]| {
        let folder = repository.0.path();
        let pin = ["pin", folder.to_str().unwrap(), "--release", "1", "--force"];
        savegate(&[&pin, options].concat()).exits(0);
        let text = fs::read(folder.join(".savegate/pins/1.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&text).unwrap()["game"].take()
    };
    assert!(
        game(&["--game", "1.2.3f1"])
            .as_str()
            .unwrap()
            .starts_with("1.2.3f1 ")
    );
    assert!(game(&["--from", "../samples/ParkingFees"]).is_null());
}
