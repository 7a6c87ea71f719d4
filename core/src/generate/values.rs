//! Values of any shape, and records of them.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::wire::{Hash128, Reader, Utf16String, Writer};
use crate::{Codec, Component, Context, Entity, Integer, Layout, Record, Schema, Shape, Value};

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

/// What readers compare floats with.
const ROUND_F32S: [f32; 8] = [0.5, 1.0, 10.0, 100.0, 1e3, 1e4, 1e5, 1e6];

/// The ends of each length of char, both kinds of surrogate, a separator, and what JSON must escape.
const ODD_UNITS: [u16; 12] = [
    0, 0x0a, 0x22, 0x3a, 0x5c, 0x7f, 0x80, 0x7ff, 0x800, 0xd83d, 0xde00, 0xffff,
];

/// The sort of value that one scalar gets.
#[derive(Clone, Copy)]
enum Sort {
    /// Any bits.
    Any,
    /// An extreme, or a number at which a reader may branch.
    Edge,
    /// Small, and for a float a whole number of eighths.
    Ordinary,
    /// C#'s default.
    Blank,
}

/// The sorts from which all the scalars of one record are drawn.
#[derive(Clone, Copy)]
struct Mix(&'static [Sort]);

impl Mix {
    const WILD: Self = Self(&[Sort::Any, Sort::Any, Sort::Any, Sort::Edge]);
}

/// With a single mix, a wide record would never be all ordinary but for one value, nor hold a zero
/// vector. Repairs and conversions turn on just such records.
impl Arbitrary<'_> for Mix {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> Result<Self> {
        use Sort::{Any, Blank, Edge, Ordinary};
        const MIXES: [Mix; 4] = [
            Mix::WILD,
            Mix(&[Blank, Blank, Blank, Blank, Blank, Ordinary, Edge, Any]),
            Mix(&[Ordinary, Ordinary, Ordinary, Edge]),
            Mix(&[Ordinary]),
        ];
        entropy.choose(&MIXES).copied()
    }
}

/// Any value of this shape.
pub fn value(shape: &Shape, entropy: &mut Unstructured<'_>) -> Result<Value> {
    Mix::WILD.value(shape, entropy)
}

/// A record with any value in every field.
pub fn record(schema: &Schema, entropy: &mut Unstructured<'_>) -> Result<Record> {
    Mix::WILD.record(schema, entropy)
}

/// A value of a declared component. This is its `Arbitrary`.
pub fn component<T: Component>(entropy: &mut Unstructured<'_>) -> Result<T> {
    let record = mixed_record(T::declaration().schema(), entropy)?;
    T::from_record(&record).map_err(|_| arbitrary::Error::IncorrectFormat)
}

/// A record as it is read from any bytes of this layout. Unlike [`record`], this reaches every
/// form that a coded value can take on the wire.
pub fn stored_record(
    codec: &dyn Codec,
    context: &Context,
    layout: &Layout,
    entropy: &mut Unstructured<'_>,
) -> Result<Record> {
    let bytes = wire_record(layout, entropy)?;
    let mut resolved = codec.at(&codec.as_stored_if_able(context));
    (resolved.read(&mut Reader::new(&bytes))).or_else(|_| record(codec.schema_at(context), entropy))
}

/// A record whose values are as often blank or ordinary as they are wild.
pub(crate) fn mixed_record(schema: &Schema, entropy: &mut Unstructured<'_>) -> Result<Record> {
    Mix::arbitrary(entropy)?.record(schema, entropy)
}

/// The bytes of a value for each slot of `layout`.
pub(crate) fn wire_record(layout: &Layout, entropy: &mut Unstructured<'_>) -> Result<Vec<u8>> {
    let (mix, mut writer) = (Mix::arbitrary(entropy)?, Writer::new());
    for slot in layout.slots() {
        let value = mix.value(slot.shape(), entropy)?;
        (slot.shape().write(&value, &mut writer)).map_err(|_| arbitrary::Error::IncorrectFormat)?;
    }
    Ok(writer.into_bytes())
}

impl Mix {
    fn record(self, schema: &Schema, entropy: &mut Unstructured<'_>) -> Result<Record> {
        let mut record = Record::from_fn(schema, |_, _| Value::Bool(false));
        for (slot, member) in record.values_mut().iter_mut().zip(schema.members()) {
            *slot = self.value(member.shape(), entropy)?;
        }
        Ok(record)
    }

