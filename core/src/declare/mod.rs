//! The macros that declare a type in Rust, and what they expand to.

mod enums;
mod field;
mod macros;
pub(crate) mod serde;
mod when;

pub use field::{Content, Field, Part};
pub use when::When;
