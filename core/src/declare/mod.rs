//! Describing a component once, and deriving everything else from that.
//!
//! A [`Description`] lists the steps of a type's reader. It comes from
//! [`component!`](crate::component) or from the [catalogue](crate::catalogue), and a context
//! resolves it into a `Plan`.
//!
//! A plan moves bytes between the wire and a record's *image*: each field at a fixed offset, then
//! scratch space for stored values that still need converting. A declared struct is its own image,
//! and [`Value`](crate::Value)s are read from one, so every interface runs the same decoder.

mod batch;
mod component;
mod declaration;
mod description;
mod enums;
mod field;
mod field_type;
mod guard;
mod macros;
mod plan;
mod presence;
mod resolved;
mod rule;
mod transcode;

pub use batch::Batch;
pub use component::Component;
pub use declaration::Declaration;
pub(crate) use description::{Action, Description, Step};
pub use field::Field;
pub use field_type::FieldType;
pub(crate) use guard::{Guard, Test};
pub use presence::Presence;
pub(crate) use rule::{Rule, for_each_image, rule};
