//! Fuzzes [`SaveMutation`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Property, SaveMutation};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: SaveMutation| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    SaveMutation::replay_files()
}
