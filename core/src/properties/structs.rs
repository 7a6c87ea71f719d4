//! A component's structs take another way through the codec than its records, to the same result.

use super::violation::{Refusal, Violation};
use crate::{Codec, Component, Context, Loss, Record};

/// Both directions append. What is there already shows a store that strays backwards.
const HELD_BYTES: [u8; 3] = [0xee; 3];

/// More bytes than the engine works on at a time.
const MORE_THAN_A_PASS: usize = 20_000;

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

/// The structs follow so many copies of the first that they take the vector loop, and a second pass.
pub(super) fn encode_alike<T: Component>(
    records: &[Record],
    context: &Context,
) -> Result<(), Violation> {
    let codec = T::declaration();
    let own: Vec<T> = (records.iter().map(T::from_record)).collect::<Result<_, _>>()?;
    let Some(first) = own.first() else {
        return Ok(());
    };
    for (copies, loss) in [0, MORE_THAN_A_PASS / size_of::<T>()]
        .into_iter()
        .flat_map(|copies| [(copies, Loss::Allow), (copies, Loss::Refuse)])
    {
        let mut expected = HELD_BYTES.to_vec();
        let wanted = codec.encode(records, context, loss).map(|bytes| {
            expected.extend(bytes[..T::encoded_size(context)].repeat(copies));
            expected.extend(bytes);
        });
        let wanted = wanted.map_err(|error| Refusal::from(error).after_copies(copies));

        let mut bytes = HELD_BYTES.to_vec();
        let structs = [&vec![*first; copies][..], &own].concat();
        let outcome = T::encode_into(&structs, context, loss, &mut bytes);
        Violation::unless_equal(
            "structs encode unlike records",
            &(wanted, expected),
            &(outcome.map_err(Refusal::from), bytes),
        )
        .map_err(|violation| violation.in_encoding(&codec, records, context))?;
    }
    Ok(())
}
