//! Holding the codec's records against the reference's.

use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Context, ErrorKind, Loss, Record, Value};

use crate::subject::{Subject, with_save};

/// Checks one trip through a context, and returns the records as they are stored there.
pub(crate) fn save_and_load(
    subject: &Subject,
    records: &[Record],
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let (codec, context) = (subject.codec, &context.clone().as_stored());
    let bytes = codec.encode(records, context, Loss::Allow)?;
    if let Some(expected) = subject.write(subject.reference, records, context)
        && !may_differ(subject, records, context)
    {
        Violation::unless_equal("the bytes", &expected, &bytes)?;
    }
    let expected = (subject.read(subject.reference, &bytes, Some(records.len()), context))
        .map_err(|cut| Violation::new(format!("the reference finds the bytes cut: {cut:?}")))?;

    // One at a time, because records of no bytes leave nothing to count them by.
    let (mut resolved, mut reader) = (codec.at(context), Reader::new(&bytes));
    let loaded = records.iter().map(|_| resolved.read(&mut reader));
    let loaded = loaded.collect::<Result<Vec<_>, _>>()?;
    Violation::unless_equal("the bytes that are left over", &[][..], reader.rest())?;
    same_records(subject, context, &expected, &loaded)?;

    let first_loss = (0..)
        .zip(records.iter().zip(&loaded))
        .find_map(|(index, (given, kept))| {
            let is_lost = |(name, value): &(&str, &Value)| match kept.get(name) {
                Some(kept) => kept != *value,
                None => subject.default_of(name).as_ref() != Some(value),
            };
            let (field, _) = given.fields().find(is_lost)?;
            Some((ErrorKind::Loss, Some(index), Some(field.to_owned())))
        });
    let strict = (codec.encode(records, context, Loss::Refuse))
        .map_err(|it| (it.kind(), it.record(), it.field().map(str::to_owned)));
    Violation::unless_equal(
        "the report of loss",
        &first_loss.map_or(Ok(bytes), Err),
        &strict,
    )?;
    Ok(loaded)
}

/// Fails unless the records are equal, the payloads of computed NaNs aside.
pub(crate) fn same_records(
    subject: &Subject,
    context: &Context,
    expected: &[Record],
    actual: &[Record],
) -> Result<(), Violation> {
    if expected != actual && may_differ(subject, expected, context) {
        // `Debug` shows every NaN alike, and every other float exactly.
        let text = |records: &[Record]| {
            format!(
                "{:?}",
                records.iter().map(Record::values).collect::<Vec<_>>()
            )
        };
        return Violation::unless_equal("the records", &text(expected), &text(actual));
    }
    Violation::unless_equal("the records", expected, actual)
}

/// Whether arithmetic may have met a NaN, and given it any payload.
fn may_differ(subject: &Subject, records: &[Record], context: &Context) -> bool {
    let mut has_nan = false;
    for value in records.iter().flat_map(Record::values) {
        value.for_each_scalar(&mut |it| has_nan |= matches!(it, Value::F32(it) if !it.is_finite()));
    }
    has_nan && with_save(context, |save| subject.reference.computes(save))
}
