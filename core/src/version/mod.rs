//! The game's versions, and the gates and format tags that layouts depend on.
//!
//! A version is one signed 64-bit number, so its label outranks its date:
//!
//! | Bits | 63..58 | 57..52 | 51..44 | 43..40 | 39..32 | 31..16 | 15..0 |
//! | --- | --- | --- | --- | --- | --- | --- | --- |
//! | | major | minor | build | release type | increment | day | time |

mod build;
mod context;
pub mod gates;
mod stamp;
pub mod tags;
mod text;
mod threshold;

pub use build::Build;
pub use context::Context;
pub use stamp::Stamp;
pub use threshold::Threshold;

/// A version of the game, ordered by its packed value.
///
/// It parses from `current`, a gate's name, `before:GATE`, a build label, the game's full text
/// form, or the packed value in decimal.
///
/// ```
/// use savegate_core::{Version, gates};
///
/// let version: Version = "1.2.3f1".parse()?;
/// assert_eq!(version.to_string(), "1.2.3f1 [5705.17655]");
/// assert!(version >= gates::constructionSpeed.version());
/// # Ok::<(), savegate_core::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(i64);

impl Version {
    /// The version of a stamp too old to hold one. It precedes every gate.
    pub const ZERO: Self = Self(0);

    /// 1.4.2f1, the newest build whose layouts are known.
    pub const CURRENT: Self = Self(306283262256119997);

    /// The version with this packed value.
    pub const fn from_packed(packed: i64) -> Self {
        Self(packed)
    }

    /// The number that the game stores and compares.
    pub const fn packed(self) -> i64 {
        self.0
    }

    /// Whether it is of a later build than [`CURRENT`](Self::CURRENT), so that its layouts may
    /// differ from the known ones. Labels are compared, since each store stamps a build at its own time.
    pub const fn is_later_build(self) -> bool {
        const DATE_BITS: u32 = 32;
        self.0 >> DATE_BITS > Self::CURRENT.0 >> DATE_BITS
    }

    /// The version just below this one, if there is one, else this one.
    #[must_use]
    pub const fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The version just above this one, if there is one, else this one.
    #[must_use]
    pub const fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// A named version at which some layout changed. The game's are in [`gates`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Gate {
    name: &'static str,
    version: Version,
}

impl Gate {
    /// A gate that [`gates`] lacks, such as one from a later build.
    pub const fn new(name: &'static str, version: Version) -> Self {
        Self { name, version }
    }

    /// The game's gate of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        gates::ALL
            .iter()
            .copied()
            .chain([gates::garbageFeeReset])
            .find(|gate| gate.name.eq_ignore_ascii_case(name))
    }

    /// The name, as the game spells it.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The first version that passes `version >= gate`.
    pub const fn version(self) -> Version {
        self.version
    }
}

/// A named switch in a save's header; later builds add these in place of gates. The game's are
/// in [`tags`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tag(&'static str);

impl Tag {
    /// A tag that [`tags`] lacks, such as one from a later build.
    pub const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// The game's tag of exactly this name.
    pub fn named(name: &str) -> Option<Self> {
        tags::ALL.iter().copied().find(|tag| tag.0 == name)
    }

    /// The name, as a save stores it.
    pub const fn name(self) -> &'static str {
        self.0
    }
}
