//! A type's layouts over time, found by running its reader.
//!
//! An *era* is a run of the game's versions, with a set of format tags, in which a type has one
//! layout. Within an era, a version that the type stores itself can select among *variants*.
//!
//! [`probe`] reads off a load what the reader tells apart, and two walks follow its leads. The
//! checker knows what today's writer writes, so [`older`] steps back from there, one change at a
//! time. The codec must place any save, so [`timeline`] and [`variants`] go through all of time.

mod older;
mod probe;
mod timeline;
mod variants;

pub(crate) use older::older_layouts;
pub(crate) use probe::{Boundary, Change};
pub(crate) use timeline::Timeline;
pub(crate) use variants::{Variant, variants_in};
