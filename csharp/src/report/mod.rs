//! What [`check`](crate::check) found.

mod account;
pub mod comparison;
mod finding;
mod location;
mod rule;
mod unread;

pub use account::{Account, AccountKind, UnsavedComponent};
pub use finding::{Finding, Label, Severity};
pub use location::Location;
pub use rule::Rule;
pub use unread::Unread;

/// A verdict for every serializable type, and the faults that were found.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Report {
    /// The types, in the order of their files and lines.
    pub types: Vec<TypeReport>,
    /// The findings that stand, in the same order.
    pub findings: Vec<Finding>,
    /// The findings that the author has accepted. They leave a verdict `ok`.
    pub accepted: Vec<Accepted>,
    /// What could not be read. While there is any, the other lists may lack something.
    pub unread: Vec<Unread>,
    /// What concerns no one type.
    pub notes: Vec<String>,
    /// What becomes of each older release's data, in the order in which they were given.
    pub comparisons: Vec<comparison::Comparison>,
    /// The components that no save holds.
    pub unsaved_components: Vec<UnsavedComponent>,
}

impl Report {
    /// Adds a finding, unless another release has shown the same fault.
    pub(crate) fn add(&mut self, mut finding: Finding) {
        let is_same = |known: &&mut Finding| {
            // A type that is gone has its place in each release's own file.
            let is_same_place = finding.rule == Rule::TypeNotFound
                || finding.primary.location.to_string() == known.primary.location.to_string();
            (finding.rule, finding.severity, &finding.field)
                == (known.rule, known.severity, &known.field)
                && is_same_place
                && known.release.is_some()
                && finding.release.is_some()
        };
        let mut of_the_type = self
            .findings
            .iter_mut()
            .rev()
            .take_while(|known| known.type_name == finding.type_name);
        let Some(known) = of_the_type.find(is_same) else {
            return self.findings.push(finding);
        };
        // A release that has its source shows more than a pin does.
        if finding.related.len() > known.related.len() {
            finding.other_releases = std::mem::take(&mut known.other_releases);
            std::mem::swap(known, &mut finding);
        }
        known.other_releases.extend(finding.release);
    }

    /// How many types got this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.types.iter().filter(|ty| ty.verdict == verdict).count()
    }

    /// Whether a finding of this severity stands.
    pub fn has(&self, severity: Severity) -> bool {
        self.findings.iter().any(|found| found.severity == severity)
    }
}

/// The outcome for one type.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TypeReport {
    /// The full C# name, such as `Mod.Outer.Inner`.
    pub name: String,
    /// The name in its declaration.
    pub location: Location,
    /// The outcome.
    pub verdict: Verdict,
    /// Why the type is not checked, and the code that could not be followed.
    pub reason: Option<Label>,
    /// The author's reason for accepting that it is not checked.
    pub accepted: Option<String>,
    /// What became of each member, the saved ones first and in the writer's order.
    pub members: Vec<Account>,
}

/// Whether a type survives a save and a load.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Every run was carried out, and none showed an error. There may be warnings.
    Ok,
    /// A run showed an error.
    Faulty,
    /// No run showed an error, but one could not be carried out.
    NotChecked,
}

impl Verdict {
    /// `ok`, `faulty` or `not-checked`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Faulty => "faulty",
            Self::NotChecked => "not-checked",
        }
    }
}

/// A deliberate break, listed in `.savegate/accepted.toml`.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Accepted {
    /// What would have been reported.
    pub finding: Finding,
    /// The author's reason.
    pub reason: String,
}
