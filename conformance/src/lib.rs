//! Conformance vectors for the save components of Cities: Skylines II, and their runner.
//!
//! A [`Run`] puts the cases of a [`Suite`] to an [`Implementation`]: a
//! [`Registry`](savegate_core::Registry) of codecs in this process, or a [`Testee`] in another.
//! Each case is a [`Request`], gets an [`Answer`], and becomes a [`CaseResult`] in the [`Report`].
//!
//! ```
//! use savegate_conformance::{Run, Status, Suite};
//! use savegate_core::Registry;
//!
//! let registry = Registry::built_in();
//! let suite = Suite::embedded(&registry)?;
//! let report = Run::new(&suite).strict(true).against(&mut &registry)?;
//! report.assert_success();
//! assert!(report.count(Status::Passed) > 10_000);
//! # Ok::<(), savegate_conformance::Error>(())
//! ```

mod builds;
mod case;
mod compare;
mod encoding;
mod error;
mod fault;
mod files;
mod implementation;
mod known;
mod labels;
mod layer;
mod names;
mod ordinary;
mod random;
mod report;
mod result;
mod run;
mod saves;
mod session;
mod suite;
mod testee;
mod untested;

pub use error::Error;
pub use fault::{Fault, FieldComparison};
pub use implementation::{Answer, Implementation, Operation, Request, SaveFile, TesteeFailure};
pub use known::{KnownFailures, StaleEntry};
pub use layer::Layer;
pub use random::{Finding, Generated, Site, VersionRange};
pub use report::{Report, TypeResult};
pub use result::{CaseResult, Origin, Status, Tally};
pub use run::Run;
pub use saves::Saves;
pub use suite::{Gap, Suite};
pub use testee::Testee;
pub use untested::Untested;

/// The guide's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/conformance.md")]
struct Guide;
