//! What came of one case, and counts of such results.

use std::fmt;
use std::time::Duration;

use crate::case::Verdict;
use crate::fault::Fault;
use crate::files::NewFile;
use crate::implementation::Request;

/// What came of a case of the suite, or the least example of what generated cases found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CaseResult {
    /// Its name for a filter and for the known failures. [`Origin`] gives the forms.
    pub name: String,
    /// What is particular about it.
    pub about: String,
    /// Where the case came from.
    pub origin: Origin,
    /// What was asked.
    pub request: Request,
    /// The outcome.
    pub status: Status,
    /// What went wrong, unless the case passed or was skipped.
    pub fault: Option<Fault>,
    /// The reason given for a skip.
    pub skip_reason: Option<String>,
    /// How long it took.
    pub duration: Duration,
    /// For a generated case, the files that keep it as part of a suite.
    pub(crate) files: Vec<NewFile>,
}

impl CaseResult {
    /// Whether its input is invalid, so that the right answer is a refusal.
    pub fn is_of_invalid_input(&self) -> bool {
        self.request.is_invalid
    }

    /// The result that stands for a finding.
    pub(crate) fn found(
        name: String,
        about: String,
        origin: Origin,
        request: Request,
        fault: Fault,
        files: Vec<NewFile>,
    ) -> Self {
        Self {
            name,
            about,
            origin,
            request,
            status: Status::Failed,
            fault: Some(fault),
            skip_reason: None,
            duration: Duration::ZERO,
            files,
        }
    }
}

/// Where a case came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Origin {
    /// A vector. The case is named `FILE/VECTOR/decode`, `encode` or `upgrade`.
    Vector,
    /// A save of the suite. The case is named `save/SAVE/tables` or `save/SAVE/TYPE`.
    Save,
    /// Generated records. The case is named `TYPE/random/CAUSE`.
    GeneratedRecords {
        /// The index of its cause in [`Generated::findings`](crate::Generated::findings).
        finding: usize,
    },
    /// A generated save. The case is named `save/random/LAYER`.
    GeneratedSave,
}

impl Origin {
    /// Whether the case was generated, and so is in no suite.
    pub fn is_generated(self) -> bool {
        !matches!(self, Self::Vector | Self::Save)
    }
}

/// The outcome of a case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The answer was right.
    Passed,
    /// It was wrong, or there was none.
    Failed,
    /// It failed, as the known failures say that it does.
    Known,
    /// It failed, but is only recommended and the run is not strict.
    Advisory,
    /// The implementation does not offer it.
    Skipped,
    /// The run had given up on the testee, or on this kind of case. That fails the run.
    NotRun,
}

impl Status {
    /// Every status.
    pub const ALL: &[Self] = &[
        Self::Passed,
        Self::Failed,
        Self::Known,
        Self::Advisory,
        Self::Skipped,
        Self::NotRun,
    ];

    /// The name in reports, such as `passed` or `not-run`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Known => "known",
            Self::Advisory => "advisory",
            Self::Skipped => "skipped",
            Self::NotRun => "not-run",
        }
    }

    /// Whether it fails the run.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::NotRun)
    }

    /// Whether the implementation was tested by the case, with whatever outcome.
    pub(crate) fn is_tested(self) -> bool {
        !matches!(self, Self::Skipped | Self::NotRun)
    }

    pub(crate) fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Passed { .. } => Self::Passed,
            Verdict::Skipped(_) => Self::Skipped,
            Verdict::Failed(fault) if fault.is_not_run() => Self::NotRun,
            Verdict::Failed(_) => Self::Failed,
        }
    }
}

/// How many cases have each status. `Display` gives "3 passed, 0 failed, 1 skipped".
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally([usize; Status::ALL.len()]);

impl Tally {
    /// How many have this status.
    pub fn count(&self, status: Status) -> usize {
        self.0[status as usize]
    }

    /// How many there are in all.
    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }

    /// How many were neither skipped nor given up on.
    pub fn tested(&self) -> usize {
        self.total() - self.count(Status::Skipped) - self.count(Status::NotRun)
    }

    pub(crate) fn add(&mut self, status: Status) {
        self.add_many(status, 1);
    }

    pub(crate) fn add_many(&mut self, status: Status, count: usize) {
        self.0[status as usize] += count;
    }
}

impl FromIterator<Status> for Tally {
    fn from_iter<I: IntoIterator<Item = Status>>(statuses: I) -> Self {
        let mut tally = Self::default();
        for status in statuses {
            tally.add(status);
        }
        tally
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} passed", self.count(Status::Passed))?;
        for &status in &Status::ALL[1..] {
            let count = self.count(status);
            if count > 0 || status == Status::Failed {
                write!(f, ", {count} {}", status.name().replace('-', " "))?;
            }
        }
        Ok(())
    }
}
