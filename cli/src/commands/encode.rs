//! `savegate encode`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use savegate_core::catalogue::Kind;
use savegate_core::wire::Writer;
use savegate_core::{Error, ErrorKind, Loss, json};

use crate::arguments::{ContextArguments, SourceArguments};
use crate::diagnostics::warn;
use crate::exit::{Failure, Outcome};
use crate::input;
use crate::output::{Destination, Guard};

/// Turn JSON records into the bytes that a version stores
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  savegate encode Hearse hearses.jsonl -o hearses.bin
  savegate decode UnderConstruction --at 1.0.12f1 --hex 0700000064 | savegate encode UnderConstruction --to-hex")]
pub(crate) struct Encode {
    /// The type: a full, short or former name
    #[arg(value_name = "TYPE")]
    type_name: String,

    /// A file of JSON objects, one after another or in one array; - for standard input [default: -]
    file: Option<PathBuf>,

    #[command(flatten)]
    context: ContextArguments,

    #[command(flatten)]
    source: SourceArguments,

    /// Write values that would load as others, instead of refusing them
    #[arg(long)]
    lossy: bool,

    /// Take records that were read with --as-stored: write values that the game repairs on loading
    #[arg(long)]
    as_stored: bool,

    /// Write one line of hex instead of bytes
    #[arg(long)]
    to_hex: bool,

    #[command(flatten)]
    destination: Destination,
}

impl Encode {
    pub(crate) fn run(&self) -> Outcome {
        let catalog = self.source.load()?;
        let codec = catalog.find(&self.type_name)?;
        let mut context = self.context.resolve(&catalog)?;
        if self.as_stored {
            context = codec.as_stored_if_able(&context);
        }
        let loss = if self.lossy {
            Loss::Allow
        } else {
            Loss::Refuse
        };
        if !self.to_hex && self.destination.is_terminal() {
            return Err(Failure::Unable(
                "raw bytes would garble the terminal; add --to-hex or -o FILE".into(),
            ));
        }
        let text = input::text(self.file.as_deref())?;

        let (mut resolved, mut writer, mut index) = (codec.at(&context), Writer::new(), 0);
        let input = self.file.as_deref();
        let guard = Guard {
            extensions: &["bin", "hex"],
            inputs: input.as_slice(),
        };
        self.destination.stream(guard, |sink| {
            json::read_records(codec.schema_at(&context), text, |record, line| -> Outcome {
                if index > 0 && codec.kind() == Some(Kind::System) {
                    let cause = format!("line {line}: a system's block holds only one record");
                    return Err(Failure::AtFault(cause));
                }
                writer.clear();
                resolved
                    .write(&record, loss, &mut writer)
                    .map_err(|error| {
                        refusal(error.in_record(codec, &context, index).on_line(line))
                    })?;
                index += 1;
                Ok(self.emit(writer.as_bytes(), sink)?)
            })?;
            if index == 0 {
                warn("the input has no records");
            }
            if self.to_hex {
                writeln!(sink)?;
            }
            Ok(())
        })
    }

    fn emit(&self, bytes: &[u8], sink: &mut dyn Write) -> io::Result<()> {
        if self.to_hex {
            sink.write_all(hex::encode(bytes).as_bytes())
        } else {
            sink.write_all(bytes)
        }
    }
}

fn refusal(error: Error) -> Failure {
    match error.kind() {
        ErrorKind::Loss => Failure::AtFault(format!("{error}; --lossy allows that")),
        _ => error.into(),
    }
}
