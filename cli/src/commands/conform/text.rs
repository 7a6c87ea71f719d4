//! The report for people.

use std::fmt;

use savegate_conformance::{CaseResult, Fault, Generated, Report, Status};

use super::fault::{Details, FindingDetails};
use super::saves;
use super::types::{self, Types};
use crate::shell;
use crate::style::{BAD, DOUBTFUL, GOOD, counted, printable, styled};

/// The most kinds of failure that are shown in full.
const MOST_SHOWN: usize = 10;
/// The most alike failures that are named under the one shown.
const MOST_NAMED: usize = 3;

pub(super) struct Text<'a> {
    pub(super) report: &'a Report,
    /// The command for the same run, to which a filter can be added.
    pub(super) rerun: &'a str,
    /// The types of a run that has only those from source, and so no vectors to count them by.
    pub(super) source_types: &'a [&'a str],
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.report;
        self.write_failures(f)?;
        if let Some(generated) = &report.generated {
            write_findings(generated, f)?;
        }
        if let Some(saves) = &report.saves {
            saves::write_failures(saves, self.rerun, f)?;
        }
        write!(f, "{}", Types(report))?;
        self.write_remarks(f)?;

        let counts = Status::ALL
            .iter()
            .map(|status| (report.count(*status), status.name()));
        if !report.cases.is_empty() {
            writeln!(f, "Vectors: {}", tally(counts))?;
        }
        if let Some(Generated {
            seed,
            passed,
            failed,
            skipped,
            not_run,
            findings,
            ..
        }) = &report.generated
        {
            let counts = [
                (*passed, "passed"),
                (*failed, "failed"),
                (*skipped, "skipped"),
                (*not_run, "not-run"),
            ];
            let known = findings.iter().filter(|finding| finding.is_known).count();
            let known = if known > 0 {
                format!(" ({known} known)")
            } else {
                String::new()
            };
            writeln!(
                f,
                "Generated, seed {seed}: {}; {}{known}",
                tally(counts),
                counted(findings.len(), "finding")
            )?;
        }
        if self.source_types.is_empty() {
            saves::write_summary(report.saves.as_ref(), f)?;
        }
        self.write_types(f)?;
        let (skipped, cases) = (report.count(Status::Skipped), report.cases.len());
        let verdict = if !report.is_success() {
            styled(BAD, "FAIL")
        } else if 2 * skipped > cases {
            let pass = styled(DOUBTFUL, "PASS");
            format!("{pass}, but most was not tested: {skipped} of {cases} cases were skipped")
        } else {
            styled(GOOD, "PASS")
        };
        writeln!(f, "{verdict}")
    }
}

