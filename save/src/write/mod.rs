//! Making saves: from records, or from another save.

mod builder;
mod new_column;
mod repair;
mod rewrite;

pub use builder::Builder;
pub use new_column::NewColumn;
pub use rewrite::Rewrite;
