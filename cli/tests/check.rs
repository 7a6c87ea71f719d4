//! `savegate check`

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::json;
use support::{Run, savegate};
use tempfile::TempDir;

const OPAQUE: &str = "
namespace Mod;
struct Opaque : IComponentData, ISerializable
{
    public void Serialize<TWriter>(TWriter writer) where TWriter : IWriter => Library.Save(writer);
    public void Deserialize<TReader>(TReader reader) where TReader : IReader => Library.Load(reader);
}";

fn case(name: &str) -> PathBuf {
    let cases = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../csharp/tests/fixtures/spellings"
    );
    Path::new(cases).join(name)
}

fn check(folder: impl AsRef<Path>, options: &[&str]) -> Run {
    savegate(&[&["check", folder.as_ref().to_str().unwrap()], options].concat())
}

fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn source(file: &str) -> String {
    fs::read_to_string(case(file)).unwrap()
}

fn git(folder: &TempDir, arguments: &[&str]) -> String {
    let output = Command::new("git")
        .args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
        .args(["-c", "commit.gpgsign=false", "-c", "tag.gpgsign=false"])
        .args(arguments)
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn correct_code_passes_even_when_strict() {
    let folder = project(&[("Paving.cs", &source("type-mismatch.vector/good/Paving.cs"))]);
    check(&folder, &["--strict"])
        .exits(0)
        .prints("ok       Plazas.Paving")
        .prints("1 type: 1 ok, 0 faulty, 0 not checked (0 errors, 0 warnings)\n");
}

#[test]
fn a_finding_shows_the_write_the_read_an_example_and_the_fix() {
    let run = check(case("type-mismatch.vector/bad"), &[])
        .exits(1)
        .prints("error[type-mismatch]: Plazas.Paving.m_Tiles: ")
        .prints("writer.Write(m_Tiles);")
        .prints("reader.Read(out float2 tiles);")
        .prints("= example: ")
        .prints("= in game: ")
        .prints("= fix: ")
        .prints("1 type: 0 ok, 1 faulty, 0 not checked (1 error, 0 warnings)\n");
    assert!(!run.stdout.contains('\x1b'));
}

#[test]
fn json_has_the_keys_of_the_interface() {
    let run = check(case("type-mismatch.vector/bad"), &["--format", "json"]).exits(1);
    let report = run.json();
    let expected = json!({
        "types": {"name": "Plazas.Paving", "file": "Paving.cs", "line": 8, "verdict": "faulty", "reason": null},
        "findings": {"rule": "type-mismatch", "severity": "error", "type": "Plazas.Paving", "field": "m_Tiles", "file": "Paving.cs", "line": 21},
    });
    for (list, keys) in expected.as_object().unwrap() {
        assert_eq!(report[list].as_array().unwrap().len(), 1);
        for (key, value) in keys.as_object().unwrap() {
            assert_eq!(report[list][0].get(key), Some(value), "{list}: {key}");
        }
    }
    assert!(report["findings"][0]["message"].is_string());
}

#[test]
fn warnings_and_unchecked_types_fail_only_when_strict() {
    let opaque = project(&[("Opaque.cs", OPAQUE)]);
    for (folder, shown) in [
        (
            &*case("field-not-saved.property/bad"),
            "warning[field-not-saved]",
        ),
        (opaque.path(), "not-checked: Mod.Opaque: "),
    ] {
        check(folder, &[]).exits(0).prints(shown);
        check(folder, &["--strict"]).exits(1);
    }
    let report = check(&opaque, &["--format", "json"]).json();
    assert_eq!(report["types"][0]["verdict"], "not-checked");
    let reason = report["types"][0]["reason"].as_str().unwrap();
    assert!(reason.starts_with("Opaque.cs:5: "), "{reason}");
}

#[test]
fn msbuild_gets_one_line_with_an_absolute_path() {
    let folder = project(&[("Paving.cs", &source("type-mismatch.vector/bad/Paving.cs"))]);
    let run = check(&folder, &["--format", "msbuild"]).exits(1);
    let origin = format!("{}(21,", folder.path().join("Paving.cs").display());
    assert!(run.stdout.starts_with(&origin), "{}", run.stdout);
    assert_eq!(run.stdout.lines().count(), 2);
    run.prints("): error type-mismatch: Plazas.Paving.m_Tiles: ");
}

#[test]
fn github_gets_an_escaped_path_from_the_root_of_the_repository() {
    let text = source("type-mismatch.vector/bad/Paving.cs");
    let root = project(&[("mod/a,b/100%.cs", &text)]);
    let output = cargo_bin_cmd!("savegate")
        .args(["check", "--format", "github"])
        .current_dir(root.path().join("mod"))
        .env("GITHUB_WORKSPACE", root.path())
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let start = "::error file=mod/a%2Cb/100%25.cs,line=21,col=";
    assert!(stdout.starts_with(start), "{stdout}");
    assert!(stdout.contains("%0Afix: "), "{stdout}");
}

#[test]
fn against_takes_a_folder() {
    let old = case("layout-change-no-bump.swapped/old");
    let against = ["--against", old.to_str().unwrap()];
    check(case("layout-change-no-bump.swapped/good"), &against).exits(0);
    check(case("layout-change-no-bump.swapped/bad"), &[]).exits(0);
    check(case("layout-change-no-bump.swapped/bad"), &against)
        .exits(1)
        .prints("error[layout-changed]: Quarries.Pit");
}

#[test]
fn one_break_of_two_releases_is_one_finding() {
    let old = source("layout-change-no-bump.swapped/old/Pit.cs");
    let releases = project(&[("v1/Pit.cs", &old), ("v2/Pit.cs", &old)]);
    let [v1, v2] = ["v1", "v2"].map(|name| releases.path().join(name).display().to_string());
    let options = ["--against", &v1, "--against", &v2, "--format", "json"];
    let report = check(case("layout-change-no-bump.swapped/bad"), &options)
        .exits(1)
        .json();
    assert_eq!(report["findings"].as_array().unwrap().len(), 1);
    assert_eq!(report["findings"][0]["releases"], json!([v1, v2]));
}

#[test]
fn against_takes_a_git_revision_and_leaves_the_work_tree_alone() {
    let folder = project(&[(
        "Pit.cs",
        &source("layout-change-no-bump.swapped/old/Pit.cs"),
    )]);
    git(&folder, &["init"]);
    git(&folder, &["add", "."]);
    git(&folder, &["commit", "-m", "Release"]);
    git(&folder, &["tag", "v1"]);
    let changed = source("layout-change-no-bump.swapped/bad/Pit.cs");
    fs::write(folder.path().join("Pit.cs"), &changed).unwrap();

    check(&folder, &["--against", "v1"])
        .exits(1)
        .prints("= release: v1");
    assert_eq!(git(&folder, &["status", "--short"]), " M Pit.cs\n");
    check(&folder, &["--against", "v2"])
        .exits(2)
        .complains("v2");
}

#[test]
fn a_break_can_be_accepted_for_a_type_that_is_gone() {
    let old = case("rename-no-alias.nested-dot/old");
    let against = ["--against", old.to_str().unwrap()];
    let folder = project(&[
        ("Mod.cs", "class Mod {}"),
        (".savegate/accepted.toml", "format = 1"),
    ]);
    check(&folder, &against)
        .exits(1)
        .prints("Allotments.Plots.Shed");
    check(&folder, &[&against[..], &["--format", "msbuild"]].concat())
        .prints("savegate: error type-not-found: ");

    let accepted = r#"
        format = 1
        [[accept]]
        type = "Allotments.Plots.Shed"
        rule = "type-not-found"
        reason = "Sheds were removed in 2.0."
    "#;
    fs::write(folder.path().join(".savegate/accepted.toml"), accepted).unwrap();
    check(&folder, &against)
        .exits(0)
        .prints("accepted[type-not-found]: ")
        .prints("(Sheds were removed in 2.0.)");
}

#[test]
fn a_folder_with_nothing_to_check_cannot_pass() {
    let folder = project(&[("README.md", ""), ("obj/Generated.cs", OPAQUE)]);
    check(&folder, &[]).exits(2).complains("no C#");
    check(folder.path().join("absent"), &[])
        .exits(2)
        .complains("absent");
}

#[test]
fn control_characters_in_the_source_never_reach_the_terminal() {
    let text = source("type-mismatch.vector/bad/Paving.cs")
        .replace("tiles);", "tiles); // \x1b[2J\x07\u{9b}\u{202e}");
    let output = cargo_bin_cmd!("savegate")
        .arg("check")
        .arg(project(&[("Paving.cs", &text)]).path())
        .env_remove("NO_COLOR")
        .env("CLICOLOR_FORCE", "1")
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert!(stdout.contains("[2J"), "{stdout}");
    assert!(!stdout.contains("\x1b[2J") && !stdout.contains(['\x07', '\u{9b}', '\u{202e}']));
}

#[test]
fn against_takes_every_git_tag_that_matches_a_pattern() {
    let [old, bad] =
        ["old", "bad"].map(|it| source(&format!("layout-change-no-bump.swapped/{it}/Pit.cs")));
    let folder = project(&[("README.md", "")]);
    git(&folder, &["init"]);
    for (tag, text) in [
        ("v0.1", None),
        ("v0.9", Some(&old)),
        ("v0.10", Some(&bad)),
        ("nightly", Some(&old)),
    ] {
        if let Some(text) = text {
            fs::write(folder.path().join("Pit.cs"), text).unwrap();
        }
        git(&folder, &["add", "."]);
        git(&folder, &["commit", "-m", tag]);
        git(&folder, &["tag", tag]);
    }
    check(&folder, &["--against", "v*"])
        .exits(1)
        .prints("older releases: v0.9, v0.10\n")
        .prints("what v0.10 saved")
        .complains("found no C# files at refs/tags/v0.1");
    check(&folder, &["--against", "release-*"])
        .exits(2)
        .complains("no git tag matches");
}

#[test]
fn a_response_file_decides_the_files_the_symbols_and_the_assembly() {
    let bad = source("type-mismatch.vector/bad/Paving.cs");
    let root = project(&[
        ("Mod/Unlisted.cs", OPAQUE),
        ("My Lib/Paving.cs", &format!("#if SHIP\n{bad}\n#endif")),
    ]);
    let (folder, file) = (root.path().join("Mod"), root.path().join("csc.rsp"));
    let options = ["--response-file", file.to_str().unwrap()];
    let text = "\u{feff}/define:TRACE;SHIP /out:obj\\Plazas.dll\r\n\"..\\My Lib\\Paving.cs\"\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into(), utf16] {
        fs::write(&file, bytes).unwrap();
        check(&folder, &options)
            .exits(1)
            .prints("/My Lib/Paving.cs:22:")
            .prints("1 type: 0 ok, 1 faulty");
    }
    let pin = ["pin", folder.to_str().unwrap(), "--release", "1"];
    savegate(&[&pin[..], &options].concat())
        .exits(0)
        .prints("Mod/.savegate/pins/1.json: 1 type pinned");
    let pin = fs::read_to_string(folder.join(".savegate/pins/1.json")).unwrap();
    assert!(pin.contains(r#""assembly": "Plazas""#), "{pin}");
}

#[test]
fn what_could_not_be_read_is_in_every_format_and_fails_when_strict() {
    let old = case("type-mismatch.vector/good");
    let sound = source("type-mismatch.vector/good/Paving.cs");
    let folder = project(&[("Paving.cs", &sound), ("Cut.cs", "\n/* struct")]);
    for format in ["text", "json", "msbuild", "github", "changelog"] {
        let options = ["--format", format, "--against", old.to_str().unwrap()];
        check(&folder, &options)
            .exits(0)
            .prints("Cut.cs")
            .prints("this comment is never closed");
        check(&folder, &[&options[..], &["--strict"]].concat()).exits(1);
    }
    let unread = &check(&folder, &["--format", "json"]).json()["unread"][0];
    assert_eq!(
        (&unread["file"], &unread["line"]),
        (&json!("Cut.cs"), &json!(2))
    );
    check(&folder, &["--strict", "--exclude", "Cut.cs"]).exits(0);
    check(
        &old,
        &["--strict", "--against", folder.path().to_str().unwrap()],
    )
    .exits(1)
    .prints(":Cut.cs:2: syntax error");
    savegate(&["layout", "--source", folder.path().to_str().unwrap()])
        .exits(0)
        .complains("Cut.cs:2: syntax error");
}

#[test]
fn github_gets_the_most_important_first_with_the_place_in_the_text() {
    let unused = "format = 1\n[[accept]]\ntype = 'A'\nrule = 'throws'\nreason = 'Meant'";
    let folder = project(&[
        (".savegate/accepted.toml", unused),
        ("A.cs", OPAQUE),
        ("B.cs", "/*"),
        ("C.cs", &source("type-mismatch.vector/bad/Paving.cs")),
    ]);
    let run = check(&folder, &["--format", "github"]).prints("/C.cs:21: Plazas.Paving.m_Tiles");
    let titles = run.stdout.split("title=savegate ").skip(1);
    let titles: Vec<_> = titles.map(|it| it.split("::").next().unwrap()).collect();
    assert_eq!(titles, ["type-mismatch", "unread", "not-checked", "note"]);
}

#[test]
fn git_says_why_a_revision_cannot_be_had() {
    let origin = project(&[("Paving.cs", &source("type-mismatch.vector/good/Paving.cs"))]);
    check(&origin, &["--against", "v1"])
        .exits(2)
        .complains("git cannot look for it");
    git(&origin, &["init"]);
    git(&origin, &["add", "."]);
    for tag in ["v1", "v2"] {
        git(&origin, &["commit", "--allow-empty", "-m", tag]);
        git(&origin, &["tag", tag]);
    }
    let clone = project(&[]);
    let url = format!("file://{}", origin.path().display());
    git(&clone, &["clone", "--depth=1", &url, "."]);
    for missing in ["v1", "v1*"] {
        check(&clone, &["--against", missing])
            .exits(2)
            .complains("fetch-depth: 0");
    }
    check(&clone, &["--against", "v*", "--strict"])
        .exits(1)
        .prints("older releases: v2\n")
        .prints("fetch-depth: 0");

    for (variable, value, cause) in [
        ("PATH", "", "git is not installed"),
        ("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1", "safe.directory"),
    ] {
        let output = cargo_bin_cmd!("savegate")
            .args(["check", "--against", "v1"])
            .current_dir(&origin)
            .envs([
                ("GIT_CONFIG_NOSYSTEM", "1"),
                ("GIT_CONFIG_GLOBAL", ""),
                (variable, value),
            ])
            .output()
            .unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(
            stderr.contains(cause) && !stderr.contains("neither"),
            "{stderr}"
        );
    }
}

#[test]
fn git_tags_from_before_a_folder_moved_are_not_passed_over() {
    let root = project(&[(
        "Old/Paving.cs",
        &source("type-mismatch.vector/good/Paving.cs"),
    )]);
    git(&root, &["init"]);
    git(&root, &["add", "."]);
    git(&root, &["commit", "-m", "Release"]);
    git(&root, &["tag", "v1"]);
    git(&root, &["mv", "Old", "New"]);
    let against = |tags| check(root.path().join("New"), &["--strict", "--against", tags]);
    against("v*").exits(2).complains("REVISION:FOLDER");
    against("v*:Old").exits(0).prints("older releases: v1\n");
}

#[test]
fn each_saved_member_has_an_account_in_text_and_in_json() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/ParkingFees");
    check(folder, &["--members"])
        .exits(0)
        .prints("  restored  m_Minutes");
    let report = check(folder, &["--format", "json"]).exits(0).json();
    let members = report["types"][0]["members"].as_array().unwrap();
    let accounts: Vec<_> = members.iter().map(|member| &member["account"]).collect();
    assert_eq!(accounts, ["restored"; 3]);
}
