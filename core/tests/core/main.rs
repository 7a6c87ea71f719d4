//! The public interface, a module for each part. The components' layouts are pinned by the
//! conformance vectors, not here.

mod batch;
mod bulk;
mod catalogue;
mod codec;
mod declare;
mod filter;
mod json;
mod layers;
mod layout;
mod names;
mod systems;
mod value;
mod version;
mod wire;
