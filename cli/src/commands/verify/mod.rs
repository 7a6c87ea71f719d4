//! `savegate verify`

mod advice;
mod cities;
mod json;
mod text;

use std::num::NonZeroU16;
use std::path::PathBuf;

use cities::Cities;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use savegate_core::Stamp;
use savegate_save::{Contents, Error, ErrorKind, Ids, Report};

use crate::arguments::{Catalog, Format, SourceArguments};
use crate::exit::{Failure, Outcome};
use crate::style::printable;
use crate::{output, saves};

/// Check that saves are sound, and list every fault
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate verify \"My City.cok\"
  savegate verify \"My City.cok\" --source MyMod
  savegate verify Saves --format json")]
pub(crate) struct Verify {
    /// Saves or maps, or folders to search for them, with any * or ? [default: offer the game's own]
    #[arg(value_name = "SAVE")]
    saves: Vec<PathBuf>,

    #[command(flatten)]
    source: SourceArguments,

    /// List every finding, and every type that was not checked
    #[arg(long)]
    all: bool,

    /// How many threads to use [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroU16>,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// What became of one file.
struct Verdict {
    path: PathBuf,
    /// An error if it could not be opened.
    outcome: Result<Verified, Error>,
}

struct Verified {
    /// Its name, if it is a city and says so.
    city: Option<String>,
    stamp: Stamp,
    has_checksum: bool,
    report: Report,
}

impl Verdict {
    fn faults(&self) -> &[Error] {
        match &self.outcome {
            Ok(verified) => &verified.report.faults,
            Err(error) => std::slice::from_ref(error),
        }
    }

    fn report(&self) -> Option<&Report> {
        Some(&self.outcome.as_ref().ok()?.report)
    }

    /// The failure to read the file, which is no fault of the save.
    fn obstacle(&self) -> Option<Failure> {
        let error = self
            .faults()
            .iter()
            .find(|fault| fault.kind() == ErrorKind::Io)?;
        Some(Failure::cannot("read", &self.path, error))
    }
}

impl Verify {
    pub(crate) fn run(&self) -> Outcome {
        let paths = match &self.saves[..] {
            [] => vec![saves::offer()?],
            named => saves::find(named)?,
        };
        let threads = self.jobs.map_or(0, |jobs| jobs.get().into());
        let pool = (ThreadPoolBuilder::new().num_threads(threads).build())
            .map_err(|error| Failure::Unable(format!("cannot start the threads: {error}")))?;
        pool.install(|| self.verify_all(paths, &self.source.load()?))
    }

    fn verify_all(&self, paths: Vec<PathBuf>, catalog: &Catalog) -> Outcome {
        let size = |path: &PathBuf| path.metadata().map_or(0, |found| found.len());
        let progress = progress_bar(paths.iter().map(size).sum());
        let (total, mut failed) = (paths.len(), 0);
        let (mut ids, mut cities) = (Ids::default(), Cities::default());
        let (mut files, mut obstacle) = (Vec::new(), None);
        for path in paths {
            let end = progress.position() + size(&path);
            let verdict = verify(path, catalog, &mut ids, &progress);
            progress.set_position(end);

            failed += usize::from(!verdict.faults().is_empty());
            cities.add(&verdict);
            obstacle = obstacle.or_else(|| verdict.obstacle());
            match self.format {
                Format::Text if total == 1 && obstacle.is_some() => {}
                Format::Text => {
                    progress.suspend(|| output::print(text::verdict(&verdict, self.all)))?;
                }
                Format::Json => files.push(json::file(&verdict)),
            }
        }
        progress.finish_and_clear();

        match self.format {
            Format::Text if total == 1 && !self.saves.iter().any(|path| path.is_dir()) => {}
            Format::Text => output::print(text::totals(total, failed, &cities))?,
            Format::Json => output::print_json(&json::Run::new(files, &cities))?,
        }
        let failure = obstacle.or((failed > 0).then_some(Failure::Reported));
        failure.map_or(Ok(()), Err)
    }
}

fn verify(path: PathBuf, catalog: &Catalog, ids: &mut Ids, progress: &ProgressBar) -> Verdict {
    progress.set_message(printable(
        &path.file_name().unwrap_or_default().to_string_lossy(),
    ));
    let outcome = catalog.open(&path).map(|save| {
        let mut report = save.verify_with_progress(&catalog.registry, |bytes| progress.inc(bytes));
        report.warnings.extend(ids.add(&path, &save));
        let city =
            (save.metadata()).filter(|found| found.contents == Contents::Save && !found.is_missing);
        Verified {
            city: city.map(|metadata| metadata.name.clone()),
            stamp: save.header().stamp(),
            has_checksum: save.metadata().is_some(),
            report,
        }
    });
    Verdict { path, outcome }
}

/// It draws only if standard error is a terminal.
fn progress_bar(bytes: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}% {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(bytes).with_style(style.progress_chars("#> "))
}
