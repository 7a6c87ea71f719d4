//! Bulk decode and encode by instruction count. `savegate-benches gate` runs and judges these.
#![allow(missing_docs, reason = "gungraun generates public items")]

use gungraun::{
    Callgrind, LibraryBenchmarkConfig, library_benchmark, library_benchmark_group, main,
};
use savegate_benches::{Benchmark, RECORD_COUNTS, Workload};

type Job = (Benchmark, Workload);

fn prepare(index: usize) -> Job {
    let benchmark = Benchmark::counted().swap_remove(index);
    let mut workload = benchmark
        .case
        .workload(RECORD_COUNTS[0])
        .expect("a workload");
    // The first run also makes the plan, which is done once for any number of columns.
    workload
        .run(benchmark.direction, benchmark.contender)
        .expect("whole records");
    (benchmark, workload)
}

// The job is returned so that freeing it is not counted.
#[library_benchmark]
#[benches::job(iter = 0..Benchmark::counted().len(), setup = prepare)]
fn ours((benchmark, mut workload): Job) -> Job {
    workload
        .run(benchmark.direction, benchmark.contender)
        .expect("whole records");
    (benchmark, workload)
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
