//! `savegate check`

mod changelog;
mod json;
mod lines;
mod text;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use clap::{Args, ValueEnum};
use savegate_csharp::{ErrorKind, Finding, Location, Project, Release, Report, Severity, Verdict};

use crate::exit::{Failure, Outcome};
use crate::output;
use crate::style::{counted, printable};

/// Run a mod's serializers from their C# source, and report what would not survive a save
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate check
  savegate check MyMod --against v1.2.0 --against ../MyMod-1.0
  savegate check --against 'v*'
  savegate check --against v1.2.0 --format changelog
  savegate check --format msbuild --strict

Every release that `savegate pin` has recorded in DIR is loaded too.
Nothing is built, and neither .NET nor the game is needed.")]
pub(crate) struct Check {
    /// The folder that holds the mod's C#
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,

    /// Also load what an older release saves: a folder, a git revision, or tags as in 'v*'. May be repeated
    #[arg(long, value_name = "REV_OR_DIR")]
    against: Vec<String>,

    /// Read exactly the files, symbols and assembly name that this C# compiler response file gives
    #[arg(long, value_name = "FILE")]
    response_file: Option<PathBuf>,

    /// Fail on warnings and on types that are not checked, too
    #[arg(long)]
    strict: bool,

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
        let project = match &self.response_file {
            Some(file) => Project::from_response_file(&self.folder, file)?,
            None => Project::open(&self.folder)?,
        };
        let (releases, sources): (Vec<_>, Vec<_>) = self.older_releases()?.into_iter().unzip();
        let report = savegate_csharp::check(&project, &releases)?;
        if matches!(self.format, Format::Text) && !releases.is_empty() {
            let names: Vec<&str> = releases.iter().map(Release::name).collect();
            output::print(format!(
                "older releases: {}\n\n",
                printable(&names.join(", "))
            ))?;
        }
        match self.format {
            Format::Text => output::print(text::render(&report, &self.folder)),
            Format::Json => output::print_json(&json::describe(&report)),
            Format::Msbuild => output::print(lines::msbuild(&report, &self.folder)),
            Format::Github => output::print(lines::github(&report, &self.folder)),
            Format::Changelog => {
                output::print(changelog::render(&project, &releases, &sources, &report)?)
            }
        }?;
        let is_uncertain = report.has(Severity::Warning) || report.count(Verdict::NotChecked) > 0;
        if report.has(Severity::Error) || (self.strict && is_uncertain) {
            return Err(Failure::Reported);
        }
        Ok(())
    }

    /// The pinned ones, then those of `--against`, with their source if a changelog needs it.
    fn older_releases(&self) -> Result<Vec<(Release, Option<Project>)>, savegate_csharp::Error> {
        let pinned = Release::pinned_in(&self.folder)?;
        let mut releases: Vec<_> = pinned.into_iter().map(|release| (release, None)).collect();
        let mut add = |name: &str, source: Project| {
            let release = Release::from_source(name, &source);
            releases.push((
                release,
                matches!(self.format, Format::Changelog).then_some(source),
            ));
        };
        for name in &self.against {
            // A revision may hold these too, but only after a `:`, a `^` or an `@`.
            if !name.contains(['*', '?', '['])
                || name.contains([':', '^', '@'])
                || Path::new(name).is_dir()
            {
                add(name, open_release(name, &self.folder)?);
                continue;
            }
            for tag in Project::git_tags(&self.folder, name)? {
                match Project::at_revision(&self.folder, &format!("refs/tags/{tag}")) {
                    Err(error) if error.kind() == ErrorKind::NoSource => {
                        output::warn(&error.to_string());
                    }
                    source => add(&tag, source?),
                }
            }
        }
        Ok(releases)
    }
}

/// The folder `name`, or else what `folder` held at that git revision.
pub(super) fn open_release(name: &str, folder: &Path) -> Result<Project, savegate_csharp::Error> {
    if Path::new(name).is_dir() {
        Project::open(name)
    } else {
        Project::at_revision(folder, name)
    }
}

/// The last line of a report, which counts all three verdicts.
fn summary(report: &Report) -> String {
    let count = |severity| {
        let findings = report.findings.iter();
        findings.filter(|found| found.severity == severity).count()
    };
    format!(
        "{}: {} ok, {} faulty, {} not checked ({}, {})",
        counted(report.types.len(), "type"),
        report.count(Verdict::Ok),
        report.count(Verdict::Faulty),
        report.count(Verdict::NotChecked),
        counted(count(Severity::Error), "error"),
        counted(count(Severity::Warning), "warning"),
    )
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
    shown(&folder.join(location.path()))
}

/// A path with `/` between its parts, on every platform.
pub(super) fn shown(path: &Path) -> String {
    let path = path.strip_prefix(".").unwrap_or(path);
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
