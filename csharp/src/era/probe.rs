//! What one load shows of the things that a reader tells apart.

use savegate_core::{Build, Version};
use savegate_interpreter::{Origin, Prim};

use crate::run::Load;

/// Later than every gate, known or not.
pub(super) const NEWEST: Version = Version::from_packed(i64::MAX);

/// A point in time at which an era may start. The game only ever adds gates and tags, so these lie
/// on one line.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Boundary {
    pub version: Version,
    pub change: Change,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    Start,
    /// The version reaches a gate, or has just passed it.
    Gate {
        is_strict: bool,
    },
    /// A tag is added, after this many others.
    Tag(usize, String),
}

impl Boundary {
    /// Those of the tags that a load asked about, and of the gates that it compared with.
    pub(super) fn seen_in(load: &Load) -> impl Iterator<Item = Self> {
        let gates = (load.trace.comparisons.iter())
            .filter(|comparison| comparison.origin == Origin::GAME)
            .filter_map(|comparison| comparison.constant.bits())
            .map(|bits| Version::from_packed(bits.cast_signed()));
        let around = gates.filter(|gate| *gate > Version::ZERO).flat_map(|gate| {
            [(gate.next(), true), (gate, false)].map(|(version, is_strict)| Self {
                version,
                change: Change::Gate { is_strict },
            })
        });
        let tags = load.trace.tags.iter().map(|name| Self::of_tag(name));
        tags.chain(around)
    }

    /// A tag that no known build has comes last of all.
    fn of_tag(name: &str) -> Self {
        let first = Build::ALL.iter().find_map(|build| {
            let place = build.tags().iter().position(|tag| tag.name() == name)?;
            Some((build.version(), place))
        });
        let (version, place) = first.unwrap_or((NEWEST, usize::MAX));
        Self {
            version,
            change: Change::Tag(place, name.to_owned()),
        }
    }
}

/// A whole number that was read and then compared with a constant, as a version is.
pub(super) struct ComparedRead {
    /// Its place in [`Load::reads`].
    pub index: usize,
    pub prim: Prim,
    pub constant: i128,
}

impl ComparedRead {
    pub(super) fn seen_in(load: &Load) -> impl Iterator<Item = Self> {
        load.trace.comparisons.iter().filter_map(|comparison| {
            let (index, bits) = comparison
                .origin
                .copy_of()
                .zip(comparison.constant.bits())?;
            let wire = load.reads.get(index)?.wire?;
            wire.is_integer().then(|| Self {
                index,
                prim: wire.prim(),
                constant: comparison.prim.unwrap_or(wire.prim()).int(bits),
            })
        })
    }

    /// Whatever the comparison, these take it both ways.
    pub(super) fn neighbours(&self) -> impl Iterator<Item = i128> + use<> {
        self.constant - 1..=self.constant + 1
    }
}
