//! What holds for every codec, whatever the input.
//!
//! Each function checks one case and says what is wrong with it. [`all`] draws a case for each
//! from a fuzzer's bytes. The layouts themselves are taken on trust here: vectors pin those.

use std::fmt;

use arbitrary::Unstructured;

use crate::wire::Reader;
use crate::{Codec, Context, Error, ErrorKind, Layout, Loss, Record, Records, generate, json};

/// A case in which a property does not hold.
#[derive(Clone, PartialEq, Eq)]
pub struct Violation(String);

impl Violation {
    /// A violation described by `message`.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// Fails, saying `what` differs, unless the two are equal.
    pub fn unless_equal<T: PartialEq + fmt::Debug + ?Sized>(
        what: &str,
        expected: &T,
        actual: &T,
    ) -> Result<(), Self> {
        if expected == actual {
            return Ok(());
        }
        Err(Self(format!(
            "{what}\n  expected {expected:02x?}\n  actual   {actual:02x?}"
        )))
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// As `Display`, because this is what `unwrap` in a fuzz target prints.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Violation {}

impl From<Error> for Violation {
    fn from(error: Error) -> Self {
        Self(format!("a valid input was refused: {error}"))
    }
}

/// Checks every property once, on a case drawn from `entropy`.
pub fn all(codec: &dyn Codec, entropy: &mut Unstructured<'_>) -> Result<(), Violation> {
    let mut draw = || -> arbitrary::Result<_> {
        let (from, to) = (
            generate::context(codec, entropy)?,
            generate::context(codec, entropy)?,
        );
        let count = entropy.int_in_range(1..=4)?;
        let records = (0..count).map(|_| generate::record(codec.schema(), entropy));
        Ok((
            from,
            to,
            records.collect::<arbitrary::Result<Vec<_>>>()?,
            entropy.arbitrary::<Vec<u8>>()?,
        ))
    };
    let (from, to, records, bytes) =
        draw().map_err(|error| Violation(format!("no case was drawn: {error}")))?;
    round_trip(codec, &records, &from)?;
    migration(codec, &records, &from, &to)?;
    any_bytes(codec, &codec.encode(&records, &from, Loss::Allow)?, &to)?;
    any_bytes(codec, &bytes, &to)?;
    records.iter().try_for_each(json_round_trip)
}

/// Records come back with every stored field as it was, and every other at its default. Where the
/// layout is not [plain](Layout::is_plain), they come back whole unless loss is reported.
pub fn round_trip(
    codec: &dyn Codec,
    records: &[Record],
    context: &Context,
) -> Result<(), Violation> {
    save_and_load(codec, records, context).map(drop)
}

/// Moving records from one version to another keeps exactly the fields that both store. The
/// others take their defaults, and loss is reported exactly when it happens.
pub fn migration(
    codec: &dyn Codec,
    records: &[Record],
    from: &Context,
    to: &Context,
) -> Result<(), Violation> {
    round_trip(codec, &save_and_load(codec, records, from)?, to)
}

/// Any bytes either decode and encode back to themselves, or are refused with the place of the
/// fault. They are read as stored, and only retired fields and bools other than 0 and 1 may change.
pub fn any_bytes(codec: &dyn Codec, bytes: &[u8], context: &Context) -> Result<(), Violation> {
    let context = &context.clone().as_stored();
    let layout = codec.layout(context);
    let decoded = codec.decode(bytes, context);
    let streamed: Result<Vec<Record>, Error> = Records::new(codec, context, bytes).collect();
    let outcome = |result: &Result<Vec<Record>, Error>| {
        result
            .clone()
            .map_err(|error| (error.record(), error.offset()))
    };
    Violation::unless_equal(
        "a stream decodes unlike a block",
        &outcome(&decoded),
        &outcome(&streamed),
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
            )
        }
        Err(error) if error.type_name().is_none() || error.offset().is_none() => {
            Err(Violation(format!("an error does not say where: {error}")))
        }
        Err(_) => Ok(()),
    }
}

/// A record's JSON parses back to the same bits.
pub fn json_round_trip(record: &Record) -> Result<(), Violation> {
    let parsed = json::parse_record(record.schema(), &record.to_string())?;
    Violation::unless_equal("a record changes on its way through JSON", record, &parsed)
}

/// Checks one trip through a version, and returns what was loaded.
fn save_and_load(
    codec: &dyn Codec,
    records: &[Record],
    context: &Context,
) -> Result<Vec<Record>, Violation> {
    let context = &context.clone().as_stored();
    let bytes = codec.encode(records, context, Loss::Allow)?;
    // One at a time, because records of no bytes leave nothing to count them by.
    let (mut resolved, mut reader) = (codec.at(context), Reader::new(&bytes));
    let loaded =
        (records.iter().map(|_| resolved.read(&mut reader))).collect::<Result<Vec<_>, _>>()?;
    Violation::unless_equal("the bytes that are left over", &[][..], reader.rest())?;
    if !bytes.is_empty() {
        let block = codec.decode(&bytes, context)?;
        Violation::unless_equal("a block decodes unlike its records", &loaded, &block)?;
    }
    if let Some(layout) = codec.layout(context) {
        let size = records.len() * layout.size();
        Violation::unless_equal("the encoded size", &size, &bytes.len())?;
        let has_fields = |record: &Record| record.schema() == codec.schema_at(context);
        if layout.is_plain() && records.iter().all(has_fields) {
            let expected: Vec<Record> = records.iter().map(|it| kept(it, &layout)).collect();
            Violation::unless_equal("the records that load", &expected, &loaded)?;
        }
    }

    let first_loss = (0..)
        .zip(records.iter().zip(&loaded))
        .find_map(|(index, (given, kept))| {
            let ((field, _), _) = given
                .fields()
                .zip(kept.values())
                .find(|((_, given), kept)| given != kept)?;
            Some((ErrorKind::Loss, Some(index), Some(field.to_owned())))
        });
    let strict = codec
        .encode(records, context, Loss::Refuse)
        .map_err(|error| {
            (
                error.kind(),
                error.record(),
                error.field().map(str::to_owned),
            )
        });
    Violation::unless_equal(
        "the report of loss",
        &first_loss.map_or_else(|| Ok(bytes.clone()), Err),
        &strict,
    )?;

    Ok(loaded)
}

fn kept(record: &Record, layout: &Layout) -> Record {
    Record::from_fn(record.schema(), |index, member| {
        let default = layout.absent().find(|(name, _)| *name == member.name());
        default
            .map_or(&record.values()[index], |(_, value)| value)
            .clone()
    })
}

fn canonical(bytes: &[u8], layout: Option<&Layout>) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let Some(layout) = layout else {
        return bytes;
    };
    for record in bytes.chunks_mut(layout.size().max(1)) {
        for slot in layout.slots() {
            for byte in &mut record[slot.range()] {
                if slot.is_retired() {
                    *byte = 0;
                } else if slot.shape().has_bool() {
                    *byte = (*byte).min(1);
                }
            }
        }
    }
    bytes
}
