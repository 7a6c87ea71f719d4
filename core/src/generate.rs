//! Versions and values from a fuzzer's bytes.
//!
//! What comes out is valid by construction, and leans to the places where faults hide. Zero bytes,
//! or none, give the plainest choice, so shrinking the bytes shrinks the value.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::wire::{Hash128, Reader, Utf16String, Writer};
use crate::{
    Build, Codec, Component, Context, Entity, Era, Integer, Layout, Record, Schema, Shape, Value,
    Version, gates,
};

/// The most items in a generated list, and code units in a generated string.
const LONGEST: usize = 8;

/// NaNs with and without payloads, a signalling one, the infinities, negative zero, the ends of
/// the subnormals, the largest value, and one that parses wrongly by way of an f64.
const ODD_F32S: [u32; 11] = [
    0x7fc0_0000,
    0xffc0_0000,
    0x7fc0_0001,
    0x7f80_0001,
    0x7f80_0000,
    0xff80_0000,
    0x8000_0000,
    0x0000_0001,
    0x007f_ffff,
    0x7f7f_ffff,
    0x15ae_43fd,
];

/// The ends of each length of char, both kinds of surrogate, and what JSON must escape.
const ODD_UNITS: [u16; 11] = [
    0, 0x0a, 0x22, 0x5c, 0x7f, 0x80, 0x7ff, 0x800, 0xd83d, 0xde00, 0xffff,
];

/// On or beside any of the game's gates or builds, or anywhere at all.
impl Arbitrary<'_> for Version {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> Result<Self> {
        let anchor = match entropy.int_in_range(0..=3u8)? {
            0 | 1 => entropy.choose(gates::ALL)?.version(),
            2 => entropy.choose(Build::ALL)?.version(),
            _ => Self::from_packed(entropy.arbitrary()?),
        };
        Ok(*entropy.choose(&[anchor, anchor.previous(), anchor.next()])?)
    }
}

/// A context for `codec`: at either end of one of its eras or at any version, and with any set of
/// the tags that it depends on.
pub fn context(codec: &dyn Codec, entropy: &mut Unstructured<'_>) -> Result<Context> {
    let history = codec.history();
    let Ok(era) = entropy.choose(&history) else {
        return entropy.arbitrary().map(Context::at);
    };
    let start = Era::context(era);
    let version = match entropy.int_in_range(0..=3u8)? {
        0 => return Ok(start),
        1 => era
            .before()
            .map_or(Version::CURRENT, |end| end.version().previous()),
        2 => start.version().next(),
        _ => entropy.arbitrary()?,
    };
    Ok(start.with_version(version))
}

/// A record as it is read from any bytes of this layout. Unlike [`record`], this reaches every
/// form that a coded value can take on the wire.
pub fn stored_record(
    codec: &dyn Codec,
    context: &Context,
    layout: &Layout,
    entropy: &mut Unstructured<'_>,
) -> Result<Record> {
    let mut writer = Writer::new();
    for slot in layout.slots() {
        // A conversion may treat a zero vector apart, and lanes drawn one by one never make one.
        if slot.conversion().is_some() && is_odd(entropy)? && is_odd(entropy)? {
            writer.write_bytes(&vec![0; slot.range().len()]);
            continue;
        }
        (slot
            .shape()
            .write(&value(slot.shape(), entropy)?, &mut writer))
        .map_err(|_| arbitrary::Error::IncorrectFormat)?;
    }
    let mut resolved = codec.at(&context.clone().as_stored());
    (resolved.read(&mut Reader::new(writer.as_bytes())))
        .or_else(|_| record(codec.schema_at(context), entropy))
}

/// A value of a declared component. This is its `Arbitrary`.
pub fn component<T: Component>(entropy: &mut Unstructured<'_>) -> Result<T> {
    let record = record(T::declaration().schema(), entropy)?;
    T::from_record(&record).map_err(|_| arbitrary::Error::IncorrectFormat)
}

