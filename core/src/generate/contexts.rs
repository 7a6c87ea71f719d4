//! Versions and format tags.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::{Build, Context, Era, Tag, Version, gates, tags};

/// On or beside any of the game's gates or builds, or anywhere at all.
impl Arbitrary<'_> for Version {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> Result<Self> {
        let anchor = match entropy.int_in_range(0..=7u8)? {
            0..=5 => entropy.choose(gates::ALL)?.version(),
            6 => entropy.choose(Build::ALL)?.version(),
            _ => Self::from_packed(entropy.arbitrary()?),
        };
        Ok(*entropy.choose(&[anchor, anchor.previous(), anchor.next()])?)
    }
}

/// The versions and tags from which contexts are drawn.
#[derive(Debug, Clone, Copy)]
pub struct Contexts {
    oldest: Version,
    newest: Version,
    tags: &'static [Tag],
}

impl Contexts {
    /// Any version, and any known tags.
    pub const ANY: Self = Self {
        oldest: Version::from_packed(i64::MIN),
        newest: Version::from_packed(i64::MAX),
        tags: tags::ALL,
    };

    /// The versions and tags up to [`Version::CURRENT`], the newest build whose layouts are known.
    pub fn confirmed() -> Self {
        Self {
            oldest: Version::ZERO,
            newest: Version::CURRENT,
            tags: tags_of_build(Version::CURRENT),
        }
    }

    /// Leaves out the versions before `version`.
    #[must_use]
    pub fn since(self, version: Version) -> Self {
        Self {
            oldest: version.clamp(self.oldest, self.newest),
            ..self
        }
    }

    /// A context in `era`, or with `None` any context.
    ///
    /// The ends of the era find a gate that is misplaced. Versions inside it, and tags that it does
    /// not name, find a test that is missing.
    pub fn in_era(&self, era: Option<&Era>, entropy: &mut Unstructured<'_>) -> Result<Context> {
        let version = self.version(era, entropy)?;
        let subset: Option<u64> = entropy.arbitrary()?;
        let of_build = tags_of_build(version);
        let fixed = era.map_or(&[][..], Era::tags);

        let is_set = |(index, tag): &(usize, &Tag)| {
            let is_drawn = match subset {
                Some(bits) => bits >> (index % 64) & 1 == 1,
                // Every build's tags are the first of the known ones.
                None => *index < of_build.len(),
            };
            let by_era = fixed.iter().find(|(other, _)| other == *tag);
            by_era.map_or(is_drawn, |(_, is_set)| *is_set)
        };
        let known = self.tags.iter().enumerate().filter(is_set);
        let unknown = fixed
            .iter()
            .filter(|(tag, is_set)| *is_set && !self.tags.contains(tag));
        let all = (known.map(|(_, tag)| tag)).chain(unknown.map(|(tag, _)| tag));
        Ok(Context::new(version, all.map(|tag| tag.name())))
    }

    fn version(&self, era: Option<&Era>, entropy: &mut Unstructured<'_>) -> Result<Version> {
        let (start, end) = (era.and_then(Era::since), era.and_then(Era::before));
        let first = start.map_or(self.oldest, |start| start.version().max(self.oldest));
        let last = end.map_or(self.newest, |end| end.version().previous().min(self.newest));
        let last = last.max(first);
        let version = match entropy.int_in_range(0..=7u8)? {
            0 => start.map_or(Version::CURRENT, |_| first),
            1 => first,
            2 => last,
            3 => first.next(),
            4 => Version::from_packed(entropy.int_in_range(first.packed()..=last.packed())?),
            _ => entropy.arbitrary()?,
        };
        Ok(version.clamp(first, last))
    }
}

fn tags_of_build(version: Version) -> &'static [Tag] {
    Build::at_or_before(version).map_or(&[], Build::tags)
}
