//! The released builds whose stamps are known.

use super::{Stamp, Tag, Version, tags};

/// A released build of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Build {
    stamp: Stamp,
    tag_count: usize,
}

impl Build {
    /// Every known build, oldest first.
    pub const ALL: &[Self] = &[
        Self::new(292930793023695391, 42628223, 0),     // 1.1.11f1
        Self::new(297293655168337143, 53050061, 0),     // 1.2.3f1
        Self::new(301797254804627269, 76449216, 12),    // 1.3.3f1
        Self::new(301832439184635845, 0x0537_8e75, 12), // 1.3.5f1
        Self::new(Version::CURRENT.packed(), 90607908, 33),
        Self::new(315255277153176524, 0x01a3_d6c6, 38), // 1.6.0f1
        Self::new(315290461530777395, 0x02ff_21d1, 38), // 1.6.2f1
        Self::new(315308053720354215, 0x0428_3599, 38), // 1.6.3f1, by one source
        Self::new(315325645906790854, 0x0449_158a, 38), // 1.6.4f1
    ];

    const fn new(packed: i64, extra: i32, tag_count: usize) -> Self {
        let stamp = Stamp::new(Version::from_packed(packed), extra);
        Self { stamp, tag_count }
    }

    /// The newest known build that is not later than `version`.
    pub fn at_or_before(version: Version) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .rfind(|build| build.version() <= version)
    }

    /// The stamp that this build puts on its saves.
    pub const fn stamp(self) -> Stamp {
        self.stamp
    }

    /// The version in that stamp.
    pub const fn version(self) -> Version {
        self.stamp.version()
    }

    /// The format tags that this build is known to write. Build 1.3.5f1 may write more, and those
    /// from 1.6.0f1 do.
    pub fn tags(self) -> &'static [Tag] {
        &tags::ALL[..self.tag_count]
    }
}
