//! From a document to objects.

use super::Mapper;
use super::contract::{self, Access, Contract, Format, Member};
use super::node::Node;
use crate::machine::stop::{Outcome, Unwind};
use crate::machine::{Cause, Data, Origin, Value};
use crate::model::{Collection, Form, Ty};
use crate::number::Prim;
use crate::syntax::ast::{Modifier, TypeKind};

pub(super) struct Reader<'m, 'a> {
    pub mapper: Mapper<'m, 'a>,
    /// That of every value in the document.
    pub origin: Origin,
    /// Whether a member's collection is replaced. Otherwise the document's items are added to it.
    pub replaces: bool,
    /// The keys that lead to the value being read.
    pub path: Vec<String>,
}

impl Mapper<'_, '_> {
    /// What the library throws when a document and a type do not fit.
    pub(super) fn refusal(&self) -> Unwind {
        let names: &[&str] = match self.format {
            Format::Newtonsoft => &[
                "JsonException",
                "JsonReaderException",
                "JsonSerializationException",
            ],
            Format::Colossal => &["DecodeException"],
            Format::Unity => &["ArgumentException"],
            Format::Xml => &["InvalidOperationException"],
        };
        let cause = Cause::Thrown {
            names: names.iter().map(|&name| name.to_owned()).collect(),
            is_certain: true,
        };
        self.machine.stop(cause, self.span)
    }
}

impl Reader<'_, '_> {
    /// `into` is the object to fill, or null for a new one.
    pub(super) fn document(mut self, text: Option<&str>, ty: Ty, into: Value) -> Outcome {
        let program = self.mapper.machine.program;
        let node = match (text, self.mapper.format) {
            (None, _) => Some(Node::Unknown),
            (Some(text), Format::Xml) => Node::from_xml(text, &contract::root_name(program, ty)),
            (Some(text), _) => Node::from_json(text),
        };
        let node = node.ok_or_else(|| self.mapper.refusal())?;
        self.value(&node, ty, into)
    }

    fn unknown(&self) -> Value {
        Data::Unknown(self.mapper.span).of(self.origin)
    }

    fn zero(&mut self, ty: Ty) -> Value {
        let Mapper { machine, span, .. } = &mut self.mapper;
        machine.memory.zero(machine.program, ty, *span)
    }

    /// What comes of a node of another shape than its type. `JsonUtility` passes over it.
    fn misfit(&mut self, ty: Ty) -> Outcome {
        match self.mapper.format {
            Format::Unity => Ok(self.zero(ty)),
            _ => Err(self.mapper.refusal()),
        }
    }

    fn value(&mut self, node: &Node, declared: Ty, present: Value) -> Outcome {
        let program = self.mapper.machine.program;
        let ty = program.without_nullable(declared);
        self.mapper.machine.step(1, self.mapper.span)?;
        let data = match (node, program.prim(ty)) {
            _ if *node == Node::Unknown || ty == Ty::Unknown => return Ok(self.forget(&present)),
            (Node::Null, _) => program.is_reference(declared).then_some(Data::Null),
            (_, Some(prim)) => self.number(node, prim, ty).map(Data::Bits),
            _ if program.form(ty) == Form::Text => node.scalar().map(|text| Value::text(text).data),
            _ if program.item_type(ty).is_some() => {
                return crate::with_stack(|| self.collection(node, ty, &present));
            }
            _ => return crate::with_stack(|| self.object(node, ty, present)),
        };
        match data {
            Some(data) => Ok(data.of(self.origin)),
            None => self.misfit(declared),
        }
    }

    /// An unknown value. If it was to go into an object, what that holds is unknown too.
    fn forget(&mut self, present: &Value) -> Value {
        let unknown = self.unknown();
        if let Data::Object(id) = present.data {
            self.mapper.machine.lose_track(id, &unknown);
            let slots = &mut self.mapper.machine.memory.object_mut(id).slots;
            slots.fill(unknown.clone());
        }
        unknown
    }

