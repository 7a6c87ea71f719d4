//! A `Batch` of any length does what its records do one at a time, and so do the type's structs.

use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Batch, Context, Error, Loss, Record};

use crate::subject::Subject;

/// Loads `records` from one context and saves them in another, after `copies` of the first.
pub(crate) fn migrates_alike(
    subject: &Subject,
    records: &[Record],
    copies: usize,
    [from, to]: [&Context; 2],
) -> Result<(), Violation> {
    if records.is_empty() {
        return Ok(());
    }
    let codec = subject.codec;
    // Where the game's reader is not the mirror of its writer, it may take any byte for a bool. A
    // batch keeps that byte and a record does not.
    let as_stored = from.clone().as_stored();
    let slots = |context| Some(codec.layout(context)?.slots().to_vec());
    let is_mirror = slots(from) == slots(&as_stored);
    let from = if is_mirror { from } else { &as_stored };

    let with_copies = |records: &[Record], context: &Context, loss| -> Result<Vec<u8>, Error> {
        let all = codec.encode(records, context, loss)?;
        let first = codec.encode(&records[..1], context, loss)?;
        Ok([first.repeat(copies), all].concat())
    };
    let saved = codec.encode(records, from, Loss::Allow)?;
    // One at a time, which is the only way that never takes a compiled loop.
    let (mut resolved, mut reader) = (codec.at(from), Reader::new(&saved));
    let loaded = records.iter().map(|_| resolved.read(&mut reader));
    let loaded = loaded.collect::<Result<Vec<_>, _>>()?;

    let block = with_copies(records, from, Loss::Allow)?;
    let mut batches = [Batch::new, Batch::of_structs].map(|empty| empty(subject.declaration, from));
    let values: Vec<_> = loaded
        .iter()
        .cloned()
        .map(Record::without_stored_bytes)
        .collect();
    for batch in &mut batches {
        let mut reader = Reader::new(&block);
        batch.read(&mut reader, copies + records.len())?;
        Violation::unless_equal("the bytes that a batch leaves", &0, &reader.rest().len())?;
        let last = batch.records().skip(copies).collect::<Vec<_>>();
        Violation::unless_equal("a batch decodes unlike its records", &values, &last)?;
    }

    let report = |error: &Error, copies: usize| {
        let moved = |index| if index == 0 { 0 } else { index + copies as u64 };
        let field = error.field().map(str::to_owned);
        (error.kind(), error.record().map(moved), field)
    };
    for (batch, loss) in batches
        .iter()
        .flat_map(|batch| [(batch, Loss::Allow), (batch, Loss::Refuse)])
    {
        let mut bytes = Vec::new();
        let outcome = batch.encode_into(to, loss, &mut bytes);
        Violation::unless_equal(
            "a batch encodes unlike its records",
            &with_copies(&loaded, to, loss).map_err(|error| report(&error, copies)),
            &outcome.map(|()| bytes).map_err(|error| report(&error, 0)),
        )
        .map_err(|violation| violation.in_encoding(codec, &loaded, to))?;
    }
    Ok(())
}
