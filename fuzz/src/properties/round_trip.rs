//! Records survive a save and a load at any version, and loss is reported exactly when it happens.
//!
//! Most cases go through a `Batch`, whose records are given and taken as bytes of the layout that has
//! every field. That needs no heap value for each. A sample goes through `Record`s.

use arbitrary::Unstructured;
use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Batch, Context, ErrorKind, Loss};

use crate::subject::Subject;
use crate::{Stop, draw, oracle};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let takes_records = draw::is_sampled(entropy);
    let (subject, context) = draw::subject(entropy)?;
    let context = context.as_stored();
    if takes_records {
        let records = draw::records(subject, &context, entropy)?;
        oracle::save_and_load(subject, &records, &context)?;
        return Ok(());
    }
    let (count, size) = (draw::count(entropy)?, subject.full_layout.size());
    let mut drawn = vec![0; count * size];
    entropy.fill_buffer(&mut drawn)?;
    let mut given = Batch::new(subject.declaration, &subject.full);
    given.read(&mut Reader::new(&drawn), count)?;

    let mut saved = Vec::new();
    let refusal = given.encode_into(&context, Loss::Refuse, &mut saved).err();
    if refusal.is_some() {
        given.encode_into(&context, Loss::Allow, &mut saved)?;
    }
    let loaded = load(subject, &saved, count, &context)?;
    let (before, after) = (in_full(subject, &given)?, in_full(subject, &loaded)?);
    if let Some(trip) = subject.trip(&context) {
        Violation::unless_equal("the records that load", &trip.of(&before), &after)?;
    }

    let Some(refusal) = refusal else {
        return Ok(Violation::unless_equal("what is kept", &before, &after)?);
    };
    // Any other layout may hide what was lost.
    if subject.is_full_plain() {
        let lost = before.iter().zip(&after).position(|(a, b)| a != b);
        let expected = lost.map(|at| (ErrorKind::Loss, Some((at / size) as u64)));
        let actual = Some((refusal.kind(), refusal.record()));
        Violation::unless_equal("the report of loss", &expected, &actual)?;
        let field = lost.and_then(|at| subject.first_difference(&before, &after, at / size));
        Violation::unless_equal("the field that is lost", &field, &refusal.field())?;
    }
    Ok(())
}

fn load(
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

fn in_full(subject: &Subject, batch: &Batch<'_>) -> Result<Vec<u8>, Violation> {
    let mut bytes = Vec::new();
    batch.encode_into(&subject.full, Loss::Allow, &mut bytes)?;
    Ok(bytes)
}
