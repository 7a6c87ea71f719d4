//! `savegate repair`

mod support;

use std::fs;

use support::savegate;

const REZIPPED: &str = "tests/saves/rezipped.cok";

#[test]
fn a_rezipped_save_is_packed_again_and_no_save_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let new = folder.path().join("new.cok").display().to_string();
    savegate(&["repair", REZIPPED, "-o", &new])
        .exits(0)
        .prints("No repaired save has been tried in the game");
    savegate(&["verify", &new]).exits(0);
    for target in [&new, REZIPPED] {
        savegate(&["repair", REZIPPED, "-o", target, "--force"])
            .exits(2)
            .complains("no command changes a save");
    }
}

#[test]
fn anything_else_is_refused_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let new = folder.path().join("new.cok").display().to_string();
    for (save, status, cause) in [
        ("../samples/town.cok", 2, "no fault to repair"),
        ("../save/tests/saves/damaged/truncated.cok", 1, "cut short"),
        ("../save/tests/saves/damaged/short-column.cok", 1, "Hearse"),
    ] {
        (savegate(&["repair", save, "-o", &new]).exits(status)).complains(cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
