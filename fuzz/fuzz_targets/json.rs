//! Fuzzes [`Json`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Json, Property};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: Json| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    Json::replay_files()
}
