//! The public interface, a module for each part. The components' layouts are pinned by the
//! conformance vectors, not here.

mod batch;
mod bulk;
mod catalogue;
mod codec;
mod components;
mod declare;
mod filter;
mod json;
mod layout;
mod names;
mod nesting;
mod systems;
mod value;
mod version;
mod wire;
