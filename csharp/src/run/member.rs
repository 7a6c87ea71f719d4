//! The values in an instance, each under a path that is the same before a save and after a load.
//!
//! In `m_Legs[].m_Span:x`, `[]` stands for any item, and what follows a colon is a part of a value
//! that its author thinks of as one.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use savegate_interpreter::{
    Address, Data, FieldId, Form, Memory, Modifier, ObjectId, Origin, Program, Ty, Value, Wire,
};

use super::Runner;
use crate::release::Held;

/// The session in which generated entities live. That of a load is 1.
pub(super) const SAVING_SESSION: i32 = 2;

/// Where a value lies.
#[derive(Debug, Clone)]
pub(crate) struct Place {
    pub path: Arc<str>,
    /// Tells apart the items that share a path.
    pub ordinal: u64,
    /// The outermost field, and the innermost that the project declares.
    pub fields: Option<[FieldId; 2]>,
    /// How many objects lie above it.
    pub depth: usize,
    /// Whether it is an answer of the running game's, and no part of the instance.
    pub is_world: bool,
}

/// One number, string or entity in an instance, or one fact about an object in it.
#[derive(Debug, Clone)]
pub(crate) struct Member {
    pub place: Place,
    pub aspect: Aspect,
    pub ty: Ty,
    /// An entity is its position in the file.
    pub value: Value,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aspect {
    Value,
    /// How many items a collection has.
    Length,
    /// That an object is there at all.
    Presence,
    /// Whether a list or a map has an item that is looked up in it, as it usually does.
    Lookup,
}

/// The member that a path starts in, such as `m_Legs`.
pub(crate) fn field_name(path: &str) -> &str {
    path.split([':', '[']).next().unwrap_or(path)
}

/// A path without its lanes, such as `m_Legs[].m_Span`.
pub(crate) fn member_name(path: &str) -> &str {
    path.split(':').next().unwrap_or(path)
}

impl Place {
    pub(super) fn root() -> Self {
        Self {
            path: "".into(),
            ordinal: 0,
            fields: None,
            depth: 0,
            is_world: false,
        }
    }

    /// The place of an answer, with an ordinal for what it is about.
    pub(super) fn in_world(topic: &str, ordinal: u64) -> Self {
        Self {
            path: topic.into(),
            ordinal,
            is_world: true,
            ..Self::root()
        }
    }

    pub(super) fn field(&self, program: &Program, id: FieldId) -> Self {
        let field = program.field(id);
        let (owner, name) = (program.def(field.env.owner), field.name());
        let is_part = owner.is_library() && !matches!(owner.name(), "KeyValuePair" | "ValueTuple");
        let path = match &*self.path {
            _ if field.is_static() && owner.is_library() => program.type_name(field.ty).to_owned(),
            _ if field.is_static() => format!("{}.{name}", owner.name()),
            "" => name.to_owned(),
            outer if is_part => [outer, ":", name].concat(),
            outer => [outer, ".", name].concat(),
        };
        let fields = match self.fields {
            Some([outermost, _]) if !owner.is_library() => [outermost, id],
            outer => outer.unwrap_or([id, id]),
        };
        Self {
            path: path.into(),
            fields: Some(fields),
            ..*self
        }
    }

    pub(super) fn suffixed(&self, suffix: &str) -> Self {
        Self {
            path: [&self.path, suffix].concat().into(),
            depth: self.depth + 1,
            ..*self
        }
    }

    /// The place of one item, given that of them all.
    pub(super) fn item(&self, index: usize) -> Self {
        let ordinal = self
            .ordinal
            .wrapping_mul(1 << 20)
            .wrapping_add(index as u64 + 1);
        Self {
            ordinal,
            ..self.clone()
        }
    }

    pub(super) fn inside(&self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self.clone()
        }
    }

    /// The innermost field that the project declares.
    pub(crate) fn own_field(&self) -> Option<FieldId> {
        self.fields.map(|[_, innermost]| innermost)
    }

    /// Whether it is the whole of a field: neither an item nor a lane.
    pub(crate) fn is_whole_field(&self) -> bool {
        !self.path.contains(':') && !self.path.ends_with(']')
    }
}

/// Lists what an instance and the static fields hold.
pub(super) struct MemberWalk<'a> {
    program: &'a Program,
    memory: &'a mut Memory,
    /// Whether each member is made the source of its own value.
    relabels: bool,
    members: Vec<Member>,
    /// The objects that the walk is inside.
    open: Vec<ObjectId>,
    /// Those that have been relabelled, which keep the first path that leads to them.
    relabelled: FxHashSet<ObjectId>,
    budget: usize,
    most_items: usize,
}

impl<'a> MemberWalk<'a> {
    /// Objects can share one another in ways that would make the walk endless.
    const MOST: usize = 1 << 20;
    const DEEPEST: usize = 12;

    pub(super) fn members(
        runner: &Runner<'a>,
        memory: &'a mut Memory,
        this: &Value,
        relabels: bool,
    ) -> Vec<Member> {
        let (program, ty) = (runner.program, runner.subject.ty());
        let mut walk = Self {
            program,
            memory,
            relabels,
            members: Vec::new(),
            open: Vec::new(),
            relabelled: FxHashSet::default(),
            budget: Self::MOST,
            most_items: runner.budget.walked_items,
        };
        match this.data {
            Data::Ref(address) => walk.visit(address, ty, &Place::root()),
            Data::Object(object) => {
                walk.object(object, &Place::root());
                // A static field that holds the instance adds nothing.
                walk.open.push(object);
            }
            _ => {}
        }
        for (id, cell) in walk.memory.statics.clone() {
            let field = program.field(id);
            let is_constant = field.decl.span.is_in_library() && field.has(Modifier::Readonly);
            if !is_constant && (relabels || is_touched(walk.memory, cell)) {
                walk.visit(
                    Address::new(cell, 0),
                    field.ty,
                    &Place::root().field(program, id),
                );
            }
        }
        walk.members
    }

