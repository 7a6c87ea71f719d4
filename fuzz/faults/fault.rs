//! One way to get the codec wrong.

use std::fmt;
use std::rc::Rc;

/// The faults that change no result, each with the reason after a tab.
const EQUIVALENT: &str = include_str!("equivalent.tsv");

pub(crate) struct Fault {
    pub(crate) kind: Kind,
    /// Where it is and what it changes. It has no line number, so that other edits leave it alone.
    pub(crate) name: String,
    pub(crate) switch: Switch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Gate,
    Tag,
    Default,
    Width,
    Order,
    Guard,
    Conversion,
    Repair,
    Engine,
    /// Any fault in the lines of a system, or of a part of one.
    System,
    /// In the engine's code for strings and lists.
    List,
}

/// How the copy is told to have the fault. `planted.rs` is the other end.
pub(crate) enum Switch {
    /// The number of a branch in its Rust.
    Branch(usize),
    /// A file of the catalogue, a range of its text, and what takes the place of that.
    Text(Rc<str>, std::ops::Range<usize>, String),
}

impl Kind {
    pub(crate) const ALL: [Self; 11] = [
        Self::Gate,
        Self::Tag,
        Self::Default,
        Self::Width,
        Self::Order,
        Self::Guard,
        Self::Conversion,
        Self::Repair,
        Self::Engine,
        Self::System,
        Self::List,
    ];

    /// The fuzz targets that may reach it.
    pub(crate) fn targets(self) -> &'static [&'static str] {
        match self {
            Self::Engine => &["round_trip", "systems"],
            Self::System | Self::List => &["systems"],
            _ => &["round_trip"],
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl Fault {
    /// A random number that depends on no other fault. It is never zero.
    pub(crate) fn rank(&self, seed: u32) -> u32 {
        let hash = crc32fast::hash(self.name.as_bytes());
        fastrand::Rng::with_seed(u64::from(seed) << 32 | u64::from(hash)).u32(1..)
    }

    pub(crate) fn is_labelled_equivalent(&self) -> bool {
        let mut labels = EQUIVALENT.lines().filter_map(|line| line.split_once('\t'));
        labels.any(|(name, _)| name == self.name)
    }

    pub(crate) fn environment(&self) -> Vec<(&'static str, String)> {
        match &self.switch {
            Switch::Branch(number) => vec![("SAVEGATE_FAULT", number.to_string())],
            Switch::Text(file, range, replacement) => {
                let mut faulty = file.to_string();
                faulty.replace_range(range.clone(), replacement);
                vec![
                    ("SAVEGATE_SOUND_FILE", file.to_string()),
                    ("SAVEGATE_FAULTY_FILE", faulty),
                ]
            }
        }
    }
}
