//! Instances that a mod could hold.
//!
//! A struct is made at once. An object's fields and the static fields are made when the code first
//! uses them, so a system with a hundred fields costs only the few that it saves.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use savegate_interpreter::{
    Collection, Data, FieldId, Form, Memory, Modifier, ObjectId, Origin, Prim, Program, Span, Ty,
    TypeKind, Value,
};

use super::constraints::Constraints;
use super::facts::{Values, is_never_set};
use super::member::{Aspect, Member, Place, SAVING_SESSION};
use super::naming::is_named_key;
use super::sample::{Sample, Style, enum_values};

/// Below this many objects, collections shrink to one item and then to none, and objects are null.
const SHALLOW: usize = 3;
const DEEPEST: usize = 7;
/// An entity that the game names when asked about another lies this much further on in the file.
/// So its position tells how many questions led to it, and none leads back to itself.
const POSITIONS: i32 = 1000;
/// After this many questions in a row, the game names no more entities.
const LONGEST_CHAIN: i32 = 4;
/// Fixed arrays of fixed arrays must not fill the memory.
const MOST_MEMBERS: usize = 1 << 19;

pub(super) struct Generator<'a> {
    program: &'a Program,
    constraints: &'a Constraints,
    sample: &'a Sample,
    /// What has been made. A value's origin is its place here.
    pub members: Vec<Member>,
    holders: FxHashMap<ObjectId, Place>,
    /// The key of each pair in a dictionary, by the path and the ordinal of its value.
    keys: FxHashMap<(Arc<str>, u64), (Ty, Value)>,
    /// The same question gets the same answer.
    answers: FxHashMap<(Arc<str>, u64, Ty), Value>,
    /// How many questions about entities led to the answer that is being made.
    chain: i32,
}

impl<'a> Generator<'a> {
    pub(super) fn new(
        program: &'a Program,
        constraints: &'a Constraints,
        sample: &'a Sample,
    ) -> Self {
        Self {
            program,
            constraints,
            sample,
            members: Vec::new(),
            holders: FxHashMap::default(),
            keys: FxHashMap::default(),
            answers: FxHashMap::default(),
            chain: 0,
        }
    }

    /// An instance, as the `this` of its methods.
    pub(super) fn instance(&mut self, memory: &mut Memory, ty: Ty) -> Value {
        if self.program.is_struct(ty) {
            let value = self.value(memory, ty, &Place::root());
            Data::Ref(memory.variable(value)).into()
        } else {
            self.object(memory, ty, &Place::root())
        }
    }

    /// A field that is used for the first time, unless it only ever holds its initial value.
    pub(super) fn supply(
        &mut self,
        memory: &mut Memory,
        holder: Option<ObjectId>,
        id: FieldId,
    ) -> Option<Value> {
        let outer = match holder {
            Some(holder) => self.holders.get(&holder)?.clone(),
            None => Place::root(),
        };
        (!self.constraints.facts(self.program, id).is_constant)
            .then(|| self.field(memory, &outer, id))
    }

    pub(super) fn are_entities_dead(&self) -> bool {
        self.sample.style == Style::Dead
    }

    /// What the running game says on a topic about a value.
    pub(super) fn answer(
        &mut self,
        memory: &mut Memory,
        topic: &str,
        about: &Value,
        ty: Ty,
    ) -> Value {
        if topic == "Exists" && self.are_entities_dead() {
            return Value::bits(0);
        }
        let place = Place::in_world(topic, fingerprint(&about.data));
        let question = (Arc::clone(&place.path), place.ordinal, ty);
        if let Some(known) = self.answers.get(&question) {
            return known.clone();
        }
        if matches!(&about.data, Data::Struct(numbers) if numbers.len() == 2) {
            let position = about.position().data.bits().unwrap_or_default();
            self.chain = i32::try_from(position).map_or(0, |position| position / POSITIONS + 1);
        }
        let answer = self.value(memory, ty, &place);
        self.chain = 0;
        self.answers.insert(question, answer.clone());
        answer
    }

