//! `savegate export`

mod csv;
mod names;
mod raw;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use names::Namer;
use savegate_core::{Record, Registry, Schema};
use savegate_save::{Error, ErrorKind, Kind, Row, Rows, Save};

use crate::arguments::{ReadingArguments, SourceArguments};
use crate::exit::{Failure, Outcome};
use crate::output::{self, Destination, Guard};
use crate::saves::{announce, failure};

/// Write the records of one type in a save as JSON Lines or CSV
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate export \"My City.cok\" Hearse
  savegate export \"My City.cok\" Game.Net.Node -o nodes.csv
  savegate export \"My City.cok\" Transform --names -o objects.csv
  savegate export \"My City.cok\" TariffSystem --raw -o tariffs.bin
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

    #[command(flatten)]
    destination: Destination,

    /// Add each entity's prefab and custom name, and those of the entities that it refers to
    #[arg(long)]
    names: bool,

    /// Write the stored bytes of any type or system, known or not; with a format, as hex by block
    #[arg(long, conflicts_with = "names")]
    raw: bool,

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
        if self.raw {
            return self.write_raw(&save, &catalog.registry);
        }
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
        let namer = self.names.then(|| Namer::new(save.names(), rows.schema()));
        self.stream(|sink| match self.format() {
            Some(Format::Csv) => self.write_csv(rows, namer, sink),
            _ => self.each_row(rows, namer, |row, names| write_json(row, names, sink)),
        })
    }

    fn stream(&self, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
        let guard = Guard {
            extensions: &["jsonl", "csv", "bin"],
            inputs: &[&self.save],
        };
        self.destination.stream(guard, produce)
    }

    fn unreadable(&self, error: &Error) -> Failure {
        match failure(&self.save, error) {
            Failure::Unable(cause) if !self.source.is_given() && !cause.ends_with("full name") => {
                let raw = if cause.ends_with("is not known") {
                    ", and --raw gives its bytes"
                } else {
                    ""
                };
                Failure::Unable(format!(
                    "{cause} (--source adds the types in a folder of C#{raw})"
                ))
            }
            failure => failure,
        }
    }

    /// The format that was asked for, or that the file's name implies.
    fn format(&self) -> Option<Format> {
        let extension = self
            .destination
            .path()
            .and_then(|path| path.extension()?.to_str());
        (self.format).or_else(|| Format::from_str(extension?, true).ok())
    }

    fn write_raw(&self, save: &Save, registry: &Registry) -> Outcome {
        let mut blocks =
            (save.raw_blocks(registry, &self.type_name)).map_err(|it| failure(&self.save, &it))?;
        save.check_integrity()
            .or_else(|error| self.damaged(&error))?;
        let format = self.format();
        if format.is_none() && self.destination.is_terminal() {
            let advice = "raw bytes would garble the terminal; add -o FILE or --format jsonl";
            return Err(Failure::Unable(advice.into()));
        }
        self.stream(|sink| {
            raw::write_headings(format, sink)?;
            blocks.try_for_each(|block| match block {
                Ok(block) => Ok(raw::write(&block, format, sink)?),
                Err(error) => self.damaged(&error),
            })
        })
    }

    fn write_csv(&self, rows: Rows<'_>, namer: Option<Namer<'_>>, sink: &mut dyn Write) -> Outcome {
        let is_buffer = (rows.stored().iter()).any(|it| it.kind().is_some_and(Kind::is_buffer));
        let is_file = self.destination.path().is_some();
        let none = Schema::from_iter([]);
        let schemas = (namer.as_ref()).map_or([rows.schema(), &none], |it| [&it.schema, &it.own]);
        let mut sheet = csv::Sheet::new(schemas, is_buffer, is_file, sink)?;
        self.each_row(rows, namer, |row, names| sheet.write(row, names))?;
        Ok(sheet.finish()?)
    }

    fn each_row(
        &self,
        mut rows: Rows<'_>,
        mut namer: Option<Namer<'_>>,
        mut write: impl FnMut(&Row, Option<&Record>) -> io::Result<()>,
    ) -> Outcome {
        rows.try_for_each(|row| match row {
            Ok(mut row) => {
                let own = namer.as_mut().map(|namer| namer.name(&mut row));
                for fault in namer.iter_mut().flat_map(|it| it.names.take_faults()) {
                    self.damaged(&fault)?;
                }
                Ok(write(&row, own.as_ref())?)
            }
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

fn write_json(row: &Row, names: Option<&Record>, sink: &mut dyn Write) -> io::Result<()> {
    let Some(names) = names else {
        return writeln!(sink, "{row}");
    };
    // Two objects become one.
    let (row, names) = (row.to_string(), names.to_string());
    writeln!(sink, "{},{}", &row[..row.len() - 1], &names[1..])
}
