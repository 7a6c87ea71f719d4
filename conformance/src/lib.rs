//! Conformance vectors for the save components of Cities: Skylines II, and their runner.
//!
//! A [`Run`] puts the cases of a [`Suite`] to an [`Implementation`]: a
//! [`Registry`](savegate_core::Registry) of codecs in this process, or a [`Testee`] in another.
//!
//! ```
//! use savegate_conformance::{Run, Status, Suite};
//! use savegate_core::Registry;
//!
//! let registry = Registry::built_in();
//! let suite = Suite::embedded(&registry)?;
//! let report = Run::new(&suite).strict(true).against(&mut &registry)?;
//! assert!(report.is_success());
//! assert!(report.count(Status::Passed) > 10_000);
//! # Ok::<(), savegate_conformance::Error>(())
//! ```

mod case;
mod encoding;
mod error;
mod fault;
mod files;
mod implementation;
mod known;
mod names;
mod offers;
mod random;
mod report;
mod run;
mod saves;
mod suite;
mod testee;

pub use error::Error;
pub use fault::{Fault, Row};
pub use implementation::{Answer, Implementation, Operation, Request, TesteeFailure};
pub use known::{KnownFailures, StaleEntry};
pub use random::{Finding, Generated, Site, VersionRange};
pub use report::{CaseResult, Report, Status, TypeResult};
pub use run::Run;
pub use saves::{Layer, SaveAnswer, SaveRequest, SaveResult, Saves};
pub use suite::{Gap, Suite};
pub use testee::Testee;

/// The first release's name for [`TesteeFailure`].
pub type Mishap = TesteeFailure;
/// The first release's name for [`VersionRange`].
pub type Span = VersionRange;
