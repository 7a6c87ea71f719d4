//! Runs the serializers of a Cities: Skylines II mod from its C# source, and finds their faults.
//!
//! ```
//! use savegate_csharp::{Project, Rule, check};
//!
//! let source = "
//!     struct Garden : IComponentData, ISerializable {
//!         public float m_Coverage;
//!         public void Serialize<W>(W writer) where W : IWriter => writer.Write(m_Coverage);
//!         public void Deserialize<R>(R reader) where R : IReader {
//!             reader.Read(out int coverage);
//!             m_Coverage = coverage;
//!         }
//!     }";
//! let report = check(&Project::from_sources([("Garden.cs", source)])?, &[])?;
//! assert_eq!(report.findings[0].rule, Rule::TypeMismatch);
//! # Ok::<(), savegate_csharp::Error>(())
//! ```
//!
//! The stages, each a module: `source` finds the files, `syntax` parses them, `model` resolves
//! names, `lower` turns methods into the typed form of `ir`, and `machine` runs that against the
//! modelled `library`. `run` saves and loads generated values, and `check` judges those runs.
//! `codec` runs the same methods on real bytes, and `pin` keeps what a release saves in a file.

mod check;
mod codec;
mod error;
mod ir;
mod library;
mod lower;
mod machine;
mod model;
mod number;
mod pin;
mod project;
mod release;
mod report;
mod run;
mod source;
mod subject;
mod syntax;

pub use check::check;
pub use codec::SourceCodec;
pub use error::{Error, ErrorKind};
pub use pin::{Overwrite, Pinned};
pub use project::Project;
pub use release::Release;
pub use report::{Accepted, Finding, Label, Location, Report, Rule, Severity, TypeReport, Verdict};

/// Runs one level of a recursion whose depth the input decides, on a new stack if need be.
#[inline]
fn with_stack<T>(recurse: impl FnOnce() -> T) -> T {
    const RED_ZONE: usize = 192 << 10;
    const GROWTH: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, GROWTH, recurse)
}
