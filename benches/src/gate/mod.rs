//! The regression gate: instruction counts against a committed baseline.

mod measure;

use std::collections::BTreeMap;
use std::fs;
use std::process::ExitCode;

use clap::Args;
use savegate_benches::Outcome;
use serde::{Deserialize, Serialize};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baseline.json");
const UPDATE: &str = "cargo run -p savegate-benches -- gate --update";
const TOLERATED_PERCENT: u64 = 5;

/// Count instructions under valgrind, and fail if any benchmark is over 5% worse than the baseline
#[derive(Debug, Args)]
pub(crate) struct Gate {
    /// Make these counts the baseline
    #[arg(long)]
    update: bool,

    /// Fail, instead of warning, if the baseline comes from another kind of machine
    #[arg(long, conflicts_with = "update")]
    require_comparable: bool,
}

#[derive(Debug, Serialize, Deserialize)]
struct Measurement {
    /// Everything outside this repository that the counts depend on.
    platform: BTreeMap<String, String>,
    instructions: BTreeMap<String, u64>,
}

impl Gate {
    pub(crate) fn run(&self) -> Outcome<ExitCode> {
        let current = Measurement {
            platform: measure::platform()?,
            instructions: measure::instructions()?,
        };
        if self.update {
            fs::write(BASELINE, serde_json::to_string_pretty(&current)? + "\n")?;
            println!("Wrote {} counts to {BASELINE}", current.instructions.len());
            return Ok(ExitCode::SUCCESS);
        }
        let json =
            fs::read(BASELINE).map_err(|error| format!("cannot read {BASELINE}: {error}"))?;
        let (verdict, is_open) = self.judge(&serde_json::from_slice(&json)?, &current);
        println!("{verdict}");
        Ok(if is_open {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }

    /// What to say, and whether the gate is open.
    fn judge(&self, baseline: &Measurement, current: &Measurement) -> (String, bool) {
        if baseline.platform != current.platform {
            let rule = "!".repeat(79);
            let verdict = format!(
                "{rule}\nNOT COMPARABLE: no instruction count was checked.\n  \
                 baseline: {:?}\n  here:     {:?}\nTo start a baseline here: {UPDATE}\n{rule}",
                baseline.platform, current.platform
            );
            return (verdict, !self.require_comparable);
        }
        let counts = current.instructions.iter();
        let mut faults: Vec<String> = counts
            .filter_map(|(name, &now)| match baseline.instructions.get(name) {
                None => Some(format!("{name} has no baseline")),
                Some(&before) => (now * 100 > before * (100 + TOLERATED_PERCENT)).then(|| {
                    let percent = (now - before) * 100 / before.max(1);
                    format!("{name} is {percent}% worse: {before} to {now} instructions")
                }),
            })
            .collect();
        let names = baseline.instructions.keys();
        let gone = names.filter(|name| !current.instructions.contains_key(*name));
        faults.extend(gone.map(|name| format!("{name} was not measured")));

        if faults.is_empty() {
            let count = current.instructions.len();
            let verdict =
                format!("PASS: none of {count} benchmarks is over {TOLERATED_PERCENT}% worse");
            return (verdict, true);
        }
        (
            format!("{}\nFAIL. If this is meant: {UPDATE}", faults.join("\n")),
            false,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measured(compiler: &str, counts: &[(&str, u64)]) -> Measurement {
        Measurement {
            platform: [("compiler".into(), compiler.into())].into(),
            instructions: counts
                .iter()
                .map(|&(name, count)| (name.into(), count))
                .collect(),
        }
    }

    fn judge(require_comparable: bool, current: &Measurement) -> (String, bool) {
        let gate = Gate {
            update: false,
            require_comparable,
        };
        gate.judge(
            &measured("a", &[("decode", 1000), ("encode", 1000)]),
            current,
        )
    }

    #[test]
    fn five_percent_passes_and_more_fails_by_name() {
        assert!(judge(true, &measured("a", &[("decode", 1050), ("encode", 10)])).1);

        let (verdict, is_open) = judge(true, &measured("a", &[("decode", 1000), ("encode", 1051)]));
        assert!(!is_open);
        assert!(verdict.starts_with("encode is 5% worse: 1000 to 1051 instructions\nFAIL"));
    }

    #[test]
    fn a_benchmark_on_one_side_only_fails() {
        let (verdict, is_open) = judge(false, &measured("a", &[("decode", 1000), ("new", 1)]));
        assert!(!is_open);
        assert!(verdict.starts_with("new has no baseline\nencode was not measured\n"));
    }

    #[test]
    fn another_platform_warns_or_fails_as_asked() {
        let other = measured("b", &[("decode", 9000), ("encode", 9000)]);
        for is_required in [false, true] {
            let (verdict, is_open) = judge(is_required, &other);
            assert!(verdict.contains("NOT COMPARABLE"));
            assert_eq!(is_open, !is_required);
        }
    }
}
