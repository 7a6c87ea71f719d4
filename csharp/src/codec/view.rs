//! How the interpreter's values of one type look as a record's, and back.

use std::sync::Arc;

use savegate_core::wire::{Hash128, Utf16String};
use savegate_core::{self as core, Entity, EnumShape, Record, Schema, Shape, Version};
use savegate_interpreter::{Data, FieldId, Memory, Origin, Prim, Program, Span, Ty, Value};

/// A value, or where the unknown part of it comes from.
pub(super) type Known<T> = Result<T, Span>;

#[derive(Debug, Clone)]
pub(super) enum View {
    Prim(Prim),
    /// Shown as the unsigned bits of `stored`.
    Enum {
        shape: Arc<EnumShape>,
        declared: Prim,
        stored: Prim,
    },
    Entity,
    Text,
    Hash,
    Version,
    /// A struct of this many like fields, as an array.
    Lanes(Box<View>, usize),
    /// A struct of one field, as that field.
    Wrapper(Box<View>),
    /// A list of no item or one.
    Nullable(Box<View>),
    Collection(Ty, Box<View>),
    Record(Fields),
}

/// Some of the fields of a struct or a class, as a record. A null class shows as blank.
#[derive(Debug, Clone)]
pub(super) struct Fields {
    pub ty: Ty,
    pub schema: Schema,
    pub members: Vec<Member>,
}

#[derive(Debug, Clone)]
pub(super) struct Member {
    pub field: FieldId,
    /// Its place in an instance, unless it is static.
    pub slot: Option<usize>,
    pub view: View,
}

impl View {
    pub(super) fn shape(&self) -> Shape {
        match self {
            Self::Prim(Prim::Bool) => Shape::Bool,
            Self::Prim(Prim::Char) => Shape::Char,
            Self::Prim(Prim::F32) => Shape::F32,
            Self::Prim(prim) => prim.integer().map_or(Shape::F64, Shape::Int),
            Self::Enum { shape, .. } => Shape::Enum(Arc::clone(shape)),
            Self::Entity => Shape::Entity,
            Self::Text => Shape::String,
            Self::Hash => Shape::Hash,
            Self::Version => Shape::Version,
            Self::Lanes(lane, count) => match lane.shape() {
                Shape::Bool => Shape::BoolLanes(*count),
                lane => Shape::Array(lane.into(), *count),
            },
            Self::Wrapper(inner) => inner.shape(),
            Self::Nullable(item) | Self::Collection(_, item) => Shape::List(item.shape().into()),
            Self::Record(fields) => Shape::Record(fields.schema.clone()),
        }
    }

    /// What the interpreter's `value` shows as.
    pub(super) fn show(&self, value: &Value, memory: &Memory) -> Known<core::Value> {
        let show_all = |view: &Self, items: &[Value]| {
            let shown = items.iter().map(|item| view.show(item, memory));
            shown.collect::<Known<_>>().map(core::Value::List)
        };
        Ok(match (self, &value.data) {
            (_, Data::Unknown(cause)) => return Err(*cause),
            (_, Data::Bits(bits)) if !matches!(self, Self::Nullable(_)) => self.show_bits(*bits),
            (Self::Entity, Data::Struct(_)) => core::Value::Entity(Entity::new(
                low_word(bits(&value.position())?).cast_signed(),
            )),
            (Self::Text, Data::Text(text)) => core::Value::String(Utf16String::clone(text)),
            (Self::Hash, Data::Struct(_)) => {
                let mut words = [0; 4];
                for (word, lane) in words.iter_mut().zip(parts(&parts(value)?[0])?) {
                    *word = low_word(bits(lane)?);
                }
                core::Value::Hash(Hash128(words))
            }
            (Self::Version, Data::Struct(fields)) => {
                core::Value::Version(Version::from_packed(bits(&fields[0])?.cast_signed()))
            }
            (Self::Lanes(lane, _), Data::Struct(lanes)) => show_all(lane, lanes)?,
            (Self::Wrapper(inner), Data::Struct(fields)) => inner.show(&fields[0], memory)?,
            (Self::Nullable(_), Data::Null | Data::Lazy) => core::Value::List(Vec::new()),
            (Self::Nullable(item), _) => show_all(item, std::slice::from_ref(value))?,
            (Self::Collection(_, item), Data::Object(id)) => match memory.object(*id) {
                object if let Data::Unknown(cause) = object.length.data => return Err(cause),
                object => show_all(item, object.items())?,
            },
            (Self::Record(fields), _) => core::Value::Record(fields.show(value, memory)?),
            _ => self.shape().blank(),
        })
    }

    /// What a number, a truth value, a char or an enum shows as.
    #[inline]
    pub(super) fn show_bits(&self, bits: u64) -> core::Value {
        let [low, high, ..] = bits.to_le_bytes();
        match self {
            Self::Prim(Prim::Bool) => core::Value::Bool(bits != 0),
            Self::Prim(Prim::Char) => {
                core::Value::String(vec![u16::from_le_bytes([low, high])].into())
            }
            Self::Prim(Prim::F32) => core::Value::F32(f32::from_bits(low_word(bits))),
            Self::Prim(Prim::F64) => core::Value::F64(f64::from_bits(bits)),
            Self::Prim(prim) => core::Value::Int(prim.int(bits)),
            Self::Enum { shape, .. } => core::Value::Int(shape.integer().wrap(bits.into())),
            _ => self.shape().blank(),
        }
    }