    /// Any item may be in a set. A list or a map is mostly asked for what it is known to have.
    pub(super) fn contains(
        &mut self,
        memory: &mut Memory,
        id: ObjectId,
        item: &Value,
    ) -> Option<Value> {
        let topic = format!("{}.Contains", self.holders.get(&id)?.path);
        let is_empty = memory.object(id).items().is_empty();
        if self.program.collection(memory.object(id).ty) == Some(Collection::Set) {
            if is_empty {
                return None;
            }
            return Some(self.answer(memory, &topic, item, Ty::BOOL));
        }
        let place = Place::in_world(&topic, 0);
        let is_found = self
            .sample
            .forced_at(&place)
            .filter(|_| !is_empty)
            .cloned()
            .unwrap_or(Data::Bits((!is_empty).into()));
        let origin = self.add(&place, Aspect::Lookup, Ty::BOOL, is_found.clone());
        Some(is_found.of(origin))
    }

    fn field(&mut self, memory: &mut Memory, outer: &Place, id: FieldId) -> Value {
        let (program, field) = (self.program, self.program.field(id));
        if is_named_key(field.name())
            && let Some((ty, key)) = self.keys.get(&(Arc::clone(&outer.path), outer.ordinal))
            && *ty == field.ty
        {
            return key.clone();
        }
        if is_never_set(program, id) {
            return Value::bits(0);
        }
        self.value(memory, field.ty, &outer.field(program, id))
    }

    /// An entry of a dictionary. Its key is made up, unless one is given.
    fn pair(&mut self, memory: &mut Memory, ty: Ty, place: &Place, key: Option<&Data>) -> Value {
        let program = self.program;
        let &[key_field, value_field] = program.instance_fields(ty) else {
            return self.value(memory, ty, place);
        };
        let ([key_place, value_place], key_type) = (
            [key_field, value_field].map(|id| place.field(program, id)),
            program.field(key_field).ty,
        );
        let key = match key {
            Some(key) => key
                .clone()
                .of(self.add(&key_place, Aspect::Value, key_type, key.clone())),
            None => self.value(memory, key_type, &key_place),
        };
        self.keys.insert(
            (Arc::clone(&value_place.path), place.ordinal),
            (key_type, key.clone()),
        );
        let value = self.value(memory, program.field(value_field).ty, &value_place);
        Data::Struct([key, value].into()).into()
    }

    fn value(&mut self, memory: &mut Memory, ty: Ty, place: &Place) -> Value {
        let (program, entropy) = (self.program, self.sample.entropy(place));
        let inner = program.without_nullable(ty);
        let forced = self.sample.forced_at(place).cloned();
        let is_null = matches!(forced, Some(Data::Null))
            || (inner != ty && forced.is_none() && entropy.is_zero());
        let zero = memory.zero(program, inner, self.declaration(place));
        let data = match (program.prim(inner), program.form(inner)) {
            _ if is_null => Data::Null,
            _ if self.members.len() > MOST_MEMBERS => Data::Unknown(self.declaration(place)),
            (Some(_), _) | (_, Form::Text) if let Some(forced) = forced => forced,
            (Some(prim), _) => Data::Bits(match self.constraints.restriction(place, self.sample) {
                Some(bits) => bits,
                None if program.is_enum(inner) => entropy.enum_value(program, inner),
                None => entropy.number(prim),
            }),
            // Any enum is likely to have the members 0 to 2.
            _ if self.is_foreign_enum(ty, place) => Data::Bits(if entropy.is_zero() {
                0
            } else {
                entropy.in_range(0, 1..=2)
            }),
            (_, Form::Text) => Value::text(&entropy.text()).data,
            (_, Form::Entity) => {
                // Only `Entity.Null` is ever forced.
                let position = match entropy.position() {
                    own if forced.is_some() || own < 0 || self.chain > LONGEST_CHAIN => -1,
                    own => own + self.chain * POSITIONS,
                };
                let origin = self.add(
                    place,
                    Aspect::Value,
                    inner,
                    Value::int(position.into()).data,
                );
                return Value::entity(position, SAVING_SESSION, origin);
            }
            _ if program.is_named(inner, "DateTime") => {
                let lane = place.field(program, program.instance_fields(inner)[0]);
                let date = Data::Bits(self.sample.entropy(&lane).date());
                let is_date = |forced: &&Data| forced.bits().is_some_and(|bits| bits >> 61 == 0);
                let forced = self.sample.forced_at(&lane).filter(is_date);
                let date = forced.cloned().unwrap_or(date);
                let origin = self.add(&lane, Aspect::Value, Ty::Prim(Prim::I64), date.clone());
                return Data::Struct([date.of(origin)].into()).into();
            }
            _ if matches!(zero.data, Data::Struct(_)) => {
                let fields = program.instance_fields(inner).iter();
                let fields: Rc<[Value]> = fields
                    .map(|&id| savegate_interpreter::with_stack(|| self.field(memory, place, id)))
                    .collect();
                return Data::Struct(fields).into();
            }
            (_, Form::Plain | Form::Collection(_))
                if let Some(class) = self.concrete(inner, place) =>
            {
                return self.object(memory, class, place);
            }
            _ => Data::Unknown(self.declaration(place)),
        };
        let data = (data.bits()).map_or(data, |bits| Data::Bits(self.settable(place, ty, bits)));
        let origin = self.add(place, Aspect::Value, inner, data.clone());
        data.of(origin)
    }

