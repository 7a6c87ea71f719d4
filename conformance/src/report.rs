//! What a run found.

use std::collections::HashMap;
use std::time::Duration;

use savegate_core::{Codec, Context, Era, Version};

use crate::case::is_confirmed;
use crate::{Fault, Gap, Generated, Saves, StaleEntry};

/// The results of a [`Run`](crate::Run).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// One for each case of the vectors that was selected, in the files' order.
    pub cases: Vec<CaseResult>,
    /// One for each type that has any of those cases, in the order of their names.
    pub types: Vec<TypeResult>,
    /// What the generated cases showed, if there were any.
    pub generated: Option<Generated>,
    /// What the saves showed, if the implementation reads any.
    pub saves: Option<Saves>,
    /// What the vectors leave unpinned. A filtered run does not look.
    pub gaps: Vec<Gap>,
    /// The entries of the known failures that excuse nothing.
    pub stale: Vec<StaleEntry>,
}

/// What came of one case.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct CaseResult {
    /// `FILE/VECTOR/decode`, `encode` or `upgrade`.
    pub name: String,
    /// What the vector pins.
    pub about: String,
    /// The type's full name.
    pub type_name: String,
    /// The version that was decoded or encoded.
    pub version: Version,
    pub(crate) context: Context,
    /// The outcome.
    pub status: Status,
    /// What went wrong, unless the case passed or was skipped.
    pub fault: Option<Fault>,
    /// The reason given for a skip.
    pub skip_reason: Option<String>,
    /// How long it took.
    pub duration: Duration,
}

/// How much of one type the vectors tested.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TypeResult {
    /// The type's full name.
    pub type_name: String,
    /// How many of the type's eras the run took in.
    pub eras: usize,
    /// In how many of those it had a case that was not skipped.
    pub eras_tested: usize,
    /// The indexes of its cases in [`Report::cases`].
    pub cases: Vec<usize>,
}

impl TypeResult {
    pub(crate) fn of_each(
        codecs: &[&dyn Codec],
        cases: &[CaseResult],
        since: Version,
    ) -> Vec<Self> {
        let mut by_type: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, case) in cases.iter().enumerate() {
            by_type.entry(&case.type_name).or_default().push(index);
        }
        let result = |codec: &&dyn Codec| {
            let name = codec.type_name().full();
            let own = by_type.remove(name)?;
            let cases_in = |era: &Era, is_wanted: fn(Status) -> bool| {
                let mut own = own.iter().map(|index| &cases[*index]);
                own.any(|case| is_wanted(case.status) && era.includes(&case.context))
            };
            let mut eras = codec.history();
            eras.retain(|era| {
                let is_in_range = era.before().is_none_or(|end| end.version() > since);
                is_in_range && is_confirmed(&era.context()) || cases_in(era, |_| true)
            });
            let is_tested = |status| !matches!(status, Status::Skipped | Status::NotRun);
            Some(Self {
                type_name: name.to_owned(),
                eras: eras.len(),
                eras_tested: eras.iter().filter(|era| cases_in(era, is_tested)).count(),
                cases: own,
            })
        };
        codecs.iter().filter_map(result).collect()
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
}

impl Report {
    /// How many of the vectors' cases have this status.
    pub fn count(&self, status: Status) -> usize {
        self.cases
            .iter()
            .filter(|case| case.status == status)
            .count()
    }

    /// Whether any case passed, of the vectors, the saves or those generated.
    pub fn has_passes(&self) -> bool {
        self.count(Status::Passed) > 0
            || (self.saves.iter()).any(|it| it.count(Status::Passed) + it.generated_passed > 0)
            || self
                .generated
                .as_ref()
                .is_some_and(|generated| generated.passed > 0)
    }

    /// Whether the gate is open: something passed, and nothing failed, is unpinned or is stale.
    pub fn is_success(&self) -> bool {
        let findings = self
            .generated
            .iter()
            .flat_map(|generated| &generated.findings);
        self.has_passes()
            && !self.cases.iter().any(|case| case.status.is_failure())
            && self
                .generated
                .as_ref()
                .is_none_or(|generated| generated.not_run == 0)
            && findings.into_iter().all(|finding| finding.is_known)
            && !(self.saves.iter().flat_map(|it| &it.cases)).any(|it| it.status.is_failure())
            && self.gaps.is_empty()
            && self.stale.is_empty()
    }
}
