//! Records of everyday values, for the corpus of saves and for drafts of vectors.

use fastrand::Rng;
use savegate_core::{Entity, Record, Schema, Shape, Value};

/// A record with no NaN or other oddity. Its references are null, or below `entities`.
pub(crate) fn record(schema: &Schema, entities: usize, random: &mut Rng) -> Record {
    Record::from_fn(schema, |_, member| value(member.shape(), entities, random))
}

fn value(shape: &Shape, entities: usize, random: &mut Rng) -> Value {
    match shape {
        Shape::Bool => Value::Bool(true),
        Shape::Int(integer) => Value::Int(integer.wrap(random.u32(..).into())),
        Shape::Enum(shape) => Value::Int(shape.integer().wrap(random.u8(..).into())),
        Shape::F32 => Value::F32(f32::from(random.i16(..)) / 8.0),
        Shape::F64 => Value::F64(f64::from(random.i16(..)) / 8.0),
        Shape::Entity => {
            // Drawn whatever the count, so that the values after it do not depend on that.
            let number = usize::from(random.u16(..)) % (entities + 1);
            Value::Entity(Entity::new(i32::try_from(number).unwrap_or(0) - 1))
        }
        Shape::Array(item, count) => {
            Value::List((0..*count).map(|_| value(item, entities, random)).collect())
        }
        Shape::Record(schema) => Value::Record(record(schema, entities, random)),
        shape => shape.blank(),
    }
}