    fn visit(&mut self, address: Address, ty: Ty, place: &Place) {
        let Some(value) = self
            .memory
            .get(address)
            .filter(|_| self.budget > 0)
            .cloned()
        else {
            return;
        };
        self.budget -= 1;
        let ty = self.program.without_nullable(ty);
        match &value.data {
            Data::Struct(_) if self.program.form(ty) != Form::Entity => {
                for (slot, &id) in self.program.instance_fields(ty).iter().enumerate() {
                    if let Some(inner) = address.field(slot) {
                        self.visit(
                            inner,
                            self.program.field(id).ty,
                            &place.field(self.program, id),
                        );
                    }
                }
            }
            Data::Object(object) => self.object(*object, place),
            Data::Struct(_) | Data::Bits(_) | Data::Text(_) | Data::Unknown(_) | Data::Null => {
                let origin = self.add(place.clone(), Aspect::Value, ty, value.position());
                if let Some(stored) = self.memory.get_mut(address).filter(|_| self.relabels) {
                    stored.set_origin(origin);
                }
            }
            _ => {}
        }
    }

    fn object(&mut self, id: ObjectId, place: &Place) {
        let is_known = self.open.contains(&id) || (self.relabels && !self.relabelled.insert(id));
        if is_known || self.open.len() >= Self::DEEPEST {
            return;
        }
        self.open.push(id);
        let (program, object) = (self.program, self.memory.object(id));
        let (ty, first_item, count, length) = (
            object.ty,
            object.first_item,
            object.items().len(),
            object.length.clone(),
        );
        if !program.is_reference(ty) {
            self.visit(Address::new(id, 0), ty, place);
        } else if length.is_unknown() {
            self.add(place.clone(), Aspect::Value, ty, length);
        } else {
            for (slot, &field) in program.instance_fields(ty).iter().enumerate() {
                self.visit(
                    Address::new(id, slot),
                    program.field(field).ty,
                    &place.field(program, field),
                );
            }
            if let Some(first) = first_item {
                let length = Data::Bits(count as u64).of(length.origin);
                let origin = self.add(place.suffixed(":Count"), Aspect::Length, Ty::INT, length);
                if self.relabels {
                    self.memory.object_mut(id).length.origin = origin;
                }
                let (items, item) = (
                    place.suffixed("[]"),
                    program.item_type(ty).unwrap_or_default(),
                );
                for index in 0..count.min(self.most_items) {
                    self.visit(Address::new(id, first + index), item, &items.item(index));
                }
            }
        }
        self.open.pop();
    }

    fn add(&mut self, place: Place, aspect: Aspect, ty: Ty, value: Value) -> Origin {
        self.members.push(Member {
            place,
            aspect,
            ty,
            value,
        });
        Origin::of_source(self.members.len() - 1)
    }
}

/// Whether a static field may hold something that was read. Most are settings, and large.
fn is_touched(memory: &Memory, cell: ObjectId) -> bool {
    let value = &memory.object(cell).slots[0];
    let (mut pending, mut seen) = (vec![value], FxHashSet::default());
    while let Some(next) = pending.pop() {
        match &next.data {
            _ if next.origin.is_some() => return true,
            Data::Struct(fields) => pending.extend(fields.iter()),
            Data::Object(id) if seen.insert(*id) => pending.extend(
                memory
                    .object(*id)
                    .slots
                    .iter()
                    .chain([&memory.object(*id).length]),
            ),
            _ => {}
        }
    }
    !matches!(value.data, Data::Object(_))
}

impl Member {
    pub(crate) fn bits(&self) -> Option<u64> {
        self.value.data.bits()
    }

    pub(crate) fn float(&self, program: &Program) -> Option<f64> {
        let prim = program.prim(self.ty).filter(|prim| prim.is_float())?;
        Some(prim.float(self.bits()?))
    }

    /// After a load, the read that it is no more than a copy or a cast of.
    pub(crate) fn copy_of(&self) -> Option<usize> {
        self.value.origin.copy_of()
    }

    /// The `Index` that a generated entity has while it is saved.
    pub(crate) fn entity_index(&self) -> Option<u64> {
        let position = i32::try_from(self.bits()?.cast_signed()).ok()?;
        match Value::entity(position, SAVING_SESSION, Origin::NONE).data {
            Data::Struct(numbers) => numbers[0].data.bits(),
            _ => None,
        }
    }

    /// The value in words that mean the same in another release: an enum by its members' names.
    pub(crate) fn held(&self, program: &Program) -> Option<Held> {
        let (bits, ty) = (self.bits()?, self.ty);
        let is_set = |(_, flag): &(&str, u64)| {
            program.is_flags(ty) && flag.is_power_of_two() && bits & flag != 0
        };
        let flags: Vec<_> = program
            .enum_members(ty)
            .filter(is_set)
            .map(|(name, _)| name)
            .collect();
        let value = if flags.is_empty() {
            self.show(program)
        } else {
            flags.join(" | ")
        };
        Some(Held {
            path: Arc::clone(&self.place.path),
            value,
        })
    }

    /// The value as a person would write it.
    pub(crate) fn show(&self, program: &Program) -> String {
        match (&self.value.data, program.form(self.ty)) {
            (data, Form::Entity) => Wire::Entity.show(data),
            (Data::Bits(bits), _) => program.show_bits(self.ty, *bits).replace(", ", " | "),
            (data, _) => Wire::Text.show(data),
        }
    }
}
