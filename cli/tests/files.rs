//! The files that commands are given, and those that they write

mod support;

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use assert_cmd::cargo::cargo_bin_cmd;
use support::{savegate, savegate_with_input};
use tempfile::{TempDir, tempdir};

const TOWN: &str = "../samples/town.cok";

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).display().to_string()
}

#[test]
fn no_output_replaces_a_save_under_any_name_even_by_force() {
    let (folder, town) = (tempdir().unwrap(), fs::read(TOWN).unwrap());
    let zeroed = [&[0; 512][..], &town[512..]].concat();
    let stream = fs::read("../save/tests/saves/bare.SaveGameData").unwrap();
    for (name, bytes) in [
        ("other.cok", &b"damaged"[..]),
        ("City.SaveGameMetadata", b"{}"),
        ("backup.csv", &town),
        ("cut.bin", &town[..99]),
        ("zeroed.bin", &zeroed),
        ("cut-stream.bin", &stream[..1200]),
    ] {
        let file = path(&folder, name);
        fs::write(&file, bytes).unwrap();
        savegate(&["export", TOWN, "Hearse", "-o", &file, "--force"])
            .exits(2)
            .complains("it is a save");
        assert_eq!(fs::read(file).unwrap(), bytes);
    }
}

#[test]
fn an_output_replaces_only_its_own_sort_of_file_unless_it_is_forced() {
    let folder = tempdir().unwrap();
    fs::create_dir(path(&folder, ".savegate")).unwrap();
    let export = |file: &str, more: &[&str]| {
        savegate(&[&["export", TOWN, "Hearse", "-o", file], more].concat())
    };
    for (name, cause) in [
        ("Meter.CS", "replaces only files that end in .jsonl"),
        ("testee.py", "--force"),
        ("notes", "--force"),
        (".savegate/1.0.jsonl", "among pins"),
    ] {
        let file = path(&folder, name);
        fs::write(&file, "kept").unwrap();
        export(&file, &[]).exits(2).complains(cause);
        assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
        export(&file, &["--force"]).exits(0);
        assert!(fs::read_to_string(&file).unwrap().contains("m_State"));
    }
    let sheet = path(&folder, "rows.CSV");
    fs::write(&sheet, "old").unwrap();
    export(&sheet, &[]).exits(0);
    let mut permissions = fs::metadata(&sheet).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&sheet, permissions).unwrap();
    export(&sheet, &[]).exits(2).complains("it is read-only");
    (export(&path(&folder, ".savegate/new.json"), &[]).exits(2)).complains("among pins");
    (export(&path(&folder, "no/rows.csv"), &[]).exits(2)).complains("no such folder");
}

#[test]
fn standard_input_is_an_input_too() {
    let folder = tempdir().unwrap();
    let file = path(&folder, "rows.hex");
    fs::write(&file, r#"{"m_Prefab":1}"#).unwrap();
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_savegate"))
        .args(["encode", "PrefabRef", "-o", &file])
        .stdin(File::open(&file).unwrap())
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("it is the input"));
}

#[test]
fn wildcards_are_expanded_and_brackets_are_not() {
    let folder = tempdir().unwrap();
    for name in ["City [1].cok", "City [2].COK", "City 1.cok"] {
        fs::copy(TOWN, path(&folder, name)).unwrap();
    }
    savegate(&["verify", &path(&folder, "City [?]*.cok")])
        .exits(0)
        .prints("2 files");
    savegate(&["verify", &path(&folder, "*.map")])
        .exits(2)
        .complains("no file matches");
}

#[test]
fn with_no_argument_the_games_saves_are_offered_newest_first() {
    let home = tempdir().unwrap();
    let offer = |command: &str| {
        let mut savegate = cargo_bin_cmd!("savegate");
        savegate
            .arg(command)
            .envs(["HOME", "USERPROFILE"].map(|it| (it, home.path())));
        String::from_utf8(savegate.assert().code(2).get_output().stderr.clone()).unwrap()
    };
    assert!(offer("inspect").contains("there is none in"));
    let own = "AppData/LocalLow/Colossal Order/Cities Skylines II/Saves/7656";
    let proton =
        format!(".steam/steam/steamapps/compatdata/949230/pfx/drive_c/users/steamuser/{own}");
    for (folder, name, hours) in [
        (own, "Older.cok", 50),
        (&proton, "Recent.cok", 2),
        (
            ".local/share/Steam/userdata/7/949230/remote",
            "Cloud.cok",
            9,
        ),
    ] {
        let saves = home.path().join(folder);
        fs::create_dir_all(&saves).unwrap();
        let time = SystemTime::now() - Duration::from_hours(hours);
        File::create(saves.join(name))
            .unwrap()
            .set_modified(time)
            .unwrap();
    }
    for text in ["inspect", "verify"].map(offer) {
        assert!(
            ["Recent.cok", "Cloud.cok", "Older.cok"]
                .map(|name| text.find(name).unwrap())
                .is_sorted()
        );
    }
}

#[test]
fn hex_that_is_given_as_bytes_gets_a_warning() {
    let decode = |input: &[u8]| savegate_with_input(&["decode", "PrefabRef"], input).exits(0);
    decode(b"07 00 00 00\n").complains("looks like hex");
    assert_eq!(decode(b"1234\x07\0\0\0").stderr, "");
}

