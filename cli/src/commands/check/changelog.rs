//! Markdown for a changelog: what changed since each older release, and whether a player can go back.

use std::path::Path;

use savegate_csharp::{Change, Project, Release, Report, Rollback, Severity, Summary, Verdict};

use super::{label, releases};
use crate::exit::Failure;
use crate::style::printable;

pub(super) fn render(
    project: &Project,
    older: &[Release],
    sources: &[Option<Project>],
    report: &Report,
    folder: &Path,
) -> Result<String, Failure> {
    if older.is_empty() {
        let advice = "a changelog needs an older release: pin one, or give --against";
        return Err(Failure::Unable(advice.to_owned()));
    }
    let current = Release::from_source("this release", project);
    let mut sections = Vec::new();
    for (release, source) in older.iter().zip(sources) {
        // A pin from a folder below knows nothing of the other projects, which are not new for that.
        let is_below = !release.folder().is_empty() && !release.folder().starts_with("..");
        let part = is_below.then(|| Project::open(folder.join(release.folder())).ok());
        let part = part
            .flatten()
            .map(|it| Release::from_source(current.name(), &it));
        let current = part.as_ref().unwrap_or(&current);
        let summary = current.summary_since(release, source.as_ref())?;
        let name = release.name();
        let lines = [format!("## Saves since {}", label(release)), String::new()]
            .into_iter()
            .chain(changes(&summary))
            .chain([
                upgrade(name, report),
                rollback(name, &summary, source.is_some()),
            ]);
        sections.push(
            lines
                .map(|line| printable(&line) + "\n")
                .collect::<String>(),
        );
    }
    if !report.unread.is_empty() {
        let lines = report
            .unread
            .iter()
            .map(|it| printable(&format!("- {it}")) + "\n");
        sections.push("## What could not be read\n\n".to_owned() + &lines.collect::<String>());
    }
    Ok(sections.join("\n"))
}

fn changes(summary: &Summary) -> Vec<String> {
    let headings = [
        (Change::Layout, "Changed layout"),
        (Change::Added, "Added"),
        (Change::Removed, "Removed"),
        (Change::Unknown, "Not compared"),
    ];
    let line = |(change, heading)| {
        let names = summary
            .changes
            .iter()
            .filter(|(_, it)| *it == change)
            .map(|(name, _)| name);
        Some(list(names))
            .filter(|list| !list.is_empty())
            .map(|list| format!("- {heading}: {list}."))
    };
    if summary.changes.is_empty() {
        return vec!["- No type changed its layout.".to_owned()];
    }
    headings.into_iter().filter_map(line).collect()
}

/// A break that the author has accepted is still one for the player.
fn upgrade(release: &str, report: &Report) -> String {
    let findings = report
        .findings
        .iter()
        .chain(report.accepted.iter().map(|it| &it.finding));
    let breaks = findings.filter(|found| {
        found.severity == Severity::Error && releases(found).any(|it| it == release)
    });
    let broken = list(breaks.map(|found| &found.type_name));
    let unsure = list(
        report
            .types
            .iter()
            .filter(|ty| ty.verdict != Verdict::Ok)
            .map(|ty| &ty.name),
    );
    match (broken.is_empty(), unsure.is_empty()) {
        (false, _) => format!("- A save from {release} loses or damages the data of {broken}."),
        (true, false) => {
            format!("- Whether a save from {release} loads is not known for {unsure}.")
        }
        (true, true) if !report.unread.is_empty() => {
            format!(
                "- Whether a save from {release} loads is not known for what could not be read."
            )
        }
        (true, true) => format!("- A save from {release} loads."),
    }
}

fn rollback(release: &str, summary: &Summary, has_source: bool) -> String {
    let has_added = summary
        .changes
        .iter()
        .any(|(_, change)| *change == Change::Added);
    let outcome = match &summary.rollback {
        Rollback::Loads if has_added => "loads, without the data of what was added".to_owned(),
        Rollback::Loads => "loads".to_owned(),
        Rollback::Fails(types) => format!("loses or damages the data of {}", list(types)),
        Rollback::Unknown(types) if !has_source => format!(
            "was not tried for {}, since a pin has no reader; give that release with --against",
            list(types)
        ),
        Rollback::Unknown(types) => format!("could not be tried for {}", list(types)),
        _ => "could not be tried".to_owned(),
    };
    format!("- Back in {release}, a save from this release {outcome}.")
}

fn list<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    names.dedup();
    names.join(", ")
}
