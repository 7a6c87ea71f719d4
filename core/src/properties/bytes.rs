//! What holds for any bytes.

use std::collections::BTreeSet;

use super::violation::{Refusal, Violation};
use crate::wire::Reader;
use crate::{Codec, Context, Entity, Error, Layout, Loss, Record, Records};

/// Any bytes either decode and encode back to themselves, or are refused with the place of the
/// fault. They are read as stored, and only retired fields and bools other than 0 and 1 may change.
pub(super) fn check(codec: &dyn Codec, bytes: &[u8], context: &Context) -> Result<(), Violation> {
    let context = &context.clone().as_stored();
    decodes_faithfully(codec, bytes, context)
        .map_err(|violation| violation.in_decoding(codec, bytes, context))
}

fn decodes_faithfully(codec: &dyn Codec, bytes: &[u8], context: &Context) -> Result<(), Violation> {
    let layout = codec.layout(context);
    let decoded = codec.decode(bytes, context);
    let streamed: Result<Vec<Record>, Error> = Records::new(codec, context, bytes).collect();
    Violation::unless_equal(
        "a stream decodes unlike a block",
        &decoded.clone().map_err(Refusal::from),
        &streamed.map_err(Refusal::from),
    )?;
    if let Some(layout) = &layout {
        let is_whole = bytes.len().is_multiple_of(layout.size());
        Violation::unless_equal("whether the bytes decode", &is_whole, &decoded.is_ok())?;
    }

    match decoded {
        Ok(records) => {
            let encoded = codec.encode(&records, context, Loss::Refuse)?;
            Violation::unless_equal(
                "the bytes change when encoded again",
                &canonical(bytes, layout.as_ref()),
                &canonical(&encoded, layout.as_ref()),
            )?;
            skips_alike(codec, bytes, &records, context)
        }
        Err(error) if error.type_name().is_none() || error.offset().is_none() => Err(
            Violation::new(format!("an error does not say where: {error}")),
        ),
        Err(_) => Ok(()),
    }
}

/// Skipping the records passes over the same bytes as reading them, and meets their entities.
fn skips_alike(
    codec: &dyn Codec,
    bytes: &[u8],
    records: &[Record],
    context: &Context,
) -> Result<(), Violation> {
    let (mut resolved, mut reader) = (codec.at(context), Reader::new(bytes));
    // A field that is not stored reads as null, and is not met in skipping.
    let mut read = BTreeSet::from([Entity::NULL.number()]);
    let mut skipped = read.clone();
    for record in records {
        record.for_each_entity(&mut |_, entity| read.extend([entity.number()]));
        resolved.skip(&mut reader, &mut |_, entity| {
            skipped.extend([entity.number()]);
        })?;
    }
    Violation::unless_equal("the bytes left after skipping", &0, &reader.rest().len())?;
    // Skipping may meet more: a path node keeps its owner inside a number.
    Violation::unless_equal("the entities met in skipping", &read, &(&read & &skipped))
}

fn canonical(bytes: &[u8], layout: Option<&Layout>) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let Some(layout) = layout else {
        return bytes;
    };
    for record in bytes.chunks_exact_mut(layout.size().max(1)) {
        for slot in layout.slots() {
            let stored = &mut record[slot.range()];
            if slot.is_retired() {
                stored.fill(0);
            } else if slot.shape().has_bool() {
                for byte in stored {
                    *byte = (*byte).min(1);
                }
            }
        }
    }
    bytes
}