    fn value(self, shape: &Shape, entropy: &mut Unstructured<'_>) -> Result<Value> {
        match shape {
            Shape::BoolLanes(count) => self.items(&Shape::Bool, *count, entropy),
            Shape::Array(item, count) => self.items(item, *count, entropy),
            Shape::List(item) => self.items(item, entropy.int_in_range(0..=LONGEST)?, entropy),
            Shape::Record(schema) => self.record(schema, entropy).map(Value::Record),
            _ => scalar(shape, *entropy.choose(self.0)?, entropy),
        }
    }

    fn items(self, shape: &Shape, count: usize, entropy: &mut Unstructured<'_>) -> Result<Value> {
        (0..count)
            .map(|_| self.value(shape, entropy))
            .collect::<Result<_>>()
            .map(Value::List)
    }
}

fn scalar(shape: &Shape, sort: Sort, entropy: &mut Unstructured<'_>) -> Result<Value> {
    Ok(match (shape, sort) {
        (_, Sort::Blank) => shape.blank(),
        (Shape::Bool, _) => Value::Bool(entropy.arbitrary()?),
        (Shape::Int(integer), _) => Value::Int(number(*integer, sort, entropy)?),
        (Shape::Enum(shape), Sort::Edge) if shape.members().len() > 0 && entropy.arbitrary()? => {
            Value::Int(entropy.choose_iter(shape.members())?.1)
        }
        (Shape::Enum(shape), _) => Value::Int(number(shape.integer(), sort, entropy)?),
        (Shape::F32, _) => Value::F32(float(sort, entropy)?),
        (Shape::F64, Sort::Any) => Value::F64(entropy.arbitrary()?),
        (Shape::F64, _) => Value::F64(float(sort, entropy)?.into()),
        (Shape::Entity, _) => Value::Entity(Entity::new(match sort {
            Sort::Edge => *entropy.choose(&[-1, 0, -2, i32::MIN, i32::MAX])?,
            Sort::Ordinary => entropy.arbitrary::<u8>()?.into(),
            _ => entropy.arbitrary::<i32>()?.wrapping_sub(1),
        })),
        (Shape::Char, _) => Value::String(vec![unit(entropy)?].into()),
        (Shape::String, _) => Value::String(entropy.arbitrary()?),
        (Shape::Hash, _) => Value::Hash(Hash128(entropy.arbitrary()?)),
        (Shape::Version, _) => Value::Version(entropy.arbitrary()?),
        _ => shape.blank(),
    })
}

fn number(integer: Integer, sort: Sort, entropy: &mut Unstructured<'_>) -> Result<i128> {
    let (smallest, largest) = integer.range().into_inner();
    Ok(integer.wrap(match sort {
        Sort::Ordinary => entropy.int_in_range(0..=7)?,
        Sort::Edge => match entropy.int_in_range(0..=3u8)? {
            0 | 1 => *entropy.choose(&[0, 1, -1, smallest, largest])?,
            // The number of a bit, and a single flag.
            2 => entropy.int_in_range(0..=64)?,
            _ => 1 << entropy.choose_index(8 * integer.size())?,
        },
        _ => entropy.int_in_range(0..=largest - smallest)?,
    }))
}

fn float(sort: Sort, entropy: &mut Unstructured<'_>) -> Result<f32> {
    Ok(match sort {
        Sort::Ordinary => f32::from(entropy.arbitrary::<i8>()?) / 8.0,
        Sort::Edge if entropy.arbitrary()? => {
            let round = entropy.choose(&ROUND_F32S)? * entropy.choose(&[1.0, 1.0, 1.0, -1.0])?;
            *entropy.choose(&[round, round, round.next_up(), round.next_down()])?
        }
        Sort::Edge => f32::from_bits(*entropy.choose(&ODD_F32S)?),
        _ => entropy.arbitrary()?,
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

fn unit(entropy: &mut Unstructured<'_>) -> Result<u16> {
    if entropy.int_in_range(0..=3u8)? == 3 {
        entropy.choose(&ODD_UNITS).copied()
    } else {
        entropy.arbitrary()
    }
}
