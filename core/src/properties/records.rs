//! What holds for any records.

use super::Violation;
use crate::wire::Reader;
use crate::{Codec, Context, Error, ErrorKind, Layout, Loss, Record, Value, json};

/// A record's JSON parses back to the same bits.
pub fn json_round_trip(record: &Record) -> Result<(), Violation> {
    let parsed = json::parse_record(record.schema(), &record.to_string())?;
    Violation::unless_equal("a record changes on its way through JSON", record, &parsed)
}

/// Saving records at one version and then at another keeps exactly the fields that both store. The
/// others take their defaults, and loss is reported exactly when it happens.
pub(super) fn migrate(
    codec: &dyn Codec,
    records: &[Record],
    from: &Context,
    to: &Context,
) -> Result<(), Violation> {
    // Loss is whatever the reader that the context selects does not bring back.
    let values: Vec<_> = records
        .iter()
        .cloned()
        .map(Record::without_stored_bytes)
        .collect();
    round_trip(codec, &values, from, from)
        .map_err(|violation| violation.in_encoding(codec, &values, from))?;

    let [from, to] = [from, to].map(|context| codec.as_stored_if_able(context));
    let step = |records: &[Record], context: &Context| {
        round_trip(codec, records, context, &from)
            .map_err(|violation| violation.in_encoding(codec, records, context))
    };
    step(&step(records, &from)?, &to).map(drop)
}

/// Checks one save and load of records that have the fields of `origin`, and returns what loads.
fn round_trip(
    codec: &dyn Codec,
    records: &[Record],
    context: &Context,
    origin: &Context,
) -> Result<Vec<Record>, Violation> {
    let bytes = codec.encode(records, context, Loss::Allow)?;
    let loaded = load(codec, &bytes, records.len(), context)?;
    let has_same_fields = codec.schema_at(context) == codec.schema_at(origin);
    if let Some(layout) = codec.layout(context) {
        let size = records.len() * layout.size();
        Violation::unless_equal("the encoded size", &size, &bytes.len())?;
        let is_mirror = codec.layout(&codec.as_stored_if_able(context)).as_ref() == Some(&layout);
        if layout.is_plain() && has_same_fields && is_mirror {
            let kept = |record| with_defaults(record, &layout);
            let expected: Vec<Record> = records.iter().map(kept).collect();
            Violation::unless_equal("the records that load", &expected, &loaded)?;
        }
    }

    // A later build's field is not in an earlier one's records. Going back there gives its default.
    let restored = if has_same_fields {
        Vec::new()
    } else {
        let bytes = codec.encode(&loaded, origin, Loss::Allow)?;
        load(codec, &bytes, loaded.len(), origin)?
    };
    let first_loss = records.iter().enumerate().find_map(|(index, given)| {
        let is_lost = |(name, value): &(&str, &Value)| {
            let kept = loaded[index].get(name);
            kept.or_else(|| restored[index].get(name)) != Some(*value)
        };
        let (field, _) = given.fields().find(is_lost)?;
        Some((ErrorKind::Loss, Some(index as u64), Some(field.to_owned())))
    });
    let report = |error: Error| {
        (
            error.kind(),
            error.record(),
            error.field().map(str::to_owned),
        )
    };
    Violation::unless_equal(
        "the report of loss",
        &first_loss.map_or(Ok(bytes), Err),
        &codec.encode(records, context, Loss::Refuse).map_err(report),
    )?;
    Ok(loaded)
}

/// Reads one at a time, because records of no bytes leave nothing to count them by.
fn load(
    codec: &dyn Codec,
    bytes: &[u8],
    count: usize,
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let (mut resolved, mut reader) = (codec.at(context), Reader::new(bytes));
    let records = (0..count).map(|_| resolved.read(&mut reader));
    let records = records.collect::<Result<_, _>>()?;
    Violation::unless_equal("the bytes that are left over", &[][..], reader.rest())?;
    Ok(records)
}

fn with_defaults(record: &Record, layout: &Layout) -> Record {
    Record::from_fn(record.schema(), |index, member| {
        let default = layout.absent().find(|(name, _)| *name == member.name());
        default
            .map_or(&record.values()[index], |(_, value)| value)
            .clone()
    })
}
