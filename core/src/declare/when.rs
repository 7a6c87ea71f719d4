//! The conditions in the brackets of a line of [`component!`](crate::component).

use std::ops::RangeInclusive;

use crate::description::{Condition, Presence};
use crate::version::{Gate, Tag};

/// When a field is stored. Each word of the macro is a method.
#[derive(Debug, Clone, Default)]
pub struct When {
    pub(super) presence: Presence,
    /// What it asks of the type's own version, if anything.
    pub(super) versions: Option<RangeInclusive<i128>>,
}

macro_rules! words {
    ($($word:ident: $condition:ident($subject:ty);)*) => {$(
        #[doc = concat!("Adds the condition `", stringify!($word), "`.")]
        #[must_use]
        pub fn $word(self, subject: $subject) -> Self {
            let presence = self.presence.and(&[Condition::$condition(subject)]);
            Self { presence, ..self }
        }
    )*};
}

impl When {
    words! {
        since: Since(Gate);
        before: Before(Gate);
        after: After(Gate);
        through: Through(Gate);
        with: With(Tag);
        without: Without(Tag);
    }

    /// Asks for at least this version of the type's own.
    #[must_use]
    pub fn since_version(self, version: i64) -> Self {
        self.within(version.into(), i128::MAX)
    }

    /// Asks for an earlier version of the type's own than this.
    #[must_use]
    pub fn before_version(self, version: i64) -> Self {
        self.within(i128::MIN, i128::from(version) - 1)
    }

    fn within(self, first: i128, last: i128) -> Self {
        let (start, end) = (self.versions).map_or((first, last), RangeInclusive::into_inner);
        let versions = Some(start.max(first)..=end.min(last));
        Self { versions, ..self }
    }
}
