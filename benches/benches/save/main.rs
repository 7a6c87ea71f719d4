//! Whole saves, and types read from C#: `cargo bench -p savegate-benches --bench save`.
//!
//! It prints each figure beside its target. Contenders take turns, and a figure is the median of
//! its rounds. Add `-- --large` for a city ten times the size too, which takes about 2 GB of disk
//! and as much memory. A bare word picks a part: `save/filter`, `save/decode`, `save/city` or
//! `source`.

mod city;
mod decode;
mod filter;
mod memory;
#[expect(
    dead_code,
    reason = "the other projects are for the benchmark of `check`"
)]
#[path = "../csharp/projects.rs"]
mod projects;
mod source;
mod speed;

use std::env;
use std::path::Path;

use city::City;
use savegate_benches::Outcome;

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, path, threads, source @ ..] = &arguments[..]
        && flag == memory::FLAG
    {
        return memory::verify_and_print_peak(Path::new(path), threads.parse()?, source);
    }
    // As with Criterion, `cargo test` measures nothing, and a bare word selects by name.
    let has_flag = |flag: &str| arguments.iter().any(|argument| argument == flag);
    let selector = arguments.iter().find(|argument| !argument.starts_with('-'));
    let is_selected =
        |name: &str| has_flag("--bench") && selector.is_none_or(|word| name.contains(word));

    if is_selected("save/filter") {
        filter::report()?;
    }
    if is_selected("save/decode") {
        decode::report(&City::generate(1)?)?;
    }
    let scales = if has_flag("--large") {
        &[1, 10][..]
    } else {
        &[1]
    };
    for &scale in scales.iter().filter(|_| is_selected("save/city")) {
        let city = City::generate(scale)?;
        speed::report(&city)?;
        memory::report(&city, None)?;
    }
    if is_selected("source") {
        source::report()?;
    }
    Ok(())
}

#[expect(clippy::cast_precision_loss, reason = "for display")]
fn mebibytes(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

fn against(figure: f64, most: f64) -> &'static str {
    if figure <= most { "met" } else { "MISSED" }
}
