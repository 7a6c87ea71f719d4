//! Building the copy's fuzz targets, and running one against one fault.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use crate::Result;
use crate::fault::Fault;

/// Runs a command with a limit on its processor time, and then says how much of that it took.
const TIMED: &str = r#"ulimit -t "$0"; TIMEFORMAT="seconds: %U %S"; time "$@""#;

/// Where several targets may reach a fault, they take turns of this many inputs.
const TURN: u32 = 5000;

pub(crate) struct Fuzzer {
    programs: PathBuf,
    targets: BTreeSet<&'static str>,
    /// Where each input that found a fault is kept, in a folder for each target.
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
    pub(crate) fn build(copy: &Path, faults: &[&Fault], seconds: u32) -> Result<Self> {
        let crashes = copy.join("crashes");
        if crashes.exists() {
            fs::remove_dir_all(&crashes)?;
        }
        let targets = faults.iter().flat_map(|fault| fault.kind.targets());
        let targets: BTreeSet<&str> = targets.copied().collect();
        for target in &targets {
            let built = Command::new("cargo")
                .args(["fuzz", "build", "--sanitizer=none", target])
                .env("CARGO_PROFILE_RELEASE_LTO", "off")
                .env("CARGO_TARGET_DIR", copy.join("target"))
                .current_dir(copy)
                .status()?;
            if !built.success() {
                return Err("the copy did not build; is cargo-fuzz installed?".into());
            }
            fs::create_dir_all(crashes.join(target))?;
        }
        let host = Command::new("rustc").arg("--print=host-tuple").output()?;
        let host = String::from_utf8(host.stdout)?;
        Ok(Self {
            programs: copy.join(format!("target/{}/release", host.trim())),
            targets,
            crashes,
            seconds,
        })
    }

    /// Fuzzes with no corpus until the fault is found or the time is up.
    pub(crate) fn search(&self, fault: &Fault, seed: u32) -> Result<Outcome> {
        let targets = fault.kind.targets();
        let runs = if targets.len() > 1 {
            TURN
        } else {
            u32::MAX / 2
        };
        let (mut inputs, mut seconds) = (0, 0.0);
        for (turn, target) in (0..).zip(targets.iter().cycle()) {
            let (left, seed) = (f64::from(self.seconds) - seconds, seed.wrapping_add(turn));
            if left < 1.0 {
                break;
            }
            let crash = self.crashes.join(target).join(seed.to_string());
            let output = Command::new("bash")
                .args(["-c", TIMED, &left.floor().to_string()])
                .arg(self.programs.join(target))
                .args(["-print_final_stats=1", "-print_funcs=0", "-timeout=20"])
                .args([format!("-seed={seed}"), format!("-runs={runs}")])
                .arg(format!("-exact_artifact_path={}", crash.display()))
                .envs(fault.environment())
                .envs([("RUST_BACKTRACE", "0"), ("LC_ALL", "C")])
                .output()?;
            let log = String::from_utf8_lossy(&output.stderr);
            let after = |prefix| log.lines().rev().find_map(|line| line.strip_prefix(prefix));
            if after("INFO: Seed:").is_none() {
                return Ok(Outcome::Refused);
            }
            // A run that reaches its limit of time is killed before it can count its inputs.
            let (Some(count), Some(times)) =
                (after("stat::number_of_executed_units:"), after("seconds: "))
            else {
                break;
            };
            inputs += count.trim().parse::<u32>()?;
            for time in times.split(' ') {
                seconds += time.parse::<f64>()?;
            }
            // libFuzzer keeps an input that is merely slow, too.
            if !output.status.success() && crash.exists() {
                return Ok(Outcome::Found { inputs, seconds });
            }
        }
        Ok(Outcome::Missed)
    }

    /// Makes sure that it was the faults that were found: without them, the same inputs must pass.
    pub(crate) fn confirm_crashes(&self) -> Result<()> {
        for target in &self.targets {
            let output = Command::new(self.programs.join(target))
                .args(["-runs=0", target])
                .current_dir(&self.crashes)
                .output()?;
            if !output.status.success() {
                let log = String::from_utf8_lossy(&output.stderr);
                return Err(format!("{target} fails with no fault planted:\n{log}").into());
            }
        }
        Ok(())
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
