//! What holds for any bytes.

use std::collections::BTreeSet;

use super::violation::{Refusal, Violation};
use crate::wire::Reader;
use crate::{Codec, Context, Entity, Error, Layout, Loss, Record, Records, Slot};

/// Any bytes either decode and encode back to themselves, or are refused with the place of the
/// fault. They are read as stored, and only retired fields and bools other than 0 and 1 may change.
/// Returns their records, if they decode.
pub(super) fn check(
    codec: &dyn Codec,
    bytes: &[u8],
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let context = &codec.as_stored_if_able(context);
    decodes_faithfully(codec, bytes, context)
        .map_err(|violation| violation.in_decoding(codec, bytes, context))
}

fn decodes_faithfully(
    codec: &dyn Codec,
    bytes: &[u8],
    context: &Context,
) -> Result<Vec<Record>, Violation> {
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

    let records = match decoded {
        Ok(records) => records,
        Err(error) if error.type_name().and(error.offset()).is_some() => return Ok(Vec::new()),
        Err(error) => {
            return Err(Violation::new(format!(
                "an error does not say where: {error}"
            )));
        }
    };
    let canonical =
        |bytes| with_plain_bools(without_retired(bytes, layout.as_ref()), layout.as_ref());
    let encoded = codec.encode(&records, context, Loss::Refuse)?;
    Violation::unless_equal(
        "the bytes change when encoded again",
        &canonical(bytes),
        &canonical(&encoded),
    )?;
    for record in &records {
        if let Some(stored) = record.stored_bytes() {
            let values = [record.clone().without_stored_bytes()];
            let encoded = codec.encode(&values, context, Loss::Refuse).ok();
            if encoded.as_deref() == Some(stored) {
                return Err(Violation::new(format!("{record} has no need of its bytes")));
            }
        }
    }
    skips_alike(codec, bytes, &records, context)?;
    Ok(records)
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

fn without_retired(bytes: &[u8], layout: Option<&Layout>) -> Vec<u8> {
    capped(bytes.to_vec(), layout, Slot::is_retired, 0)
}

fn with_plain_bools(bytes: Vec<u8>, layout: Option<&Layout>) -> Vec<u8> {
    capped(bytes, layout, |slot| slot.shape().has_bool(), 1)
}

/// The same records, in whose chosen slots no byte is above `most`.
fn capped(
    mut bytes: Vec<u8>,
    layout: Option<&Layout>,
    is_chosen: fn(&Slot) -> bool,
    most: u8,
) -> Vec<u8> {
    let Some(layout) = layout else {
        return bytes;
    };
    for slot in layout.slots().iter().filter(|slot| is_chosen(slot)) {
        for record in bytes.chunks_exact_mut(layout.size().max(1)) {
            for byte in &mut record[slot.range()] {
                *byte = most.min(*byte);
            }
        }
    }
    bytes
}
