//! The README shows real output.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

#[test]
fn each_transcript_is_what_its_command_prints() {
    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let transcripts: Vec<&str> = readme.split("\n$ savegate ").skip(1).collect();
    assert!(!transcripts.is_empty());

    for transcript in transcripts {
        let transcript = transcript.split("```").next().unwrap();
        let (arguments, shown) = transcript.split_once('\n').unwrap();
        let mut savegate = cargo_bin_cmd!("savegate");
        savegate
            .args(arguments.split(' '))
            .current_dir(ROOT)
            .env_remove("CLICOLOR_FORCE");
        let printed = String::from_utf8(savegate.output().unwrap().stdout).unwrap();
        assert_eq!(printed.trim_end(), shown.trim_end());
    }
}
