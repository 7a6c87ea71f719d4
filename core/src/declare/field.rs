//! One line of a declaration.

use std::ops::Range;

use crate::{Context, FieldType, Gate, Shape, Tag, Threshold};

/// A field on the wire, as [`component!`](crate::component) describes it.
#[derive(Debug, Clone)]
pub struct Field {
    pub(super) shape: Shape,
    pub(super) presence: Presence,
    /// The field's bytes when a version does not store it.
    pub(super) when_absent: Vec<u8>,
    /// The game's name and the place in the struct; a retired field has neither.
    pub(super) member: Option<(&'static str, Range<usize>)>,
}

impl Field {
    /// A field that is retired until it is given a [`member`](Self::member).
    pub fn new<T: FieldType>(presence: Presence, when_absent: Option<T>) -> Self {
        let when_absent = bytemuck::bytes_of(&when_absent.unwrap_or(T::BLANK)).to_vec();
        Self {
            shape: T::shape(),
            presence,
            when_absent,
            member: None,
        }
    }

    /// Keeps the field's value at `offset` in the struct.
    #[must_use]
    pub fn member(mut self, name: &'static str, offset: usize) -> Self {
        self.member = Some((name, offset..offset + self.size()));
        self
    }

    pub(super) fn size(&self) -> usize {
        self.when_absent.len()
    }
}

/// The conditions under which a field is stored; all must hold.
#[derive(Debug, Clone, Default)]
pub struct Presence {
    /// Each threshold, and whether the version must have reached it.
    pub(super) thresholds: Vec<(Threshold, bool)>,
    /// Each tag, and whether it must be set.
    pub(super) tags: Vec<(Tag, bool)>,
}

#[expect(
    clippy::return_self_not_must_use,
    reason = "only the macro calls these"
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

    pub(super) fn holds(&self, context: &Context) -> bool {
        let reached = |threshold: Threshold| context.version() >= threshold.version();
        self.thresholds
            .iter()
            .all(|&(threshold, is_reached)| reached(threshold) == is_reached)
            && self
                .tags
                .iter()
                .all(|&(tag, is_set)| context.has_tag(tag.name()) == is_set)
    }
}
