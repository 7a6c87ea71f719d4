//! Whether a column has the right size, and what to say when it does not.

use savegate_core::Era;

use super::{Column, Decoder, Kind, Storage, for_each_record};
use crate::stream::Block;
use crate::{Error, ErrorKind};

/// All that can be checked of a block without a codec.
pub(crate) fn check_unread(block: &Block<'_, '_>) -> Result<(), Error> {
    // A system may store nothing; the game refuses a component that does.
    let Some(kind) = block.stored.kind() else {
        return Ok(());
    };
    let has_records = kind.storage() == Storage::Component && !kind.is_enableable();
    if has_records && !block.entities.is_empty() && block.length == 0 {
        return Err(Error::new(ErrorKind::Mismatch, "the column is empty").beyond_any_layout());
    }
    check_outline(kind, block.entities.len(), block.length).map_err(Error::beyond_any_layout)
}

/// Marks the fault of a split column if no layout at all could account for its bytes.
#[cold]
pub(super) fn mark_if_no_layout_fits(error: Error, column: &Column) -> Error {
    if could_fit_some_layout(column) {
        error
    } else {
        error.beyond_any_layout()
    }
}

/// All that holds for every layout is that a record takes at least a byte.
fn could_fit_some_layout(column: &Column) -> bool {
    let rest = &column.payload[column.records_start..];
    let holds = |records: u64, bytes: usize| records <= bytes as u64 && (records > 0 || bytes == 0);
    if let Some(count) = column.record_count {
        return holds(count, rest.len());
    }
    let number = |bytes: &[u8; 4]| u64::try_from(i32::from_le_bytes(*bytes)).ok();
    let entities = column.enabled_count();
    if column.kind == Kind::SHARED {
        let last_run = rest.last_chunk().and_then(number);
        return entities > 0 && rest.len() > 4 && last_run.is_some();
    }
    // Of a buffer's lengths, only those up to the first that is not zero can be found.
    let Some(bytes) = rest.len().checked_sub(4 * entities) else {
        return false;
    };
    let mut lengths = rest.as_chunks().0[..entities].iter().map(number);
    (lengths.find(|length| *length != Some(0)).unwrap_or(Some(0)))
        .is_some_and(|length| holds(length, bytes))
}

/// Compares a column's length with what its kind alone demands, whatever the type.
pub(super) fn check_outline(kind: Kind, entities: usize, length: usize) -> Result<(), Error> {
    let mask = kind.mask_size(entities);
    let least = match kind.storage() {
        Storage::Tag if length != mask => return Err(wrong_size(mask as u64, length)),
        Storage::Buffer if !kind.is_enableable() => 4 * entities,
        Storage::Shared if entities > 0 => 4,
        _ => mask,
    };
    if length < least {
        return Err(too_short(least as u64, length));
    }
    Ok(())
}

/// Whether records of `size` bytes fill the column exactly.
pub(crate) fn fits(column: &Column, size: usize) -> bool {
    match expected_size(column, size) {
        Some(expected) => expected == column.payload.len() as u64,
        None => skip_records(column, size, &mut 0).is_ok(),
    }
}

/// Says how a column differs from one of `size`-byte records, which record the codec fails on,
/// and which of the type's other layouts would fit.
#[cold]
pub(super) fn diagnose(column: &Column, size: usize, decoder: &Decoder<'_>) -> Error {
    let actual = column.payload.len();
    let mut codec = decoder.records();
    let failure = column
        .walk(|slot, reader| {
            for_each_record(column.kind, slot.count, || codec.read(reader).map(drop))
        })
        .err()
        .unwrap_or_else(|| Error::new(ErrorKind::Mismatch, "the codec and its layout disagree"));

    let mut reach = 0;
    let error = match column.record_count.zip(expected_size(column, size)) {
        Some((count, expected)) => {
            let records = (actual - column.records_start) as u64;
            let even = (count > 0 && records.is_multiple_of(count))
                .then(|| format!(", not {}", records / count));
            let cause = format!(
                "expected {expected} bytes, found {actual} ({count} records of {size} bytes{})",
                even.unwrap_or_default()
            );
            failure.with_sizes(expected, actual as u64, cause)
        }
        None if skip_records(column, size, &mut reach).is_err() && reach > actual as u64 => {
            at_least(failure, reach, actual)
        }
        None => failure,
    };

    (column.record_size()).explain(error.with_fitting(fitting_layouts(column, decoder)))
}

/// The layouts of a fixed size that would fill the column, in whatever version.
pub(super) fn fitting_layouts(column: &Column, decoder: &Decoder<'_>) -> Vec<Era> {
    let mut eras = decoder.codec.history();
    eras.retain(|era| {
        let layout = era.layout();
        layout.varies_from().is_none() && fits(column, layout.size())
    });
    eras
}

pub(super) fn wrong_size(expected: u64, actual: usize) -> Error {
    let cause = format!("expected {expected} bytes, found {actual}");
    Error::new(ErrorKind::Mismatch, "").with_sizes(expected, actual as u64, cause)
}

pub(super) fn too_short(least: u64, actual: usize) -> Error {
    at_least(Error::new(ErrorKind::Mismatch, ""), least, actual)
}

fn at_least(error: Error, least: u64, actual: usize) -> Error {
    let cause = format!("expected at least {least} bytes, found {actual}");
    error.with_sizes(least, actual as u64, cause)
}

/// The column's size, if that can be known without walking it.
pub(super) fn expected_size(column: &Column, size: usize) -> Option<u64> {
    let records = column.record_count?.saturating_mul(size as u64);
    Some(records.saturating_add(column.records_start as u64))
}

/// Walks the column, and leaves in `reach` where the last entity that was begun should end.
fn skip_records(column: &Column, size: usize, reach: &mut u64) -> Result<(), Error> {
    let run_size = if column.kind == Kind::SHARED { 4 } else { 0 };
    let walked = column.walk(|slot, reader| {
        let length = slot.count.saturating_mul(size);
        *reach = reader.offset() + length as u64 + run_size;
        reader.read_bytes(length).map(drop)
    });
    walked.map(drop)
}
