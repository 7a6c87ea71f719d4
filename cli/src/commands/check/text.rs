//! A report for people: the verdicts, then each finding in its source.

use std::fmt::{self, Display};
use std::iter;
use std::path::Path;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use savegate_csharp::{Finding, Label, Location, Report, Severity, Verdict};

use super::{headline, remarks, shown_path, summary};
use crate::style::{BAD, DOUBTFUL, GOOD, STRONG, printable, styled};
use crate::table::Table;

pub(super) fn render(report: &Report, folder: &Path) -> impl Display {
    fmt::from_fn(move |f| {
        if !report.types.is_empty() {
            writeln!(f, "{}", verdicts(report, folder))?;
        }
        let doubts = report.types.iter().filter_map(|ty| {
            let reason = ty.reason.as_ref()?;
            let title = printable(&format!("{}: {}", ty.name, reason.text));
            let level = Level::WARNING.with_name(Verdict::NotChecked.name());
            let mark = AnnotationKind::Primary.span(reason.location.range());
            let code = snippet(&reason.location, folder).annotation(mark);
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

    let mut files: Vec<(&Location, Vec<Annotation<'_>>)> = Vec::new();
    for (kind, Label { location, text, .. }) in labels {
        let mark = kind.span(location.range()).label(printable(text));
        let is_same_file = |other: &Location| {
            (other.path(), other.release()) == (location.path(), location.release())
        };
        match files.iter_mut().find(|(file, _)| is_same_file(file)) {
            Some((_, marks)) => marks.push(mark),
            None => files.push((location, vec![mark])),
        }
    }
    let code = files
        .into_iter()
        .map(|(file, marks)| snippet(file, folder).annotations(marks));
    let remarks = remarks(finding)
        .map(|(heading, text)| Level::NOTE.with_name(heading).message(printable(&text)));
    level
        .primary_title(printable(&headline(finding)))
        .id(finding.rule.name())
        .elements(code)
        .elements(remarks)
}

fn snippet<'a>(location: &'a Location, folder: &Path) -> Snippet<'a, Annotation<'a>> {
    Snippet::source(location.source()).path(printable(&shown_path(location, folder)))
}
