//! savegate's properties. Each is a type whose values are its cases.
//!
//! libFuzzer draws the cases in `fuzz_targets/`, and quickcheck in `tests/`.

mod key;
mod oracle;
mod properties;
mod property;
mod structs;
pub mod subject;

pub use key::Keyed;
pub use properties::*;
pub use property::{Bytes, Property};
