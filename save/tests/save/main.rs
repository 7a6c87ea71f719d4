//! The crate through its public interface.

mod build;
mod bytes;
mod catalogue;
mod codecs;
mod contents;
mod cut;
mod damage;
mod generate;
mod package;
mod rewrite;
mod samples;
mod support;
mod systems;
mod values;
mod verdict;
mod verify;
