//! When a step of a declaration applies.

use crate::{Context, Gate, Tag, Threshold};

/// The conditions under which a field is stored; all must hold.
#[derive(Debug, Clone, Default)]
pub struct Presence {
    /// Each threshold, and whether the version must have reached it.
    pub(super) thresholds: Vec<(Threshold, bool)>,
    /// Each tag, and whether it must be set.
    pub(crate) tags: Vec<(Tag, bool)>,
    /// Whether records must be read as stored, or must not be.
    pub(crate) is_as_stored: Option<bool>,
}

#[expect(
    clippy::return_self_not_must_use,
    reason = "only declarations call these"
)]
impl Presence {
    /// `version >= gate`
    pub fn since(self, gate: Gate) -> Self {
        self.compared(Threshold::at(gate), true)
    }

    /// `version < gate`
    pub fn before(self, gate: Gate) -> Self {
        self.compared(Threshold::at(gate), false)
    }

    /// `version > gate`
    pub fn after(self, gate: Gate) -> Self {
        self.compared(Threshold::after(gate), true)
    }

    /// `version <= gate`
    pub fn through(self, gate: Gate) -> Self {
        self.compared(Threshold::after(gate), false)
    }

    /// `format.Has(tag)`
    pub fn with(mut self, tag: Tag) -> Self {
        self.tags.push((tag, true));
        self
    }

    /// `!format.Has(tag)`
    pub fn without(mut self, tag: Tag) -> Self {
        self.tags.push((tag, false));
        self
    }

    fn compared(mut self, threshold: Threshold, is_reached: bool) -> Self {
        self.thresholds.push((threshold, is_reached));
        self
    }

    /// The conditions of both.
    pub(crate) fn and(mut self, other: &Self) -> Self {
        self.thresholds.extend(&other.thresholds);
        self.tags.extend(&other.tags);
        self.is_as_stored = self.is_as_stored.or(other.is_as_stored);
        self
    }

    pub(super) fn holds(&self, context: &Context) -> bool {
        let reached = |threshold: Threshold| context.version() >= threshold.version();
        self.thresholds
            .iter()
            .all(|&(threshold, is_reached)| reached(threshold) == is_reached)
            && self
                .tags
                .iter()
                .all(|&(tag, is_set)| context.has_tag(tag.name()) == is_set)
            && (self.is_as_stored).is_none_or(|wanted| wanted == context.is_as_stored())
    }
}
