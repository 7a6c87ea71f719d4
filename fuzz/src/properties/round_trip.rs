//! Records survive a save and a load at any version, as the reference says that they do.
//!
//! Most cases go through a `Batch`, whose records are given and taken as bytes of the layout that has
//! every field. That needs no heap value for each. A sample goes through `Record`s.

use arbitrary::Unstructured;
use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Batch, Context, ErrorKind, Loss};
use savegate_reference::{Number, Reading};

use crate::subject::{Subject, with_save};
use crate::{Stop, draw, oracle};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let takes_records = draw::is_sampled(entropy);
    let (subject, context) = draw::subject(entropy)?;
    let context = context.as_stored();
    if takes_records || subject.computes {
        let records = draw::records(subject, &context, entropy)?;
        oracle::save_and_load(subject, &records, &context)?;
        return Ok(());
    }
    let (count, full) = (draw::count(entropy)?, &subject.full);
    let mut lanes = Vec::with_capacity(count * subject.reference.lanes.len());
    for _ in 0..count {
        lanes.extend(
            subject
                .reference
                .lanes
                .iter()
                .map(|it| draw::number(it.scalar, entropy)),
        );
    }
    let source = write(subject, &mut lanes, count, full).ok_or(Stop::NoCase)?;
    if !subject.is_full_plain {
        lanes = read(subject, &source, count, full)?;
    }

    let mut bytes = Vec::with_capacity(source.len());
    let given = batch(subject, &source, count, full)?;
    let refusal = given.encode_into(&context, Loss::Refuse, &mut bytes).err();
    if refusal.is_some() {
        given.encode_into(&context, Loss::Allow, &mut bytes)?;
    }
    if let Some(expected) = write(subject, &mut lanes, count, &context) {
        Violation::unless_equal("the bytes", &expected, &bytes)?;
    }

    let mut loaded = read(subject, &bytes, count, &context)?;
    let width = subject.reference.lanes.len().max(1);
    let first_loss = (0..)
        .zip(lanes.chunks(width).zip(loaded.chunks(width)))
        .find_map(|(index, (a, b))| {
            Some((
                ErrorKind::Loss,
                Some(index),
                Some(subject.first_difference(a, b)?),
            ))
        });
    let refusal = refusal
        .as_ref()
        .map(|it| (it.kind(), it.record(), it.field()));
    Violation::unless_equal("the report of loss", &first_loss, &refusal)?;

    let mut upgraded = Vec::with_capacity(source.len());
    batch(subject, &bytes, count, &context)?.encode_into(full, Loss::Allow, &mut upgraded)?;
    let expected = match first_loss {
        None => Some(source),
        Some(_) => write(subject, &mut loaded, count, full),
    };
    Ok(Violation::unless_equal(
        "the records that load",
        &expected,
        &Some(upgraded),
    )?)
}

fn batch(
    subject: &Subject,
    bytes: &[u8],
    count: usize,
    context: &Context,
) -> Result<Batch<'static>, Violation> {
    let (mut batch, mut reader) = (Batch::new(subject.declaration, context), Reader::new(bytes));
    batch.read(&mut reader, count)?;
    Violation::unless_equal("the bytes that are left over", &0, &reader.rest().len())?;
    Ok(batch)
}

fn read(
    subject: &Subject,
    bytes: &[u8],
    count: usize,
    context: &Context,
) -> Result<Vec<Number>, Violation> {
    let mut lanes = Vec::with_capacity(count * subject.reference.lanes.len());
    with_save(context, |save| {
        subject
            .reference
            .read(bytes, Some(count), (save, Reading::Stored), &mut lanes)
    })
    .map_err(|cut| Violation::new(format!("the reference finds the bytes cut: {cut:?}")))?;
    Ok(lanes)
}

fn write(
    subject: &Subject,
    lanes: &mut [Number],
    count: usize,
    context: &Context,
) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 * lanes.len());
    with_save(context, |save| {
        subject.reference.write(lanes, count, save, &mut bytes)
    })?;
    Some(bytes)
}
