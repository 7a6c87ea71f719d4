//! The report for people.

use anstyle::Style;
use savegate_report::text::{count, owners_of, share, size};
use savegate_save::{Error, ErrorKind, Report, by_cause};

use super::advice::advice;
use super::{Cities, Verdict, Verified};
use crate::style::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, printable, styled};
use crate::table::Table;

pub(super) fn verdict(verdict: &Verdict, all: bool) -> String {
    let path = styled(STRONG, printable(&verdict.path.to_string_lossy()));
    let mut lines = findings(verdict.faults(), BAD, "fault", all);
    let has = |kind: ErrorKind| verdict.faults().iter().any(|fault| fault.kind() == kind);
    let status = match verdict.report() {
        Some(report) if report.is_sound() => faultless(report),
        _ if lines.len() == 1 && has(ErrorKind::Compressed) => {
            styled(BAD, "the game will not load it")
        }
        _ if lines.len() == 1 && has(ErrorKind::Metadata) => {
            styled(BAD, "the game will not list it")
        }
        _ => styled(BAD, count(lines.len(), "fault", "faults")),
    };
    match verdict
        .report()
        .map_or(&[][..], |report| &report.consequences)
    {
        [] => {}
        consequences if all => lines.extend(findings(consequences, FAINT, "as a result", all)),
        consequences => {
            let more = count(consequences.len(), "more finding", "more findings");
            lines.push(styled(
                FAINT,
                format!("as a result: {more} (--all lists them)"),
            ));
        }
    }
    let next =
        advice(verdict).map(|advice| format!("{}: {}", styled(STRONG, "next"), printable(&advice)));
    lines.extend(next);
    match &verdict.outcome {
        Ok(verified) => {
            lines.extend(findings(
                &verified.report.warnings,
                DOUBTFUL,
                "warning",
                all,
            ));
            lines.extend(coverage(verified));
            if all {
                lines.extend(unchecked(&verified.report));
            }
        }
        Err(_) => lines.push("not checked: all types and bytes".to_owned()),
    }
    format!("{path}: {status}\n  {}\n", lines.join("\n  "))
}

/// The verdict on a save in which nothing that was checked is at fault.
fn faultless(report: &Report) -> String {
    if report.is_complete() {
        return styled(GOOD, "no faults found");
    }
    // Largest first, as the types are.
    let owners = owners_of(report.unchecked.iter().map(|it| &it.name)).unwrap_or_default();
    let bytes = report.unchecked_bytes();
    let summary = format!(
        "sound as far as checked; {} ({}) of {} was not checked",
        size(bytes),
        share(bytes, bytes + report.checked_bytes),
        printable(&owners)
    );
    styled(DOUBTFUL, summary)
}

pub(super) fn totals(files: usize, failed: usize, cities: &Cities) -> String {
    let summary = format!("{}, {failed} with faults", count(files, "file", "files"));
    let summary = styled(if failed == 0 { GOOD } else { BAD }, summary);
    let mut table = Table::new(["City", "Newest sound save"]);
    for (city, path) in cities.newest_sound() {
        let path = path.map(|path| printable(&path.to_string_lossy()));
        table.push([printable(city), path.unwrap_or_else(|| styled(BAD, "none"))]);
    }
    match cities.newest_sound().next() {
        Some(_) => format!("\n{table}\n{summary}\n"),
        None => format!("\n{summary}\n"),
    }
}

/// A line for each. Unless `all` are wanted, the first of a kind stands for those in the same
/// type's other archetypes, since they have one cause.
fn findings(findings: &[Error], style: Style, label: &str, all: bool) -> Vec<String> {
    let groups = if all {
        findings.iter().map(|finding| vec![finding]).collect()
    } else {
        by_cause(findings)
    };
    let line = |group: Vec<&Error>| {
        let (finding, others) = (group[0], group.len() - 1);
        let others = (others > 0).then(|| {
            let archetypes = count(others, "more archetype", "more archetypes");
            styled(FAINT, format!(" (and in {archetypes}; --all lists them)"))
        });
        let (label, text) = (styled(style, label), printable(&finding.to_string()));
        format!("{label}: {text}{}", others.unwrap_or_default())
    };
    groups.into_iter().map(line).collect()
}

fn coverage(verified: &Verified) -> Vec<String> {
    let report = &verified.report;
    let total = report.checked_bytes + report.unchecked_bytes();
    let amount = |types: usize, bytes| {
        let amount = format!("{}, {}", count(types, "type", "types"), size(bytes));
        // The size of what could not be read is not known, and so no share is.
        match report.unread_buffers {
            0 => format!("{amount} ({})", share(bytes, total)),
            _ => amount,
        }
    };
    let checked = amount(report.checked_types, report.checked_bytes);
    let mut unchecked = amount(report.unchecked.len(), report.unchecked_bytes());
    let unfollowed = report.unchecked.iter().filter(|it| it.detail.is_some());
    if let unfollowed @ 1.. = unfollowed.count() {
        unchecked += "; ";
        unchecked += &count(unfollowed, "reader", "readers");
        unchecked += " could not be followed (--all says why)";
    }
    if report.unread_buffers > 0 {
        unchecked += "; the rest of ";
        unchecked += &count(report.unread_buffers, "damaged buffer", "damaged buffers");
    }
    if !verified.has_checksum {
        unchecked += "; a bare stream has no checksum";
    }
    let omitted =
        (report.omitted > 0).then(|| count(report.omitted, "more finding", "more findings"));
    (omitted
        .map(|omitted| format!("left out: {omitted}"))
        .into_iter())
    .chain([
        format!("build: {}", verified.stamp),
        format!("checked: {checked}"),
        format!("not checked: {unchecked}"),
    ])
    .collect()
}

fn unchecked(report: &Report) -> Vec<String> {
    if report.unchecked.is_empty() {
        return Vec::new();
    }
    let mut table = Table::new(["Type", "Assembly", "Size", "Record", "Why not"])
        .right_aligned([2, 3])
        .indented(2);
    for unchecked in &report.unchecked {
        table.push([
            printable(unchecked.name.full()),
            printable(unchecked.name.assembly().unwrap_or_default()),
            size(unchecked.bytes),
            unchecked.record_size.map(size).unwrap_or_default(),
            (unchecked.detail.as_deref()).map_or_else(|| unchecked.reason.to_string(), printable),
        ]);
    }
    table.to_string().lines().map(str::to_owned).collect()
}
