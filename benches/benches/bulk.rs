//! Bulk decode and encode by the clock, named `DIRECTION/TYPE/SIZE/CONTENDER/RECORDS`.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use savegate_benches::{Case, RECORD_COUNTS};

fn main() {
    // Short runs, because there are over 500 of them.
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(2000)
        .configure_from_args();

    for case in Case::tracked() {
        for records in RECORD_COUNTS {
            // Made on first use, so that a filter skips the cost.
            let mut workload = None;
            for benchmark in case.benchmarks() {
                let mut group = criterion.benchmark_group(benchmark.to_string());
                group.sampling_mode(SamplingMode::Flat);
                group.throughput(Throughput::Elements(records as u64));
                group.bench_function(BenchmarkId::from_parameter(records), |bencher| {
                    let workload = workload.get_or_insert_with(|| case.workload(records).unwrap());
                    bencher.iter(|| {
                        workload
                            .run(benchmark.direction, benchmark.contender)
                            .unwrap();
                    });
                });
            }
        }
    }
    criterion.final_summary();
}
