//! A component's structs take another way through the codec than its records, to the same result.

use super::violation::{Refusal, Violation};
use crate::{Codec, Component, Context, Loss, Record};

/// Both directions append. What is there already shows a store that strays backwards.
const HELD_BYTES: [u8; 3] = [0xee; 3];

pub(super) fn decode_alike<T: Component>(bytes: &[u8], context: &Context) -> Result<(), Violation> {
    let (codec, held) = (T::declaration(), T::default());
    let mut expected = vec![held.to_record()];
    let wanted = (codec.decode(bytes, context)).map(|records| expected.extend(records));
    let mut structs = vec![held];
    let outcome = T::decode_into(bytes, context, &mut structs);
    Violation::unless_equal(
        "structs decode unlike records",
        &(wanted.map_err(Refusal::from), expected),
        &(
            outcome.map_err(Refusal::from),
            structs.iter().map(T::to_record).collect(),
        ),
    )
    .map_err(|violation| violation.in_decoding(&codec, bytes, context))
}

pub(super) fn encode_alike<T: Component>(
    records: &[Record],
    context: &Context,
) -> Result<(), Violation> {
    let codec = T::declaration();
    let structs: Vec<T> = (records.iter().map(T::from_record)).collect::<Result<_, _>>()?;
    for loss in [Loss::Allow, Loss::Refuse] {
        let (mut expected, mut bytes) = (HELD_BYTES.to_vec(), HELD_BYTES.to_vec());
        let wanted = (codec.encode(records, context, loss)).map(|bytes| expected.extend(bytes));
        let outcome = T::encode_into(&structs, context, loss, &mut bytes);
        Violation::unless_equal(
            "structs encode unlike records",
            &(wanted.map_err(Refusal::from), expected),
            &(outcome.map_err(Refusal::from), bytes),
        )
        .map_err(|violation| violation.in_encoding(&codec, records, context))?;
    }
    Ok(())
}
