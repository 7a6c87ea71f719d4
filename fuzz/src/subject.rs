//! Each built-in type, paired with the reference's idea of it.

use std::sync::{LazyLock, OnceLock};

use savegate_core::{
    Codec, Context, Declaration, Entity, Era, Layout, Record, Registry, Schema, Shape, Value,
    catalogue,
};
use savegate_reference::{Cut, Number, Reading, Save, Type, View};

use crate::trip::Trip;

/// The built-in types.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::built_in);

/// Those that the reference has too, which is all but `PrefabID`.
pub static SUBJECTS: LazyLock<Vec<Subject>> =
    LazyLock::new(|| REGISTRY.iter().filter_map(Subject::new).collect());

/// One type under test.
pub struct Subject {
    /// The code under test.
    pub codec: &'static dyn Codec,
    /// The same, for reading in bulk.
    pub declaration: &'static Declaration,
    /// What it is held against.
    pub reference: &'static Type,
    /// Its eras, each with a context in it.
    pub eras: Vec<(Era, Context)>,
    /// The context that stores every field, read as stored.
    pub full: Context,
    /// Its layout there.
    pub full_layout: Layout,
    /// One for each era. Each is worked out when it is first used.
    trips: Vec<OnceLock<Option<Trip>>>,
    /// For each field, where the reference has its scalars.
    views: Vec<Vec<View>>,
    /// All its fields, those of later builds included.
    schema: Schema,
    /// What the newest known build reads from zeros, which has the default of any later field.
    defaults: Vec<Number>,
}

impl Subject {
    fn new(codec: &'static dyn Codec) -> Option<Self> {
        let name = codec.type_name().full();
        let reference = savegate_reference::find(name)?;
        let newest = codec.history().pop()?.context();
        let full = newest
            .with_version(Context::current().version())
            .as_stored();
        let (schema, mut defaults) = (codec.schema_at(&full), Vec::new());
        let members = schema.members().iter();
        with_save(&Context::current(), |save| {
            reference.read(&[0; 256], Some(1), (save, Reading::Stored), &mut defaults)
        })
        .expect("no record is that long");
        let eras: Vec<_> = (codec.history().into_iter())
            .map(|it| (it.clone(), it.context()))
            .collect();
        Some(Self {
            codec,
            declaration: catalogue::declaration(name).ok()?,
            reference,
            trips: eras.iter().map(|_| OnceLock::new()).collect(),
            full_layout: (codec.layout(&full)).or_else(|| Some(eras.last()?.0.layout().clone()))?,
            eras,
            full,
            views: (members.map(|it| views(reference, it.name(), it.shape()))).collect(),
            schema: schema.clone(),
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

    /// What a field of a later build holds in a save that lacks it.
    pub fn default_of(&self, field: &str) -> Option<Value> {
        self.record_of(&self.schema, &self.defaults)
            .get(field)
            .cloned()
    }

    /// Whether the full layout stores every value as it is.
    pub fn is_full_plain(&self) -> bool {
        self.full_layout.is_plain() && self.full_layout.absent().len() == 0
    }

    /// What a save and a load in this context do, if the layouts are plain.
    pub fn trip(&self, context: &Context) -> Option<&Trip> {
        let era = self.eras.iter().position(|(it, _)| it.includes(context))?;
        (self.trips[era].get_or_init(|| Trip::through(self, context))).as_ref()
    }

    /// The first field in which one record of two blocks in the full layout differs. That is in the
    /// order of the fields, which may not be that of the wire.
    pub fn first_difference(&self, a: &[u8], b: &[u8], record: usize) -> Option<&str> {
        let [a, b] = [a, b].map(|it| &it[record * self.full_layout.size()..]);
        let slots = self.full_layout.slots().iter();
        let lost = slots.filter(|slot| a[slot.range()] != b[slot.range()]);
        let fields = lost.filter_map(|slot| slot.name().split(['.', '[']).next());
        fields.min_by_key(|name| self.schema.position(name))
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

fn reading(context: &Context) -> Reading {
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
