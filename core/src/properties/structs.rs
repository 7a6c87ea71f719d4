//! A component's structs take another way through the codec than its records, to the same result.

use super::violation::{Refusal, Violation};
use crate::wire::Reader;
use crate::{Codec, Component, Context, Loss, Record};

/// Both directions append. What is there already shows a store that strays backwards.
const HELD_BYTES: [u8; 3] = [0xee; 3];

/// More bytes than the engine works on at a time.
const MORE_THAN_A_PASS: usize = 20_000;

pub(super) fn decode_alike<T: Component>(bytes: &[u8], context: &Context) -> Result<(), Violation> {
    let (codec, held) = (T::declaration(), T::default());
    let mut expected = vec![held.to_record()];
    let wanted = (codec.decode(bytes, context)).and_then(|records| {
        // A struct's record has the fields of a later build only if it needs them.
        records.iter().try_for_each(|record| {
            expected.push(if record.schema() == codec.schema() {
                record.clone()
            } else {
                T::from_record(record)?.to_record()
            });
            Ok(())
        })
    });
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

/// The records follow one that loses nothing, or so many that the loop takes a second pass.
pub(super) fn encode_alike<T: Component>(
    records: &[Record],
    context: &Context,
) -> Result<(), Violation> {
    let codec = T::declaration();
    let own: Vec<T> = (records.iter().map(T::from_record)).collect::<Result<_, _>>()?;
    // The default may be a value that the game repairs, but what loads from it is not.
    let saved = codec.encode(&[T::default().to_record()], context, Loss::Allow)?;
    let loaded = codec.at(context).read(&mut Reader::new(&saved))?;
    let filler = T::from_record(&loaded)?;
    let filler_bytes = codec.encode(&[loaded], context, Loss::Allow)?;

    for count in [1, MORE_THAN_A_PASS / size_of::<T>()] {
        let structs = [&vec![filler; count][..], &own].concat();
        for loss in [Loss::Allow, Loss::Refuse] {
            let (mut expected, mut bytes) = (HELD_BYTES.to_vec(), HELD_BYTES.to_vec());
            let wanted = (codec.encode(records, context, loss))
                .map(|own| expected.extend([filler_bytes.repeat(count), own].concat()))
                .map_err(|error| Refusal::from(error).after_records(count));
            let outcome = T::encode_into(&structs, context, loss, &mut bytes);
            Violation::unless_equal(
                "structs encode unlike records",
                &(wanted, expected),
                &(outcome.map_err(Refusal::from), bytes),
            )
            .map_err(|violation| violation.in_encoding(&codec, records, context))?;
        }
    }
    Ok(())
}
