//! `savegate report`, and files that are dropped on the program

mod support;

use std::fs;

use support::savegate;
use tempfile::tempdir;

const TOWN: &str = "../samples/town.cok";
const CUT: &str = "../save/tests/saves/damaged/truncated.cok";

#[test]
fn the_page_goes_to_a_file_or_a_pipe_and_the_status_is_the_verdict() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("City.HTML");
    let name = file.to_str().unwrap();
    savegate(&["report", TOWN, "-o", name])
        .exits(0)
        .complains("No damage was found");
    let piped = savegate(&["report", TOWN])
        .exits(0)
        .prints("<title>Sample Town");
    assert_eq!(fs::read(&file).unwrap(), piped.bytes);

    savegate(&["report", TOWN, CUT, "-o", name])
        .exits(1)
        .complains("cut short");
    assert!(
        fs::read_to_string(&file)
            .unwrap()
            .contains("What changed since")
    );
}

#[test]
fn a_call_that_cannot_be_carried_out_gives_no_page() {
    let folder = tempdir().unwrap();
    let copy = folder.path().join("City.html");
    fs::copy(TOWN, &copy).unwrap();
    for (arguments, cause) in [
        (&["missing.cok"][..], "cannot read missing.cok"),
        (&["missing.cok", TOWN], "cannot read missing.cok"),
        (&[CUT, CUT, CUT], "name one SAVE, or two"),
        (&[CUT, "-o", copy.to_str().unwrap()], "it is a save"),
    ] {
        let run = savegate(&[&["report"], arguments].concat());
        assert_eq!(run.exits(2).complains(cause).stdout, "");
    }
}

#[test]
fn a_mods_source_is_checked_too() {
    savegate(&["report", TOWN, "--source", "../samples/ParkingFees"])
        .exits(0)
        .prints("The game will drop some data");
}

#[test]
fn a_dropped_folder_or_many_saves_are_verified() {
    savegate(&["../samples"])
        .exits(0)
        .prints("Newest sound save");
    savegate(&[TOWN, CUT, CUT])
        .exits(1)
        .prints("3 files, 2 with faults");
    savegate(&["missing.COK"]).exits(2).complains("cannot read");
    savegate(&["verfy"]).exits(2).complains("'verify'");
    savegate(&[""; 0]).exits(2).complains("Usage:");
}

/// `script` lends the program a terminal.
#[cfg(target_os = "linux")]
mod on_a_desktop {
    use std::fs::File;
    use std::path::Path;
    use std::time::{Duration, SystemTime};

    use assert_cmd::Command;

    use super::{CUT, TOWN, fs, tempdir};

    /// What the terminal shows, and the page that was opened.
    fn run(home: &Path, arguments: &str, typed: &str) -> (String, Option<String>) {
        let line = format!("'{}' {arguments}", env!("CARGO_BIN_EXE_savegate"));
        let output = Command::new("script")
            .args([
                "--quiet",
                "--command",
                &format!("{line} 3>&1 | cat"),
                "/dev/null",
            ])
            .envs(["HOME", "TMPDIR"].map(|name| (name, home)))
            .envs([("BROWSER", "tests/support/browser"), ("NO_COLOR", "1")])
            .write_stdin(typed)
            .output();
        let shown = String::from_utf8(output.unwrap().stdout).unwrap();
        let opened = (shown.lines()).find(|line| line.starts_with('/'));
        let page = opened.map(|path| fs::read_to_string(path.trim()).unwrap());
        (shown, page)
    }

    #[test]
    fn a_dropped_file_opens_its_page_whatever_its_name() {
        let home = tempdir().unwrap();
        for (file, text) in [(TOWN, "Sample Town"), ("Cargo.toml", "not a save")] {
            let (shown, page) = run(home.path(), file, "");
            assert!(page.expect(&shown).contains(text));
            assert!(!shown.contains("Press Enter"));
        }
    }

    #[test]
    fn of_two_dropped_saves_the_page_is_about_the_newer() {
        let home = tempdir().unwrap();
        let [newer, older] = [(CUT, 1), (TOWN, 2)].map(|(save, hours)| {
            let path = home.path().join(format!("{hours}.cok"));
            fs::copy(save, &path).unwrap();
            let time = SystemTime::now() - Duration::from_hours(hours);
            File::open(&path).unwrap().set_modified(time).unwrap();
            path.display().to_string()
        });
        let (shown, page) = run(home.path(), &format!("{newer} {older}"), "");
        assert!(page.expect(&shown).contains("<td>2.cok</td><td>1.cok</td>"));
    }

    #[test]
    fn a_double_click_offers_the_saves_and_waits_after_an_error() {
        let home = tempdir().unwrap();
        let (shown, page) = run(home.path(), "", "\n");
        assert!(
            shown.contains("there is none in") && shown.contains("Press Enter"),
            "{shown}"
        );
        assert_eq!(page, None);

        let saves = (home.path()).join("AppData/LocalLow/Colossal Order/Cities Skylines II/Saves");
        fs::create_dir_all(&saves).unwrap();
        fs::copy(TOWN, saves.join("Town.cok")).unwrap();
        let (shown, page) = run(home.path(), "", "1\n");
        assert!(page.expect(&shown).contains("Sample Town"));
    }
}
