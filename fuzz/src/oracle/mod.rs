//! Comparing the codec with the reference.

pub(crate) mod batch;
mod converted;

use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, Error, Loss, Record, Value};

use crate::subject::{Subject, with_save};

/// Checks that any bytes are read as the reference reads them, and that their records are written
/// as it writes them. Returns those records, as stored.
pub(crate) fn load_and_save(
    subject: &Subject,
    bytes: &[u8],
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    // Most lengths are refused, so go on with the whole records at the front.
    let whole_records = |context: &Context| {
        cuts_alike(subject, bytes, context)
            .map_err(|violation| violation.in_decoding(subject.codec, bytes, context))
    };
    whole_records(context)?;
    let whole = whole_records(&context.clone().as_stored())?;
    let records = load(subject, whole, None, context)?;
    if !save(subject, &records, context)?.is_confirmed {
        converted::is_stored_again(subject.codec, whole, &records, context)?;
    }
    Ok(records)
}

/// Checks that records are written and read back as by the reference. Returns what loads, as stored.
pub(crate) fn save_and_load(
    subject: &Subject,
    records: &[Record],
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let saved = save(subject, records, context)?;
    load(subject, &saved.bytes, Some(records.len()), context)
}

/// Checks where the bytes stop being whole records, and returns those before.
fn cuts_alike<'a>(
    subject: &Subject,
    bytes: &'a [u8],
    context: &Context,
) -> Result<&'a [u8], Violation> {
    let Err(cut) = subject.read(subject.reference, bytes, None, context) else {
        return Ok(bytes);
    };
    let error = subject.codec.decode(bytes, context).err();
    Violation::unless_equal(
        "the record and the offset at which the bytes are cut",
        &Some((Some(cut.record as u64), Some(cut.offset as u64))),
        &error.map(|error| (error.record(), error.offset())),
    )?;
    Ok(&bytes[..cut.record_start])
}

/// Checks both readings, the game's and as stored, and returns the latter.
fn load(
    subject: &Subject,
    bytes: &[u8],
    count: Option<usize>,
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let read = |context: &Context| {
        reads_alike(subject, bytes, count, context)
            .map_err(|violation| violation.in_decoding(subject.codec, bytes, context))
    };
    read(context)?;
    let stored = read(&context.clone().as_stored())?.into_iter();
    Ok(stored.map(Record::without_stored_bytes).collect())
}

fn reads_alike(
    subject: &Subject,
    bytes: &[u8],
    count: Option<usize>,
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let expected = (subject.read(subject.reference, bytes, count, context))
        .map_err(|cut| Violation::new(format!("the reference finds the bytes cut: {cut:?}")))?;
    let actual = decode(subject.codec, bytes, expected.len(), context)?;
    // `Debug` of a value shows every NaN alike, and every other float exactly.
    let text = |records: &[Record]| {
        let values: Vec<&[Value]> = records.iter().map(Record::values).collect();
        format!("{values:?}")
    };
    let is_excused = || may_compute_nan(subject, &expected, context);
    if expected != actual && !(is_excused() && text(&expected) == text(&actual)) {
        Violation::unless_equal("the reference reads other records", &expected, &actual)?;
    }
    if !context.is_as_stored() && actual.iter().any(|record| record.stored_bytes().is_some()) {
        return Err(Violation::new("a loaded record keeps its stored bytes"));
    }
    Ok(actual)
}

struct Saved {
    bytes: Vec<u8>,
    /// The reference has no writer for old data that the game converts.
    is_confirmed: bool,
}

fn save(subject: &Subject, records: &[Record], context: &Context) -> Result<Saved, Violation> {
    let writes_alike = || -> Result<Saved, Violation> {
        let bytes = subject.codec.encode(records, context, Loss::Allow)?;
        let expected = subject.write(subject.reference, records, context);
        if let Some(expected) = &expected
            && !may_compute_nan(subject, records, context)
        {
            Violation::unless_equal("the reference writes other bytes", expected, &bytes)?;
        }
        let is_confirmed = expected.is_some();
        Ok(Saved {
            bytes,
            is_confirmed,
        })
    };
    writes_alike().map_err(|violation| violation.in_encoding(subject.codec, records, context))
}

/// Records of no bytes leave nothing to count them by, so those are read one at a time.
fn decode(
    codec: &dyn Codec,
    bytes: &[u8],
    count: usize,
    context: &Context,
) -> Result<Vec<Record>, Error> {
    if !bytes.is_empty() {
        return codec.decode(bytes, context);
    }
    let (mut resolved, mut reader) = (codec.at(context), Reader::new(bytes));
    (0..count).map(|_| resolved.read(&mut reader)).collect()
}

/// Whether arithmetic may have met or made a NaN, whose payload the processor chooses.
fn may_compute_nan(subject: &Subject, records: &[Record], context: &Context) -> bool {
    let mut is_finite = true;
    for value in records.iter().flat_map(Record::values) {
        value.for_each_scalar(&mut |scalar| {
            is_finite &= !matches!(scalar, Value::F32(float) if !float.is_finite());
        });
    }
    !is_finite && with_save(context, |save| subject.reference.computes(save))
}
