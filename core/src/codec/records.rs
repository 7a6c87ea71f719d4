//! Decoding a stream in constant memory.

use std::fmt;
use std::io::Read;

use super::{Codec, Kind, RecordCodec, read_next};
use crate::error::{Error, ErrorKind};
use crate::value::Record;
use crate::version::Context;
use crate::wire::Reader;

/// How many bytes are asked for at a time.
const CHUNK: usize = 0x1_0000;

/// The records that lie back to back in a stream. It ends after its first error. For a system,
/// the whole stream is one block, and so one record.
///
/// ```
/// use savegate_core::{Context, Records, Registry};
///
/// let registry = Registry::built_in();
/// let bytes: &[u8] = &[7, 0, 0, 0, 100, 50];
/// for record in Records::new(registry.find("UnderConstruction")?, &Context::current(), bytes) {
///     assert_eq!(record?.to_string(), r#"{"m_NewPrefab":7,"m_Progress":100,"m_Speed":50}"#);
/// }
/// # Ok::<(), savegate_core::Error>(())
/// ```
pub struct Records<'a, R> {
    codec: &'a dyn Codec,
    /// `None` until the first record is asked for.
    resolved: Option<Box<dyn RecordCodec + 'a>>,
    context: Context,
    /// `None` once it has ended.
    input: Option<R>,
    buffer: Vec<u8>,
    /// How much of the buffer has been decoded.
    consumed: usize,
    /// The offset in the stream of the next record.
    offset: u64,
    index: u64,
}

impl<'a, R: Read> Records<'a, R> {
    /// Decodes `input`, which needs no buffering of its own.
    pub fn new(codec: &'a dyn Codec, context: &Context, input: R) -> Self {
        Self {
            codec,
            resolved: None,
            context: context.clone(),
            input: Some(input),
            buffer: Vec::new(),
            consumed: 0,
            offset: 0,
            index: 0,
        }
    }

    /// Reads more of the input, and says whether there was any.
    fn refill(&mut self) -> Result<bool, Error> {
        let Some(input) = &mut self.input else {
            return Ok(false);
        };
        self.buffer.drain(..self.consumed);
        self.consumed = 0;
        // Doubling keeps the retries of one long record linear in its length.
        let wanted = self.buffer.len().max(CHUNK);
        let count = input.take(wanted as u64).read_to_end(&mut self.buffer)?;
        if count < wanted {
            self.input = None;
        }
        Ok(count > 0)
    }

    fn try_next(&mut self) -> Result<Option<Record>, Error> {
        if self.resolved.is_none() && self.input.is_some() {
            self.resolved = Some(self.codec.resolve(&self.context)?);
        }
        if self.codec.kind() == Some(Kind::System) {
            let Some(mut input) = self.input.take() else {
                return Ok(None);
            };
            let mut block = Vec::new();
            input.read_to_end(&mut block)?;
            return Ok(self.codec.decode(&block, &self.context)?.pop());
        }
        if self.consumed == self.buffer.len() && !self.refill()? {
            return Ok(None);
        }
        loop {
            let mut reader = Reader::at_offset(&self.buffer[self.consumed..], self.offset);
            let Some(resolved) = &mut self.resolved else {
                return Ok(None);
            };
            match read_next(&mut **resolved, &mut reader) {
                Ok(record) => {
                    self.consumed = self.buffer.len() - reader.rest().len();
                    self.offset = reader.offset();
                    self.index += 1;
                    return Ok(Some(record));
                }
                Err(error) if error.kind() != ErrorKind::Truncated => return Err(error),
                Err(_) if self.refill()? => {}
                Err(error) => {
                    let length = self.offset + (self.buffer.len() - self.consumed) as u64;
                    return Err(error.in_block(self.codec, length));
                }
            }
        }
    }
}

impl<R: Read> Iterator for Records<'_, R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let result = self.try_next().map_err(|error| {
            self.input = None;
            self.consumed = self.buffer.len();
            match error.kind() {
                ErrorKind::Io | ErrorKind::Syntax => error,
                _ => error.in_record(self.codec, &self.context, self.index),
            }
        });
        result.transpose()
    }
}

impl<R> fmt::Debug for Records<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records")
            .field("type", &self.codec.type_name().full())
            .field("offset", &self.offset)
            .finish_non_exhaustive()
    }
}
