//! Fuzzes [`VersionText`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Property, VersionText};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: VersionText| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    VersionText::replay_files()
}
