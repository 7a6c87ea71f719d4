//! Whole saves: a corpus and generated ones, for a reader of the container around the records.
//!
//! A [`blueprint`] says what a save holds. The [`writer`] makes its bytes, and [`answers`] what a
//! reader must find in them.

mod answers;
mod blame;
mod blueprint;
mod corpus;
mod damage;
mod description;
mod draw;
mod search;
mod shrink;
mod stored;
mod systems;
mod writer;

use std::collections::BTreeSet;
use std::sync::LazyLock;

pub(crate) use blame::run;
pub(crate) use description::DescribedSave;
pub(crate) use search::run as run_generated;

use crate::error::Error;
use crate::result::Tally;

/// The sound saves, and then the damaged ones.
pub(crate) static CORPUS: LazyLock<Result<Vec<DescribedSave>, Error>> =
    LazyLock::new(|| Ok([corpus::saves()?, damage::saves()?].concat()));

/// What the saves showed, beside the results of their cases.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Saves {
    /// What came of each generated save. One passes if all that was not skipped was right.
    pub generated: Tally,
    /// The keys of the tables that answers left out, and that so were not tested.
    pub left_out: BTreeSet<String>,
}
