//! Old layouts that the game converts on load. No writer of them is known, so ours is judged by
//! the reader: what was loaded must load again, to within rounding.

use std::slice;

use savegate_core::properties::Violation;
use savegate_core::wire::Reader;
use savegate_core::{Codec, Context, Layout, Loss, Record, Value};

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
        let mut pairs = record[0].values().iter().zip(again[0].values());
        if !pairs.all(|(first, second)| is_near(first, second)) {
            return Violation::unless_equal("an old record is not stored again", record, &again)
                .map_err(|violation| violation.in_encoding(codec, record, context));
        }
    }
    Ok(())
}

/// Whether all its floats are a few eighths. No conversion of those overflows, or loses much.
fn is_ordinary(stored: &[u8], layout: &Layout) -> Result<bool, Violation> {
    let (mut reader, mut is_ordinary) = (Reader::new(stored), true);
    for slot in layout.slots() {
        (slot.shape().read(&mut reader)?).for_each_scalar(&mut |scalar| {
            if let Value::F32(float) = scalar {
                is_ordinary &= float.abs() <= 16.0 && (float * 8.0).fract() == 0.0;
            }
        });
    }
    Ok(is_ordinary)
}

fn is_near(first: &Value, second: &Value) -> bool {
    let is_near_with = |sign: f32| {
        scalars(first).zip(scalars(second)).all(|pair| match pair {
            (Value::F32(a), Value::F32(b)) => (a - sign * b).abs() <= TOLERANCE * a.abs().max(1.0),
            (a, b) => a == b,
        })
    };
    // A unit quaternion and its opposite are one rotation.
    let square = |scalar: &Value| {
        if let Value::F32(lane) = scalar {
            lane * lane
        } else {
            0.0
        }
    };
    let is_unit = (scalars(first).map(square).sum::<f32>() - 1.0).abs() <= TOLERANCE;
    is_near_with(1.0) || is_unit && is_near_with(-1.0)
}

fn scalars(value: &Value) -> impl Iterator<Item = &Value> {
    let mut scalars = Vec::new();
    value.for_each_scalar(&mut |scalar| scalars.push(scalar));
    scalars.into_iter()
}
