//! When a type has which layout.

use std::fmt;
use std::ops::RangeInclusive;

use super::Layout;
use crate::version::{Build, Context, Tag, Threshold, Version, tags};

/// A layout, and the versions and tags that select it. `Display` gives those in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Era {
    since: Option<Threshold>,
    before: Option<Threshold>,
    /// Each tag that the type depends on, and whether it is set.
    tags: Vec<(Tag, bool)>,
    own_version: Option<(String, RangeInclusive<i128>)>,
    pub(crate) layout: Layout,
}

impl Era {
    /// `layout` between two thresholds, where each of `tags` is set or not as it says.
    pub fn new(
        since: Option<Threshold>,
        before: Option<Threshold>,
        tags: Vec<(Tag, bool)>,
        layout: Layout,
    ) -> Self {
        Self {
            since,
            before,
            tags,
            own_version: None,
            layout,
        }
    }

    /// Narrows it to the records whose `field`, a version of their own, lies in `range`. The
    /// least and the greatest `i128` stand for no bound.
    #[must_use]
    pub fn with_own_version(self, field: impl Into<String>, range: RangeInclusive<i128>) -> Self {
        Self {
            own_version: Some((field.into(), range)),
            ..self
        }
    }

    /// The field of a record that selects this layout, and its values that do.
    pub fn own_version(&self) -> Option<(&str, RangeInclusive<i128>)> {
        let (field, range) = self.own_version.as_ref()?;
        Some((field, range.clone()))
    }

    /// Whether a save of this context lies in the era.
    pub fn includes(&self, context: &Context) -> bool {
        let is_reached = |threshold: Threshold| context.version() >= threshold.version();
        self.since.is_none_or(is_reached)
            && !self.before.is_some_and(is_reached)
            && (self.tags.iter()).all(|(tag, is_set)| context.has_tag(tag.name()) == *is_set)
    }

    /// Where it starts, unless it is the oldest.
    pub fn since(&self) -> Option<Threshold> {
        self.since
    }

    /// Where it ends, unless it is the newest.
    pub fn before(&self) -> Option<Threshold> {
        self.before
    }

    /// Each tag that the type depends on, and whether it is set.
    pub fn tags(&self) -> &[(Tag, bool)] {
        &self.tags
    }

    /// Whether a build of the game can have written it. Builds added their tags in one order, and
    /// only after the last gate that an untagged build had.
    pub fn is_written(&self) -> bool {
        let rank = |tag: &Tag| tags::ALL.iter().position(|known| known == tag);
        let ranks = |wanted: bool| {
            let tags = self
                .tags
                .iter()
                .filter(move |(_, is_set)| *is_set == wanted);
            tags.filter_map(|(tag, _)| rank(tag))
        };
        let Some(newest_set) = ranks(true).max() else {
            return true;
        };
        let untagged = Build::ALL.iter().rfind(|build| build.tags().is_empty());
        ranks(false).all(|unset| unset > newest_set)
            && (self.before.zip(untagged))
                .is_none_or(|(end, build)| end.version() > build.version())
    }

    /// The layout.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// A context in this era: its first version, or for the oldest era its last.
    pub fn context(&self) -> Context {
        let version = match (self.since, self.before) {
            (Some(since), _) => since.version(),
            (None, Some(before)) => before.version().previous(),
            (None, None) => Version::CURRENT,
        };
        let tags = self.tags.iter().filter(|(_, is_set)| *is_set);
        Context::new(version, tags.map(|(tag, _)| tag.name()))
    }
}

impl fmt::Display for Era {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = |threshold: Option<Threshold>, [inclusive, strict]: [&'static str; 2]| {
            threshold.map(|at| {
                (
                    if at.is_strict() { strict } else { inclusive },
                    at.gate().name(),
                )
            })
        };
        let bounds = [
            bound(self.since, ["since", "after"]),
            bound(self.before, ["before", "through"]),
        ];
        let tags = self
            .tags
            .iter()
            .map(|(tag, is_set)| (if *is_set { "with" } else { "without" }, tag.name()));
        let own_version = self
            .own_version()
            .map(|(field, range)| match range.into_inner() {
                (least, most) if least == most => format!("{field} {least}"),
                (i128::MIN, most) => format!("{field} up to {most}"),
                (least, i128::MAX) => format!("{field} from {least}"),
                (least, most) => format!("{field} {least} to {most}"),
            });
        let conditions: Vec<String> = bounds
            .into_iter()
            .flatten()
            .chain(tags)
            .map(|(word, name)| format!("{word} {name}"))
            .chain(own_version)
            .collect();
        f.pad(&if conditions.is_empty() {
            "always".to_owned()
        } else {
            conditions.join(", ")
        })
    }
}
