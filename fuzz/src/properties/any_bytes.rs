//! Arbitrary bytes never panic, and whatever decodes encodes back to the same bytes.
//!
//! Every case goes through a `Batch`. A sample goes through `Record`s and a stream too.

use arbitrary::Unstructured;
use savegate_core::properties::{self, Violation};
use savegate_core::{Batch, Loss};

use crate::{Stop, draw};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let takes_records = draw::is_sampled(entropy);
    let (subject, context) = draw::subject(entropy)?;
    let (codec, context) = (subject.codec, context.as_stored());
    let bytes = entropy.bytes(entropy.len())?;
    let layout = codec.layout(&context).filter(|layout| layout.size() > 0);
    let size = layout.as_ref().map_or(1, savegate_core::Layout::size);
    let (whole, cut) = bytes.split_at(bytes.len() / size * size);
    if takes_records {
        properties::any_bytes(codec, bytes, &context)?;
        if !cut.is_empty() {
            properties::any_bytes(codec, whole, &context)?;
        }
    }

    let mut batch = Batch::new(subject.declaration, &context);
    let error = batch.decode(bytes).err();
    let place = error.map(|it| (it.type_name().is_some(), it.record(), it.offset()));
    let Some(layout) = layout else {
        let is_placed = place.is_none_or(|it| matches!(it, (true, Some(_), Some(_))));
        return Ok(Violation::unless_equal(
            "whether an error says where",
            &true,
            &is_placed,
        )?);
    };
    let cut_slot = (layout.slots().iter()).find(|it| !cut.is_empty() && it.range().end > cut.len());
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
    // Only a `Record` can keep the bytes of a coded value.
    if !layout.is_plain() {
        batch.encode_into(&context, Loss::Allow, &mut encoded)?;
        return Ok(Violation::unless_equal(
            "the encoded size",
            &whole.len(),
            &encoded.len(),
        )?);
    }
    let mut expected = whole.to_vec();
    for slot in layout.slots().iter().filter(|slot| slot.is_retired()) {
        for record in expected.chunks_mut(size) {
            record[slot.range()].fill(0);
        }
    }
    batch.encode_into(&context, Loss::Refuse, &mut encoded)?;
    Ok(Violation::unless_equal(
        "the bytes change when encoded again",
        &expected,
        &encoded,
    )?)
}
