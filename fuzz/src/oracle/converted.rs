//! Old layouts that the game converts on load. No writer of them is known, so ours is judged by
//! the reader: what was loaded must load again, to within rounding.

use std::ops::RangeInclusive;
use std::slice;

use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, Layout, Loss, Record, Value};

/// The stored floats for which no conversion overflows or loses much precision.
const ORDINARY: RangeInclusive<f32> = 0.125..=32.0;
const TOLERANCE: f32 = 1e-3;

/// `records` are what `bytes` hold.
pub(super) fn is_stored_again(
    codec: &dyn Codec,
    bytes: &[u8],
    records: &[Record],
    context: &Context,
) -> Result<(), Violation> {
    let context = &context.clone().as_stored();
    let Some(layout) = codec.layout(context).filter(|layout| layout.size() > 0) else {
        return Ok(());
    };
    for (stored, record) in bytes.chunks(layout.size()).zip(records) {
        if !is_ordinary(stored, &layout)? {
            continue;
        }
        let record = slice::from_ref(record);
        let again = codec.decode(&codec.encode(record, context, Loss::Allow)?, context)?;
        let mut pairs = scalars(record[0].values()).zip(scalars(again[0].values()));
        if !pairs.all(|(first, second)| is_near(first, second)) {
            return Violation::unless_equal("an old record is not stored again", record, &again)
                .map_err(|violation| violation.in_encoding(codec, record, context));
        }
    }
    Ok(())
}

fn is_ordinary(stored: &[u8], layout: &Layout) -> Result<bool, Violation> {
    let (mut reader, mut values) = (Reader::new(stored), Vec::new());
    for slot in layout.slots() {
        values.push(slot.shape().read(&mut reader)?);
    }
    let is_odd = |scalar: &Value| matches!(scalar, Value::F32(float) if !ORDINARY.contains(float));
    Ok(!scalars(&values).any(is_odd))
}

fn is_near(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::F32(a), Value::F32(b)) => (a - b).abs() <= TOLERANCE * a.abs().max(1.0),
        _ => first == second,
    }
}

fn scalars(values: &[Value]) -> impl Iterator<Item = &Value> {
    let mut scalars = Vec::new();
    for value in values {
        value.for_each_scalar(&mut |scalar| scalars.push(scalar));
    }
    scalars.into_iter()
}
