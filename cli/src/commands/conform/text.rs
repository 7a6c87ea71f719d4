//! The report for people.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use anstyle::Style;
use savegate_conformance::{CaseResult, Origin, Report, Status, Tally};

use super::failure::{Details, heading};
use super::types::Types;
use crate::shell;
use crate::style::{BAD, DOUBTFUL, GOOD, counted, printable, styled};

/// The most kinds of failed vector, and of skip, that are shown.
const MOST_SHOWN: usize = 10;
/// The most alike failures that are named under the one shown.
const MOST_NAMED: usize = 3;

pub(super) struct Text<'a> {
    pub(super) report: &'a Report,
    /// The command for the same run, to which a filter can be added.
    pub(super) rerun: &'a str,
    /// The types from source that have no right answers to give, and so were left out of the run.
    pub(super) untestable: &'a [String],
    /// Whether the run would have asked about saves.
    pub(super) has_saves: bool,
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_failures(f)?;
        write!(f, "{}", Types(&self.report.types))?;
        self.write_remarks(f)?;
        self.write_counts(f)?;
        writeln!(f, "{}", self.verdict())
    }
}

impl Text<'_> {
    /// The first of each kind in full, with the names of the others.
    fn write_failures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = grouped(self.cases_with(Status::Failed), |case| {
            let fault = case.fault.as_ref();
            // A vector's wrong value is a matter of one type; other failures are alike in all.
            let is_of_type = case.origin == Origin::Vector
                && fault.is_some_and(|fault| !fault.comparison.is_empty());
            let type_name = is_of_type.then_some(&case.request.type_name);
            let is_of_damage = case.origin == Origin::Save && case.is_of_invalid_input();
            (
                case.origin,
                heading(self.report, case),
                type_name,
                is_of_damage,
            )
        });
        let (of_vectors, others): (Vec<_>, Vec<_>) =
            (kinds.iter()).partition(|alike| alike[0].origin == Origin::Vector);
        let (shown, hidden) = of_vectors.split_at(of_vectors.len().min(MOST_SHOWN));
        for alike in shown {
            self.write_failure(alike[0], &alike[1..], f)?;
        }
        if let count @ 1.. = hidden.iter().map(|alike| alike.len()).sum::<usize>() {
            let failures = counted(count, "more failure");
            writeln!(f, "{failures} not shown; narrow the run with --filter.\n")?;
        }
        (others.iter()).try_for_each(|alike| self.write_failure(alike[0], &alike[1..], f))
    }

    fn write_failure(
        &self,
        case: &CaseResult,
        alike: &[&CaseResult],
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let label = if case.origin.is_generated() {
            "FOUND"
        } else {
            "FAILED"
        };
        let heading = format!("{}: {}", case.name, heading(self.report, case));
        writeln!(f, "{} {}", styled(BAD, label), printable(&heading))?;
        write!(f, "{}", Details(case))?;
        if case.origin.is_generated() {
            writeln!(f, "  --save DIR keeps the example")?;
        } else {
            let command = format!("{} --filter {}", self.rerun, shell::quoted(&case.name));
            writeln!(f, "  rerun: {}", printable(&command))?;
        }
        if case.origin == Origin::Save {
            writeln!(f, "  `savegate conform --export DIR` writes the file")?;
        }
        if !alike.is_empty() {
            let names: Vec<&str> = alike
                .iter()
                .take(MOST_NAMED)
                .map(|case| &*case.name)
                .collect();
            let more = if alike.len() > MOST_NAMED {
                ", ..."
            } else {
                ""
            };
            let names = printable(&names.join(", "));
            writeln!(f, "  {} more like it: {names}{more}", alike.len())?;
        }
        writeln!(f)
    }

    fn write_remarks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.report;
        let mut remark = |style: Style, label: &str, text: &str| {
            writeln!(f, "{}: {}", styled(style, label), printable(text))
        };
        for (origin, noun) in [(Origin::Vector, "case"), (Origin::Save, "save case")] {
            let reasons = report
                .cases_of(origin)
                .filter_map(|case| case.skip_reason.as_ref());
            for alike in grouped(reasons, |reason| *reason).iter().take(MOST_SHOWN) {
                let cases = counted(alike.len(), noun);
                remark(DOUBTFUL, "skipped", &format!("{cases}: {}", alike[0]))?;
            }
        }
        if let Some(saves) = report
            .saves
            .as_ref()
            .filter(|saves| !saves.left_out.is_empty())
        {
            let keys: Vec<&str> = saves.left_out.iter().map(String::as_str).collect();
            let keys = keys.join(", ");
            remark(
                DOUBTFUL,
                "skipped",
                &format!("in the tables of saves: {keys}"),
            )?;
        }
        // The table accounts for the types that have vectors.
        let unasked = (report.types.iter())
            .filter(|result| !result.is_tested && result.vectors.total() == 0)
            .map(|result| &result.type_name);
        for name in unasked.chain(self.untestable) {
            remark(DOUBTFUL, "not tested", name)?;
        }
        if let count @ 1.. = report.count(Status::Advisory) {
            let cases = counted(count, "recommended case");
            let text = format!("{cases} failed, which only --strict requires");
            remark(DOUBTFUL, "advisory", &text)?;
        }
        let not_run = self
            .cases_with(Status::NotRun)
            .filter_map(|case| case.fault.as_ref());
        for alike in grouped(not_run, |fault| &fault.detail) {
            let cases = counted(alike.len(), "case");
            remark(BAD, "not run", &format!("{cases}: {}", alike[0].detail))?;
        }
        (report.objections().iter()).try_for_each(|objection| remark(BAD, "error", objection))
    }

    fn write_counts(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.report;
        let write_tally =
            |label: &str, tally: Tally, f: &mut fmt::Formatter<'_>| match tally.total() {
                0 => Ok(()),
                _ => writeln!(f, "{label}: {tally}"),
            };
        write_tally("Vectors", report.tally(Origin::Vector), f)?;
        if let Some(generated) = &report.generated {
            let (seed, tally) = (generated.seed, generated.tally);
            let findings = counted(generated.findings.len(), "finding");
            write!(f, "Generated, seed {seed}: {tally}; {findings}")?;
            match (0..generated.findings.len())
                .filter(|index| report.is_known(*index))
                .count()
            {
                0 => writeln!(f)?,
                known => writeln!(f, " ({known} known)")?,
            }
        }
        if let Some(saves) = &report.saves {
            write_tally("Saves", report.tally(Origin::Save), f)?;
            write_tally("Generated saves", saves.generated, f)?;
        } else if self.has_saves {
            let hint = r#"a testee offers them with "saves":true in a reply"#;
            writeln!(f, "Saves: not tested; {hint}")?;
        }
        let tested = report
            .types
            .iter()
            .filter(|result| result.is_tested)
            .count();
        match report.types.len() + self.untestable.len() {
            0 => Ok(()),
            all => writeln!(f, "Types: {tested} of {all} tested"),
        }
    }

    fn verdict(&self) -> String {
        let report = self.report;
        if !report.is_success() {
            return styled(BAD, "FAIL");
        }
        let mut doubts = Vec::new();
        let vectors = report.tally(Origin::Vector);
        let (skipped, cases) = (vectors.count(Status::Skipped), vectors.total());
        if 2 * skipped > cases {
            doubts.push(format!(
                "most was not tested: {skipped} of {cases} cases were skipped"
            ));
        }
        if !self.untestable.is_empty() {
            let types = counted(self.untestable.len(), "type");
            doubts.push(format!("{types} could not be tested"));
        }
        let invalid = report.invalid_inputs;
        if invalid.total() > 0 && invalid.count(Status::Passed) == 0 {
            doubts.push("the testee refused no invalid input".to_owned());
        }
        if doubts.is_empty() {
            return styled(GOOD, "PASS");
        }
        format!(
            "{}, but {}",
            styled(DOUBTFUL, "PASS"),
            doubts.join(", and ")
        )
    }

    fn cases_with(&self, status: Status) -> impl Iterator<Item = &CaseResult> {
        (self.report.cases.iter()).filter(move |case| case.status == status)
    }
}

/// The items in groups of equal keys, in the order of each group's first item.
fn grouped<T, K: Eq + Hash>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let (mut groups, mut indices) = (Vec::<Vec<T>>::new(), HashMap::new());
    for item in items {
        let index = *indices.entry(key(&item)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(item);
    }
    groups
}
