//! `--raw`: a type's blocks as they are stored.

use std::io::{self, Write};

use savegate_save::{Kind, RawBlock};

use super::Format;

const HEADINGS: &str = "archetype,first_entity,entities,kind,hex";

pub(super) fn write_headings(format: Option<Format>, sink: &mut dyn Write) -> io::Result<()> {
    match format {
        Some(Format::Csv) => writeln!(sink, "{HEADINGS}"),
        _ => Ok(()),
    }
}

/// With no format, the bare bytes.
pub(super) fn write(
    block: &RawBlock<'_>,
    format: Option<Format>,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let Some(format) = format else {
        return sink.write_all(&block.bytes);
    };
    let numbers = [
        block.archetype,
        block.archetype.map(|_| block.entities.start as usize),
        block.archetype.map(|_| block.entities.len()),
        block.stored.kind().map(Kind::bits).map(usize::from),
    ];
    let numbers = numbers.map(|number| number.map(|it| it.to_string()));
    let (start, end) = match format {
        // The apostrophe keeps a spreadsheet from taking the hex for a number.
        Format::Csv => (
            numbers.map(Option::unwrap_or_default).join(",") + ",'",
            "\n",
        ),
        Format::Jsonl => {
            let pairs = (HEADINGS.split(',').zip(&numbers))
                .map(|(key, it)| format!(r#""{key}":{}"#, it.as_deref().unwrap_or("null")));
            (
                format!(r#"{{{},"hex":""#, pairs.collect::<Vec<_>>().join(",")),
                "\"}\n",
            )
        }
    };
    sink.write_all(start.as_bytes())?;
    for chunk in block.bytes.chunks(1 << 16) {
        sink.write_all(hex::encode(chunk).as_bytes())?;
    }
    sink.write_all(end.as_bytes())
}
