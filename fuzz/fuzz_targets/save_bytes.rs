//! Fuzzes [`SaveBytes`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Property, SaveBytes};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: SaveBytes| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    SaveBytes::replay_files()
}
