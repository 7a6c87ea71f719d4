//! The versions at which a fault shows.

use std::fmt;

use savegate_core::{Codec, Context, Era, Version, gates};

use crate::error::Error;

/// A run of versions. `Display` gives it in words, by the gates at its ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct VersionRange {
    /// The oldest version in it.
    pub first: Version,
    /// The newest version in it.
    pub last: Version,
}

impl VersionRange {
    pub(super) fn only(version: Version) -> Self {
        Self {
            first: version,
            last: version,
        }
    }

    pub(super) fn contains(self, version: Version) -> bool {
        (self.first..=self.last).contains(&version)
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

impl fmt::Display for VersionRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gate_at = |version| gates::ALL.iter().find(|gate| gate.version() == version);
        let bound = |[on, beside]: [&str; 2], version: Version, outside: Version| match (
            gate_at(outside),
            gate_at(version),
        ) {
            (Some(gate), _) if self.first != self.last => format!("{beside} {}", gate.name()),
            (_, Some(gate)) => format!("{on} {}", gate.name()),
            _ => format!("{on} {version}"),
        };
        let start = bound(["since", "after"], self.first, self.first.previous());
        let end = bound(["through", "before"], self.last, self.last.next());
        match (self.first > Version::ZERO, self.last < Version::CURRENT) {
            _ if self.first == self.last => {
                write!(f, "{}", bound(["at", "at"], self.first, self.first))
            }
            (false, false) => f.write_str("at every version"),
            (true, false) => f.write_str(&start),
            (false, true) => f.write_str(&end),
            (true, true) => write!(f, "{start}, {end}"),
        }
    }
}

/// Tries both sides of each of the type's gates, and bisects wherever two neighbours disagree.
pub(super) fn find(
    codec: &dyn Codec,
    failing: &Context,
    since: Version,
    mut fails: impl FnMut(&Context) -> Result<bool, Error>,
) -> Result<Vec<VersionRange>, Error> {
    let (known_to_fail, history) = (failing.version(), codec.history());
    // Each version has its build's tags, unless the fault may lie in the type's use of them.
    let has_tags = history.iter().any(|era| !era.tags().is_empty());
    let context = |version| {
        if has_tags {
            failing.clone().with_version(version)
        } else {
            Context::at(version)
        }
    };
    let mut fails = |version| Ok::<_, Error>(version == known_to_fail || fails(&context(version))?);
    let oldest = since.clamp(Version::ZERO, known_to_fail);
    let mut versions: Vec<Version> = (history.iter())
        .filter_map(Era::since)
        .flat_map(|gate| [gate.version().previous(), gate.version()])
        .chain([oldest, known_to_fail, Version::CURRENT])
        .filter(|version| *version >= oldest)
        .collect();
    versions.sort();
    versions.dedup();

    let mut ranges = Vec::new();
    // The start of the range that is open.
    let mut first = fails(versions[0])?.then_some(versions[0]);
    for &[mut below, mut above] in versions.array_windows() {
        if fails(above)? == first.is_some() {
            continue;
        }
        while below.next() < above {
            let middle = Version::from_packed(below.packed().midpoint(above.packed()));
            if fails(middle)? == first.is_some() {
                below = middle;
            } else {
                above = middle;
            }
        }
        match first.take() {
            Some(first) => ranges.push(VersionRange { first, last: below }),
            None => first = Some(above),
        }
    }
    ranges.extend(first.map(|first| VersionRange {
        first,
        last: Version::CURRENT,
    }));
    Ok(ranges)
}
