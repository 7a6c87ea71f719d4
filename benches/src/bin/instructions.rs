//! Bulk decode and encode by instruction count. `savegate-benches gate` runs and judges these.
#![allow(missing_docs, reason = "gungraun generates public items")]

use gungraun::{
    Callgrind, LibraryBenchmarkConfig, library_benchmark, library_benchmark_group, main,
};
use savegate_benches::{Contender, Direction, RECORD_COUNTS, Workload, gated};

type Job = (Box<dyn Workload>, Direction);

fn prepare(index: usize) -> Job {
    let (_, direction, prepare) = &gated()[index];
    (prepare(RECORD_COUNTS[0]), *direction)
}

// The job is returned so that freeing it is not counted.
#[library_benchmark]
#[benches::job(iter = 0..gated().len(), setup = prepare)]
fn ours(mut job: Job) -> Job {
    job.0.run(job.1, Contender::Ours);
    job
}

library_benchmark_group!(name = bulk, benchmarks = [ours]);

fn config() -> LibraryBenchmarkConfig {
    let mut config = LibraryBenchmarkConfig::default();
    config.tool(Callgrind::with_args(["--cache-sim=no"]));
    // Valgrind counts `rep movsb` once a byte, which would hide any slowing of a plain copy.
    config.env(
        "GLIBC_TUNABLES",
        "glibc.cpu.x86_rep_movsb_threshold=0x40000000",
    );
    config
}

main!(config = config(), library_benchmark_groups = bulk);
