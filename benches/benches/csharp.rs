//! Checking generated C#, by the clock and by peak memory.

mod csharp {
    pub(crate) mod projects;
}

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use criterion::{Criterion, SamplingMode};
use savegate_csharp::{Overwrite, Project, Release, Verdict};
use tempfile::TempDir;

use crate::csharp::projects::{self, File};

/// Names a folder to check once, in a process of its own, so that its peak is its own.
const MEASURE: &str = "SAVEGATE_BENCH_MEASURE";
/// Names a real mod to time as well, since none can be kept here.
const REAL_MOD: &str = "SAVEGATE_BENCH_MOD";

fn main() {
    if let Some(folder) = env::var_os(MEASURE) {
        let types = check(folder.as_ref());
        return println!("{types} types, peak memory {}", peak_memory());
    }
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .sample_size(10)
        .configure_from_args();
    checking(&mut criterion);
    replaying(&mut criterion);
    criterion.final_summary();
}

fn checking(criterion: &mut Criterion) {
    type Generate = fn() -> Vec<File>;
    let projects: [(_, Generate); 3] = [
        ("mod", || projects::large_mod(1)),
        ("mod-x10", || projects::large_mod(10)),
        ("decompiled", projects::decompiled_game),
    ];
    let mut group = criterion.benchmark_group("check");
    group.sampling_mode(SamplingMode::Flat);
    for (name, generate) in projects {
        // Made on first use, so that a filter skips the cost.
        let mut folder = None;
        group.bench_function(name, |bencher| {
            let folder = folder.get_or_insert_with(|| prepare(name, &generate()));
            bencher.iter(|| check(folder.path()));
        });
    }
    if let Some(folder) = env::var_os(REAL_MOD) {
        group.bench_function("real", |bencher| {
            bencher.iter(|| savegate_csharp::check(&Project::open(&folder).unwrap(), &[]).unwrap());
        });
    }
}

fn replaying(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    group.sampling_mode(SamplingMode::Flat);
    let mut folder = None;
    group.bench_function("mod-20-pins", |bencher| {
        let folder = folder.get_or_insert_with(|| {
            let folder = prepare("mod-20-pins", &projects::large_mod(1));
            let project = Project::open(&folder).unwrap();
            for minor in 0..20 {
                let release = Release::from_source(&format!("1.{minor}"), &project);
                release.pin(&folder, Overwrite::Refuse).unwrap();
            }
            folder
        });
        bencher.iter(|| check(folder.path()));
    });
}

fn prepare(name: &str, files: &[File]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, text) in files {
        fs::write(folder.path().join(path), text).unwrap();
    }
    let bytes: usize = files.iter().map(|(_, text)| text.len()).sum();
    print!("\n{name}: {} files, {} kB, ", files.len(), bytes / 1000);
    let mut measurement = Command::new(env::current_exe().unwrap());
    let output = measurement.env(MEASURE, folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    print!("{}", String::from_utf8_lossy(&output.stdout));
    folder
}

/// Checks a folder whose types are all sound, and counts them. One that was given up on would
/// flatter the time.
fn check(folder: &Path) -> usize {
    let pins = Release::pinned_in(folder).unwrap();
    let report = savegate_csharp::check(&Project::open(folder).unwrap(), &pins).unwrap();
    let unsound = report.types.iter().find(|ty| ty.verdict != Verdict::Ok);
    assert!(
        unsound.is_none(),
        "{unsound:?} {:?}",
        report.findings.first()
    );
    report.types.len()
}

fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    peak.map_or("is measured only on Linux", str::trim)
        .to_owned()
}
