//! One pass over every block of a save, on all threads, with the checksum taken on the way.

use std::cmp::Reverse;
use std::io;

use crc32fast::Hasher;
use rayon::prelude::*;

use crate::findings::{Findings, Severity};
use crate::package::Package;
use crate::stream::{Block, Buffer, Part, Unpacker};
use crate::{Error, ErrorKind, Save};

/// Is shown each block. Its error ends the block's buffer.
pub(crate) trait Visitor: Sync {
    /// The memory that a thread keeps from one block to the next.
    type Scratch: Default;

    fn visit(
        &self,
        part: Part<'_>,
        block: Block<'_, '_>,
        scratch: &mut Self::Scratch,
    ) -> Result<(), Error>;

    /// Is told that a buffer, which takes so many bytes of the stream, has been dealt with.
    fn finish(&self, bytes: u64, scratch: &mut Self::Scratch);
}

/// What became of one buffer.
struct Outcome {
    index: usize,
    is_read: bool,
    checksum: io::Result<Hasher>,
}

/// Checks the package, visits every block that can be reached, and returns how many buffers could not be read.
pub(crate) fn survey<V: Visitor>(save: &Save, visitor: &V, findings: &Findings) -> usize {
    let stream = &save.stream;
    let mut parts: Vec<Part<'_>> = stream.parts().collect();
    let total = parts.len();
    // The largest go first, so that no thread is left with one at the end.
    parts.sort_by_key(|part| Reverse(part.plain_size()));
    let mut outcomes: Vec<Outcome> = (parts.into_iter().par_bridge())
        .map_init(
            <(Unpacker, V::Scratch)>::default,
            |(unpacker, scratch), part| {
                let (size, mut buffer) = (part.packed()?.len(), part.open(unpacker).ok()?);
                let fault = read_part(part, &mut buffer, scratch, visitor, findings).err();
                let is_read = fault.is_none() && !part.is_cut();
                // A cut is reported once, as the fault of the framing.
                if let Some(fault) = fault.filter(|_| !part.is_cut()) {
                    findings.add(Severity::Fault, Some(part.index), fault);
                }
                visitor.finish(size, scratch);
                Some(Outcome {
                    index: part.index,
                    is_read,
                    checksum: buffer.checksum(),
                })
            },
        )
        .flatten_iter()
        .collect();
    outcomes.sort_by_key(|outcome| outcome.index);
    let unread = total - outcomes.iter().filter(|outcome| outcome.is_read).count();

    for fault in save.package.iter().flat_map(Package::faults) {
        findings.add(Severity::Fault, None, fault);
    }
    // If the checksum fails, that explains the framing too.
    let mut place = None;
    if let Err(fault) = check_checksum(save, outcomes) {
        findings.add_alteration(fault);
        place = Some(usize::MAX);
    }
    match (&stream.framing_fault, stream.tail().len()) {
        (Some(fault), _) => findings.add(Severity::Fault, place, fault.clone()),
        (None, 0) => {}
        (None, spare) => findings.add(Severity::Warning, place, ignored(spare, "buffer")),
    }
    unread
}

fn read_part<V: Visitor>(
    part: Part<'_>,
    buffer: &mut Buffer<'_>,
    scratch: &mut V::Scratch,
    visitor: &V,
    findings: &Findings,
) -> Result<(), Error> {
    part.for_each_block(buffer, |block| visitor.visit(part, block, scratch))?;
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
