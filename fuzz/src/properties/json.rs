use arbitrary::{Arbitrary, Unstructured};
use savegate_core::properties::{self, Violation};
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Error, Integer, Member, Record, Schema, Shape, Value, generate, json};

use crate::subject::Subject;
use crate::{Bytes, Property};

/// Values of every shape survive JSON and the wire, and no text panics the parser.
#[derive(Debug)]
pub struct Json {
    record: Record,
    /// The record's JSON with a piece replaced, which reaches further into the parser than noise.
    damaged_text: Bytes,
}

impl Arbitrary<'_> for Json {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        let schema = if entropy.arbitrary()? {
            schema(entropy, 2)?
        } else {
            <&Subject>::arbitrary(entropy)?.codec.schema().clone()
        };
        let record = generate::record(&schema, entropy)?;
        let mut text = format!("{record}\n{record}").into_bytes();
        let start = entropy.int_in_range(0..=text.len())?;
        let end = entropy.int_in_range(start..=text.len().min(start + 12))?;
        text.splice(start..end, Bytes::arbitrary(entropy)?.0);
        Ok(Self {
            record,
            damaged_text: Bytes(text),
        })
    }
}

impl Property for Json {
    fn check(&self) -> Result<(), Violation> {
        let (record, schema) = (&self.record, self.record.schema());
        properties::json_round_trip(record)?;
        Violation::unless_equal(
            "a stream of records",
            &vec![record.clone(); 2],
            &read_all(schema, format!("{record}\n{record}").as_bytes())?,
        )?;

        let (shape, value) = (Shape::Record(schema.clone()), Value::Record(record.clone()));
        let mut writer = Writer::new();
        shape.write(&value, &mut writer)?;
        let read = shape.read(&mut Reader::new(writer.as_bytes()))?;
        Violation::unless_equal("a value on the wire", &value, &read)?;

        match read_all(schema, &self.damaged_text.0) {
            Ok(records) => records.iter().try_for_each(properties::json_round_trip),
            Err(error) if error.line().is_some() => Ok(()),
            Err(error) => Err(Violation::new(format!("an error has no line: {error}"))),
        }
    }
}

fn read_all(schema: &Schema, text: &[u8]) -> Result<Vec<Record>, Error> {
    let mut records = Vec::new();
    json::read_records(schema, text, |record, _| {
        records.push(record);
        Ok(())
    })
    .map(|()| records)
}

fn schema(entropy: &mut Unstructured<'_>, depth: u8) -> arbitrary::Result<Schema> {
    let names = &["m_Value", "entity", "entity_", "\"größe\"\n"][..entropy.int_in_range(1..=4)?];
    names
        .iter()
        .map(|name| Ok(Member::new(*name, shape(entropy, depth)?)))
        .collect()
}

fn shape(entropy: &mut Unstructured<'_>, depth: u8) -> arbitrary::Result<Shape> {
    use Integer as I;
    let scalars = [
        Shape::F32,
        Shape::F64,
        Shape::Bool,
        Shape::Entity,
        Shape::Char,
        Shape::String,
        Shape::Hash,
        Shape::Version,
    ];
    Ok(
        match entropy.int_in_range(0..=if depth == 0 { 3 } else { 6 })? {
            0 | 1 => entropy.choose(&scalars)?.clone(),
            2 => Shape::Int(*entropy.choose(&[
                I::U8,
                I::I8,
                I::U16,
                I::I16,
                I::U32,
                I::I32,
                I::U64,
                I::I64,
            ])?),
            3 => Shape::BoolLanes(entropy.int_in_range(2..=4)?),
            4 => Shape::Array(
                shape(entropy, depth - 1)?.into(),
                entropy.int_in_range(1..=4)?,
            ),
            5 => Shape::List(shape(entropy, depth - 1)?.into()),
            _ => Shape::Record(schema(entropy, depth - 1)?),
        },
    )
}
