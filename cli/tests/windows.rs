//! What is particular to Windows: its shells, its devices and its code pages
#![cfg(windows)]

mod support;

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::process::CommandExt;
use std::process::{Command, Output};

use support::savegate;
use tempfile::{TempDir, tempdir};

const TOWN: &str = r"..\samples\town.cok";
const HEARSE: [&str; 3] = ["conform", "--filter", "hearse/version-zero/decode"];

/// Runs savegate in `folder`, with the command line exactly as a shell hands it over.
fn typed(folder: &TempDir, line: &str) -> Output {
    let mut savegate = Command::new(env!("CARGO_BIN_EXE_savegate"));
    savegate.current_dir(folder).raw_arg(line).output().unwrap()
}

fn rerun_line(output: &Output) -> String {
    let text = String::from_utf8_lossy(&output.stdout);
    let line = text.lines().find_map(|it| it.strip_prefix("  rerun: "));
    line.expect(&text).to_owned()
}

#[test]
fn a_folder_may_be_given_as_powershell_completes_it() {
    let folder = tempdir().unwrap();
    let own = folder.path().join("My Mod");
    fs::create_dir(&own).unwrap();
    fs::copy(r"..\samples\ParkingFees\Meter.cs", own.join("Meter.cs")).unwrap();
    fs::copy(TOWN, own.join("town.cok")).unwrap();
    for line in [
        r#"check ".\My Mod\""#,
        r#"check ".\My Mod\" --strict"#,
        r#"verify ".\My Mod\" --jobs 1 --all"#,
        r#"verify "My Mod\*.COK""#,
    ] {
        let output = typed(&folder, line);
        assert!(output.status.success(), "{line}: {output:?}");
    }
    let output = typed(&folder, r#"verify ".\My Mod\" --source ".\My Mod\""#);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("leave out the backslash"));
}

#[test]
fn output_may_go_to_the_null_device() {
    for name in ["NUL", "nul"] {
        let run = savegate(&["export", TOWN, "Hearse", "-o", name]).exits(0);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_file_that_a_spreadsheet_has_open_is_kept_and_no_draft_is_left() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("rows.csv");
    fs::write(&file, "kept").unwrap();
    let only_readers = 1;
    let open = (File::options().write(true).share_mode(only_readers)).open(&file);
    savegate(&["export", TOWN, "Hearse", "-o", file.to_str().unwrap()])
        .exits(2)
        .complains("another program");
    drop(open.unwrap());
    assert_eq!(fs::read_to_string(file).unwrap(), "kept");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_mistyped_testee_is_no_crash() {
    savegate(&[&HEARSE[..], &["--testee", "pyhton testee.py"]].concat())
        .exits(2)
        .complains("pyhton");
}

#[test]
fn a_rerun_line_can_be_pasted_or_is_not_a_command() {
    let folder = tempdir().unwrap();
    let vectors = folder.path().join("my vectors");
    fs::create_dir(&vectors).unwrap();
    fs::copy(
        r"..\conformance\vectors\hearse.json",
        vectors.join("hearse.json"),
    )
    .unwrap();
    let line = rerun_line(&typed(
        &folder,
        r#"conform --vectors "my vectors\\" --testee "exit 3""#,
    ));
    let again = typed(&folder, line.strip_prefix("savegate ").unwrap());
    assert_eq!(rerun_line(&again), line);

    let quotes = r#"conform --vectors "my vectors" --testee "echo \"a b\"""#;
    assert!(rerun_line(&typed(&folder, quotes)).starts_with("the same command, with --filter "));
}

#[test]
#[ignore = "needs Python"]
fn what_python_writes_to_standard_error_is_not_garbled() {
    let testee = r#"python -c "raise SystemExit('Gr\xf6\xdfe \u5317')""#;
    savegate(&[&HEARSE[..], &["--testee", testee]].concat())
        .exits(1)
        .prints("Größe 北");
}
