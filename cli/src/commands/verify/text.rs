//! The report for people.

use std::collections::HashMap;

use savegate_save::{Error, Report};

use super::{Verdict, Verified};
use crate::quantity::{count, share, size};
use crate::style::{BAD, DOUBTFUL, FAINT, GOOD, STRONG, printable, styled};
use crate::table::Table;

pub(super) fn verdict(verdict: &Verdict, all: bool) -> String {
    let path = styled(STRONG, printable(&verdict.path.to_string_lossy()));
    let faults = verdict.faults();
    let status = match faults.len() {
        0 if verdict.is_unloadable() => styled(BAD, "the game will not load it"),
        0 => styled(GOOD, "no faults found"),
        faults => styled(BAD, count(faults, "fault", "faults")),
    };
    let fault = |fault: &Error| {
        format!(
            "{}: {}",
            styled(BAD, "fault"),
            printable(&fault.to_string())
        )
    };
    let mut lines: Vec<String> = faults.iter().map(fault).collect();
    match &verdict.outcome {
        Ok(verified) => {
            lines.extend(warnings(&verified.report.warnings, all));
            lines.extend(coverage(verified));
            lines.extend(
                all.then(|| unchecked(&verified.report))
                    .into_iter()
                    .flatten(),
            );
        }
        Err(_) => lines.push("not checked: all types and bytes".to_owned()),
    }
    format!("{path}: {status}\n  {}\n", lines.join("\n  "))
}

pub(super) fn totals(files: usize, failed: usize, unloadable: usize) -> String {
    let mut summary = format!("{}, {failed} with faults", count(files, "file", "files"));
    if unloadable > 0 {
        summary = format!("{summary}, {unloadable} more that the game will not load");
    }
    format!(
        "\n{}\n",
        styled(if failed + unloadable == 0 { GOOD } else { BAD }, summary)
    )
}

/// Unless `all` are wanted, the first of a kind stands for the others about the same type.
fn warnings(warnings: &[Error], all: bool) -> Vec<String> {
    let mut groups: Vec<(&Error, usize)> = Vec::new();
    let mut by_type: HashMap<_, Vec<usize>> = HashMap::new();
    for warning in warnings {
        let earlier = by_type.entry(warning.type_name()).or_default();
        let alike = earlier
            .iter()
            .find(|it| groups[**it].0.kind() == warning.kind());
        if let Some(&group) = alike {
            groups[group].1 += 1;
            continue;
        }
        if warning.type_name().is_some() && !all {
            earlier.push(groups.len());
        }
        groups.push((warning, 0));
    }
    let line = |(warning, others): (&Error, usize)| {
        let text = printable(&warning.to_string());
        let others = (others > 0).then(|| {
            let archetypes = count(others, "more archetype", "more archetypes");
            styled(FAINT, format!(" (and in {archetypes}; --all lists them)"))
        });
        format!(
            "{}: {text}{}",
            styled(DOUBTFUL, "warning"),
            others.unwrap_or_default()
        )
    };
    groups.into_iter().map(line).collect()
}

fn coverage(verified: &Verified) -> Vec<String> {
    let report = &verified.report;
    let total = report.checked_bytes + report.unchecked_bytes();
    let amount = |types: usize, bytes| {
        let types = count(types, "type", "types");
        format!("{types}, {} ({})", size(bytes), share(bytes, total))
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
    let mut table = Table::new(["Type", "Assembly", "Size", "Why not"])
        .right_aligned([2])
        .indented(2);
    for unchecked in &report.unchecked {
        table.push([
            printable(unchecked.name.full()),
            printable(unchecked.name.assembly().unwrap_or_default()),
            size(unchecked.bytes),
            (unchecked.detail.as_deref()).map_or_else(|| unchecked.reason.to_string(), printable),
        ]);
    }
    table.to_string().lines().map(str::to_owned).collect()
}
