//! Values of every shape survive JSON and the wire, and arbitrary text never panics the parser.

use arbitrary::Unstructured;
use savegate_core::properties::{self, Violation};
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Error, Integer, Member, Record, Schema, Shape, Value, generate, json};

use crate::Stop;
use crate::subject::REGISTRY;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let schema = if entropy.arbitrary()? {
        schema(entropy, 2)?
    } else {
        entropy.choose_iter(REGISTRY.iter())?.schema().clone()
    };
    let record = generate::record(&schema, entropy)?;
    properties::json_round_trip(&record)?;
    let text = format!("{record}\n{record}");
    Violation::unless_equal(
        "a stream of records",
        &vec![record.clone(); 2],
        &read_all(&schema, text.as_bytes())?,
    )?;

    let (shape, value, mut writer) = (
        Shape::Record(schema.clone()),
        Value::Record(record),
        Writer::new(),
    );
    shape.write(&value, &mut writer)?;
    Violation::unless_equal(
        "a value on the wire",
        &value,
        &shape.read(&mut Reader::new(writer.as_bytes()))?,
    )?;

    // Damage to valid text reaches further into the parser than noise does.
    let mut text = text.into_bytes();
    let start = entropy.int_in_range(0..=text.len())?;
    let end = entropy.int_in_range(start..=text.len().min(start + 12))?;
    text.splice(start..end, entropy.bytes(entropy.len())?.iter().copied());
    match read_all(&schema, &text) {
        Ok(records) => Ok(records.iter().try_for_each(properties::json_round_trip)?),
        Err(error) if error.line().is_some() => Ok(()),
        Err(error) => Err(Violation::new(format!("an error has no line: {error}")).into()),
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
