//! Which builds an implementation is expected to know.

use std::sync::LazyLock;

use savegate_core::catalogue::{self, Entry, Kind};
use savegate_core::{Codec, Context, Era, Version, tags};

pub(crate) static CURRENT: LazyLock<Context> = LazyLock::new(Context::current);

/// Whether the context is no later than the newest known build, and has no later build's tag.
/// Past that build the layouts are partly inferred, so an implementation may know better.
pub(crate) fn is_confirmed(context: &Context) -> bool {
    let later_tags = &tags::ALL[CURRENT.tags().len()..];
    context.version() <= CURRENT.version()
        && !later_tags.iter().any(|tag| context.has_tag(tag.name()))
}

/// Whether the type came no later than the newest known build.
pub(crate) fn is_confirmed_type(codec: &dyn Codec) -> bool {
    let entry = catalogue::entry(codec.type_name().full());
    entry.and_then(Entry::first_build) <= Some(Version::CURRENT)
}

/// Whether it is one of the game's systems, and not a mod's from source.
pub(crate) fn is_game_system(codec: &dyn Codec) -> bool {
    codec.kind() == Some(Kind::System) && codec.source().is_none()
}

/// Whether the era is confirmed, and has a version at `since` or later.
pub(crate) fn is_in_range(era: &Era, since: Version) -> bool {
    era.before().is_none_or(|end| end.version() > since) && is_confirmed(&era.context())
}
