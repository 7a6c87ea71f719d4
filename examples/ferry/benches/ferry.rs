use criterion::{Criterion, criterion_group, criterion_main};
use ferry::Ferry;
use savegate_core::{Codec, Component};

fn decode(criterion: &mut Criterion) {
    for era in Ferry::declaration().history() {
        let context = era.context();
        let column = vec![1; 10_000 * Ferry::encoded_size(&context)];
        criterion.bench_function(&format!("ferry/decode/{era}"), |bencher| {
            bencher.iter(|| Ferry::decode(&column, &context).unwrap());
        });
    }
}

criterion_group!(benches, decode);
criterion_main!(benches);
