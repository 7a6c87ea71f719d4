//! Fuzzes [`RoundTrip`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Property, RoundTrip};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    init: savegate_fuzz::subject::load_all(),
    |case: RoundTrip| case.check().unwrap()
);

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    savegate_fuzz::mutate(data, size, max_size, seed, libfuzzer_sys::fuzzer_mutate)
});

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    RoundTrip::replay_files()
}
