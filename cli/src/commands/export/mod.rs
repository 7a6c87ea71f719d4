//! `savegate export`

mod csv;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use savegate_save::{Error, ErrorKind, Kind, Row, Rows};

use super::inspect::{announce, failure};
use crate::arguments::{ReadingArguments, SourceArguments};
use crate::exit::{Failure, Outcome};
use crate::output;

/// Write the records of one type in a save as JSON Lines or CSV
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate export \"My City.cok\" Hearse
  savegate export \"My City.cok\" Game.Net.Node -o nodes.csv
  savegate export \"My City.cok\" Meter --source MyMod")]
pub(crate) struct Export {
    /// A save or a map: a .cok file, or the entity stream from inside one
    save: PathBuf,

    /// The type: a full, short or former name
    #[arg(value_name = "TYPE")]
    type_name: String,

    #[command(flatten)]
    source: SourceArguments,

    #[command(flatten)]
    reading: ReadingArguments,

    /// The form of the rows [default: csv if FILE ends in .csv, else jsonl]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write to this file, whole or not at all, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write what can still be read from a damaged save, with a warning for each fault
    #[arg(long)]
    salvage: bool,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Format {
    Jsonl,
    Csv,
}

impl Export {
    pub(crate) fn run(&self) -> Outcome {
        let catalog = self.source.load()?;
        let mut save = announce(catalog.open(&self.save), &self.save)?;
        // A tag needs no codec, so it is for the save to refuse a name.
        if (self.reading).is_as_stored(catalog.find(&self.type_name).ok())? {
            save = save.as_stored();
        }
        let rows =
            (save.rows(&catalog.registry, &self.type_name)).map_err(|it| self.unreadable(&it))?;
        save.check_integrity()
            .or_else(|error| self.damaged(&error))?;
        if rows.stored().is_empty() {
            output::warn(&format!("the save does not list {}", self.type_name));
        }
        output::stream(
            self.output.as_deref(),
            Some(&self.save),
            |sink| match self.format() {
                Format::Jsonl => self.each_row(rows, |row| writeln!(sink, "{row}")),
                Format::Csv => self.write_csv(rows, sink),
            },
        )
    }

    fn unreadable(&self, error: &Error) -> Failure {
        match failure(&self.save, error) {
            Failure::Unable(cause) if !self.source.is_given() && !cause.ends_with("full name") => {
                Failure::Unable(cause + " (--source adds the types in a folder of C#)")
            }
            failure => failure,
        }
    }

    fn format(&self) -> Format {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        let is_csv = extension.is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        (self.format).unwrap_or(if is_csv { Format::Csv } else { Format::Jsonl })
    }

    fn write_csv(&self, rows: Rows<'_>, sink: &mut dyn Write) -> Outcome {
        let is_buffer = (rows.stored().iter()).any(|it| it.kind().is_some_and(Kind::is_buffer));
        let is_file = self.output.as_ref().is_some_and(|path| *path != *"-");
        let mut sheet = csv::Sheet::new(rows.schema(), is_buffer, is_file, sink)?;
        self.each_row(rows, |row| sheet.write(row))?;
        Ok(sheet.finish()?)
    }

    fn each_row(
        &self,
        mut rows: Rows<'_>,
        mut write: impl FnMut(&Row) -> io::Result<()>,
    ) -> Outcome {
        rows.try_for_each(|row| match row {
            Ok(row) => Ok(write(&row)?),
            Err(error) => self.damaged(&error),
        })
    }

    fn damaged(&self, error: &Error) -> Outcome {
        if self.salvage && error.kind() != ErrorKind::Io {
            output::warn(&error.to_string());
            return Ok(());
        }
        Err(match failure(&self.save, error) {
            Failure::AtFault(cause) => {
                Failure::AtFault(cause + "; --salvage writes what can be read")
            }
            failure => failure,
        })
    }
}
