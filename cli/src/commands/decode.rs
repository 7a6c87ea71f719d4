//! `savegate decode`

use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use clap::Args;
use savegate_core::Records;

use crate::arguments::{ContextArguments, ReadingArguments, SourceArguments};
use crate::exit::Outcome;
use crate::hex_reader::{HexReader, looks_like_hex};
use crate::{input, output};

/// Turn records that lie back to back into JSON Lines
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate decode UnderConstruction --at before:constructionSpeed --hex \"07 00 00 00 64\"
  savegate decode Game.Vehicles.Hearse --at 1.2.3f1 hearses.bin")]
pub(crate) struct Decode {
    /// The type: a full, short or former name
    #[arg(value_name = "TYPE")]
    type_name: String,

    /// A file of bytes, or - for standard input [default: -]
    file: Option<PathBuf>,

    #[command(flatten)]
    context: ContextArguments,

    #[command(flatten)]
    source: SourceArguments,

    #[command(flatten)]
    reading: ReadingArguments,

    /// The bytes as hex, or - to read hex from standard input
    ///
    /// It may be in either case, with spaces, line breaks, commas, colons, dashes or `0x`.
    #[arg(long, conflicts_with = "file")]
    hex: Option<String>,
}

impl Decode {
    pub(crate) fn run(&self) -> Outcome {
        let catalog = self.source.load()?;
        let codec = catalog.find(&self.type_name)?;
        let context = self.reading.apply(self.context.resolve(&catalog)?, codec)?;
        let bytes: Box<dyn Read> = match self.hex.as_deref() {
            Some("-") => Box::new(HexReader::new(input::text(None)?)),
            Some(hex) => Box::new(HexReader::new(hex.as_bytes())),
            None => {
                let mut bytes = BufReader::new(input::bytes(self.file.as_deref())?);
                if bytes.fill_buf().is_ok_and(looks_like_hex) {
                    output::warn(
                        "the input looks like hex, and is decoded as bytes; `--hex -` reads hex from standard input",
                    );
                }
                Box::new(bytes)
            }
        };
        output::stream(None, &[], |sink| {
            Records::new(codec, &context, bytes)
                .try_for_each(|record| Ok(writeln!(sink, "{}", record?)?))
        })
    }
}
