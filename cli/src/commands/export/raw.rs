//! `--raw`: a type's blocks as they are stored.

use std::fmt;
use std::io::{self, Write};

use savegate_save::{Kind, RawBlock};
use serde::{Serialize, Serializer};

use super::Format;

const HEADINGS: &str = "archetype,first_entity,entities,kind,hex";

pub(super) fn write_headings(format: Option<Format>, sink: &mut dyn Write) -> io::Result<()> {
    match format {
        Some(Format::Csv) => writeln!(sink, "{HEADINGS}"),
        _ => Ok(()),
    }
}

#[derive(Serialize)]
struct Line<'a> {
    archetype: Option<usize>,
    first_entity: Option<u32>,
    entities: Option<usize>,
    kind: Option<u8>,
    hex: Hex<'a>,
}

/// Bytes as hex, which is never all in memory.
struct Hex<'a>(&'a [u8]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0.chunks(1 << 16)).try_for_each(|chunk| f.write_str(&hex::encode(chunk)))
    }
}

impl Serialize for Hex<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// With no format, the bare bytes.
pub(super) fn write(
    block: &RawBlock<'_>,
    format: Option<Format>,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let line = Line {
        archetype: block.archetype,
        first_entity: block.archetype.map(|_| block.entities.start),
        entities: block.archetype.map(|_| block.entities.len()),
        kind: block.stored.kind().map(Kind::bits),
        hex: Hex(&block.bytes),
    };
    match format {
        None | Some(Format::Png) => sink.write_all(&block.bytes),
        Some(Format::Jsonl) => {
            serde_json::to_writer(&mut *sink, &line)?;
            writeln!(sink)
        }
        Some(Format::Csv) => {
            let numbers = [
                cell(line.archetype),
                cell(line.first_entity),
                cell(line.entities),
                cell(line.kind),
            ];
            // The apostrophe keeps a spreadsheet from taking the hex for a number.
            writeln!(sink, "{},'{}", numbers.join(","), line.hex)
        }
    }
}

fn cell(number: Option<impl ToString>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
