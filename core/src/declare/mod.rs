//! The macros that declare a type in Rust, and what they expand to.

mod enums;
mod field;
mod macros;

pub use field::Field;
