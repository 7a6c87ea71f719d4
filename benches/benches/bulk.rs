//! Bulk decode and encode by the clock, named `DIRECTION/COMPONENT/SIZE/CONTENDER/RECORDS`.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use savegate_benches::{Contender, Direction, RECORD_COUNTS, layouts};

fn main() {
    // Short runs, because there are 408 of them.
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(400))
        .sample_size(10)
        .nresamples(2000)
        .configure_from_args();

    for direction in Direction::ALL {
        for (layout, prepare) in layouts() {
            let mut group = criterion.benchmark_group(format!("{}/{layout}", direction.name()));
            group.sampling_mode(SamplingMode::Flat);
            for count in RECORD_COUNTS {
                group.throughput(Throughput::Elements(count as u64));
                // Made on first use, so that a filter skips the cost.
                let mut workload = None;
                for contender in Contender::ALL {
                    let name = format!("{contender:?}").to_lowercase();
                    group.bench_function(BenchmarkId::new(name, count), |bencher| {
                        let workload = workload.get_or_insert_with(|| prepare(count));
                        bencher.iter(|| workload.run(direction, contender));
                    });
                }
            }
        }
    }
    criterion.final_summary();
}