    fn number(&self, node: &Node, prim: Prim, ty: Ty) -> Option<u64> {
        let (program, text) = (self.mapper.machine.program, node.scalar()?.trim());
        match (prim, text) {
            (Prim::F32, _) => text.parse::<f32>().ok().map(|it| it.to_bits().into()),
            (Prim::F64, _) => text.parse::<f64>().ok().map(f64::to_bits),
            (Prim::Bool, "true") => Some(1),
            (Prim::Bool, "false") => Some(0),
            _ if let Ok(whole) = text.trim_end_matches(".0").parse::<i128>() => match prim {
                Prim::Bool => Some((whole != 0).into()),
                _ => prim.holds(whole).then(|| prim.of_int(whole)),
            },
            _ => {
                let names = contract::enum_names(program, self.mapper.format, ty);
                text.split(',').try_fold(0, |all, part| {
                    let mut names = names.iter();
                    let (_, bits) = names.find(|(name, _)| self.is_key(name, part.trim()))?;
                    Some(all | bits)
                })
            }
        }
    }

    fn is_key(&self, name: &str, key: &str) -> bool {
        name == key || (self.mapper.format == Format::Newtonsoft && name.eq_ignore_ascii_case(key))
    }

    fn collection(&mut self, node: &Node, declared: Ty, present: &Value) -> Outcome {
        let program = self.mapper.machine.program;
        let item_type = program.item_type(declared).unwrap_or_default();
        let ty = program.collection_for(declared).unwrap_or(declared);
        let (Some(kind), Some(contract)) = (program.collection(ty), self.mapper.contract(ty))
        else {
            return Ok(self.forget(present));
        };
        let Some(mut items) = self.items(node, kind, item_type)? else {
            return self.misfit(declared);
        };
        if program.is_named(ty, "Stack") {
            items.reverse();
        }
        let collection = match present.data {
            Data::Object(_) if kind != Collection::Array => present.clone(),
            _ => self.instance(ty, &contract, &[])?,
        };
        let (Mapper { machine, span, .. }, Data::Object(id)) = (&mut self.mapper, &collection.data)
        else {
            return Ok(collection);
        };
        machine.reserve(items.iter().map(Value::slots).sum(), *span)?;
        let key = |item: &Value| match &item.data {
            Data::Struct(pair) if kind == Collection::Map => pair[0].data.clone(),
            data => data.clone(),
        };
        let is_keyed = matches!(kind, Collection::Map | Collection::Set);
        let object = machine.memory.object_mut(*id);
        let earlier = object.first_item.unwrap_or_default()..object.slots.len();
        for item in items {
            let mut earlier = object.slots[earlier.clone()].iter_mut();
            match earlier.find(|other| is_keyed && key(other).equals(&key(&item)) == Ok(true)) {
                Some(other) => *other = item,
                None => object.slots.push(item),
            }
        }
        (object.entries, object.length.origin) = (None, self.origin);
        machine.memory.sort(program, *id);
        Ok(collection)
    }

    /// `None` if the node has another shape.
    fn items(&mut self, node: &Node, kind: Collection, ty: Ty) -> Outcome<Option<Vec<Value>>> {
        let (program, is_xml) = (
            self.mapper.machine.program,
            self.mapper.format == Format::Xml,
        );
        let nodes: Vec<_> = match (node, program.arguments(ty)) {
            (Node::Object(entries), &[key_type, value_type]) if kind == Collection::Map => {
                let pair = |(key, node): &(String, Node)| {
                    let parsed =
                        Node::from_json(key).filter(|_| program.is_named(key_type, "Guid"));
                    let key = parsed.unwrap_or_else(|| Node::Text(key.clone()));
                    let key = self.value(&key, key_type, Value::NULL)?;
                    let value = self.value(node, value_type, Value::NULL)?;
                    Ok(Data::Struct([key, value].into()).into())
                };
                return entries.iter().map(pair).collect::<Outcome<_>>().map(Some);
            }
            (Node::List(items), _) if kind != Collection::Map => items.iter().collect(),
            (Node::Object(entries), _) if is_xml => entries.iter().map(|(_, item)| item).collect(),
            (Node::Text(_), _) if is_xml => Vec::new(),
            _ => return Ok(None),
        };
        let items = (nodes.into_iter()).map(|item| self.value(item, ty, Value::NULL));
        items.collect::<Outcome<_>>().map(Some)
    }

