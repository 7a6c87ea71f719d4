//! Reads, verifies and writes the saves and maps of Cities: Skylines II.
//!
//! ```
//! use savegate_core::components::Hearse;
//! use savegate_save::Save;
//!
//! # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/current.cok");
//! let save = Save::open(path)?;
//! for item in save.components::<Hearse>() {
//!     let (entity, hearse) = item?;
//!     println!("{entity:?} carries {:?}", hearse.target_corpse);
//! }
//! # Ok::<(), savegate_save::Error>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | read a type known at compile time | [`Save::components`] |
//! | read a type chosen by name | [`Save::rows`] |
//! | read fields of any of the game's types in bulk | [`Save::batches`] |
//! | read the terrain, the water or another grid | [`Channel::all`] |
//! | see who owns the bytes | [`Save::inventory`] |
//! | name its assets, mods and entities | [`Save::prefabs`], [`Save::mods`], [`Save::names`] |
//! | get the bytes of a type that is not known | [`Save::raw_blocks`] |
//! | see what has changed between two saves | [`Save::diff`] |
//! | find every fault | [`Save::verify`] |
//! | pack a sound city again | [`Save::repair`] |
//! | make a save from records | [`Builder`] |
//! | copy a save with some records changed | [`Rewrite`] |
//!
//! This crate has met only synthetic saves, and the game has loaded none that it wrote. The
//! least certain part of the format is the byte [filter](savegate_core::filter).

mod column;
mod diff;
mod error;
mod findings;
#[cfg(feature = "generate")]
pub mod generate;
mod inventory;
mod limits;
mod package;
mod raw;
mod read;
mod recognise;
mod row;
mod save;
mod section;
mod select;
mod stream;
mod survey;
mod systems;
mod verify;
mod write;

pub use column::{Cell, Kind};
pub use diff::{Amount, Assets, Change, Diff, Turnover};
pub use error::{Error, ErrorKind};
pub use findings::by_cause;
pub use inventory::{Assembly, Inventory, Usage};
pub use package::{Contents, Ids, Metadata, PackageEntry};
pub use raw::RawBlock;
pub use read::Rows;
pub use recognise::{EXTENSIONS, has_extension, is_part_of_a_save};
pub use row::Row;
pub use save::Save;
pub use stream::{Archetype, Compression, Header, StoredType};
pub use systems::{Channel, Mod, Names, PrefabId, Prefabs};
pub use verify::{Reason, Report, Unchecked};
pub use write::{Builder, NewColumn, Rewrite};

/// The guide's examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/saves.md")]
struct Guide;
