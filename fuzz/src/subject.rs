//! Each built-in type, paired with the reference's idea of it.

use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use savegate_core::{
    Codec, Context, Declaration, Entity, Era, Record, Registry, Schema, Shape, Value, catalogue,
};
use savegate_reference::{Cut, Number, Reading, Save, Type, View};

use crate::key::{by_key, key_of};

/// The built-in types.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::built_in);

/// Those that the reference has too, in the order of their keys.
pub static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    let mut subjects: Vec<Subject> = REGISTRY.iter().filter_map(Subject::new).collect();
    subjects.sort_by_key(|subject| subject.key);
    subjects
});

/// One type under test.
pub struct Subject {
    /// The code under test.
    pub codec: &'static dyn Codec,
    /// What it is compared with.
    pub reference: &'static Type,
    /// The same code, for reading in bulk.
    pub(crate) declaration: &'static Declaration,
    pub(crate) eras: Vec<Era>,
    pub(crate) key: u32,
    /// For each field, where the reference has its scalars.
    views: Vec<Vec<View>>,
    /// What the newest known build reads from zeros, which has the default of any later field.
    defaults: Vec<Number>,
}

impl Arbitrary<'_> for &'static Subject {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        by_key(&SUBJECTS, |subject| subject.key, entropy)
    }
}

impl Subject {
    fn new(codec: &'static dyn Codec) -> Option<Self> {
        let name = codec.type_name().full();
        let (reference, eras) = (savegate_reference::find(name)?, codec.history());
        let fields = codec.schema_at(&eras.last()?.context()).members().iter();
        let mut defaults = Vec::new();
        with_save(&Context::current(), |save| {
            reference.read(&[0; 256], Some(1), (save, Reading::Stored), &mut defaults)
        })
        .expect("no record is that long");
        Some(Self {
            codec,
            reference,
            declaration: catalogue::declaration(name).ok()?,
            key: key_of(name),
            views: (fields.map(|field| views(reference, field.name(), field.shape()))).collect(),
            eras,
            defaults,
        })
    }

    /// The records that `by` reads from `bytes`: all that there are, or `count` of them.
    pub fn read(
        &self,
        by: &Type,
        bytes: &[u8],
        count: Option<usize>,
        context: &Context,
    ) -> Result<Vec<Record>, Cut> {
        let mut lanes = Vec::new();
        let count = with_save(context, |save| {
            by.read(bytes, count, (save, reading(context)), &mut lanes)
        })?;
        let (schema, width) = (self.codec.schema_at(context), by.lanes.len());
        let record = |index: usize| self.record_of(schema, &lanes[index * width..][..width]);
        Ok((0..count).map(record).collect())
    }

    /// What `by` writes, if it has a rule for this context.
    pub fn write(&self, by: &Type, records: &[Record], context: &Context) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        for record in records {
            let mut lanes = self.defaults.clone();
            for (value, views) in record.values().iter().zip(&self.views) {
                let mut views = views.iter();
                value.for_each_scalar(&mut |scalar| {
                    if let Some(view) = views.next() {
                        view.set(by, &mut lanes, bits_of(scalar));
                    }
                });
            }
            with_save(context, |save| by.write(&mut lanes, 1, save, &mut bytes))?;
        }
        Some(bytes)
    }

    fn record_of(&self, schema: &Schema, lanes: &[Number]) -> Record {
        Record::from_fn(schema, |index, member| {
            let mut numbers = self.views[index].iter().map(|view| view.get(lanes));
            value_of(member.shape(), &mut numbers)
        })
    }
}

impl std::fmt::Debug for Subject {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.reference.name)
    }
}

/// Gives `use_save` the reference's form of a context.
pub fn with_save<T>(context: &Context, use_save: impl FnOnce(Save<'_>) -> T) -> T {
    use_save(Save {
        version: context.version().packed(),
        has_tag: &|name| context.has_tag(name),
    })
}

pub(crate) fn reading(context: &Context) -> Reading {
    if context.is_as_stored() {
        Reading::Stored
    } else {
        Reading::Loaded
    }
}

fn views(reference: &Type, path: &str, shape: &Shape) -> Vec<View> {
    let Shape::Record(schema) = shape else {
        return reference.views(path);
    };
    (schema.members().iter())
        .flat_map(|it| views(reference, &format!("{path}.{}", it.name()), it.shape()))
        .collect()
}

/// The shape gives only the form of the value. What is in it, range and all, is the reference's.
fn value_of(shape: &Shape, numbers: &mut dyn Iterator<Item = Number>) -> Value {
    match shape {
        Shape::Array(item, count) => {
            return Value::List((0..*count).map(|_| value_of(item, numbers)).collect());
        }
        Shape::Record(schema) => {
            return Value::Record(Record::from_fn(schema, |_, it| {
                value_of(it.shape(), numbers)
            }));
        }
        _ => {}
    }
    match (shape, numbers.next().expect("both have the same fields")) {
        (_, Number::F32(value)) => Value::F32(value),
        (_, Number::F64(value)) => Value::F64(value),
        (Shape::Bool, Number::Int(value)) => Value::Bool(value != 0),
        (Shape::Entity, Number::Int(value)) => (i32::try_from(value))
            .map_or(Value::Int(value.into()), |it| {
                Value::Entity(Entity::new(it))
            }),
        (Shape::Int(integer), Number::Int(value)) if integer.is_signed() || integer.size() < 8 => {
            Value::Int(value.into())
        }
        (_, number) => Value::Int(number.bits().into()),
    }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the low bits are wanted"
)]
fn bits_of(scalar: &Value) -> u64 {
    match *scalar {
        Value::Bool(value) => value.into(),
        Value::Int(value) => value as u64,
        Value::F32(value) => value.to_bits().into(),
        Value::F64(value) => value.to_bits(),
        Value::Entity(entity) => entity.number() as u64,
        _ => unreachable!("no type that the reference has holds {scalar}"),
    }
}
