//! A plain reader and writer of the game's components, a step at a time.
//!
//! It knows nothing of the codec. A record is a list of *lanes*, one for each scalar. The
//! systems, which hold strings and lists, have a reader of their own in [`block`].
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "these are the game's own casts and comparisons"
)]

pub mod block;
mod expression;
mod load;
mod number;
mod run;
mod view;

use std::sync::LazyLock;

pub use expression::Expression;
pub use number::{Number, Scalar};
pub use run::{Cut, Reading};
pub use view::View;

/// Every type, in the order of their names.
pub static TYPES: LazyLock<Vec<Type>> = LazyLock::new(load::types);

/// The type of this full name.
pub fn find(name: &str) -> Option<&'static Type> {
    let index = TYPES.binary_search_by(|it| it.name.as_str().cmp(name));
    Some(&TYPES[index.ok()?])
}

/// Each gate's name and packed version.
pub fn gates() -> impl Iterator<Item = (&'static str, i64)> {
    let rows = include_str!("../data/gates.tsv").lines();
    rows.filter_map(|row| {
        let (name, packed) = row.split_once('\t')?;
        Some((name, packed.parse().ok()?))
    })
}

/// One type, with the steps of its nested types in line.
#[derive(Debug, Clone)]
pub struct Type {
    /// Its full name.
    pub name: String,
    /// `component`, `buffer`, `shared`, `nested`, `retired` or `later`.
    pub kind: String,
    /// Each layout's size as the facts state it, oldest first, or `None` where it varies.
    pub sizes: Vec<Option<usize>>,
    /// The scalars of its fields, and its scratch values.
    pub lanes: Vec<Lane>,
    /// What its reader does.
    pub read: Vec<Step>,
    /// What its newest writer does, where that is not the mirror of the reader.
    pub write: Option<Vec<Step>>,
}

/// One scalar of a record.
#[derive(Debug, Clone)]
pub struct Lane {
    /// Its field's path, without the lane's index.
    pub path: String,
    /// Its type in memory.
    pub scalar: Scalar,
    /// Whether it is an enum, which shows as unsigned.
    pub is_enum: bool,
}

/// A run of lanes.
pub type Lanes = std::ops::Range<usize>;

/// Something that a reader or a writer does.
#[derive(Debug, Clone)]
pub struct Step {
    /// What must hold of the save.
    pub when: Vec<Term>,
    /// What must hold of the record so far.
    pub test: Option<Expression>,
    /// What is done.
    pub action: Action,
}

/// A condition on a save.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Term {
    /// Whether its version must be at least this, or must be less.
    Version(i64, bool),
    /// Whether it must have this format tag, or must not.
    Tag(String, bool),
}

/// What a step does.
#[derive(Debug, Clone)]
pub enum Action {
    /// Moves scalars between the wire and the record.
    Wire {
        /// The type of each.
        scalar: Scalar,
        /// How many there are.
        count: usize,
        /// The first of their lanes. With none they are dropped, and written as zeros.
        lane: Option<usize>,
        /// Whether the wire has the number of the lane's one bit.
        is_bit_number: bool,
    },
    /// Works out a value.
    Set {
        /// Where it goes.
        lanes: Lanes,
        /// The value.
        value: Expression,
        /// `default`, `convert`, `derived` or `repair`; empty in a writer.
        role: String,
    },
}

/// What selects a layout.
#[derive(Clone, Copy)]
pub struct Save<'a> {
    /// The packed version.
    pub version: i64,
    /// Whether it lists the format tag of this name.
    pub has_tag: &'a dyn Fn(&str) -> bool,
}

impl std::fmt::Debug for Save<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a save of version {}", self.version)
    }
}

impl Step {
    /// Whether it applies to this save.
    pub fn holds(&self, save: Save<'_>) -> bool {
        self.when.iter().all(|term| term.holds(save))
    }
}

impl Term {
    fn holds(&self, save: Save<'_>) -> bool {
        match self {
            Self::Version(least, wanted) => (save.version >= *least) == *wanted,
            Self::Tag(name, wanted) => (save.has_tag)(name) == *wanted,
        }
    }
}
