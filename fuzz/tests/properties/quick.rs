//! Cases of `round_trip` whose values quickcheck generates and shrinks, field by field.

use arbitrary::Unstructured;
use quickcheck::{Arbitrary, Gen};
use savegate_core::generate::Contexts;
use savegate_core::properties::Case;
use savegate_core::{Context, Entity, Record, Schema, Shape, Value};
use savegate_fuzz::RoundTrip;
use savegate_fuzz::subject::SUBJECTS;

#[derive(Debug, Clone)]
pub(crate) struct Quick(pub(crate) RoundTrip);

impl Arbitrary for Quick {
    fn arbitrary(generator: &mut Gen) -> Self {
        let subject = generator.choose(&SUBJECTS).unwrap();
        let eras = subject.codec.history();
        let [from, to] = [(); 2].map(|()| {
            let (era, choices) = (generator.choose(&eras), <[u8; 20]>::arbitrary(generator));
            (Contexts::ANY.in_era(era, &mut Unstructured::new(&choices))).unwrap()
        });
        let count = *generator.choose(&[0, 1, 2, 5]).unwrap();
        let records = (0..count).map(|_| record(subject.codec.schema_at(&from), generator));
        let case = Case {
            type_name: subject.reference.name.clone(),
            records: records.collect(),
            bytes: Vec::arbitrary(generator),
            from,
            to,
        };
        Self(RoundTrip {
            subject,
            case,
            copies: *generator.choose(&[0, 0, 0, 9, 70]).unwrap(),
        })
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let (mut smaller, RoundTrip { case, copies, .. }) = (Vec::new(), &self.0);
        let mut add = |change: &dyn Fn(&mut RoundTrip)| {
            let mut changed = self.0.clone();
            change(&mut changed);
            smaller.push(Self(changed));
        };
        for fewer in copies.shrink() {
            add(&|drawn| drawn.copies = fewer);
        }
        for index in 0..case.records.len() {
            add(&|drawn| drop(drawn.case.records.remove(index)));
        }
        for bytes in case.bytes.shrink() {
            add(&|drawn| drawn.case.bytes.clone_from(&bytes));
        }
        // The records must keep the fields of the context in which they are first saved.
        let schema_at = |context| self.0.subject.codec.schema_at(context);
        let origins: Vec<Context> = with_fewer_tags(&case.from).collect();
        for from in (origins.iter()).filter(|from| schema_at(from) == schema_at(&case.from)) {
            add(&|drawn| drawn.case.from = from.clone());
        }
        for to in with_fewer_tags(&case.to) {
            add(&|drawn| drawn.case.to = to.clone());
        }
        for (index, record) in case.records.iter().enumerate() {
            for simpler in shrink_record(record) {
                add(&|drawn| drawn.case.records[index] = simpler.clone());
            }
        }
        Box::new(smaller.into_iter())
    }
}

fn record(schema: &Schema, generator: &mut Gen) -> Record {
    Record::from_fn(schema, |_, member| value(member.shape(), generator))
}

fn value(shape: &Shape, generator: &mut Gen) -> Value {
    match shape {
        Shape::Bool => Value::Bool(bool::arbitrary(generator)),
        Shape::Int(integer) => Value::Int(integer.wrap(i64::arbitrary(generator).into())),
        Shape::Enum(shape) => value(&Shape::Int(shape.integer()), generator),
        Shape::F32 => Value::F32(f32::arbitrary(generator)),
        Shape::F64 => Value::F64(f64::arbitrary(generator)),
        Shape::Entity => Value::Entity(Entity::new(i32::arbitrary(generator))),
        Shape::Array(item, count) => {
            Value::List((0..*count).map(|_| value(item, generator)).collect())
        }
        Shape::Record(schema) => Value::Record(record(schema, generator)),
        _ => unreachable!("no type that the reference has holds {shape}"),
    }
}

fn with_fewer_tags(context: &Context) -> impl Iterator<Item = Context> {
    context.tags().map(|dropped| {
        let kept = context.tags().filter(|tag| *tag != dropped);
        Context::new(context.version(), kept.map(str::to_owned))
    })
}

fn shrink_record(record: &Record) -> Vec<Record> {
    let with_values =
        |values: Vec<Value>| Record::from_fn(record.schema(), |index, _| values[index].clone());
    shrink_one_of(record.values()).map(with_values).collect()
}

/// The values, with one of them made simpler in each way that it can be.
fn shrink_one_of(values: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    values.iter().enumerate().flat_map(move |(index, value)| {
        let replace = move |simpler| [&values[..index], &[simpler], &values[index + 1..]].concat();
        shrink_value(value).into_iter().map(replace)
    })
}

fn shrink_value(value: &Value) -> Vec<Value> {
    match value {
        Value::Bool(value) => value.shrink().map(Value::Bool).collect(),
        // The opposite of a negative number may not fit the field.
        Value::Int(value) => (value.shrink())
            .filter(|simpler| simpler.abs() < value.abs())
            .map(Value::Int)
            .collect(),
        Value::F32(value) => (value.to_bits().shrink().map(f32::from_bits))
            .map(Value::F32)
            .collect(),
        Value::F64(value) => (value.to_bits().shrink().map(f64::from_bits))
            .map(Value::F64)
            .collect(),
        Value::Entity(entity) if *entity != Entity::NULL => {
            vec![Value::Entity(Entity::NULL)]
        }
        Value::List(items) => shrink_one_of(items).map(Value::List).collect(),
        Value::Record(record) => (shrink_record(record).into_iter().map(Value::Record)).collect(),
        _ => Vec::new(),
    }
}
