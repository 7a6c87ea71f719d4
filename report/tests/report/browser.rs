//! Writes pages for `tests/page.test.js`, and runs that.

use std::fs;
use std::path::Path;
use std::process::Command;

use savegate_report::Subject;

use crate::support::{TOWN, dangling, hostile, page_of, subject};

#[test]
#[ignore = "needs Chromium, Node.js, and `npm ci` in report"]
fn pages_work_in_chromium() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pages");
    fs::create_dir_all(&folder).unwrap();
    let (town, bytes) = (Subject::open(TOWN, &[]), fs::read(TOWN).unwrap());
    for (name, subject, earlier) in [
        ("town", &town, None),
        ("dangling", &dangling().subject(), None),
        ("hostile", &hostile().subject(), Some(&town)),
        (
            "cut",
            &subject("Cut.cok", &bytes[..bytes.len() / 2]),
            Some(&town),
        ),
        ("not-a-save", &subject("Notes.txt", b"Dear diary"), None),
    ] {
        let html = page_of(subject, earlier).to_string();
        fs::write(folder.join(name).with_extension("html"), html).unwrap();
    }
    let mut node = Command::new("node");
    node.args(["--test", "tests/page.test.js"])
        .env("PAGES", folder);
    let output = node.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stdout)
    );
}
