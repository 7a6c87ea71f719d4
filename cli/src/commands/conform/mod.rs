//! `savegate conform`

mod built_in;
mod failure;
mod json;
mod junit;
mod source;
mod text;
mod types;

use std::path::{Path, PathBuf};
use std::time::Duration;

use built_in::BuiltIn;
use clap::{Args, ValueEnum};
use savegate_conformance::{KnownFailures, Report, Run, Suite, Testee, Untested};
use savegate_core::Registry;

use crate::arguments::SourceArguments;
use crate::exit::{Failure, Outcome};
use crate::interrupt::Signal;
use crate::output::{self, Destination, Guard};
use crate::style::counted;
use crate::{diagnostics, shell};

/// Run the conformance vectors and saves against the built-in reader, or against your own
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate conform
  savegate conform --testee \"python testee.py\" --random 5000
  savegate conform --testee \"python testee.py\" --format known-failures -o known-failures.txt
  savegate conform --testee \"python testee.py\" --type Node,Curve --since 1.1.11f1
  savegate conform --testee \"python testee.py\" --source MyMod
  savegate conform --filter hearse/at-
  savegate conform --export vectors")]
pub(crate) struct Conform {
    /// Run the vectors in this folder or file, instead of the embedded ones
    #[arg(long, value_name = "DIR")]
    vectors: Option<PathBuf>,

    /// Run only the cases whose names contain this; * stands for anything. May be repeated
    #[arg(long, value_name = "NAME")]
    filter: Vec<String>,

    /// Run only the cases of these types, with commas between, and fail if one is not tested. May be repeated
    #[arg(long = "type", value_name = "TYPE", value_delimiter = ',')]
    types: Vec<String>,

    /// Run only the cases at this version or a later one, such as 1.1.11f1
    #[arg(long, value_name = "VERSION", allow_negative_numbers = true)]
    since: Option<String>,

    #[command(flatten)]
    source: SourceArguments,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    destination: Destination,

    /// Write the vector files and the saves into this folder, and run nothing
    #[arg(long, value_name = "DIR", conflicts_with_all = ["testee", "filter", "types", "since", "format", "known_failures", "folders", "output"])]
    export: Option<PathBuf>,

    /// A file that names the cases expected to fail; an entry that excuses nothing fails the run
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,

    #[command(flatten, next_help_heading = "Another implementation")]
    other: Other,
}

#[derive(Debug, Args)]
struct Other {
    /// The shell command that starts it. It reads one JSON request a line and answers each
    #[arg(long, value_name = "COMMAND")]
    testee: Option<String>,

    /// Add this many generated cases, and a save for every 50 [default: 1000 with --source, else 0]
    #[arg(long, value_name = "N", requires = "testee")]
    random: Option<usize>,

    /// The seed of the generated cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// Save each finding of the generated cases into this folder, as a vector or a save
    #[arg(long, value_name = "DIR", requires = "testee")]
    save: Option<PathBuf>,

    /// Require the recommended cases too: signalling NaNs, and kinds of column that the game has no type for
    #[arg(long)]
    strict: bool,

    /// The time for each answer; the first gets twice as long [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "testee")]
    timeout: Option<Duration>,
}

#[derive(Debug, Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Junit,
    /// A list for --known-failures
    KnownFailures,
}

impl Format {
    /// Those of the files that `-o` may replace.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt", "log"],
            Self::Json => &["json"],
            Self::Junit => &["xml"],
            Self::KnownFailures => &["txt"],
        }
    }
}

impl Conform {
    pub(crate) fn run(&self) -> Outcome {
        let (registry, untestable) = if !self.is_of_source_alone() {
            (self.source.load()?.registry, Vec::new())
        } else if self.other.testee.is_some() {
            source::testable(self.source.codecs()?)?
        } else {
            let cause =
                "--source needs a --testee to test, or --vectors to test the source against";
            return Err(Failure::Unable(cause.to_owned()));
        };
        let suite = match &self.vectors {
            Some(path) => Suite::open(&registry, path)?,
            None if self.source.is_given() => Suite::empty(&registry)?,
            None => Suite::embedded(&registry)?,
        };
        if let Some(folder) = &self.export {
            return export(&suite, folder);
        }

        let report = self.report(&suite, &registry)?;
        let untestable = if self.types.is_empty() {
            &untestable[..]
        } else {
            &[]
        };
        let text = match self.format {
            Format::Text => text::Text {
                report: &report,
                rerun: &self.rerun(),
                untestable,
                has_saves: !self.is_of_source_alone(),
            }
            .to_string(),
            Format::Json => output::json_text(&json::report(&report, untestable))?,
            Format::Junit => junit::report(&report)?,
            Format::KnownFailures => known_failures(&report)?,
        };
        let guard = Guard {
            extensions: self.format.extensions(),
            inputs: &self.inputs(),
        };
        self.destination.print(guard, &text)?;
        if let Some(folder) = &self.other.save {
            for path in report.save_findings(folder)? {
                diagnostics::note(&format!("saved {}", path.display()));
            }
        }
        report.is_success().then_some(()).ok_or(Failure::Reported)
    }

