//! Everything about a save that selects a layout.

use std::borrow::Cow;

use super::{Build, Version};

/// A save's version and format tags.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Context {
    version: Version,
    tags: Vec<Cow<'static, str>>,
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
        let tags = tags.into_iter().map(Into::into).collect();
        Self { version, tags }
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
