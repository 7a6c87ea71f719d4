//! The classes of value that an implementation is apt to get wrong in every field alike.

use savegate_core::{Entity, Shape, Value};

/// What sets `scalar`, of a field of this shape, apart from an ordinary value, if anything does.
pub(super) fn of(shape: &Shape, scalar: &Value) -> Option<&'static str> {
    Some(match (shape, scalar) {
        (_, Value::F32(value)) if value.is_nan() => "NaN",
        (_, Value::F32(value)) if value.is_infinite() => "infinity",
        (_, Value::F32(value)) if value.is_subnormal() => "a subnormal",
        (_, Value::F32(value)) if value.to_bits() == (-0.0f32).to_bits() => "negative zero",
        (_, Value::Entity(entity)) if [Entity::NULL, Entity::new(0)].contains(entity) => {
            "a null or zero entity"
        }
        (_, Value::Entity(entity)) if entity.number() < 0 => "a negative entity",
        (Shape::Int(integer), Value::Int(value))
            if !(0..1 << (8 * integer.size() - 1)).contains(value) =>
        {
            "the top bit"
        }
        _ => return None,
    })
}
