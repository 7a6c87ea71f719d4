//! Runs the real binary.
#![allow(dead_code, reason = "each test file uses a part")]

use std::ffi::OsStr;
use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) bytes: Vec<u8>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn savegate(arguments: &[impl AsRef<OsStr>]) -> Run {
    savegate_with_input(arguments, "")
}

pub(crate) fn savegate_with_input(
    arguments: &[impl AsRef<OsStr>],
    input: impl Into<Vec<u8>>,
) -> Run {
    let Output {
        status,
        stdout,
        stderr,
    } = cargo_bin_cmd!("savegate")
        .args(arguments)
        .env_remove("CLICOLOR_FORCE")
        .write_stdin(input)
        .output()
        .unwrap();
    Run {
        status: status.code().unwrap(),
        stdout: String::from_utf8_lossy(&stdout).into_owned(),
        stderr: String::from_utf8_lossy(&stderr).into_owned(),
        bytes: stdout,
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(
            self.status, status,
            "stdout:\n{}\nstderr:\n{}",
            self.stdout, self.stderr
        );
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text),
            "no {text:?} in stdout:\n{}",
            self.stdout
        );
        self
    }

    #[track_caller]
    pub(crate) fn complains(self, text: &str) -> Self {
        assert!(
            self.stderr.contains(text),
            "no {text:?} in stderr:\n{}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}
