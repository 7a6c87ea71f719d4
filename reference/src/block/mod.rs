//! The systems. Each saves one block, which may hold strings and lists.

mod expression;
mod generate;
mod load;
mod read;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::Value as Json;

use crate::{Number, Scalar, Term};

/// Every system, in the order of their names.
pub static SYSTEMS: LazyLock<Vec<System>> = LazyLock::new(load::systems);

/// One system, with the steps of its parts inside its own.
#[derive(Debug)]
pub struct System {
    /// Its full name.
    pub name: &'static str,
    steps: Vec<Step>,
}

/// What a block holds.
#[derive(Debug, Default, PartialEq)]
pub struct Block {
    /// The fields that are stored, or have a default other than zero.
    pub fields: Fields,
    /// The entities that those refer to.
    pub entities: BTreeSet<i64>,
    /// Whether the game would not load it, though it is well formed.
    pub is_refused: bool,
    /// Whether some of its bytes belong to no field.
    pub has_retired: bool,
}

/// Why a block was not read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unread {
    /// The bytes are not exactly one record.
    Damaged,
    /// The layout is a later build's, and is not known.
    Unknown,
}

/// Values by name. A dotted name is a member of a plain struct.
pub type Fields = BTreeMap<&'static str, Item>;

/// One value.
#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    /// A scalar.
    Number(Number),
    /// A string's UTF-16 code units.
    Text(Vec<u16>),
    /// A vector or a list, as runs: each item with how often it comes. That keeps a whole map cheap.
    Runs(Vec<(Item, usize)>),
    /// A nested type.
    Part(Fields),
}

#[derive(Debug)]
struct Step {
    when: Vec<Term>,
    test: Option<&'static Json>,
    action: Action,
}

#[derive(Debug)]
enum Action {
    Wire {
        element: Element,
        /// With no name, the value is dropped. One that starts with `$` is no field.
        to: Option<&'static str>,
        list: Option<List>,
    },
    Set {
        name: &'static str,
        value: &'static Json,
        is_repair: bool,
    },
    Refuse,
    Unknown,
}

#[derive(Debug)]
enum Element {
    Scalars {
        wire: Scalar,
        lanes: usize,
        /// The type in memory.
        field: Scalar,
        is_bit_number: bool,
    },
    Text,
    Part(Vec<Step>),
}

/// Each of these is an expression.
#[derive(Debug)]
struct List {
    count: &'static Json,
    /// The stride of the filter that its bytes have passed through.
    filter: Option<&'static Json>,
    /// The stored length of those bytes.
    bytes: Option<&'static Json>,
}
