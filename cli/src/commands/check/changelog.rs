//! Markdown for a changelog: what changed since each older release, and whether a player can go back.

use savegate_csharp::Report;
use savegate_csharp::comparison::{Change, Comparison, Fate, MemberHistory, Outcome, TypeHistory};

use super::label;
use super::older::OlderReleases;
use crate::exit::Failure;
use crate::style::printable;

pub(super) fn render(older: &OlderReleases<'_>, report: &Report) -> Result<String, Failure> {
    if older.releases.is_empty() {
        let advice = "a changelog needs an older release: pin one, or give --against";
        return Err(Failure::Unable(advice.to_owned()));
    }
    let mut sections = Vec::new();
    let releases = older.releases.iter().zip(&older.rollbacks);
    for ((release, back), forward) in releases.zip(&report.comparisons) {
        let name = plain(release.name());
        let is_whole = (report.unread.iter()).all(|unread| {
            unread
                .release
                .as_ref()
                .is_some_and(|other| other != release.name())
        });
        let mut lines = changes(forward);
        lines.push(format!(
            "- A save from {name} {}.",
            upgrade(forward, is_whole)
        ));
        lines.push(format!(
            "- Back in {name}, a save from this release {}.",
            rollback(forward, back.as_ref(), is_whole)
        ));
        sections.push(section(
            &format!("Saves since {}", plain(&label(release))),
            &lines,
        ));
    }
    if !report.unread.is_empty() {
        let lines: Vec<_> = (report.unread.iter())
            .map(|unread| format!("- {}", plain(&unread.to_string())))
            .collect();
        sections.push(section("What could not be read", &lines));
    }
    Ok(sections.join("\n"))
}

fn section(heading: &str, lines: &[String]) -> String {
    format!("## {heading}\n\n{}\n", lines.join("\n"))
}

fn changes(comparison: &Comparison) -> Vec<String> {
    let mut lines = Vec::new();
    for ty in &comparison.types {
        if let Some(old_name) = &ty.renamed_from {
            lines.push(format!(
                "- Renamed: {} is now {}.",
                code(old_name),
                code(&ty.name)
            ));
        }
    }
    for (change, heading) in [
        (Change::Layout, "Changed layout"),
        (Change::Added, "Added"),
        (Change::Removed, "Removed"),
        (Change::Unknown, "Not compared"),
    ] {
        let types = names(comparison, |ty| ty.change == change);
        lines.extend(types.map(|types| format!("- {heading}: {types}.")));
    }
    if lines.is_empty() {
        lines.push("- No type changed its layout.".to_owned());
    }
    lines.extend(comparison.types.iter().flat_map(members));
    lines
}

/// Nothing for a type of which all is as it was.
fn members(ty: &TypeHistory) -> Vec<String> {
    let (kept, others): (Vec<_>, Vec<_>) =
        (ty.members.iter()).partition(|member| member.fate == Fate::Kept);
    if ty.members.is_empty() || (others.is_empty() && ty.change == Change::Same) {
        return Vec::new();
    }
    let kept = list(kept.iter().map(|member| &member.name)).map(|kept| format!("Kept: {kept}"));
    let lines = kept.into_iter().chain(others.into_iter().map(describe));
    let heading = format!("- In {}:", code(&ty.name));
    let indented = lines.map(|line| format!("  - {line}."));
    [heading].into_iter().chain(indented).collect()
}

fn describe(member: &MemberHistory) -> String {
    let fate = match &member.fate {
        Fate::Kept => "is kept".to_owned(),
        Fate::Renamed { to } => format!("is renamed to {}", code(to)),
        Fate::Moved { to } => format!("is moved to {}", code(to)),
        Fate::Converted { into } if *into == [&*member.name] => "is converted".to_owned(),
        Fate::Converted { into } => format!("is converted into {}", list(into).unwrap_or_default()),
        Fate::Dropped => "is dropped".to_owned(),
        Fate::Added { value: Some(value) } => {
            format!("is new, and an older save leaves it {}", code(value))
        }
        Fate::Added { value: None } => "is new, and has no one value in an older save".to_owned(),
        Fate::Unknown => "goes to code that was not run".to_owned(),
    };
    format!("{} {fate}", code(&member.name))
}

/// A break that the author has accepted is still one for the player.
fn upgrade(forward: &Comparison, is_whole: bool) -> String {
    let with = |outcome| names(forward, |ty| ty.outcome == Some(outcome));
    let lost = with(Outcome::Fails);
    trouble(
        lost,
        with(Outcome::Doubtful),
        with(Outcome::Unknown),
        is_whole,
    )
    .unwrap_or_else(|| "loads".to_owned())
}

/// In `back`, the two releases have changed places: what is added now is removed there.
fn rollback(forward: &Comparison, back: Option<&Comparison>, is_whole: bool) -> String {
    let Some(back) = back else {
        return "was not tried, since a pin has no readers: give that release with --against"
            .to_owned();
    };
    let is_added = |ty: &TypeHistory| {
        (forward.types.iter()).any(|own| own.name == ty.name && own.change == Change::Added)
    };
    let with = |outcome| names(back, |ty| ty.outcome == Some(outcome) && !is_added(ty));
    let lost = with(Outcome::Fails);
    trouble(
        lost,
        with(Outcome::Doubtful),
        with(Outcome::Unknown),
        is_whole,
    )
    .unwrap_or_else(|| {
        let mut members = back.types.iter().flat_map(|ty| &ty.members);
        if back.types.iter().any(is_added) || members.any(|member| member.fate == Fate::Dropped) {
            "loads, without the data of what was added".to_owned()
        } else {
            "loads".to_owned()
        }
    })
}

/// All that keeps a save from simply loading. Each argument lists some types.
fn trouble(
    lost: Option<String>,
    doubtful: Option<String>,
    untried: Option<String>,
    is_whole: bool,
) -> Option<String> {
    let clauses = [
        lost.map(|types| format!("loses or damages the data of {types}")),
        doubtful.map(|types| format!("may lose or change data of {types}")),
        untried.map(|types| format!("could not be tried for {types}")),
        (!is_whole).then(|| "could not be tried for what could not be read".to_owned()),
    ];
    let clauses: Vec<_> = clauses.into_iter().flatten().collect();
    (!clauses.is_empty()).then(|| clauses.join(", and "))
}

fn names(comparison: &Comparison, is_wanted: impl Fn(&TypeHistory) -> bool) -> Option<String> {
    list((comparison.types.iter().filter(|ty| is_wanted(ty))).map(|ty| &ty.name))
}

fn list<'a>(names: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let mut names: Vec<_> = names.into_iter().map(|name| code(name)).collect();
    names.dedup();
    (!names.is_empty()).then(|| names.join(", "))
}

/// A span of code, fenced by more backticks than it has.
fn code(text: &str) -> String {
    let fence = "`".repeat(1 + text.matches('`').count());
    let space = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{space}{}{space}{fence}", printable(text))
}

/// Text in which nothing is taken for markup.
fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        escaped.extend(r"\`*_~<>[]&#|$@".contains(character).then_some('\\'));
        escaped.push(character);
    }
    escaped
}
