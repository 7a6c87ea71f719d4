//! Everything about a save that selects a layout.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Build, Version};

/// A save's version and format tags, and how its records are to be read. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Context {
    version: Version,
    tags: Arc<[Cow<'static, str>]>,
    is_as_stored: bool,
}

impl Context {
    /// The context of the newest build whose layouts are known.
    pub fn current() -> Self {
        Self::at(Version::CURRENT)
    }

    /// `version`, with the tags of the newest known build at or before it.
    pub fn at(version: Version) -> Self {
        let tags = Build::at_or_before(version).map_or(&[][..], Build::tags);
        Self::new(version, tags.iter().map(|tag| tag.name()))
    }

    /// `version` with exactly these tags, known or not.
    pub fn new(
        version: Version,
        tags: impl IntoIterator<Item = impl Into<Cow<'static, str>>>,
    ) -> Self {
        Self {
            version,
            tags: tags.into_iter().map(Into::into).collect(),
            is_as_stored: false,
        }
    }

    /// The same tags at another version.
    #[must_use]
    pub fn with_version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// Asks for what the bytes hold, in place of what the game makes of them: the game's repairs are
    /// left out, and records encode back to the same bits.
    ///
    /// A codec that [cannot read so](crate::Codec::reads_as_stored), such as one from C#, refuses.
    #[must_use]
    pub fn as_stored(self) -> Self {
        Self {
            is_as_stored: true,
            ..self
        }
    }

    /// Whether records are read [as stored](Self::as_stored).
    pub fn is_as_stored(&self) -> bool {
        self.is_as_stored
    }

    /// The version of the game that wrote the save.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The tags' names, in the order given.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = &str> {
        self.tags.iter().map(AsRef::as_ref)
    }

    /// Whether the save lists the tag of exactly this name.
    pub fn has_tag(&self, name: &str) -> bool {
        self.tags().any(|tag| tag == name)
    }
}
