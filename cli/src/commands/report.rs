//! `savegate report`

use std::env;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use savegate_report::{Page, Subject};
use savegate_save::{Error, ErrorKind};

use crate::arguments::SourceArguments;
use crate::exit::{Failure, Outcome};
use crate::output::{self, Destination, Guard};
use crate::saves;

/// Show a save as one HTML page: a verdict, what to do next, what it needs, and a map
#[derive(Debug, Args)]
#[command(after_help = "\
On a terminal and without -o, the page goes to the temporary folder and is opened.

Examples:
  savegate report \"My City.cok\"
  savegate report \"My City.cok\" -o city.html
  savegate report \"Last that loads.cok\" \"First that does not.cok\"")]
pub(crate) struct Report {
    /// A save or a map; or an earlier one and a later, to show what changed too [default: offer the game's own]
    #[arg(value_name = "SAVE")]
    saves: Vec<PathBuf>,

    #[command(flatten)]
    source: SourceArguments,

    #[command(flatten)]
    destination: Destination,

    /// Open the page in the browser; without -o, from the temporary folder
    #[arg(long)]
    open: bool,
}

impl Report {
    pub(crate) fn run(&self) -> Outcome {
        let paths = match &self.saves[..] {
            [] => vec![saves::offer()?],
            named @ ([_] | [_, _]) => named.to_vec(),
            _ => {
                return Err(Failure::Unable(
                    "name one SAVE, or two to compare".to_owned(),
                ));
            }
        };
        let paths: Vec<&Path> = paths.iter().map(PathBuf::as_path).collect();
        let catalog = self.source.load()?;
        let mut subjects = Vec::new();
        for path in &paths {
            let subject = Subject::open(path, &catalog.tags);
            check_readable(path, subject.save().err())?;
            subjects.push(subject);
        }
        let (last, earlier) = (subjects.len() - 1, subjects.iter().rev().nth(1));
        let page = Page::new(&subjects[last], earlier, &catalog.registry);
        check_readable(paths[last], page.faults())?;

        self.deliver(&page, &paths)?;
        page.faults()
            .first()
            .map_or(Ok(()), |_| Err(Failure::Reported))
    }

    fn deliver(&self, page: &Page, inputs: &[&Path]) -> Outcome {
        let guard = Guard {
            extensions: &["html", "htm"],
            inputs,
        };
        let is_on_terminal = self.destination.is_terminal();
        let file = match self.destination.path() {
            None if self.open || is_on_terminal => write_temporary(page)?,
            named => {
                (self.destination).stream(guard, |sink| Ok(write!(sink, "{page}")?))?;
                let Some(file) = named else { return Ok(()) };
                file.to_owned()
            }
        };
        output::note(page.verdict());
        output::note(&format!("the page is {}", file.display()));
        if self.open || is_on_terminal {
            opener::open_browser(&file).map_err(|error| Failure::cannot("open", &file, error))?;
        }
        Ok(())
    }
}

/// A file that cannot be read is no fault of the save, and gets no page.
fn check_readable<'a>(path: &Path, faults: impl IntoIterator<Item = &'a Error>) -> Outcome {
    let obstacle = faults.into_iter().find(|it| it.kind() == ErrorKind::Io);
    obstacle.map_or(Ok(()), |error| Err(Failure::cannot("read", path, error)))
}

/// The file is new, and only its owner can read it. It stays, for the browser.
fn write_temporary(page: &Page) -> Result<PathBuf, Failure> {
    let mut names = tempfile::Builder::new();
    let write = |file: tempfile::NamedTempFile| {
        let mut sink = BufWriter::new(file);
        write!(sink, "{page}")?;
        Ok(sink.into_inner()?.keep()?.1)
    };
    (names
        .prefix("savegate-")
        .suffix(".html")
        .tempfile()
        .and_then(write))
    .map_err(|error| Failure::cannot("write the page to", &env::temp_dir(), error))
}
