//! The guesses that go by a member's name, where code cannot show what it is for.
//! `docs/check.md` lists each use.

use savegate_interpreter::{Program, Ty, has_word};

/// Whether a name says outright that its member is a version.
pub(crate) fn is_named_version(name: &str) -> bool {
    has_word(name, &["version", "revision", "schema"])
}

/// Whether a name suggests a version, which is enough if the reader also branches on the member.
pub(super) fn may_name_version(name: &str) -> bool {
    has_word(name, &["layout", "format", "ver", "rev", "v"])
}

/// The members of an enum that a mod can hold: all but one with every bit set that it never stores.
pub(super) fn held_members(program: &Program, ty: Ty) -> impl Iterator<Item = (&str, u64)> {
    let all_bits = program.prim(ty).map(|prim| prim.of_int(-1));
    let members = program.enum_members(ty);
    members.filter(move |&(name, bits)| Some(bits) != all_bits || program.is_stored(ty, name))
}

/// Whether an enum's member is the last that is held, and is named as a mere count of the others.
pub(crate) fn is_sentinel(program: &Program, ty: Ty, name: &str) -> bool {
    has_word(
        name,
        &["count", "last", "max", "length", "num", "total", "end"],
    ) && held_members(program, ty)
        .last()
        .is_some_and(|(last, _)| last == name)
}

/// Whether a field of a dictionary's value is named as a copy of the key.
pub(super) fn is_named_key(name: &str) -> bool {
    let bare = name.rsplit('_').next().unwrap_or(name);
    ["id", "key"]
        .iter()
        .any(|word| bare.eq_ignore_ascii_case(word))
}

/// Whether a type is named as a message, which lives for a frame.
pub(crate) fn is_named_message(name: &str) -> bool {
    has_word(name, &["request", "response", "event", "command"])
}
