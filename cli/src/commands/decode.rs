//! `savegate decode`

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::PathBuf;

use clap::Args;
use savegate_core::catalogue::Kind;
use savegate_core::{Codec, Context, Error, Found, Records};

use crate::arguments::{ContextArguments, ReadingArguments, SourceArguments};
use crate::diagnostics::warn;
use crate::exit::Outcome;
use crate::hex_reader::{HexReader, looks_like_hex};
use crate::input;
use crate::output::{Destination, Guard};

/// Turn records that lie back to back, or a system's block, into JSON Lines
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate decode UnderConstruction --at before:constructionSpeed --hex \"07 00 00 00 64\"
  savegate decode Game.Vehicles.Hearse --at 1.2.3f1 hearses.bin
  savegate decode NameSystem names.bin")]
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
        let mut bytes: Box<dyn Read> = match self.hex.as_deref() {
            Some("-") => Box::new(HexReader::new(input::text(None)?)),
            Some(hex) => Box::new(HexReader::new(hex.as_bytes())),
            None => {
                let mut bytes = BufReader::new(input::bytes(self.file.as_deref())?);
                if bytes.fill_buf().is_ok_and(looks_like_hex) {
                    warn(
                        "the input looks like hex, and is decoded as bytes; `--hex -` reads hex from standard input",
                    );
                }
                Box::new(bytes)
            }
        };
        if codec.kind() == Some(Kind::System) && codec.source().is_none() {
            let mut block = Vec::new();
            bytes.read_to_end(&mut block).map_err(Error::from)?;
            warn_if_unloadable(codec, &context, &block);
            bytes = Box::new(Cursor::new(block));
        }
        let guard = Guard {
            extensions: &[],
            inputs: &[],
        };
        Destination::default().stream(guard, |sink| {
            Records::new(codec, &context, bytes).try_for_each(|record| {
                serde_json::to_writer(&mut *sink, &record?).map_err(io::Error::from)?;
                Ok(writeln!(sink)?)
            })
        })
    }
}

/// Says why the game would not load a block that is well formed. Decoding reports one that is not.
fn warn_if_unloadable(system: &dyn Codec, context: &Context, mut block: &[u8]) {
    let (mut reasons, length) = (Vec::new(), block.len() as u64);
    let scanned = system.at(context).scan(&mut block, length, &mut |found| {
        if let Found::Resized { reason, .. } | Found::Unloadable { reason } = found {
            reasons.push(reason.to_owned());
        }
    });
    if scanned.is_ok() {
        for reason in reasons {
            warn(&reason);
        }
    }
}
