//! What is particular to a codec that was read from a type's source.

use crate::error::{Error, SourceLine};

/// How far a codec follows the source that it was read from.
pub trait FromSource {
    /// Where the type's reader is written.
    fn line(&self) -> SourceLine;

    /// The fields that are stored, and that its records cannot show.
    fn left_out(&self) -> Vec<String>;

    /// Why its records cannot be decoded, if that is known beforehand. Its kind is
    /// [`Unsupported`](crate::ErrorKind::Unsupported) or [`OverLimit`](crate::ErrorKind::OverLimit).
    fn obstacle(&self) -> Option<Error>;
}
