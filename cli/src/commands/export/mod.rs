//! `savegate export`

mod csv;
mod names;
mod picture;
mod raw;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use names::Namer;
use savegate_core::{Record, Registry, Schema};
use savegate_report::text::count;
use savegate_save::{Error, ErrorKind, Kind, Row, Rows, Save};

use crate::arguments::{ReadingArguments, SourceArguments};
use crate::exit::{Failure, Outcome};
use crate::output::{self, Destination, Guard};
use crate::saves::{announce, failure};
use crate::style::printable_json;

/// Write the records of one type in a save as JSON Lines or CSV, or a grid as a picture
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate export \"My City.cok\" Hearse
  savegate export \"My City.cok\" Game.Net.Node -o nodes.csv
  savegate export \"My City.cok\" Transform --names -o objects.csv
  savegate export \"My City.cok\" NameSystem
  savegate export \"My City.cok\" TerrainSystem -o heightmap.png
  savegate export \"My City.cok\" TariffSystem --raw -o tariffs.bin
  savegate export \"My City.cok\" Meter --source MyMod")]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Export {
    /// A save or a map: a .cok file, or the entity stream from inside one
    save: PathBuf,

    /// The type or system: a full, short or former name
    #[arg(value_name = "TYPE")]
    type_name: String,

    #[command(flatten)]
    source: SourceArguments,

    #[command(flatten)]
    reading: ReadingArguments,

    /// The form of the output [default: as FILE ends, or else jsonl]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    destination: Destination,

    /// For a picture: which number of a grid's cells it shows, such as `m_Ore.m_Base` [default: the first]
    #[arg(long, value_name = "PATH")]
    field: Option<String>,

    /// Add each entity's prefab and custom name, and those of the entities that it refers to
    #[arg(long)]
    names: bool,

    /// Write the stored bytes of any type or system, known or not; with a format, as hex by block
    #[arg(long, conflicts_with = "names")]
    raw: bool,

    /// Write CSV with semicolons and decimal commas, as Excel reads it in German, French or Spanish
    #[arg(long, conflicts_with = "raw")]
    decimal_comma: bool,

    /// Write what can still be read from a damaged save, with a warning for each fault
    #[arg(long)]
    salvage: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Jsonl,
    Csv,
    Png,
}

impl Export {
    pub(crate) fn run(&self) -> Outcome {
        self.check_options()?;
        let catalog = self.source.load()?;
        let mut save = announce(catalog.open(&self.save), &self.save)?;
        if self.raw {
            return self.write_raw(&save, &catalog.registry);
        }
        // A tag needs no codec, so it is for the save to refuse a name.
        if (self.reading).is_as_stored(catalog.find(&self.type_name).ok())? {
            save = save.as_stored();
        }
        let rows = (save.rows(&catalog.registry, &self.type_name))
            .map_err(|error| self.unreadable(&error))?;
        save.check_integrity()
            .or_else(|error| self.damaged(&error))?;
        if self.format() == Some(Format::Png) {
            return self.write_png(rows);
        }
        if rows.stored().is_empty() {
            output::warn(&format!("the save does not list {}", self.type_name));
        }
        let namer = self.names.then(|| Namer::new(save.names(), rows.schema()));
        self.stream(|sink| match self.format() {
            Some(Format::Csv) => self.write_csv(&save, rows, namer, sink),
            _ => self.write_json(&save, rows, namer, sink),
        })
    }

    fn check_options(&self) -> Outcome {
        let is_picture = self.format() == Some(Format::Png);
        let cause = if is_picture && (self.raw || self.names || self.decimal_comma) {
            "a picture takes none of --raw, --names and --decimal-comma"
        } else if is_picture && self.destination.is_terminal() {
            "a picture would garble the terminal; add -o FILE.png"
        } else if !is_picture && self.field.is_some() {
            "--field is for a picture; add -o FILE.png"
        } else {
            return Ok(());
        };
        Err(Failure::Unable(cause.to_owned()))
    }

    fn stream(&self, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
        let guard = Guard {
            extensions: &["jsonl", "csv", "bin", "png"],
            inputs: &[&self.save],
        };
        self.destination.stream(guard, produce)
    }

