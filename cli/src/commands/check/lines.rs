//! Reports for build tools, which take a diagnostic as one line.

use std::fmt::{self, Display};
use std::path::{self, MAIN_SEPARATOR_STR, Path};
use std::{env, fs, iter};

use savegate_csharp::{Location, Release, Report, Severity, Verdict};

use super::{headline, loaded, remarks, shown_path, summary};
use crate::style::printable;

struct Diagnostic<'a> {
    severity: &'static str,
    code: &'static str,
    /// Its place, if that is a file in the work tree.
    location: Option<&'a Location>,
    text: Vec<String>,
}

/// The most important come first, since GitHub shows only ten errors and ten warnings.
fn diagnostics<'a>(report: &'a Report, folder: &Path) -> impl Iterator<Item = Diagnostic<'a>> {
    let in_work_tree = |location: &&Location| location.release().is_none();
    let unread = report.unread.iter().map(move |unread| {
        let location = unread.location.as_ref().filter(in_work_tree);
        let text = location.map_or_else(|| unread.to_string(), |_| unread.message.clone());
        Diagnostic {
            severity: Severity::Warning.name(),
            code: "unread",
            location,
            text: vec![printable(&text)],
        }
    });
    let notes = report.notes.iter().map(|note| Diagnostic {
        severity: Severity::Warning.name(),
        code: "note",
        location: None,
        text: vec![printable(note)],
    });
    let doubts = report.types.iter().filter_map(move |ty| {
        let reason = ty.reason.as_ref().filter(|_| ty.accepted.is_none())?;
        Some(Diagnostic {
            severity: Severity::Warning.name(),
            code: Verdict::NotChecked.name(),
            location: [&reason.location, &ty.location]
                .into_iter()
                .find(in_work_tree),
            text: vec![printable(&format!("{}: {}", ty.name, reason.text))],
        })
    });
    let findings = report.findings.iter().map(move |finding| {
        let labels = iter::once(&finding.primary).chain(&finding.related);
        let remarks = (remarks(finding, folder).into_iter())
            .map(|(heading, text)| format!("{heading}: {text}"));
        let text = iter::once(printable(&headline(finding))).chain(remarks);
        Diagnostic {
            severity: finding.severity.name(),
            code: finding.rule.name(),
            location: labels.map(|label| &label.location).find(in_work_tree),
            text: text.collect(),
        }
    });
    let (errors, warnings): (Vec<_>, Vec<_>) =
        findings.partition(|finding| finding.severity == Severity::Error.name());
    (errors.into_iter().chain(unread).chain(warnings))
        .chain(doubts)
        .chain(notes)
}

/// A release may have any name, and neither tool must take it for a diagnostic or a command.
fn last_line(report: &Report, releases: &[Release]) -> String {
    let mut releases = loaded(releases).replace("##[", r"#\u{23}[");
    let lower_case = releases.to_lowercase();
    if (lower_case.contains("error") || lower_case.contains("warning"))
        && let Some((heading, names)) = releases.split_once(':')
    {
        releases = format!("{heading}:{}", names.replace(':', r"\u{3a}"));
    }
    format!("{}; {releases}", summary(report))
}

/// `FILE(LINE,COLUMN): error CODE: TEXT`. Paths are absolute, since an editor would take a
/// relative one to start from the project's file.
pub(super) fn msbuild(report: &Report, releases: &[Release], folder: &Path) -> impl Display {
    let folder = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    fmt::from_fn(move |f| {
        for diagnostic in diagnostics(report, &folder) {
            let origin = diagnostic.location.map_or("savegate".to_owned(), |at| {
                let path = printable(&shown_path(at, &folder).replace('/', MAIN_SEPARATOR_STR));
                format!("{path}({},{})", at.line(), at.column())
            });
            let Diagnostic { severity, code, .. } = diagnostic;
            let text = &diagnostic.text[0];
            writeln!(f, "{origin}: {severity} {code}: {text}")?;
        }
        writeln!(f, "{}", last_line(report, releases))
    })
}

/// `::error file=FILE,line=LINE,col=COLUMN,title=CODE::TEXT`. Paths start from the repository's
/// root, whichever folder the step runs in.
pub(super) fn github(report: &Report, releases: &[Release], folder: &Path) -> impl Display {
    let from_root = || {
        let workspace = fs::canonicalize(env::var_os("GITHUB_WORKSPACE")?).ok()?;
        let folder = fs::canonicalize(folder).ok()?;
        // The checkout may lie in a folder of the workspace, and a submodule inside that.
        let inside = (folder.ancestors()).take_while(|above| above.starts_with(&workspace));
        let checkout = inside.filter(|above| above.join(".git").exists()).last();
        let root = checkout.unwrap_or(&workspace);
        Some(folder.strip_prefix(root).ok()?.to_owned())
    };
    let folder = from_root().unwrap_or_else(|| folder.to_owned());
    let escape = |text: &str| text.replace('%', "%25").replace('\n', "%0A");
    fmt::from_fn(move |f| {
        for diagnostic in diagnostics(report, &folder) {
            write!(f, "::{} ", diagnostic.severity)?;
            let mut text = diagnostic.text.join("\n");
            if let Some(at) = diagnostic.location {
                let path = printable(&shown_path(at, &folder));
                let file = escape(&path).replace(':', "%3A").replace(',', "%2C");
                write!(f, "file={file},line={},col={},", at.line(), at.column())?;
                // The log shows every annotation, but only its text.
                text = format!("{path}:{}: {text}", at.line());
            }
            let text = escape(&text);
            writeln!(f, "title=savegate {}::{text}", diagnostic.code)?;
        }
        writeln!(f, "{}", last_line(report, releases))
    })
}