    fn is_foreign_enum(&self, ty: Ty, place: &Place) -> bool {
        let field = place
            .own_field()
            .filter(|_| ty == Ty::Unknown && place.is_whole_field());
        field.is_some_and(|id| {
            matches!(
                self.constraints.facts(self.program, id).values,
                Values::OfForeignEnum
            )
        })
    }

    /// The value, unless the member's setters would change or refuse it.
    fn settable(&self, place: &Place, ty: Ty, bits: u64) -> u64 {
        let program = self.program;
        let is_free = place.is_whole_field() && !self.constraints.is_tied(place);
        let field = place
            .own_field()
            .filter(|&id| is_free && program.field(id).ty == ty);
        let facts = field.map(|id| self.constraints.facts(program, id));
        let Some(Values::Guarded(setters)) = facts.as_ref().map(|facts| &facts.values) else {
            return bits;
        };
        let mut others = match ty {
            Ty::Prim(prim) => [1.0, 2.0, 10.0, 0.5, 0.0]
                .map(|it| prim.of_float(it))
                .to_vec(),
            _ => enum_values(program, ty),
        };
        others.sort_by_key(|&other| other == 0);
        setters.nearest(program, bits, &others)
    }

    fn declaration(&self, place: &Place) -> Span {
        place
            .own_field()
            .map(|id| self.program.field(id).decl.span)
            .unwrap_or_default()
    }

    /// A class whose instances a member of this type can hold.
    fn concrete(&self, ty: Ty, place: &Place) -> Option<Ty> {
        let (program, definition) = (self.program, self.program.def_of(ty)?);
        if definition.kind == TypeKind::Class && !definition.has(Modifier::Abstract) {
            return (!program.is_named(ty, "Object") && !program.is_named(ty, "Type"))
                .then_some(ty);
        }
        program.collection_for(ty).or_else(|| {
            let classes = self.constraints.subclasses(program, ty);
            self.sample.entropy(place).choose(&classes).copied()
        })
    }

    fn object(&mut self, memory: &mut Memory, ty: Ty, place: &Place) -> Value {
        let collection = self.program.collection(ty);
        if collection.is_none() && place.depth > DEEPEST {
            return Value::NULL;
        }
        let id = memory.allocate_lazily(self.program, ty);
        self.holders.insert(id, place.inside());
        if let Some(collection) = collection {
            self.fill(memory, id, collection, place);
        }
        let is_root = place.path.is_empty();
        Data::Object(id).of(if is_root {
            Origin::NONE
        } else {
            self.add(place, Aspect::Presence, ty, Data::Bits(1))
        })
    }

