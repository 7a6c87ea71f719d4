//! Saying where a record failed. The reader is run once more for that, with a trace.

use savegate_core::wire::Reader;
use savegate_core::{Context, Error, ErrorKind, SourceLine};
use savegate_interpreter::{Cause, Program, Span, Stop};

use super::slots;
use crate::report::Location;
use crate::run::{Load, Runner};

/// The trace of a longer record would take more memory than its failure is worth.
const LONGEST: usize = 1 << 14;

pub(super) fn line_of(program: &Program, span: Span) -> SourceLine {
    let location = Location::of(program, span);
    SourceLine::new(location.path(), location.line())
}

/// The error for a run that stopped. If the code refused its data, the kind is `refusal`.
pub(super) fn of_stop(program: &Program, stop: &Stop, refusal: ErrorKind) -> Error {
    let error = match &stop.cause {
        Cause::Wire(error) => error.clone(),
        Cause::Limit(_) => Error::new(ErrorKind::OverLimit, stop.describe(program)),
        _ if stop.certain_exception().is_some() => Error::new(refusal, stop.describe(program)),
        _ => Error::new(ErrorKind::Unsupported, stop.describe(program)),
    };
    error.at_source(line_of(program, stop.span))
}

/// The error for a record whose load stopped after `consumed` of the bytes from `start` on.
#[cold]
pub(super) fn of_load(
    runner: &Runner<'_>,
    context: &Context,
    start: &Reader<'_>,
    consumed: usize,
    stop: &Stop,
) -> Error {
    let program = runner.program;
    let error = of_stop(program, stop, ErrorKind::Malformed);
    if consumed > LONGEST {
        return error;
    }
    let load = runner.load(start.rest(), consumed + 1, Some(context));
    let false_count =
        false_count(&load, start.rest().len()).filter(|_| matches!(stop.cause, Cause::Limit(_)));
    let culprit = match &stop.cause {
        Cause::Wire(_) => load
            .reads
            .iter()
            .rposition(|read| read.offset <= consumed && read.site.span == stop.span),
        _ if error.kind() == ErrorKind::Malformed => deciding_read(&load),
        _ => false_count,
    };
    let Some((index, call)) = culprit.and_then(|index| {
        Some((
            index,
            slots::calls(program, &load).find(|call| call.contains(&index))?,
        ))
    }) else {
        return error;
    };

    let (slot, read) = (slots::slot(program, &load, &call), &load.reads[index]);
    let value = read
        .wire
        .map(|wire| wire.show(&read.data))
        .unwrap_or_default();
    let left = start.rest().len().saturating_sub(slot.range().start);
    let (kind, cause) = match &stop.cause {
        Cause::Wire(_) if call.len() > 1 => {
            let cause = format!(
                "the input ends after {left} of the {} bytes needed here",
                slot.range().len()
            );
            (error.kind(), cause)
        }
        Cause::Wire(_) => (error.kind(), error.cause().to_owned()),
        Cause::Limit(_) => (
            ErrorKind::Truncated,
            format!("it counts {value} items, with {left} bytes left"),
        ),
        _ => (
            error.kind(),
            format!("it holds {value}, and {}", error.cause()),
        ),
    };
    Error::new(kind, cause)
        .in_field(slot.name())
        .at_offset(start.offset() + slot.range().start as u64)
        .at_source(line_of(program, stop.span))
}

/// The read that the last branch depended on, or else the last one.
fn deciding_read(load: &Load) -> Option<usize> {
    let test = load
        .trace
        .tests
        .last()
        .filter(|test| test.transfers == load.reads.len());
    let tested = test.and_then(|test| load.trace.sources(test.origin).max());
    tested.or(load.reads.len().checked_sub(1))
}

/// A read that sizes a collection, and promises more items than there are bytes.
fn false_count(load: &Load, bytes: usize) -> Option<usize> {
    let mut counts = load
        .trace
        .bounds
        .iter()
        .filter_map(|origin| origin.copy_of());
    counts.rfind(|&index| {
        load.reads
            .get(index)
            .and_then(|read| read.data.bits())
            .is_some_and(|count| count > bytes as u64)
    })
}
