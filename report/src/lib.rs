//! Shows a save of Cities: Skylines II to a player: one HTML page with a verdict and a map, which
//! needs no server and no network.
//!
//! ```
//! use savegate_core::Registry;
//! use savegate_report::{Page, Subject};
//!
//! # let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../samples/town.cok");
//! let page = Page::new(&Subject::open(path, &[]), None, &Registry::built_in());
//! assert!(page.faults().is_empty());
//! assert!(page.to_string().contains("Sample Town"));
//! ```
//!
//! Each part of the page is a module here, which works out all that its template shows. The
//! page's script only moves the map, switches its layers and copies the bug report.

mod bug_report;
mod changes;
mod coverage;
mod findings;
mod greyscale;
mod map;
mod needs;
mod owners;
mod page;
mod remedy;
mod subject;
pub mod text;
mod verdict;

pub use greyscale::Greyscale;
pub use page::Page;
pub use remedy::Remedy;
pub use subject::Subject;

/// The guide's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/report.md")]
struct Guide;
