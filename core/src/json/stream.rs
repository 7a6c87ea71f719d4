//! Records from a stream of JSON, one in memory at a time.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufRead, Read};

use serde::de::{self, Deserializer as _, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::parse::{Document, syntax_error};
use crate::error::{Error, ErrorKind};
use crate::value::{Record, Schema};

/// Calls `each` with every record in `input` and the line on which it starts.
///
/// The input is UTF-8: objects one after another, however they are spaced, or one array of them.
/// An entity's buffer, `{"items": [..]}`, gives each of its elements, on the buffer's line.
pub fn read_records<E: From<Error>>(
    schema: &Schema,
    mut input: impl BufRead,
    mut each: impl FnMut(Record, u64) -> Result<(), E>,
) -> Result<(), E> {
    let line = Cell::new(1);
    let is_array = match first_token(&mut input, &line).map_err(Error::from)? {
        Some(b'[') => true,
        Some(b'{') | None => false,
        Some(_) => {
            let cause = "not JSON records, which start with `{` or `[`; CSV cannot be encoded";
            return Err(Error::new(ErrorKind::Syntax, cause)
                .on_line(line.get())
                .into());
        }
    };
    let last_byte = Cell::new(0);
    let mut parser = Deserializer::from_reader(LineCounter {
        input,
        line: &line,
        last_byte: &last_byte,
    });
    let not_json = |error: serde_json::Error| {
        let error = if error.is_syntax() && matches!(last_byte.get(), b'N' | b'I') {
            let cause = r#"JSON has no bare NaN or Infinity; write "NaN(0x7fc00000)" or "Infinity", in quotes"#;
            Error::new(ErrorKind::Syntax, cause)
        } else {
            syntax_error(&error)
        };
        error.on_line(line.get())
    };
    let mut accept = |object: &RawValue| {
        let text = object.get();
        let first_line = line.get() - text.matches('\n').count() as u64;
        let document = Document {
            text,
            first_line: Some(first_line),
        };
        document.for_each_record(schema, text, |record| each(record, first_line))
    };

    if is_array {
        let mut refusal = None;
        let parsed = parser.deserialize_seq(Items {
            accept,
            refusal: &mut refusal,
        });
        return match refusal {
            Some(refusal) => Err(refusal),
            None => Ok(parsed.and_then(|()| parser.end()).map_err(not_json)?),
        };
    }
    parser
        .into_iter::<Box<RawValue>>()
        .try_for_each(|object| accept(&object.map_err(not_json)?))
}

/// Passes over white space, and returns the byte after it without consuming that.
fn first_token(input: &mut impl BufRead, line: &Cell<u64>) -> io::Result<Option<u8>> {
    loop {
        match input.fill_buf()?.first().copied() {
            Some(b'\n') => line.update(|line| line + 1),
            Some(b' ' | b'\t' | b'\r') => {}
            token => return Ok(token),
        }
        input.consume(1);
    }
}

/// Counts the line breaks that have been read. `serde_json` reads a byte at a time, and stops at
/// an object's closing brace, so the count is that of the object's last line.
struct LineCounter<'a, R> {
    input: R,
    line: &'a Cell<u64>,
    /// After a syntax error, the byte at fault.
    last_byte: &'a Cell<u8>,
}

impl<R: Read> Read for LineCounter<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        let breaks: u64 = buffer[..count]
            .iter()
            .map(|byte| u64::from(*byte == b'\n'))
            .sum();
        self.line.update(|line| line + breaks);
        if let Some(last) = buffer[..count].last() {
            self.last_byte.set(*last);
        }
        Ok(count)
    }
}

/// Hands over an array's items as they arrive, and keeps the error that stops it.
struct Items<'a, F, E> {
    accept: F,
    refusal: &'a mut Option<E>,
}

impl<'de, F: FnMut(&RawValue) -> Result<(), E>, E> Visitor<'de> for Items<'_, F, E> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(object) = items.next_element::<Box<RawValue>>()? {
            if let Err(refusal) = (self.accept)(&object) {
                *self.refusal = Some(refusal);
                return Err(de::Error::custom("refused"));
            }
        }
        Ok(())
    }
}
