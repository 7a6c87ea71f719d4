//! Fuzzes [`AnyBytes`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{AnyBytes, Property};
#[cfg(fuzzing)]
use savegate_fuzz::{Keyed, RoundTrip};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    init: RoundTrip::load_types(),
    |case: AnyBytes| case.check().unwrap()
);

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    RoundTrip::mutate(data, size, max_size, seed, libfuzzer_sys::fuzzer_mutate)
});

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    AnyBytes::replay_files()
}
