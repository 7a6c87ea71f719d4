//! A codec for the version-gated save components of Cities: Skylines II.
//!
//! The game stores a component as bare bytes. Which fields those bytes hold depends on the
//! save's [`Context`]: its [`Version`] and its format tags.
//!
//! ```
//! use savegate_core::components::UnderConstruction;
//! use savegate_core::{Component, Context, Entity, gates};
//!
//! let old = Context::at(gates::constructionSpeed.version().previous());
//! let sites = UnderConstruction::decode(&[7, 0, 0, 0, 100], &old)?;
//! assert_eq!(sites[0].new_prefab, Entity::new(7));
//! assert_eq!(sites[0].speed, 50, "not stored yet, so the game's default");
//!
//! let upgraded = UnderConstruction::encode(&sites, &Context::current())?;
//! assert_eq!(upgraded, [7, 0, 0, 0, 100, 50]);
//! # Ok::<(), savegate_core::Error>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | decode a type known at compile time | [`Component`], [`components`] |
//! | declare a type of your own | [`component!`], [`flags!`], [`enumeration!`] |
//! | decode a type chosen by name | [`Registry`], [`Codec`], [`Record`], [`json`] |
//! | read fields of any type in bulk | [`Batch`], [`catalogue`] |
//! | read and write the game's primitives | [`wire`] |
//! | fuzz a codec (feature `arbitrary`) | `generate`, `properties` |

// Fields are copied between the wire and memory as they are.
#[cfg(target_endian = "big")]
compile_error!("savegate supports little-endian targets only");

// Lets the macros name this crate in the same way inside and outside it.
extern crate self as savegate_core;

mod bulk;
pub mod catalogue;
mod codec;
#[cfg(feature = "components")]
pub mod components;
mod declare;
mod description;
mod engine;
mod error;
pub mod filter;
#[cfg(feature = "arbitrary")]
pub mod generate;
pub mod json;
#[cfg(feature = "arbitrary")]
pub mod properties;
mod registry;
mod suggest;
mod value;
mod version;
pub mod wire;

pub use codec::{
    Codec, Era, Found, FromSource, Layout, Loss, RecordCodec, Records, Slot, TypeName,
};
pub use engine::{Batch, Component, Declaration};
pub use error::{Error, ErrorKind, SourceLine};
pub use registry::Registry;
pub use value::{EnumShape, FieldType, Grid, Integer, Member, Record, Schema, Shape, Value};
pub use version::{Build, Context, Gate, Stamp, Tag, Threshold, Version, gates, tags};
pub use wire::Entity;

/// What the macros expand to, and what this workspace tests. Not part of the public interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::bulk::{Shuffle, Source, force_level, level, levels};
    #[cfg(feature = "serde")]
    pub use crate::declare::serde::support as serde;
    pub use crate::declare::{Content, Field, Part, When};
    #[cfg(feature = "arbitrary")]
    pub use arbitrary;
    pub use {bitflags, bytemuck};
}

/// The guide's examples run as tests.
#[cfg(doctest)]
#[doc = include_str!("../../docs/components.md")]
struct Guide;
