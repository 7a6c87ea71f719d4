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
//! `project` finds the files, which `savegate-interpreter` compiles. `subject` picks the types that
//! are saved, `run` saves and loads them, `era` finds the layouts that a reader tells apart, and
//! `check` judges the runs. `pin` keeps what a release saves in a file, and `codec` runs the same
//! methods on real bytes.

mod check;
mod codec;
mod era;
mod error;
mod pin;
mod project;
mod release;
mod report;
mod run;
mod subject;

pub use check::{check, check_rollback};
pub use codec::SourceCodec;
pub use error::{Error, ErrorKind};
pub use pin::{Overwrite, Pinned};
pub use project::{OpenOptions, Project};
pub use release::Release;
pub use report::{
    Accepted, Account, AccountKind, Finding, Label, Location, Report, Rule, Severity, TypeReport,
    Unread, UnsavedComponent, Verdict, comparison,
};