/// A record with any value in every field.
pub fn record(schema: &Schema, entropy: &mut Unstructured<'_>) -> Result<Record> {
    let mut record = Record::from_fn(schema, |_, _| Value::Bool(false));
    for (slot, member) in record.values_mut().iter_mut().zip(schema.members()) {
        *slot = value(member.shape(), entropy)?;
    }
    Ok(record)
}

/// Any value of this shape.
pub fn value(shape: &Shape, entropy: &mut Unstructured<'_>) -> Result<Value> {
    Ok(match shape {
        Shape::Bool => Value::Bool(entropy.arbitrary()?),
        Shape::BoolLanes(count) => items(&Shape::Bool, *count, entropy)?,
        Shape::Int(integer) => Value::Int(number(*integer, entropy)?),
        Shape::Enum(shape) if shape.members().len() > 0 && is_odd(entropy)? => {
            Value::Int(entropy.choose_iter(shape.members())?.1)
        }
        Shape::Enum(shape) => Value::Int(number(shape.integer(), entropy)?),
        Shape::F32 if is_odd(entropy)? => Value::F32(f32::from_bits(*entropy.choose(&ODD_F32S)?)),
        Shape::F32 => Value::F32(entropy.arbitrary()?),
        Shape::F64 if is_odd(entropy)? => {
            Value::F64(f32::from_bits(*entropy.choose(&ODD_F32S)?).into())
        }
        Shape::F64 => Value::F64(entropy.arbitrary()?),
        Shape::Entity if is_odd(entropy)? => Value::Entity(Entity::new(*entropy.choose(&[
            -1,
            0,
            -2,
            i32::MIN,
            i32::MAX,
        ])?)),
        Shape::Entity => Value::Entity(Entity::new(entropy.arbitrary::<i32>()?.wrapping_sub(1))),
        Shape::Char => Value::String(vec![unit(entropy)?].into()),
        Shape::String => Value::String(entropy.arbitrary()?),
        Shape::Hash => Value::Hash(Hash128(entropy.arbitrary()?)),
        Shape::Version => Value::Version(entropy.arbitrary()?),
        Shape::Array(item, count) => items(item, *count, entropy)?,
        Shape::List(item) => items(item, entropy.int_in_range(0..=LONGEST)?, entropy)?,
        Shape::Record(schema) => Value::Record(record(schema, entropy)?),
    })
}

impl Arbitrary<'_> for Utf16String {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> Result<Self> {
        let length = entropy.int_in_range(0..=LONGEST)?;
        (0..length)
            .map(|_| unit(entropy))
            .collect::<Result<Vec<_>>>()
            .map(Self::from)
    }
}

/// Whether to take an edge case: one time in four, and never once the bytes have run out.
fn is_odd(entropy: &mut Unstructured<'_>) -> Result<bool> {
    Ok(entropy.int_in_range(0..=3u8)? == 3)
}

fn number(integer: Integer, entropy: &mut Unstructured<'_>) -> Result<i128> {
    let (smallest, largest) = integer.range().into_inner();
    if is_odd(entropy)? {
        // Small numbers are what codes and bit numbers mostly are.
        let edges = [0, 1, integer.wrap(-1), smallest, largest];
        return if entropy.arbitrary()? {
            entropy.int_in_range(0..=41)
        } else {
            entropy.choose(&edges).copied()
        };
    }
    Ok(integer.wrap(entropy.int_in_range(0..=largest - smallest)?))
}

fn unit(entropy: &mut Unstructured<'_>) -> Result<u16> {
    if is_odd(entropy)? {
        entropy.choose(&ODD_UNITS).copied()
    } else {
        entropy.arbitrary()
    }
}

fn items(shape: &Shape, count: usize, entropy: &mut Unstructured<'_>) -> Result<Value> {
    (0..count)
        .map(|_| value(shape, entropy))
        .collect::<Result<_>>()
        .map(Value::List)
}
