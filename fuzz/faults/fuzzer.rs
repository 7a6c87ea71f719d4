//! Building the copy's `round_trip`, and running it against one fault.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use crate::Result;
use crate::fault::Fault;

const TARGET: &str = "round_trip";

/// Runs a command with a limit on its processor time, and then says how much of that it took.
const TIMED: &str = r#"ulimit -t "$0"; TIMEFORMAT="seconds: %U %S"; time "$@""#;

pub(crate) struct Fuzzer {
    program: PathBuf,
    /// Where each input that found a fault is kept.
    crashes: PathBuf,
    seconds: u32,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Outcome {
    /// The seconds are processor time, with the start of the program.
    Found {
        inputs: u32,
        seconds: f64,
    },
    Missed,
    /// The catalogue does not parse with it, so it could never be shipped.
    Refused,
    Equivalent,
}

impl Fuzzer {
    pub(crate) fn build(copy: &Path, seconds: u32) -> Result<Self> {
        let built = Command::new("cargo")
            .args(["fuzz", "build", "--sanitizer=none", TARGET])
            .env("CARGO_PROFILE_RELEASE_LTO", "off")
            .env("CARGO_TARGET_DIR", copy.join("target"))
            .current_dir(copy)
            .status()?;
        if !built.success() {
            return Err("the copy did not build; is cargo-fuzz installed?".into());
        }
        let host = Command::new("rustc").arg("--print=host-tuple").output()?;
        let host = String::from_utf8(host.stdout)?;
        let crashes = copy.join("crashes");
        if crashes.exists() {
            fs::remove_dir_all(&crashes)?;
        }
        fs::create_dir(&crashes)?;
        Ok(Self {
            program: copy.join(format!("target/{}/release/{TARGET}", host.trim())),
            crashes,
            seconds,
        })
    }

    /// Fuzzes with no corpus until the fault is found or the time is up.
    pub(crate) fn search(&self, fault: &Fault, seed: u32) -> Result<Outcome> {
        let crash = self.crashes.join(seed.to_string());
        let output = Command::new("bash")
            .args(["-c", TIMED, &self.seconds.to_string()])
            .arg(&self.program)
            .args(["-print_final_stats=1", "-print_funcs=0", "-timeout=20"])
            .arg(format!("-seed={seed}"))
            .arg(format!("-exact_artifact_path={}", crash.display()))
            .envs(fault.environment())
            .env("RUST_BACKTRACE", "0")
            .env("LC_ALL", "C")
            .output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        let after = |prefix| log.lines().rev().find_map(|line| line.strip_prefix(prefix));
        if after("INFO: Seed:").is_none() {
            return Ok(Outcome::Refused);
        }
        let (true, Some(inputs), Some(times)) = (
            crash.exists(),
            after("stat::number_of_executed_units:"),
            after("seconds: "),
        ) else {
            return Ok(Outcome::Missed);
        };
        let times = times.split(' ').map(str::parse::<f64>);
        Ok(Outcome::Found {
            inputs: inputs.trim().parse()?,
            seconds: times.sum::<std::result::Result<_, _>>()?,
        })
    }

    /// Makes sure that it was the faults that were found: without them, the same inputs must pass.
    pub(crate) fn confirm_crashes(&self) -> Result<()> {
        let mut replay = Command::new(&self.program);
        let output = replay
            .arg("-runs=0")
            .arg(&self.crashes)
            .current_dir(&self.crashes)
            .output()?;
        if output.status.success() {
            return Ok(());
        }
        let log = String::from_utf8_lossy(&output.stderr);
        Err(format!("{TARGET} fails with no fault planted:\n{log}").into())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Found { inputs, seconds } => write!(f, "{inputs:7} inputs, {seconds:4.1} s"),
            Self::Missed => write!(f, "{:>22}", "MISSED"),
            Self::Refused => write!(f, "{:>22}", "refused at start"),
            Self::Equivalent => write!(f, "{:>22}", "equivalent"),
        }
    }
}