#[test]
fn known_failures_written_to_a_file_excuse_a_name_with_a_hash() {
    let folder = tempdir().unwrap();
    let vectors = fs::read_to_string("../conformance/vectors/under-construction.json").unwrap();
    let (file, list) = (path(&folder, "my #1.json"), path(&folder, "known.txt"));
    fs::write(&file, vectors.replacen("04030201", "04030209", 1)).unwrap();
    let conform = |more: &[&str]| savegate(&[&["conform", "--vectors", &file], more].concat());
    assert_eq!(
        conform(&["--format", "known-failures", "-o", &list])
            .exits(1)
            .stdout,
        ""
    );
    conform(&["--known-failures", &list]).exits(0);

    for input in [&file, &list] {
        conform(&["--known-failures", &list, "-o", input])
            .exits(2)
            .complains("it is the input");
    }
    conform(&[
        "--known-failures",
        &list,
        "--format",
        "known-failures",
        "-o",
        &list,
    ])
    .exits(0);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Child, Command, Stdio};
    use std::thread;

    use super::*;

    const SAVEGATE: &str = env!("CARGO_BIN_EXE_savegate");
    const HEARSE: [&str; 3] = ["conform", "--vectors", "../conformance/vectors/hearse.json"];

    fn start(arguments: &[&str]) -> Child {
        let mut command = Command::new(SAVEGATE);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.spawn().unwrap()
    }

    fn signal(name: &str, id: &str) -> bool {
        let kill = format!("kill -{name} {id} 2>/dev/null");
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    }

    /// Sends the signal once `is_ready`, and waits for the exit that it must bring.
    fn interrupt(mut child: Child, name: &str, is_ready: impl Fn() -> bool) {
        let within_a_minute = |is_done: &mut dyn FnMut() -> bool| {
            (0..6000).any(|_| {
                thread::sleep(Duration::from_millis(10));
                is_done()
            })
        };
        let has_ended = within_a_minute(&mut || is_ready())
            && signal(name, &child.id().to_string())
            && within_a_minute(&mut || child.try_wait().unwrap().is_some());
        child.kill().unwrap();
        assert!(
            has_ended && child.wait().unwrap().code() == Some(2),
            "{name}"
        );
    }

    #[test]
    fn an_interrupt_leaves_no_draft() {
        for name in ["INT", "TERM"] {
            let folder = tempdir().unwrap();
            let count = || fs::read_dir(&folder).unwrap().count();
            let child = start(&["encode", "Hearse", "-o", &path(&folder, "out.bin")]);
            interrupt(child, name, || count() == 1);
            assert_eq!(count(), 0);
        }
    }

    #[test]
    fn a_closed_terminal_ends_the_testee() {
        // Under `nohup` a child would inherit that SIGHUP is ignored. It cannot inherit a handler.
        signal_hook::flag::register(signal_hook::consts::SIGHUP, std::sync::Arc::default())
            .unwrap();
        let folder = tempdir().unwrap();
        let file = path(&folder, "id");
        let testee = format!("echo $$ > '{file}'; exec sleep 100");
        let child = start(&[&HEARSE[..], &["--testee", &testee, "--timeout", "100"]].concat());
        let id = || fs::read_to_string(&file).unwrap_or_default();
        interrupt(child, "HUP", || id().ends_with('\n'));
        assert!(!signal("0", id().trim()));
    }

    #[test]
    fn an_interrupt_ends_a_run_that_has_given_up_on_its_testee() {
        let folder = tempdir().unwrap();
        let file = path(&folder, "starts");
        let testee = format!("echo >> '{file}'");
        let more = ["--testee", &testee, "--random", "1000000000"];
        let child = start(&[&HEARSE[..], &more].concat());
        interrupt(child, "INT", || {
            let has_given_up = fs::read(&file).is_ok_and(|it| it.len() == 16);
            thread::sleep(Duration::from_millis(200));
            has_given_up
        });
    }

    #[test]
    fn a_file_keeps_its_mode_and_our_own_stream_is_appended_to() {
        let folder = tempdir().unwrap();
        let file = path(&folder, "rows");
        fs::write(&file, "").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        savegate(&["export", TOWN, "Hearse", "-o", &file]).exits(0);
        assert_eq!(
            fs::metadata(&file).unwrap().permissions().mode() & 0o777,
            0o600
        );

        let log = File::options().append(true).open(&file).unwrap();
        let export = ["export", TOWN, "Hearse", "-o", "/dev/stdout"];
        assert!(
            Command::new(SAVEGATE)
                .args(export)
                .stdout(log)
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(fs::read_to_string(file).unwrap().lines().count(), 4);
    }

    #[test]
    fn a_failed_export_of_the_vectors_does_not_block_the_next() {
        let folder = tempdir().unwrap();
        let export = [&HEARSE[..], &["--export", folder.path().to_str().unwrap()]].concat();
        let limited = [
            "-c",
            r#"trap '' XFSZ; ulimit -f 1; exec "$0" "$@""#,
            SAVEGATE,
        ];
        let output = Command::new("sh")
            .args(limited)
            .args(&export)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), fs::read_dir(&folder).unwrap().count()),
            (Some(2), 0)
        );
        savegate(&export).exits(0);
    }

    #[test]
    fn junit_has_no_character_that_xml_forbids() {
        let more = [
            "--testee",
            r"printf '\357\277\276' >&2",
            "--format",
            "junit",
        ];
        let xml = savegate(&[&HEARSE[..], &more].concat()).exits(1).stdout;
        assert!(xml.contains('\u{fffd}') && !xml.contains('\u{fffe}'));
        for attribute in [" classname=", " time="] {
            let mut cases = xml.lines().filter(|it| it.contains("<testcase"));
            assert!(cases.all(|it| it.contains(attribute)));
        }
    }
}
