//! What a run found.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use savegate_core::{Codec, Era, Version};

use crate::error::Error;
use crate::known::StaleEntry;
use crate::random::Generated;
use crate::result::{CaseResult, Origin, Status, Tally};
use crate::saves::Saves;
use crate::suite::Gap;
use crate::untested::Untested;
use crate::{builds, files};

/// The results of a [`Run`](crate::Run).
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    /// One for each selected case of the suite, and one for each failure that generated cases found.
    pub cases: Vec<CaseResult>,
    /// One for each type of the run, in the order of their names.
    pub types: Vec<TypeResult>,
    /// More about the generated records, if there were any.
    pub generated: Option<Generated>,
    /// More about the saves, if the implementation reads any.
    pub saves: Option<Saves>,
    /// What came of the requests, generated or not, whose right answer is a refusal.
    pub invalid_inputs: Tally,
    /// What the run should have tested, and did not.
    pub untested: Vec<Untested>,
    /// What the vectors leave unpinned. A filtered run does not look.
    pub gaps: Vec<Gap>,
    /// The entries of the known failures that excuse nothing.
    pub stale: Vec<StaleEntry>,
}

impl Report {
    /// How many cases have this status.
    pub fn count(&self, status: Status) -> usize {
        let tally: Tally = self.cases.iter().map(|case| case.status).collect();
        tally.count(status)
    }

    /// The cases of one origin.
    pub fn cases_of(&self, origin: Origin) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().filter(move |case| case.origin == origin)
    }

    /// What came of the cases of one origin.
    pub fn tally(&self, origin: Origin) -> Tally {
        self.cases_of(origin).map(|case| case.status).collect()
    }

    /// Whether the known failures name every site of one of [`Generated::findings`].
    pub fn is_known(&self, finding: usize) -> bool {
        let mut sites = self.cases_of(Origin::GeneratedRecords { finding });
        sites.all(|site| site.status == Status::Known)
    }

    /// Whatever fails the run apart from a failed case, each in a sentence.
    pub fn objections(&self) -> Vec<String> {
        let generated = (self.generated.iter().map(|records| records.tally))
            .chain(self.saves.iter().map(|saves| saves.generated));
        let not_run: usize = generated.map(|tally| tally.count(Status::NotRun)).sum();
        (self.gaps.iter().map(ToString::to_string))
            .chain(self.stale.iter().map(ToString::to_string))
            .chain(self.untested.iter().map(ToString::to_string))
            .chain((not_run > 0).then(|| format!("gave up on {not_run} of the generated cases")))
            .collect()
    }

    /// Whether the gate is open: no case failed, and there is no [objection](Self::objections).
    pub fn is_success(&self) -> bool {
        !self.cases.iter().any(|case| case.status.is_failure()) && self.objections().is_empty()
    }

    /// For a test.
    ///
    /// # Panics
    ///
    /// Unless the run [is a success](Self::is_success), with the reasons.
    #[track_caller]
    pub fn assert_success(&self) {
        let mut lines = Vec::new();
        for case in self.cases.iter().filter(|case| case.status.is_failure()) {
            let Some(fault) = &case.fault else { continue };
            lines.push(format!("{}: {}. {}", case.name, fault.reason, fault.detail));
            for row in fault.comparison.iter().filter(|row| row.differs()) {
                let [actual, expected] = [&row.actual_bytes, &row.expected_bytes].map(hex::encode);
                let field = &row.field;
                lines.push(format!(
                    "  {field} is 0x{actual}, and should be 0x{expected}"
                ));
            }
        }
        lines.extend(self.objections());
        assert!(self.is_success(), "the run failed:\n{}", lines.join("\n"));
    }

    /// Writes the least example of each finding below `folder`, as a vector or a save, and returns
    /// the paths. It replaces no other contents.
    pub fn save_findings(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        let examples = self.cases.iter().flat_map(|case| case.files.clone());
        files::write_new(folder, &examples.collect::<Vec<_>>())
    }
}

/// How much of one type was tested.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TypeResult {
    /// The type's full name.
    pub type_name: String,
    /// Whether any case of it was answered, of whatever origin.
    pub is_tested: bool,
    /// What came of its vectors.
    pub vectors: Tally,
    /// How many of the type's eras the run took in.
    pub eras: usize,
    /// In how many of those a vector was answered.
    pub eras_tested: usize,
}

impl TypeResult {
    pub(crate) fn of_each(
        codecs: &[&dyn Codec],
        cases: &[CaseResult],
        generated: Option<&Generated>,
        since: Version,
    ) -> Vec<Self> {
        let mut by_type: HashMap<&str, Vec<&CaseResult>> = HashMap::new();
        for case in cases {
            let name = &case.request.type_name;
            by_type.entry(name).or_default().push(case);
        }
        let mut results = Vec::new();
        for codec in codecs {
            let name = codec.type_name().full();
            let mut result = Self::new(*codec, by_type.remove(name).unwrap_or_default(), since);
            result.is_tested |= generated.is_some_and(|records| records.tested.contains(name));
            results.push(result);
        }
        results
    }

    fn new(codec: &dyn Codec, mut cases: Vec<&CaseResult>, since: Version) -> Self {
        let is_tested = cases.iter().any(|case| case.status.is_tested());
        cases.retain(|case| case.origin == Origin::Vector);
        let tally_in = |era: &Era| -> Tally {
            let inside = (cases.iter()).filter(|case| era.includes(&case.request.context));
            inside.map(|case| case.status).collect()
        };
        let mut eras = codec.history();
        eras.retain(|era| builds::is_in_range(era, since) || tally_in(era).total() > 0);
        Self {
            type_name: codec.type_name().full().to_owned(),
            is_tested,
            vectors: cases.iter().map(|case| case.status).collect(),
            eras: eras.len(),
            eras_tested: eras.iter().filter(|era| tally_in(era).tested() > 0).count(),
        }
    }
}
