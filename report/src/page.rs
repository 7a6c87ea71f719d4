//! The page, put together from its parts.

use askama::Template;
use savegate_core::Registry;
use savegate_save::{Error, Report};

use crate::changes::Changes;
use crate::coverage::Coverage;
use crate::findings::Findings;
use crate::map::Map;
use crate::needs::Needs;
use crate::owners::Owners;
use crate::verdict::Verdict;
use crate::{Subject, bug_report};

/// All that a player should know of one save. `Display` gives it as HTML.
#[derive(Debug, Template)]
#[template(path = "page.html")]
pub struct Page {
    name: String,
    facts: [(&'static str, Option<String>); 4],
    faults: Vec<Error>,
    verdict: Verdict,
    bug_report: Vec<String>,
    changes: Option<Changes>,
    needs: Needs,
    findings: Findings,
    /// These three are `None` if the file did not open.
    map: Option<Map>,
    owners: Option<Owners>,
    coverage: Option<Coverage>,
}

impl Page {
    const STYLE: &str = include_str!("../templates/page.css");
    const SCRIPT: &str = include_str!("../templates/page.js");
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Verifies and draws `subject`, and compares it with an `earlier` save, on the threads of the
    /// current [`rayon`] pool. Whatever cannot be read is said on the page.
    pub fn new(subject: &Subject, earlier: Option<&Subject>, registry: &Registry) -> Self {
        let save = subject.save().ok();
        let (map, report) = rayon::join(
            || save.map(Map::of),
            || save.map(|save| save.verify(registry)),
        );
        let report: Option<&Report> = report.as_ref();
        let faults = match report {
            Some(report) => report.faults.clone(),
            None => subject.save().err().into_iter().cloned().collect(),
        };
        let needs = Needs::of(subject, report);
        Self {
            name: subject.name().to_owned(),
            facts: subject.facts(),
            verdict: Verdict::of(subject, &faults, report, &needs),
            bug_report: bug_report::lines(subject, &faults, report, &needs),
            changes: earlier.map(|earlier| Changes::of([earlier, subject])),
            needs,
            findings: Findings::of(save, &faults, report),
            map,
            owners: report.map(Owners::of),
            coverage: (save.zip(report)).map(|(save, report)| Coverage::of(save, report)),
            faults,
        }
    }

    /// The verdict, in a sentence.
    pub fn verdict(&self) -> &str {
        &self.verdict.sentence
    }

    /// What keeps the game from loading the save.
    pub fn faults(&self) -> &[Error] {
        &self.faults
    }
}