    fn object(&mut self, node: &Node, ty: Ty, present: Value) -> Outcome {
        let ty = self.mapper.machine.type_of(&present).unwrap_or(ty);
        let Some(contract) = self.mapper.contract(ty) else {
            return Ok(self.forget(&present));
        };
        let entries = match node {
            Node::Object(entries) => &entries[..],
            Node::Text(_) if self.mapper.format == Format::Xml => &[],
            _ => return self.misfit(ty),
        };
        let is_new = !matches!(present.data, Data::Object(_));
        let this = if is_new {
            self.instance(ty, &contract, entries)?
        } else {
            present
        };
        let program = self.mapper.machine.program;
        let constructor = contract.constructor.filter(|_| is_new);
        let parameters = constructor.map_or(&[][..], |id| &program.function(id).decl.parameters);
        for (key, node) in entries {
            if (parameters.iter()).any(|parameter| self.feeds(&contract, key, &parameter.name)) {
                continue;
            }
            self.path.push(key.clone());
            let members = || contract.members.iter();
            let exact = members().find(|member| member.key == *key);
            if let Some(member) = exact.or_else(|| members().find(|it| self.is_key(&it.key, key))) {
                self.fill(&this, member, node)?;
            } else {
                let skipped = &mut self.mapper.machine.memory.trace.documents.skipped;
                skipped.push((self.path.join("."), self.mapper.span));
            }
            self.path.pop();
        }
        Ok(self.mapper.machine.follow(this, self.mapper.span))
    }

    /// Whether the value of a key goes to a constructor's parameter.
    fn feeds(&self, contract: &Contract, key: &str, parameter: &str) -> bool {
        let mut members = contract.members.iter();
        self.is_key(parameter, key)
            || members.any(|member| member.key == key && self.is_key(parameter, &member.name))
    }

    /// A new instance, as the `this` of its methods.
    fn instance(&mut self, ty: Ty, contract: &Contract, entries: &[(String, Node)]) -> Outcome {
        let program = self.mapper.machine.program;
        let is_impossible = program.def_of(ty).is_some_and(|definition| {
            let needs_constructor = definition.kind == TypeKind::Class
                && !definition.is_library()
                && self.mapper.format == Format::Xml;
            definition.kind == TypeKind::Interface
                || definition.has(Modifier::Abstract)
                || (needs_constructor && contract.constructor.is_none())
        });
        if is_impossible {
            return Err(self.mapper.refusal());
        }
        self.mapper.machine.reserve(0, self.mapper.span)?;
        let this = if program.is_struct(ty) {
            let zero = self.zero(ty);
            self.mapper.receiver(zero, ty)
        } else {
            Data::Object(self.mapper.machine.memory.allocate(program, ty)).into()
        };
        if let Some(constructor) = contract.constructor {
            let (function, mut arguments) = (program.function(constructor), vec![this.clone()]);
            for (parameter, &ty) in function.decl.parameters.iter().zip(&function.parameters) {
                let given =
                    (entries.iter()).find(|(key, _)| self.feeds(contract, key, &parameter.name));
                arguments.push(match given {
                    Some((_, node)) => self.value(node, ty, Value::NULL)?,
                    None => self.zero(ty),
                });
            }
            self.mapper.call(constructor, arguments)?;
        }
        Ok(this)
    }

    fn fill(&mut self, this: &Value, member: &Member, node: &Node) -> Outcome<()> {
        let program = self.mapper.machine.program;
        let is_reused = match self.mapper.format {
            _ if program.collection(member.ty) == Some(Collection::Array) => false,
            Format::Newtonsoft => !self.replaces || !member.is_settable,
            Format::Xml => program.item_type(member.ty).is_some(),
            Format::Colossal | Format::Unity => false,
        };
        let mut present = Value::NULL;
        if is_reused && program.is_reference(member.ty) && program.form(member.ty) != Form::Text {
            present = self.mapper.get(this, member)?;
        }
        let before = present.data.clone();
        let value = self.value(node, member.ty, present)?;
        let is_filled = matches!(before, Data::Object(_)) && before.equals(&value.data) == Ok(true);
        match member.access {
            _ if is_filled || !member.is_settable => {}
            Access::Field(id) => {
                let place = self.mapper.field_of(this, id)?;
                self.mapper.machine.note_store(id, self.origin);
                self.mapper.machine.store(&place, value);
            }
            Access::Property { set: Some(set), .. } => {
                self.mapper.call(set, [this.clone(), value])?;
            }
            Access::Property { set: None, .. } => {}
        }
        Ok(())
    }
}
