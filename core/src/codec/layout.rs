//! Where a type's fields lie, and when.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::{Context, Gate, Shape, Tag, Value, Version};

/// One field's place in a record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub(crate) field: Option<String>,
    pub(crate) shape: Shape,
    pub(crate) range: Range<usize>,
}

impl Slot {
    /// The field's name, or `(retired)`.
    pub fn name(&self) -> &str {
        self.field.as_deref().unwrap_or("(retired)")
    }

    /// Whether these bytes are read and dropped, and written as zeros.
    pub fn is_retired(&self) -> bool {
        self.field.is_none()
    }

    /// What the bytes hold.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The bytes' offsets in the record.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

/// The form of a type's records in one context. Cheap to clone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub(crate) slots: Arc<[Slot]>,
    pub(crate) absent: Arc<[(String, Value)]>,
}

impl Layout {
    /// A record's size in bytes.
    pub fn size(&self) -> usize {
        self.slots.last().map_or(0, |slot| slot.range.end)
    }

    /// What is stored, in wire order.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The fields that are not stored, each with the value that decoding gives it.
    pub fn absent(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.absent
            .iter()
            .map(|(name, value)| (name.as_str(), value))
    }
}

/// Where the outcome of a comparison with a gate changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Threshold {
    pub(crate) gate: Gate,
    /// Whether the comparison is `>` or `<=`, which puts the gate itself on the older side.
    pub(crate) is_strict: bool,
}

impl Threshold {
    /// The gate.
    pub const fn gate(self) -> Gate {
        self.gate
    }

    /// The first version on the newer side.
    pub const fn version(self) -> Version {
        if self.is_strict {
            self.gate.version().next()
        } else {
            self.gate.version()
        }
    }
}

/// A layout, and the versions and tags that select it. `Display` gives those in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Period {
    pub(crate) since: Option<Threshold>,
    pub(crate) before: Option<Threshold>,
    /// Each tag that the type depends on, and whether it is set.
    pub(crate) tags: Vec<(Tag, bool)>,
    pub(crate) layout: Layout,
}

impl Period {
    /// Where it starts, unless it is the oldest.
    pub fn since(&self) -> Option<Threshold> {
        self.since
    }

    /// Where it ends, unless it is the newest.
    pub fn before(&self) -> Option<Threshold> {
        self.before
    }

    /// The layout.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// A context in this period: its first version, or for the oldest period its last.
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

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = |threshold: Option<Threshold>, [inclusive, strict]: [&'static str; 2]| {
            threshold.map(|at| {
                (
                    if at.is_strict { strict } else { inclusive },
                    at.gate.name(),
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
        let conditions: Vec<String> = bounds
            .into_iter()
            .flatten()
            .chain(tags)
            .map(|(word, name)| format!("{word} {name}"))
            .collect();
        f.pad(&if conditions.is_empty() {
            "always".to_owned()
        } else {
            conditions.join(", ")
        })
    }
}
