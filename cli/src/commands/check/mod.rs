//! `savegate check`

mod changelog;
mod input;
mod json;
mod lines;
mod members;
mod older;
mod text;

use std::collections::HashSet;
use std::path::{MAIN_SEPARATOR, Path};

use clap::{Args, ValueEnum};
use savegate_csharp::{Finding, Label, Location, Release, Report, Severity, Unread, Verdict};

pub(super) use input::Input;
use older::OlderReleases;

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

    /// Also fail on warnings, on types that are not checked, and on whatever could not be read or compared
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
        let is_changelog = matches!(self.format, Format::Changelog);
        let older = OlderReleases::load(&self.input, &project, &self.against, is_changelog)?;
        let (report, releases) = (older.check()?, &older.releases);
        match self.format {
            Format::Text => output::print(text::render(&report, releases, folder, self.members)),
            Format::Json => output::print_json(&json::describe(&report, releases)),
            Format::Msbuild => output::print(lines::msbuild(&report, releases, folder)),
            Format::Github => output::print(lines::github(&report, releases, folder)),
            Format::Changelog => output::print(changelog::render(&older, &report)?),
        }?;
        let is_uncertain = report.has(Severity::Warning)
            || (report.types.iter()).any(|ty| ty.reason.is_some() && ty.accepted.is_none())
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

/// What follows a finding's code, each under its heading and ready to be printed.
fn remarks(finding: &Finding, folder: &Path) -> Vec<(&'static str, String)> {
    let mend = |Label { location, text, .. }: &Label| {
        let (path, old) = (
            shown_path(location, folder),
            &location.source()[location.range()],
        );
        (
            "mend",
            format!("at {path}:{}, change `{old}` to `{text}`", location.line()),
        )
    };
    let sentences = [
        ("release", finding.releases().collect::<Vec<_>>().join(", ")),
        ("example", finding.example.clone().unwrap_or_default()),
        ("in game", finding.consequence.clone()),
        ("fix", finding.fix.clone()),
    ];
    let entry: Vec<_> = finding.acceptance().lines().map(printable).collect();
    let accept = format!(
        "if it is meant, add this to .savegate/accepted.toml, below a first line `format = 1`:\n{}",
        entry.join("\n")
    );
    (sentences.into_iter().filter(|(_, text)| !text.is_empty()))
        .chain(finding.mend.iter().map(mend))
        .map(|(heading, text)| (heading, printable(&text)))
        .chain([("accept", accept)])
        .collect()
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
