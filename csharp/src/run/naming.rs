//! The guesses that go by a member's name, since code cannot show that a number is a version.
//! `docs/check.md` lists each use.

use savegate_interpreter::has_word;

/// Whether a name says outright that its member is a version.
pub(crate) fn is_named_version(name: &str) -> bool {
    has_word(name, &["version", "revision", "schema"])
}

/// Whether a name suggests a version, which is enough if the reader also branches on the member.
pub(super) fn may_name_version(name: &str) -> bool {
    has_word(name, &["layout", "format", "ver", "rev", "v"])
}
