//! Running gungraun, and describing the platform that it ran on.

use std::collections::BTreeMap;
use std::env;
use std::process::{Command, Stdio};

use savegate_benches::{Benchmark, Outcome};
use serde_json::Value;

pub(super) fn platform() -> Outcome<BTreeMap<String, String>> {
    // Valgrind shows every x86 processor with AVX2 as the same one, and hides anything wider.
    #[cfg(target_arch = "x86_64")]
    let vectors = if is_x86_feature_detected!("avx2") {
        " with AVX2"
    } else {
        " without AVX2"
    };
    #[cfg(not(target_arch = "x86_64"))]
    let vectors = "";

    // The C library supplies memcpy and memcmp.
    let c_library = output_of("getconf", &["GNU_LIBC_VERSION"]).unwrap_or_else(|_| "other".into());
    let facts = [
        ("compiler", output_of("rustc", &["--version"])?),
        ("processor", format!("{}{vectors}", env::consts::ARCH)),
        ("c_library", c_library),
    ];
    Ok(facts.map(|(name, fact)| (name.to_owned(), fact)).into())
}

pub(super) fn instructions() -> Outcome<BTreeMap<String, u64>> {
    let bench = "run --quiet --locked --release --package savegate-instructions -- --bench --parallel --output-format=json";
    let summaries = output_of("cargo", &bench.split(' ').collect::<Vec<_>>())
        .map_err(|error| format!("{error}; docs/benchmarks.md says what the gate needs"))?;

    let benchmarks = Benchmark::counted();
    let count_of = |summary: Value| {
        let index: usize = summary["id"].as_str()?.strip_prefix("job_")?.parse().ok()?;
        let count = summary.pointer("/profiles/0/data/total/metrics/Ir/values/new")?;
        // Zero would mean that callgrind never saw the benchmark's function.
        Some((
            benchmarks.get(index)?.to_string(),
            count.as_u64().filter(|count| *count > 0)?,
        ))
    };
    (summaries.lines())
        .map(|line| {
            let summary = serde_json::from_str(line)?;
            Ok(count_of(summary).ok_or_else(|| format!("gungraun gave no count in {line}"))?)
        })
        .collect()
}

fn output_of(program: &str, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed ({})", output.status));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
