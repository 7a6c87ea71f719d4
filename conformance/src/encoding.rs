//! Which encodes have one right answer.

use savegate_core::{Codec, Context, Layout, Loss, Record};

use crate::builds::CURRENT;

/// The bytes that any encoder must give for `records`, if it can be held to some.
///
/// It cannot if they lose a value, or if the layout is an old one that the game converts: only the
/// game's newest writer is known, and many old values may load as one.
pub(crate) fn required(
    codec: &dyn Codec,
    records: &[Record],
    context: &Context,
) -> Option<Vec<u8>> {
    let [loaded, stored] =
        [context.clone(), codec.as_stored_if_able(context)].map(|mode| codec.layout(&mode));
    let is_mirror = (loaded.as_ref().map(Layout::slots)) == stored.as_ref().map(Layout::slots)
        && stored.is_some_and(|layout| !layout.is_converted());
    let is_newest = || {
        let history = codec.history();
        (history.iter()).all(|era| era.includes(context) == era.includes(&CURRENT))
    };
    if !is_mirror && !is_newest() {
        return None;
    }
    codec
        .encode(
            &values_of(records),
            &codec.as_stored_if_able(context),
            Loss::Refuse,
        )
        .ok()
}

/// The records without the bytes that they were read from, which a testee is not shown.
pub(crate) fn values_of(records: &[Record]) -> Vec<Record> {
    records
        .iter()
        .cloned()
        .map(Record::without_stored_bytes)
        .collect()
}
