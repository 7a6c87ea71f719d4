//! Fuzzes [`Kernel`]. Built by plain Cargo, it replays the inputs that it is given.
#![cfg_attr(fuzzing, no_main)]

use savegate_fuzz::{Kernel, Property};

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|case: Kernel| case.check().unwrap());

#[cfg(not(fuzzing))]
fn main() -> std::process::ExitCode {
    Kernel::replay_files()
}
