//! When a step applies.

use crate::version::{Context, Gate, Tag, Threshold};

/// One thing that a reader asks about the save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Condition {
    /// `version >= gate`
    Since(Gate),
    /// `version < gate`
    Before(Gate),
    /// `version > gate`
    After(Gate),
    /// `version <= gate`
    Through(Gate),
    /// `format.Has(tag)`
    With(Tag),
    /// `!format.Has(tag)`
    Without(Tag),
    /// Only the game's reader does this.
    AsLoaded,
    /// Only the game's writer does this, and so does reading as stored.
    AsStored,
}

impl Condition {
    /// Whether it holds for a save of this context.
    pub fn holds(self, context: &Context) -> bool {
        match self {
            Self::Since(gate) => context.version() >= gate.version(),
            Self::Before(gate) => context.version() < gate.version(),
            Self::After(gate) => context.version() > gate.version(),
            Self::Through(gate) => context.version() <= gate.version(),
            Self::With(tag) => context.has_tag(tag.name()),
            Self::Without(tag) => !context.has_tag(tag.name()),
            Self::AsLoaded => !context.is_as_stored(),
            Self::AsStored => context.is_as_stored(),
        }
    }

    pub(crate) fn threshold(self) -> Option<Threshold> {
        match self {
            Self::Since(gate) | Self::Before(gate) => Some(Threshold::at(gate)),
            Self::After(gate) | Self::Through(gate) => Some(Threshold::after(gate)),
            _ => None,
        }
    }

    pub(crate) fn tag(self) -> Option<Tag> {
        match self {
            Self::With(tag) | Self::Without(tag) => Some(tag),
            _ => None,
        }
    }
}

/// The conditions under which a step applies. All must hold.
#[derive(Debug, Clone, Default)]
pub(crate) struct Presence(pub(crate) Vec<Condition>);

impl Presence {
    pub(crate) fn and(mut self, conditions: &[Condition]) -> Self {
        self.0.extend(conditions);
        self
    }

    pub(crate) fn holds(&self, context: &Context) -> bool {
        self.0.iter().all(|condition| condition.holds(context))
    }
}
