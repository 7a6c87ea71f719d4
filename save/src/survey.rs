//! One pass over every block of a save, on all threads, with the checksum taken on the way.

use std::cmp::Reverse;
use std::io;

use crc32fast::Hasher;
use rayon::prelude::*;

use crate::column::Column;
use crate::findings::{Findings, Severity};
use crate::stream::{Block, Buffer, Part, Unpacker};
use crate::{Error, ErrorKind, Save};

/// Is shown each block, with a column to load it into. Its error ends the block's buffer.
pub(crate) trait Visitor: Sync {
    fn visit(&self, part: Part<'_>, block: Block<'_, '_>, column: &mut Column)
    -> Result<(), Error>;

    /// Is told how many more bytes of the stream have been dealt with.
    fn advance(&self, _bytes: u64) {}
}

/// What became of one buffer.
struct Outcome {
    index: usize,
    is_read: bool,
    checksum: io::Result<Hasher>,
}

/// Visits every block that can be reached, and returns how many buffers could not be read.
pub(crate) fn survey(save: &Save, visitor: &impl Visitor, findings: &Findings) -> usize {
    let stream = &save.stream;
    let mut parts: Vec<Part<'_>> = stream.parts().collect();
    let total = parts.len();
    // The largest go first, so that no thread is left with one at the end.
    parts.sort_by_key(|part| Reverse(part.plain_size()));
    let mut outcomes: Vec<Outcome> = (parts.into_iter().par_bridge())
        .map_init(<(Unpacker, Column)>::default, |(unpacker, column), part| {
            let (size, mut buffer) = (part.packed()?.len(), part.open(unpacker).ok()?);
            let read = read_part(part, &mut buffer, column, visitor, findings)
                .map_err(|fault| findings.add(Severity::Fault, Some(part.index), fault));
            visitor.advance(size);
            Some(Outcome {
                index: part.index,
                is_read: read.is_ok(),
                checksum: buffer.checksum(),
            })
        })
        .flatten_iter()
        .collect();
    outcomes.sort_by_key(|outcome| outcome.index);
    let unread = total - outcomes.iter().filter(|outcome| outcome.is_read).count();

    if let Err(fault) = check_checksum(save, outcomes) {
        findings.add(Severity::Fault, None, fault);
    }
    match (&stream.framing_fault, stream.tail().len()) {
        (Some(fault), _) => findings.add(Severity::Fault, None, fault.clone()),
        (None, 0) => {}
        (None, spare) => findings.add(Severity::Warning, None, ignored(spare, "buffer")),
    }
    unread
}

fn read_part(
    part: Part<'_>,
    buffer: &mut Buffer<'_>,
    column: &mut Column,
    visitor: &impl Visitor,
    findings: &Findings,
) -> Result<(), Error> {
    part.for_each_block(buffer, |block| visitor.visit(part, block, column))?;
    let spare = buffer.remaining() as u64;
    buffer.finish().map_err(|error| part.locate_buffer(error))?;
    if spare > 0 {
        let warning = part.locate_buffer(ignored(spare, "block"));
        findings.add(Severity::Warning, Some(part.index), warning);
    }
    Ok(())
}

fn check_checksum(save: &Save, outcomes: Vec<Outcome>) -> Result<(), Error> {
    let Some(package) = &save.package else {
        return Ok(());
    };
    let stream = &save.stream;
    let mut hasher = stream.head().checksum(Hasher::new())?;
    for outcome in outcomes {
        hasher.combine(&outcome.checksum?);
    }
    let checksum = stream.tail().checksum(hasher)?.finalize();
    (package.stream_entry()).check(stream.section().len(), checksum)
}

fn ignored(bytes: u64, last: &str) -> Error {
    let cause = format!("the game ignores the {bytes} bytes after the last {last}");
    Error::new(ErrorKind::Irregular, cause)
}
