//! Arguments that several commands share.

mod context;
mod source;

use clap::ValueEnum;
pub(crate) use context::{ContextArguments, ReadingArguments};
pub(crate) use source::{Catalog, SourceArguments};

/// The form of a report.
#[derive(Debug, Clone, Copy, Default, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}