impl Text<'_> {
    fn write_types(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut tested, mut all) = (types::tested(self.report).count(), self.report.types.len());
        if let (Some(generated), [_, ..]) = (&self.report.generated, self.source_types) {
            (tested, all) = (generated.tested.len(), self.source_types.len());
            for name in (self.source_types.iter()).filter(|it| !generated.tested.contains(**it)) {
                writeln!(f, "{}: {}", styled(DOUBTFUL, "not tested"), printable(name))?;
            }
        }
        if all == 0 {
            return Ok(());
        }
        writeln!(f, "Types: {tested} of {all} tested")
    }

    fn write_failures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A wrong value is a matter of one type; any other failure is likely the same in all.
        let groups = grouped(self.faults(Status::Failed), |(case, fault)| {
            (
                &fault.reason,
                (!fault.rows.is_empty()).then_some(&case.type_name),
            )
        });
        for group in groups.iter().take(MOST_SHOWN) {
            let ((case, fault), alike) = (group[0], &group[1..]);
            writeln!(
                f,
                "{} {}: {}",
                styled(BAD, "FAILED"),
                printable(&case.name),
                printable(&fault.reason)
            )?;
            writeln!(
                f,
                "  {} at {}. {}",
                case.type_name,
                case.version,
                printable(&case.about)
            )?;
            write!(f, "{}", Details(fault))?;
            write_rerun(self.rerun, &case.name, f)?;
            write_alike(alike.iter().map(|(case, _)| &*case.name), f)?;
            writeln!(f)?;
        }
        let hidden: usize = groups.iter().skip(MOST_SHOWN).map(Vec::len).sum();
        if hidden > 0 {
            writeln!(
                f,
                "{} not shown; narrow the run with --filter.\n",
                counted(hidden, "more failure")
            )?;
        }
        Ok(())
    }

    fn write_remarks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report {
            cases, gaps, stale, ..
        } = self.report;
        let mut remark = |style, label: &str, text: &dyn fmt::Display| {
            writeln!(
                f,
                "{}: {}",
                styled(style, label),
                printable(&text.to_string())
            )
        };
        let skips = grouped(
            cases.iter().filter_map(|case| case.skip_reason.as_ref()),
            |reason| *reason,
        );
        for reasons in skips.iter().take(MOST_SHOWN) {
            remark(
                DOUBTFUL,
                "skipped",
                &format_args!("{}: {}", counted(reasons.len(), "case"), reasons[0]),
            )?;
        }
        if let count @ 1.. = self.report.count(Status::Advisory) {
            let cases = counted(count, "recommended case");
            remark(
                DOUBTFUL,
                "advisory",
                &format_args!("{cases} failed, which only --strict requires"),
            )?;
        }
        for group in grouped(self.faults(Status::NotRun), |(_, fault)| &fault.detail) {
            remark(
                BAD,
                "not run",
                &format_args!("{}: {}", counted(group.len(), "case"), group[0].1.detail),
            )?;
        }
        for gap in gaps {
            remark(BAD, "unpinned", gap)?;
        }
        for entry in stale {
            remark(BAD, "stale", &format_args!("{entry}; remove it"))?;
        }
        if !self.report.has_passes() {
            remark(BAD, "empty", &"nothing passed")?;
        }
        Ok(())
    }

    fn faults(&self, status: Status) -> impl Iterator<Item = (&CaseResult, &Fault)> {
        let cases = self
            .report
            .cases
            .iter()
            .filter(move |case| case.status == status);
        cases.filter_map(|case| Some((case, case.fault.as_ref()?)))
    }
}

pub(super) fn write_rerun(command: &str, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let command = format!("{command} --filter {}", shell::quoted(name));
    writeln!(f, "  rerun: {}", printable(&command))
}

pub(super) fn write_alike<'a>(
    names: impl ExactSizeIterator<Item = &'a str>,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    let count = names.len();
    if count == 0 {
        return Ok(());
    }
    let names: Vec<&str> = names.take(MOST_NAMED).collect();
    let more = if count > MOST_NAMED { ", ..." } else { "" };
    writeln!(
        f,
        "  {count} more like it: {}{more}",
        printable(&names.join(", "))
    )
}

fn write_findings(generated: &Generated, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    for finding in generated
        .findings
        .iter()
        .filter(|finding| !finding.is_known)
    {
        let cases = counted(finding.cases, "generated case");
        writeln!(
            f,
            "{} {}: {} ({cases})",
            styled(BAD, "FOUND"),
            finding.sites[0].name,
            finding.summary
        )?;
        writeln!(f, "{}", FindingDetails(finding))?;
    }
    Ok(())
}

/// "3 passed, 0 failed, 1 skipped": the first two counts always, and the others if not zero.
pub(super) fn tally(counts: impl IntoIterator<Item = (usize, &'static str)>) -> String {
    let shown = counts
        .into_iter()
        .enumerate()
        .filter(|(index, (count, _))| *index < 2 || *count > 0);
    let parts: Vec<String> = shown
        .map(|(_, (count, name))| format!("{count} {}", name.replace('-', " ")))
        .collect();
    parts.join(", ")
}

/// The items in groups of equal keys, in the order of each group's first item.
pub(super) fn grouped<T, K: PartialEq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| key(&group[0]) == key(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
