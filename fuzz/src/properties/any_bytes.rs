//! Arbitrary bytes never panic, and whatever decodes encodes back to the same bytes.

use arbitrary::Unstructured;
use savegate_core::properties::{self, Violation};
use savegate_core::{Batch, Loss};

use crate::{Stop, draw};

/// The most that is decoded to `Record`s where a `Batch` cannot give the same bytes back.
const MOST_CODED_BYTES: usize = 64;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let (subject, context) = draw::subject(entropy)?;
    let (codec, context) = (subject.codec, context.as_stored());
    let bytes = entropy.bytes(entropy.len())?;
    let mut batch = Batch::new(subject.declaration, &context);
    let place =
        (batch.decode(bytes).err()).map(|it| (it.type_name().is_some(), it.record(), it.offset()));

    let Some(layout) = codec
        .layout(&context)
        .filter(|it| it.is_plain() && it.size() > 0)
    else {
        let is_placed = place.is_none_or(|it| matches!(it, (true, Some(_), Some(_))));
        Violation::unless_equal("whether an error says where", &true, &is_placed)?;
        return Ok(properties::any_bytes(
            codec,
            &bytes[..bytes.len().min(MOST_CODED_BYTES)],
            &context,
        )?);
    };
    let size = layout.size();
    let (whole, cut) = bytes.split_at(bytes.len() / size * size);
    let cut_slot =
        (layout.slots().iter()).find(|slot| !cut.is_empty() && slot.range().end > cut.len());
    let expected = cut_slot.map(|slot| {
        let [record, offset] = [whole.len() / size, whole.len() + slot.range().start];
        (true, Some(record as u64), Some(offset as u64))
    });
    Violation::unless_equal("the place of the cut", &expected, &place)?;

    // Most lengths are refused, so go on with the whole records at the front.
    if place.is_some() {
        batch.decode(whole)?;
    }
    let mut encoded = Vec::new();
    batch.encode_into(&context, Loss::Refuse, &mut encoded)?;
    let mut expected = whole.to_vec();
    for slot in layout.slots().iter().filter(|slot| slot.is_retired()) {
        expected
            .chunks_mut(size)
            .for_each(|record| record[slot.range()].fill(0));
    }
    Violation::unless_equal("the bytes change when encoded again", &expected, &encoded)?;

    // Records are alike wherever they lie, so the last stands for all as a `Record` and in a stream.
    Ok(properties::any_bytes(
        codec,
        &whole[whole.len().saturating_sub(size)..],
        &context,
    )?)
}
