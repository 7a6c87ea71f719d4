//! savegate's properties, each a function from a fuzzer's bytes to a verdict.
//!
//! libFuzzer drives them through `fuzz_targets/`, and quickcheck through `tests/`.

pub mod draw;
mod oracle;
pub mod properties;
#[cfg(any(not(fuzzing), feature = "csharp"))]
mod serializer;
pub mod subject;
mod target;
pub mod trip;

pub use target::{Property, Stop, check, relaunch, replay};
