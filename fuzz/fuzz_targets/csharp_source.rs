//! Fuzzes [`CsharpSource`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{CsharpSource, Property};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: CsharpSource| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    CsharpSource::replay_files()
}