    fn unreadable(&self, error: &Error) -> Failure {
        let raw = match error.kind() {
            _ if self.source.is_given() => return failure(&self.save, error),
            ErrorKind::UnknownType => "",
            ErrorKind::UnknownLayout => ", and --raw gives its bytes",
            _ => return failure(&self.save, error),
        };
        Failure::Unable(format!(
            "{error} (--source adds the types in a folder of C#{raw})"
        ))
    }

    /// The format that was asked for, or that the file's name implies.
    fn format(&self) -> Option<Format> {
        let extension = self
            .destination
            .path()
            .and_then(|path| path.extension()?.to_str());
        (self.format.or(self.decimal_comma.then_some(Format::Csv)))
            .or_else(|| Format::from_str(extension?, true).ok())
    }

    fn write_raw(&self, save: &Save, registry: &Registry) -> Outcome {
        let mut blocks = (save.raw_blocks(registry, &self.type_name))
            .map_err(|error| failure(&self.save, &error))?;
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

    fn write_csv(
        &self,
        save: &Save,
        rows: Rows<'_>,
        namer: Option<Namer<'_>>,
        sink: &mut dyn Write,
    ) -> Outcome {
        let form = csv::Form {
            is_buffer: (rows.stored().iter())
                .any(|stored| stored.kind().is_some_and(Kind::is_buffer)),
            audience: match self.destination.path() {
                Some(_) => csv::Audience::File,
                None if self.destination.is_terminal() => csv::Audience::Terminal,
                None => csv::Audience::Pipe,
            },
            has_decimal_comma: self.decimal_comma,
        };
        let none = Schema::from_iter([]);
        let schemas =
            (namer.as_ref()).map_or([rows.schema(), &none], |namer| [&namer.schema, &namer.own]);
        let mut sheet = csv::Sheet::new(schemas, form, sink)?;
        self.each_row(save, rows, namer, |row, names| sheet.write(row, names))?;
        Ok(sheet.finish()?)
    }

    fn write_json(
        &self,
        save: &Save,
        rows: Rows<'_>,
        namer: Option<Namer<'_>>,
        sink: &mut dyn Write,
    ) -> Outcome {
        let is_terminal = self.destination.is_terminal();
        self.each_row(save, rows, namer, |row, names| match row.to_json(names) {
            row if is_terminal => writeln!(sink, "{}", printable_json(&row.to_string())),
            // A system's maps can make a row of hundreds of megabytes.
            row => serde_json::to_writer(&mut *sink, &row)
                .map_err(io::Error::from)
                .and_then(|()| writeln!(sink)),
        })
    }

    fn each_row(
        &self,
        save: &Save,
        mut rows: Rows<'_>,
        mut namer: Option<Namer<'_>>,
        mut write: impl FnMut(&Row, Option<&Record>) -> io::Result<()>,
    ) -> Outcome {
        let mut next_entity = 0;
        rows.try_for_each(|row| match row {
            Ok(mut row) => {
                next_entity = row.entity.number().saturating_add(1).cast_unsigned();
                let own = namer.as_mut().map(|namer| namer.name(&mut row));
                for fault in namer.iter_mut().flat_map(|namer| namer.names.take_faults()) {
                    self.damaged(&fault)?;
                }
                Ok(write(&row, own.as_ref())?)
            }
            Err(error) => (self.damaged(&error)).map(|()| warn_of_loss(save, &error, next_entity)),
        })?;
        if rows.is_given_up() {
            output::warn("the reader was given up on, so all later rows are left out too");
        }
        if let repaired @ 1.. = rows.repaired() {
            output::note(&format!(
                "the game changes values in {} when it loads them, and these are its values; \
                 --as-stored gives what the save holds",
                count(repaired, "row", "rows")
            ));
        }
        Ok(())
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

/// Says which rows `error` stands for: those of its archetype, from `next_entity` on.
fn warn_of_loss(save: &Save, error: &Error, next_entity: u32) {
    let Some(archetype) = error
        .archetype()
        .and_then(|index| save.archetypes().get(index))
    else {
        return;
    };
    let lost = archetype.entities().start.max(next_entity)..archetype.entities().end;
    match lost.len() {
        0 => {}
        1 => output::warn(&format!("entity {} is left out", lost.start)),
        number => {
            let (entities, final_entity) = (count(number, "entity", "entities"), lost.end - 1);
            output::warn(&format!(
                "{entities} are left out: {} to {final_entity}",
                lost.start
            ));
        }
    }
}
