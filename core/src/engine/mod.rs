//! Running a [`Description`](crate::description::Description).
//!
//! A context resolves a description into a `Plan`, which moves bytes between the wire and records'
//! images. `transcode` runs it step by step, and [`Value`](crate::Value)s are read from the images.
//!
//! Structs and batches hold many records, each in a `placement`. `decoder` and `encoder` take the
//! fastest way there and back: one shuffle, a loop that was compiled from the plan, or `transcode`.
//!
//! A record that holds strings or lists is read a value at a time by `walk`, and written by `store`.
//! They hand the items of a list back to `transcode`, if those have a fixed size.

mod batch;
mod declaration;
mod decoder;
mod encoder;
mod input;
pub(crate) mod loops;
pub(crate) mod placement;
mod plan;
mod resolved;
pub(crate) mod source;
mod store;
mod structs;
mod transcode;
mod variable;
mod walk;

pub use batch::Batch;
pub use declaration::Declaration;
pub use structs::Component;