    fn fill(&mut self, memory: &mut Memory, id: ObjectId, collection: Collection, place: &Place) {
        let (count, items) = (place.suffixed(":Count"), place.suffixed("[]"));
        let field = place
            .own_field()
            .filter(|_| place.is_whole_field() && collection == Collection::Array);
        let facts = field.map(|field| self.constraints.facts(self.program, field));
        if facts.as_ref().is_some_and(|facts| facts.is_length_unknown) {
            memory.object_mut(id).length = Data::Unknown(self.declaration(place)).into();
            return;
        }
        let (program, constraints, ty) = (self.program, self.constraints, memory.object(id).ty);
        let mut fixed = facts
            .and_then(|facts| facts.length)
            .or_else(|| constraints.product(field?, self.sample));
        let fresh = place
            .own_field()
            .filter(|_| place.is_whole_field())
            .and_then(|field| constraints.fresh_collection(field));
        if program.is_named(ty, "Grid") {
            let columns = fresh
                .filter(|_| fixed.is_some())
                .and_then(|fresh| fresh.columns)
                .unwrap_or(self.sample.length);
            memory.object_mut(id).slots[0] = Value::bits(columns as u64);
            fixed = fixed.or(Some(columns * columns));
        }
        // A map that is set up with entries may be a roster, which has no others.
        let keys = fresh.map_or(&[][..], |fresh| &fresh.keys);
        let length = fixed
            .or((!keys.is_empty()).then_some(keys.len()))
            .unwrap_or_else(|| self.length(&count));
        let item_type = program.item_type(ty).unwrap_or_default();
        for index in 0..length {
            let item = savegate_interpreter::with_stack(|| match collection {
                Collection::Map => {
                    self.pair(memory, item_type, &items.item(index), keys.get(index))
                }
                _ => self.value(memory, item_type, &items.item(index)),
            });
            let key = |item: &Value| match &item.data {
                Data::Struct(pair) if collection == Collection::Map => pair[0].data.clone(),
                data => data.clone(),
            };
            let is_repeated = matches!(collection, Collection::Set | Collection::Map)
                && memory
                    .object(id)
                    .items()
                    .iter()
                    .any(|other| key(other).equals(&key(&item)) == Ok(true));
            if !is_repeated {
                memory.object_mut(id).slots.push(item);
            }
        }
        memory.sort(program, id);
        if fixed.is_none() {
            let length = Data::Bits(memory.object(id).items().len() as u64);
            memory.object_mut(id).length.origin = self.add(&count, Aspect::Length, Ty::INT, length);
        }
    }

    fn length(&self, count: &Place) -> usize {
        let forced = self.sample.forced_at(count).and_then(Data::bits);
        let uneven = (self.sample.style == Style::Uneven)
            .then(|| self.sample.entropy(count).in_range(0, 0..=4));
        let length = forced
            .or(uneven)
            .and_then(|length| usize::try_from(length).ok())
            .unwrap_or(self.sample.length);
        match count.depth {
            depth if depth > DEEPEST || self.chain >= LONGEST_CHAIN => 0,
            _ if self.chain > 1 => length.min(2),
            depth if depth > SHALLOW && forced.is_none() => length.min(1),
            _ => length,
        }
    }

    fn add(&mut self, place: &Place, aspect: Aspect, ty: Ty, data: Data) -> Origin {
        self.members.push(Member {
            place: place.clone(),
            aspect,
            ty,
            value: data.into(),
        });
        Origin::of_source(self.members.len() - 1)
    }
}

/// A number that is the same for equal values, on every platform.
fn fingerprint(data: &Data) -> u64 {
    let mix = |hash: u64, part: u64| (hash ^ part).wrapping_mul(0x0100_0000_01b3);
    match data {
        Data::Bits(bits) => *bits,
        Data::Text(text) => text.units().iter().map(|&unit| unit.into()).fold(1, mix),
        Data::Struct(fields) => fields
            .iter()
            .map(|field| fingerprint(&field.data))
            .fold(1, mix),
        _ => 0,
    }
}
