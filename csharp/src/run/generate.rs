//! Instances that a mod could hold.
//!
//! A struct is made at once. An object's fields and the static fields are made when the code first
//! uses them, so a system with a hundred fields costs only the few that it saves.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use savegate_interpreter::{
    Collection, Data, FieldId, Form, Memory, Modifier, ObjectId, Origin, Program, Span, Ty,
    TypeKind, Value,
};

use super::constraints::Constraints;
use super::member::{Aspect, Member, Place};
use super::sample::{Sample, Style};

/// Below this many objects, collections shrink to one item and then to none, and objects are null.
const SHALLOW: usize = 3;
const DEEPEST: usize = 7;
/// Fixed arrays of fixed arrays must not fill the memory.
const MOST_MEMBERS: usize = 1 << 19;

pub(super) struct Generator<'a> {
    program: &'a Program,
    constraints: &'a Constraints,
    sample: &'a Sample,
    /// What has been made. A value's origin is its place here.
    pub members: Vec<Member>,
    holders: FxHashMap<ObjectId, Place>,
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

    fn field(&mut self, memory: &mut Memory, outer: &Place, id: FieldId) -> Value {
        let place = outer.field(self.program, id);
        self.value(memory, self.program.field(id).ty, &place)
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
            (_, Form::Text) => Value::text(&entropy.text()).data,
            (_, Form::Entity) => {
                let origin = self.add(
                    place,
                    Aspect::Value,
                    inner,
                    Value::int(entropy.position().into()).data,
                );
                return Value::entity(entropy.position(), 2, origin);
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
        let origin = self.add(place, Aspect::Value, inner, data.clone());
        data.of(origin)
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
        match program.item_type(ty).filter(|_| definition.is_library()) {
            Some(pair) if program.is_named(pair, "KeyValuePair") => {
                Some(program.library_type("Dictionary", program.arguments(pair)))
            }
            Some(item) if program.is_named(ty, "ISet") => {
                Some(program.library_type("HashSet", &[item]))
            }
            Some(item) => Some(program.library_type("List", &[item])),
            None => self
                .sample
                .entropy(place)
                .choose(&self.constraints.subclasses(program, ty))
                .copied(),
        }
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
        let fixed = facts.and_then(|facts| facts.length);
        let item_type = self
            .program
            .item_type(memory.object(id).ty)
            .unwrap_or_default();
        for index in 0..fixed.unwrap_or_else(|| self.length(&count)) {
            let item = savegate_interpreter::with_stack(|| {
                self.value(memory, item_type, &items.item(index))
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
            depth if depth > DEEPEST => 0,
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