    /// What the report must not replace. A list of known failures may be brought up to date.
    fn inputs(&self) -> Vec<&Path> {
        let known = self.known_failures.as_deref();
        let known = known.filter(|_| !matches!(self.format, Format::KnownFailures));
        // Any word of the testee's command, or any quoted part, may name a file that it reads.
        let command = self.other.testee.as_deref().unwrap_or_default();
        let words = command.split_whitespace().chain(command.split(['"', '\'']));
        let files = words.map(Path::new).filter(|path| path.is_file());
        self.vectors
            .as_deref()
            .into_iter()
            .chain(known)
            .chain(files)
            .collect()
    }

    fn is_of_source_alone(&self) -> bool {
        self.source.is_given() && self.vectors.is_none()
    }

    fn report(&self, suite: &Suite, registry: &Registry) -> Result<Report, Failure> {
        let Other {
            testee,
            random,
            seed,
            strict,
            timeout,
            ..
        } = &self.other;
        let known = self
            .known_failures
            .as_deref()
            .map(KnownFailures::open)
            .transpose()?
            .unwrap_or_default();
        let mut run = (Run::new(suite).filter(&self.filter))
            .types(
                self.types
                    .iter()
                    .map(|name| name.trim())
                    .filter(|name| !is_assembly(name)),
            )
            .known_failures(&known);
        if let Some(since) = &self.since {
            run = run.since(since.parse()?);
        }
        let Some(command) = testee else {
            return Ok(run
                .strict(true)
                .unconfirmed(true)
                .against(&mut BuiltIn(registry))?);
        };
        let mut testee = Testee::new(command)
            .timeout(timeout.unwrap_or(Testee::DEFAULT_TIMEOUT))
            .interrupted_by(Signal::watch()?.0);
        Ok(run
            .strict(*strict)
            .random(
                random.unwrap_or(if self.is_of_source_alone() {
                    source::CASES
                } else {
                    0
                }),
                *seed,
            )
            .against(&mut testee)?)
    }

    /// The command that runs the same vectors against the same implementation, to go before a `--filter`.
    fn rerun(&self) -> String {
        let options = [
            (
                "--vectors",
                self.vectors.as_ref().map(|path| path.display().to_string()),
            ),
            ("--testee", self.other.testee.clone()),
            (
                "--timeout",
                self.other
                    .timeout
                    .map(|timeout| timeout.as_secs_f64().to_string()),
            ),
        ];
        let sources = self.source.folders().iter();
        let options: Vec<_> = options
            .into_iter()
            .chain(sources.map(|folder| ("--source", Some(folder.display().to_string()))))
            .filter_map(|(name, value)| Some((name, value?)))
            .collect();
        if !options.iter().all(|(_, value)| shell::can_quote(value)) {
            return "the same command, with".to_owned();
        }
        let options =
            (options.iter()).map(|(name, value)| format!(" {name} {}", shell::quoted(value)));
        let strict = if self.other.strict { " --strict" } else { "" };
        format!("savegate conform{}{strict}", options.collect::<String>())
    }
}

fn export(suite: &Suite, folder: &Path) -> Outcome {
    let paths = suite.export(folder)?;
    let (vectors, saves): (Vec<_>, Vec<_>) = (paths.iter())
        .filter(|path| path.extension() == Some("json".as_ref()))
        .partition(|path| path.parent() == Some(folder));
    output::print(format_args!(
        "Wrote {} and {} to {}\n",
        counted(vectors.len(), "vector file"),
        counted(saves.len(), "save"),
        folder.display()
    ))
}

/// A testee that does not work at all must not replace a list with its failures to start.
fn known_failures(report: &Report) -> Result<String, Failure> {
    if report.untested.contains(&Untested::Everything) {
        let cause = "nothing passed, so there is no list to write; `--format text` shows why";
        return Err(Failure::AtFault(cause.to_owned()));
    }
    Ok(KnownFailures::of(&report.cases).to_string())
}

/// Whether this is what follows a type's name in `Game.Net.Node, Game, Version=0.0.0.0`.
fn is_assembly(part: &str) -> bool {
    part == "Game" || part.contains('=')
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    (text.parse().ok())
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|duration| !duration.is_zero())
        .ok_or("expected a number of seconds above zero")
}
