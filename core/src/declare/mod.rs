//! Describing a component once, and deriving everything else from that.
//!
//! A record has three forms: on the wire, as a Rust struct, and as [`Value`](crate::Value)s. All
//! conversions pass through its *image*, the struct's bytes with zeros for padding, so the typed
//! and the dynamic interface run the same decoder.

mod component;
mod declaration;
mod enums;
mod field;
mod field_type;
mod macros;
mod plan;

pub use component::Component;
pub use declaration::Declaration;
pub use field::{Field, Presence};
pub use field_type::FieldType;
