//! `savegate check`

mod changelog;
mod input;
mod json;
mod lines;
mod members;
mod text;

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR, Path};

use clap::{Args, ValueEnum};
use savegate_csharp::{Finding, Location, Project, Release, Report, Severity, Unread, Verdict};

pub(super) use input::Input;

use crate::exit::{Failure, Outcome};
use crate::output;
use crate::style::{counted, printable};

/// Run a mod's serializers from their C# source, and report what would not survive a save
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate check
  savegate check --members
  savegate check MyMod --against v1.2.0 --against ../MyMod-1.0
  savegate check --against 'v*' --exclude Prototypes
  savegate check --against v1.2.0 --format changelog
  savegate check --format msbuild --strict

Every release that `savegate pin` has recorded in, below or above DIR is loaded too.
Nothing is built, and neither .NET nor the game is needed.")]
pub(crate) struct Check {
    #[command(flatten)]
    input: Input,

    /// Also load what an older release saves: a folder, a git revision, or tags as in 'v*'. May be repeated
    #[arg(long, value_name = "REV_OR_DIR")]
    against: Vec<String>,

    /// Fail on warnings, on types that are not checked and on what could not be read, too
    #[arg(long)]
    strict: bool,

    /// Show what became of each member, and list the components that are not saved at all
    #[arg(long, conflicts_with = "format")]
    members: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    /// Source snippets, for people
    #[default]
    Text,
    /// One object, for scripts
    Json,
    /// Lines that Visual Studio and Rider list as build errors
    Msbuild,
    /// Annotations for GitHub Actions
    Github,
    /// Markdown on what changed since each older release, and whether a player can go back
    Changelog,
}

impl Check {
    pub(crate) fn run(&self) -> Outcome {
        let (project, folder) = (self.input.open()?, &self.input.folder);
        let mut releases = Release::pinned_for(&project)?;
        // Only a changelog needs the source of a release once its writers have run.
        let mut sources: Vec<Option<Project>> = vec![None; releases.len()];
        let mut unread = Vec::new();
        for name in &self.against {
            unread.extend(self.input.open_releases(name, |name, source| {
                releases.push(Release::from_source(name, &source));
                sources.push(matches!(self.format, Format::Changelog).then_some(source));
            })?);
        }
        let mut report = savegate_csharp::check(&project, &releases)?;
        report.unread.extend(unread);
        match self.format {
            Format::Text => output::print(text::render(&report, &releases, folder, self.members)),
            Format::Json => output::print_json(&json::describe(&report, &releases)),
            Format::Msbuild => output::print(lines::msbuild(&report, &releases, folder)),
            Format::Github => output::print(lines::github(&report, &releases, folder)),
            Format::Changelog => output::print(changelog::render(
                &project, &releases, &sources, &report, folder,
            )?),
        }?;
        let is_uncertain = report.has(Severity::Warning)
            || report.count(Verdict::NotChecked) > 0
            || !report.unread.is_empty();
        if report.has(Severity::Error) || (self.strict && is_uncertain) {
            return Err(Failure::Reported);
        }
        Ok(())
    }
}

/// The last line of a report, which counts all three verdicts.
fn summary(report: &Report) -> String {
    // A type that is gone has no verdict, so its errors are counted apart.
    let listed: HashSet<_> = report.types.iter().map(|ty| &ty.name).collect();
    let (present, gone): (Vec<_>, Vec<_>) = (report.findings.iter()).partition(|found| {
        found.severity == Severity::Warning || listed.contains(&found.type_name)
    });
    let count = |severity| {
        present
            .iter()
            .filter(|found| found.severity == severity)
            .count()
    };
    let gone = match gone.len() {
        0 => String::new(),
        count => format!("; {} on types that are gone", counted(count, "error")),
    };
    let unread = match report.unread.len() {
        0 => String::new(),
        count => format!("; {} could not be read", counted(count, "part")),
    };
    format!(
        "{}: {} ok, {} faulty, {} not checked ({}, {}){gone}{unread}",
        counted(report.types.len(), "type"),
        report.count(Verdict::Ok),
        report.count(Verdict::Faulty),
        report.count(Verdict::NotChecked),
        counted(count(Severity::Error), "error"),
        counted(count(Severity::Warning), "warning"),
    )
}

/// A release's name, with the folder that it was pinned in if that is not the checked one.
fn label(release: &Release) -> String {
    match release.folder() {
        "" => release.name().to_owned(),
        folder => format!("{} (pinned in {folder})", release.name()),
    }
}

/// Which releases were loaded, so that nobody takes a run without any for one with some.
fn loaded(releases: &[Release]) -> String {
    let labels: Vec<_> = releases.iter().map(label).collect();
    let list = if labels.is_empty() {
        "none".to_owned()
    } else {
        labels.join(", ")
    };
    format!("older releases: {}", printable(&list))
}

/// What could not be read, with its place from the current folder.
pub(super) fn describe_unread(unread: &Unread, folder: &Path) -> String {
    match &unread.location {
        Some(at) => format!(
            "{}:{}: {}",
            shown_path(at, folder),
            at.line(),
            unread.message
        ),
        None => unread.to_string(),
    }
}

/// The type and the field at fault, then what is wrong.
pub(super) fn headline(finding: &Finding) -> String {
    match &finding.field {
        Some(field) => format!("{}.{field}: {}", finding.type_name, finding.message),
        None => format!("{}: {}", finding.type_name, finding.message),
    }
}

/// The older releases whose saves show a fault.
fn releases(finding: &Finding) -> impl Iterator<Item = &str> {
    finding
        .release
        .iter()
        .chain(&finding.other_releases)
        .map(String::as_str)
}

/// What follows a finding's code, each under its heading.
fn remarks(finding: &Finding) -> impl Iterator<Item = (&'static str, String)> {
    [
        ("release", releases(finding).collect::<Vec<_>>().join(", ")),
        ("example", finding.example.clone().unwrap_or_default()),
        ("in game", finding.consequence.clone()),
        ("fix", finding.fix.clone()),
    ]
    .into_iter()
    .filter(|(_, text)| !text.is_empty())
}

/// A file's path from the current folder, or for an older release's file `RELEASE:PATH`.
pub(super) fn shown_path(location: &Location, folder: &Path) -> String {
    if let Some(release) = location.release() {
        return format!("{release}:{}", location.path());
    }
    let (mut folder, mut path) = (folder, location.path());
    while let Some(rest) = path.strip_prefix("../")
        && let (Some(parent), Some(_)) = (folder.parent(), folder.file_name())
        && !folder.is_symlink()
    {
        (folder, path) = (parent, rest);
    }
    shown(&folder.join(path))
}

/// A path with `/` between its parts, on every platform.
pub(super) fn shown(path: &Path) -> String {
    let path = path.strip_prefix(".").unwrap_or(path);
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
