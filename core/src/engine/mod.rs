//! Running a [`Description`](crate::description::Description).
//!
//! A context resolves a description into a `Plan`, which moves bytes between the wire and records'
//! images. A declared struct is its own image, and [`Value`](crate::Value)s are read from one, so
//! every interface runs the same decoder.

mod batch;
mod declaration;
mod plan;
mod resolved;
mod structs;
mod transcode;

pub use batch::Batch;
pub use declaration::Declaration;
pub use structs::Component;