    /// The interpreter's value that shows as `shown`, which has this view's shape.
    pub(super) fn make(
        &self,
        shown: &core::Value,
        program: &Program,
        memory: &mut Memory,
    ) -> Value {
        let of_parts = |parts: Vec<Value>| Value::from(Data::Struct(parts.into()));
        let mut make_all = |view: &Self, items: &[core::Value]| -> Vec<Value> {
            items
                .iter()
                .map(|item| view.make(item, program, memory))
                .collect()
        };
        match (self, shown) {
            (Self::Wrapper(inner), _) => of_parts(make_all(inner, std::slice::from_ref(shown))),
            (Self::Prim(prim), core::Value::Int(number)) => Value::bits(prim.of_int(*number)),
            (Self::Prim(_), core::Value::String(text)) => {
                Value::bits(text.units().first().map_or(0, |unit| (*unit).into()))
            }
            (
                Self::Enum {
                    declared, stored, ..
                },
                core::Value::Int(number),
            ) => Value::bits(declared.of_int(stored.int(stored.of_int(*number)))),
            (_, core::Value::Bool(truth)) => Value::bits((*truth).into()),
            (_, core::Value::F32(number)) => Value::bits(number.to_bits().into()),
            (_, core::Value::F64(number)) => Value::bits(number.to_bits()),
            (_, core::Value::Entity(entity)) => Value::entity(entity.number(), 1, Origin::NONE),
            (_, core::Value::String(text)) => Data::Text(Arc::new(text.clone())).into(),
            (_, core::Value::Hash(hash)) => of_parts(vec![of_parts(
                hash.0.map(|word| Value::bits(word.into())).into(),
            )]),
            (_, core::Value::Version(version)) => of_parts(vec![
                Value::bits(version.packed().cast_unsigned()),
                Value::bits(0),
            ]),
            (Self::Lanes(lane, _), core::Value::List(lanes)) => of_parts(make_all(lane, lanes)),
            (Self::Nullable(item), core::Value::List(items)) => {
                make_all(item, items).pop().unwrap_or(Value::NULL)
            }
            (Self::Collection(ty, item), core::Value::List(items)) => {
                let items = make_all(item, items);
                let id = memory.collection(program, *ty, items);
                memory.sort(program, id);
                Data::Object(id).into()
            }
            (Self::Record(fields), core::Value::Record(record)) => {
                fields.make(record, program, memory)
            }
            _ => Value::NULL,
        }
    }
}

impl Fields {
    /// Whether a record has this field, at any depth.
    pub(super) fn shows(&self, field: FieldId) -> bool {
        self.members.iter().any(|member| {
            let mut view = &member.view;
            while let View::Nullable(item) | View::Collection(_, item) = view {
                view = item;
            }
            member.field == field || matches!(view, View::Record(inner) if inner.shows(field))
        })
    }

    /// Each member's value in `instance`, if that has been touched.
    pub(super) fn values<'a>(
        &'a self,
        instance: &'a Value,
        memory: &'a Memory,
    ) -> impl Iterator<Item = (&'a Member, Option<&'a Value>)> {
        let instance = match instance.data {
            Data::Ref(address) => memory.get(address).unwrap_or(instance),
            _ => instance,
        };
        self.members.iter().map(move |member| {
            let value = match (member.slot, &instance.data) {
                (None, _) => {
                    let used = memory
                        .statics
                        .iter()
                        .find(|(field, _)| *field == member.field);
                    used.and_then(|(_, cell)| memory.object(*cell).slots.first())
                }
                (Some(slot), Data::Struct(fields)) => fields.get(slot),
                (Some(slot), Data::Object(id)) => memory.object(*id).slots.get(slot),
                (_, Data::Unknown(_)) => Some(instance),
                _ => None,
            };
            (member, value)
        })
    }

    #[inline]
    pub(super) fn show(&self, instance: &Value, memory: &Memory) -> Known<Record> {
        let (mut values, mut unknown) = (self.values(instance, memory), None);
        let record = Record::from_fn(&self.schema, |_, described| {
            let shown = values.next().and_then(|(member, value)| {
                let shown = member.view.show(value?, memory);
                shown.map_err(|cause| unknown = Some(cause)).ok()
            });
            shown.unwrap_or_else(|| described.shape().blank())
        });
        unknown.map_or(Ok(record), Err)
    }

    /// An instance with the record's values. Its other fields are unknown, so that nothing that
    /// the record lacks can be written unnoticed.
    pub(super) fn make(&self, record: &Record, program: &Program, memory: &mut Memory) -> Value {
        let unknown = |&field| Data::Unknown(program.field(field).decl.span).into();
        let mut slots: Vec<Value> = program
            .instance_fields(self.ty)
            .iter()
            .map(unknown)
            .collect();
        for (member, shown) in self.members.iter().zip(record.values()) {
            let value = member.view.make(shown, program, memory);
            if let Some(slot) = member.slot {
                slots[slot] = value;
            } else {
                let cell = memory.cell(program.field(member.field).ty, value);
                memory.statics.push((member.field, cell));
            }
        }
        if program.is_struct(self.ty) {
            return Data::Struct(slots.into()).into();
        }
        let object = memory.allocate(program, self.ty);
        memory.object_mut(object).slots = slots;
        Data::Object(object).into()
    }
}

fn parts(value: &Value) -> Known<&[Value]> {
    match &value.data {
        Data::Struct(parts) => Ok(parts),
        Data::Unknown(cause) => Err(*cause),
        _ => Ok(&[]),
    }
}

fn bits(value: &Value) -> Known<u64> {
    let known = value.data.bits().unwrap_or_default();
    value.data.unknown_cause().map_or(Ok(known), Err)
}

#[inline]
pub(super) fn low_word(bits: u64) -> u32 {
    let [a, b, c, d, ..] = bits.to_le_bytes();
    u32::from_le_bytes([a, b, c, d])
}
