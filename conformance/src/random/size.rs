//! Which field gives an implementation's records the wrong size.
//!
//! The answer to a record of the wrong size says little. But in a record whose every byte is
//! different, the fault lies in the first field to go wrong, or just before it.

use savegate_core::{Context, Layout, Loss, Member, Record, Slot};

use super::probe::Probe;
use super::sample::{Sample, marked_bytes};
use crate::case::{Case, Expected, Place};
use crate::encoding::values_of;
use crate::error::Error;
use crate::implementation::{Answer, Operation};
use crate::labels::{LabelledBytes, field_of};

/// The most by which an implementation's record is expected to be too long.
const MOST_SURPLUS: usize = 48;

pub(super) struct WrongSize {
    pub(super) actual: usize,
    pub(super) expected: usize,
    /// The field at fault; or, where that cannot be told from outside, those that it may be.
    pub(super) suspects: Vec<String>,
}

/// A record's size, and the first field that is wrong.
type Measured = Option<(usize, Option<String>)>;

pub(super) fn measure(
    probe: &mut Probe<'_>,
    context: &Context,
) -> Result<Option<WrongSize>, Error> {
    let Some(layout) = probe.codec.layout(context).filter(Layout::is_plain) else {
        return Ok(None);
    };
    let marked = values_of(&Sample::marked(probe.codec, context, false)?.records);
    let is_wrong = |(size, _): &(usize, _)| *size != layout.size();
    // A decoder goes first, because it gives away an absent field that it reads.
    let by_decoding = by_decoding(probe, context, &layout, &marked)?.filter(is_wrong);
    let is_decoded = by_decoding.is_some();
    let measured = match by_decoding {
        None => by_encoding(probe, context, &layout, marked)?.filter(is_wrong),
        measured => measured,
    };
    let Some((actual, first_wrong)) = measured else {
        return Ok(None);
    };

    let is_absent = |field: &str| layout.absent().any(|(name, _)| name == field);
    let mut suspects = Vec::new();
    if actual > layout.size() && !first_wrong.as_deref().is_some_and(is_absent) {
        let names = probe.codec.schema().members().iter().map(Member::name);
        for name in names.take_while(|name| Some(*name) != first_wrong.as_deref()) {
            if !is_absent(name) {
                suspects = vec![name.to_owned()];
            } else if !is_decoded {
                suspects.push(name.to_owned());
            }
        }
    }
    suspects.extend(first_wrong);
    Ok(Some(WrongSize {
        actual,
        expected: layout.size(),
        suspects,
    }))
}

/// Offers more and more bytes, until they decode as one record.
fn by_decoding(
    probe: &mut Probe<'_>,
    context: &Context,
    layout: &Layout,
    marked: &[Record],
) -> Result<Measured, Error> {
    for size in 1..=layout.size() + MOST_SURPLUS {
        let operation = Operation::Decode(marked_bytes(size));
        let case = Case::new(
            probe.codec,
            context,
            operation,
            Expected::Refusal(Place::default()),
        );
        let first_wrong = match probe.implementation.answer(&case.request)? {
            Answer::Records(records) if records.len() == 1 => {
                (marked.iter().flat_map(Record::fields))
                    .find(|(name, value)| records[0].get(name) != Some(value))
                    .map(|(name, _)| name.to_owned())
            }
            Answer::Unreadable(error) => error.field().map(str::to_owned),
            Answer::Skip(_) => break,
            _ => continue,
        };
        return Ok(Some((size, first_wrong)));
    }
    Ok(None)
}

fn by_encoding(
    probe: &mut Probe<'_>,
    context: &Context,
    layout: &Layout,
    marked: Vec<Record>,
) -> Result<Measured, Error> {
    // A type from source may not write what it reads.
    let as_stored = probe.codec.as_stored_if_able(context);
    let Ok(expected) = probe.codec.encode(&marked, &as_stored, Loss::Refuse) else {
        return Ok(None);
    };
    let labelled = Expected::Bytes(LabelledBytes::cut(&expected, None));
    let case = Case::new(probe.codec, context, Operation::Encode(marked), labelled);
    let Answer::Bytes(actual) = probe.implementation.answer(&case.request)? else {
        return Ok(None);
    };
    let is_wrong =
        |slot: &&Slot| !slot.is_retired() && actual.get(slot.range()) != expected.get(slot.range());
    let first_wrong = layout.slots().iter().find(is_wrong);
    Ok(Some((
        actual.len(),
        first_wrong.map(|slot| field_of(slot.name()).to_owned()),
    )))
}
