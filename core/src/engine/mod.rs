//! Running a [`Description`](crate::description::Description).
//!
//! A context resolves a description into a `Plan`, which moves bytes between the wire and records'
//! images. A declared struct is its own image, and [`Value`](crate::Value)s are read from one, so
//! every interface runs the same decoder. `transcode` does that for many records at once.
//!
//! A record that holds strings or lists is read a value at a time by `walk`, and written by `store`.
//! They hand the items of a list back to `transcode`, if those have a fixed size.

mod batch;
mod declaration;
mod input;
mod plan;
mod resolved;
mod store;
mod structs;
mod transcode;
mod variable;
mod walk;

pub use batch::Batch;
pub use declaration::Declaration;
pub use structs::Component;
