//! The crate through its public interface.

mod build;
mod bytes;
mod catalogue;
mod codecs;
mod contents;
mod cut;
mod damage;
mod filter;
mod generate;
mod package;
mod rewrite;
mod samples;
mod support;
mod values;
mod verdict;
mod verify;
