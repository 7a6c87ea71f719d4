//! Contexts and values from a fuzzer's bytes.
//!
//! What comes out is valid by construction, and leans to the places where faults hide. Zero bytes,
//! or none, give the plainest choice, so shrinking the bytes shrinks the value.

mod contexts;
mod values;

pub use contexts::Contexts;
pub use values::{component, record, stored_record, value};
pub(crate) use values::{mixed_record, wire_record};
