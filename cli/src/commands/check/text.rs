//! A report for people: the verdicts, then each finding in its source.

use std::fmt::{self, Display};
use std::iter;
use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use savegate_csharp::{Finding, Label, Location, Release, Report, Severity, Verdict};

use super::{describe_unread, headline, loaded, members, remarks, shown_path, summary};
use crate::style::{BAD, DOUBTFUL, GOOD, STRONG, printable, styled};
use crate::table::Table;

pub(super) fn render(
    report: &Report,
    releases: &[Release],
    folder: &Path,
    with_members: bool,
) -> impl Display {
    fmt::from_fn(move |f| {
        writeln!(f, "{}\n", loaded(releases))?;
        if !report.types.is_empty() {
            writeln!(f, "{}", verdicts(report, folder))?;
        }
        if with_members {
            write!(f, "{}", members::render(report, folder))?;
        }
        let doubts = report.types.iter().filter_map(|ty| {
            let reason = ty.reason.as_ref().filter(|_| ty.accepted.is_none())?;
            let title = printable(&format!("{}: {}", ty.name, reason.text));
            let level = Level::WARNING.with_name(Verdict::NotChecked.name());
            let code = snippet(&[(AnnotationKind::Primary, &reason.location, None)], folder);
            Some(level.primary_title(title).element(code))
        });
        let findings = report.findings.iter().map(|found| explain(found, folder));
        for group in doubts.chain(findings) {
            writeln!(f, "{}\n", Renderer::styled().render(&[group]))?;
        }
        for accepted in &report.accepted {
            let (rule, headline) = (accepted.finding.rule, headline(&accepted.finding));
            let line = printable(&format!("{headline} ({})", accepted.reason));
            writeln!(f, "{}: {line}", styled(STRONG, format!("accepted[{rule}]")))?;
        }
        for ty in &report.types {
            if let Some(reason) = &ty.accepted {
                let line = printable(&format!("{} ({reason})", ty.name));
                writeln!(f, "{}: {line}", styled(STRONG, "accepted[not-checked]"))?;
            }
        }
        for unread in &report.unread {
            let text = printable(&describe_unread(unread, folder));
            writeln!(f, "{}: {text}", styled(DOUBTFUL, "unread"))?;
        }
        for note in &report.notes {
            writeln!(f, "{}: {}", styled(DOUBTFUL, "note"), printable(note))?;
        }
        writeln!(f, "{}", styled(STRONG, summary(report)))
    })
}

fn verdicts(report: &Report, folder: &Path) -> Table {
    let mut table = Table::new(["verdict", "type", "declared at"]);
    for ty in &report.types {
        let style = match ty.verdict {
            Verdict::Ok => GOOD,
            Verdict::Faulty => BAD,
            Verdict::NotChecked => DOUBTFUL,
        };
        let path = shown_path(&ty.location, folder);
        table.push([
            styled(style, ty.verdict.name()),
            printable(&ty.name),
            printable(&format!("{path}:{}", ty.location.line())),
        ]);
    }
    table
}

fn explain<'a>(finding: &'a Finding, folder: &Path) -> Group<'a> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let related = finding.related.iter();
    let labels = iter::once((AnnotationKind::Primary, &finding.primary))
        .chain(related.map(|label| (AnnotationKind::Context, label)));

    let mut files: Vec<Vec<Mark<'_>>> = Vec::new();
    for (kind, Label { location, text, .. }) in labels {
        let mark = (kind, location, Some(printable(text)));
        let is_same_file = |other: &Location| {
            (other.path(), other.release()) == (location.path(), location.release())
        };
        match files.iter_mut().find(|marks| is_same_file(marks[0].1)) {
            Some(marks) => marks.push(mark),
            None => files.push(vec![mark]),
        }
    }
    let code = files.iter().map(|marks| snippet(marks, folder));
    let remarks = (remarks(finding, folder).into_iter())
        .map(|(heading, text)| Level::NOTE.with_name(heading).message(text));
    level
        .primary_title(printable(&headline(finding)))
        .id(finding.rule.name())
        .elements(code)
        .elements(remarks)
}

/// A stretch of code to underline, and the remark on it.
type Mark<'a> = (AnnotationKind, &'a Location, Option<String>);

/// Some marks in one file. The renderer gets only their lines, since it reads all that it gets.
fn snippet<'a>(marks: &[Mark<'a>], folder: &Path) -> Snippet<'a, Annotation<'a>> {
    let locations = marks.iter().map(|(_, location, _)| *location);
    let first = (locations
        .clone()
        .min_by_key(|location| location.range().start))
    .unwrap_or(marks[0].1);
    let (source, last) = (
        first.source(),
        locations.map(|location| location.range().end).max(),
    );
    let start = source[..first.range().start]
        .rfind('\n')
        .map_or(0, |at| at + 1);
    let last = source.floor_char_boundary(last.unwrap_or(start));
    let end = source[last..]
        .find('\n')
        .map_or(source.len(), |at| last + at + 1);
    let annotations = marks.iter().map(|(kind, location, text)| {
        let range = location.range();
        (kind.span(range.start - start..range.end - start)).label(text.clone())
    });
    Snippet::source(masked(&source[start..end]))
        .line_start(first.line())
        .path(printable(&shown_path(first, folder)))
        .annotations(annotations)
}

/// Code with a `?` for each byte of a character that could steer a terminal, so that offsets stay.
fn masked(code: &str) -> String {
    let mask = |character: char| match character.to_string() {
        shown if character.is_ascii() || printable(&shown) == shown => shown,
        shown => "?".repeat(shown.len()),
    };
    code.chars().map(mask).collect()
}
