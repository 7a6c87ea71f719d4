//! Fuzzes [`Strings`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Property, Strings};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: Strings| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    Strings::replay_files()
}
