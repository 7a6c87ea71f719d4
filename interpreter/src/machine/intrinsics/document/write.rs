//! From objects to a document.

use super::contract::{self, Format};
use super::node::Node;
use super::{DEEPEST, Mapper};
use crate::machine::stop::Outcome;
use crate::machine::{Data, ObjectId, Origin, Value};
use crate::model::{Collection, Form, Ty};
use crate::number::Prim;

pub(super) struct Writer<'m, 'a> {
    mapper: Mapper<'m, 'a>,
    origins: Vec<Origin>,
    /// The objects that it is inside.
    open: Vec<Option<ObjectId>>,
    /// Whether the member that it is in has its enums written by name.
    names_enums: bool,
}

impl<'m, 'a> Writer<'m, 'a> {
    pub(super) fn new(mapper: Mapper<'m, 'a>) -> Self {
        Self {
            mapper,
            origins: Vec::new(),
            open: Vec::new(),
            names_enums: false,
        }
    }

    /// The text, which depends on all that went into it.
    pub(super) fn finish(self, node: &Node, ty: Ty) -> Outcome {
        let Mapper { machine, span, .. } = self.mapper;
        let text = match self.mapper.format {
            Format::Xml => node.to_xml(&contract::root_name(machine.program, ty)),
            _ => node.to_json(),
        };
        machine.reserve(text.len() / 16, span)?;
        let trace = &mut machine.memory.trace;
        let parts = self.origins.iter().rev();
        let origin = parts.fold(Origin::NONE, |rest, &part| trace.merge(part, rest));
        trace.documents.written.extend(self.origins);
        Ok(Value::text(&text).data.of(origin))
    }

    pub(super) fn node(&mut self, value: &Value, declared: Ty) -> Outcome<Node> {
        let (machine, span) = (&mut *self.mapper.machine, self.mapper.span);
        let (program, ty) = (machine.program, machine.program.without_nullable(declared));
        machine.step(1, span)?;
        self.origins.extend(value.origin.known());
        if program.form(ty) == Form::Entity {
            let entities = &mut machine.memory.trace.documents.entities;
            entities.extend(value.first_origin().known().map(|origin| (origin, span)));
        }
        let (object, actual) = match (&value.data, program.prim(ty)) {
            (Data::Null, _) => return Ok(Node::Null),
            (Data::Text(text), _) => return Ok(Node::Text(text.to_string())),
            (Data::Bits(bits), Some(prim)) => return Ok(self.number(*bits, prim, ty)),
            (Data::Struct(_), _) => (None, ty),
            (Data::Object(id), _) => (Some(*id), machine.memory.object(*id).ty),
            _ => return Ok(Node::Unknown),
        };
        if self.open.len() >= DEEPEST || (object.is_some() && self.open.contains(&object)) {
            return Ok(Node::Unknown);
        }
        self.open.push(object);
        let node = crate::with_stack(|| match object {
            Some(id) if !program.is_reference(program.without_nullable(actual)) => {
                let boxed = self.mapper.machine.memory.object(id).slots[0].clone();
                self.node(&boxed, actual)
            }
            Some(id) if program.collection(actual).is_some() => self.items(id, actual),
            // XML names the class of such a member, which is not followed.
            _ if actual != ty && self.mapper.format == Format::Xml => Ok(Node::Unknown),
            _ => self.members(value, actual),
        });
        self.open.pop();
        node
    }

    fn number(&self, bits: u64, prim: Prim, ty: Ty) -> Node {
        let (program, format) = (self.mapper.machine.program, self.mapper.format);
        if program.is_enum(ty)
            && (self.names_enums || contract::is_written_by_name(program, format, ty))
        {
            let mut names = contract::enum_names(program, format, ty).into_iter();
            let name = names.find(|(_, value)| *value == bits);
            return Node::Text(name.map_or_else(|| program.show_bits(ty, bits), |(name, _)| name));
        }
        match prim {
            Prim::F32 | Prim::F64 if !prim.float(bits).is_finite() => Node::Text(prim.show(bits)),
            _ => Node::Literal(prim.show(bits)),
        }
    }

    fn items(&mut self, id: ObjectId, ty: Ty) -> Outcome<Node> {
        let (program, format) = (self.mapper.machine.program, self.mapper.format);
        let object = self.mapper.machine.memory.object(id);
        let (items, length) = (object.items().to_vec(), object.length.clone());
        self.origins.extend(length.origin.known());
        let item_type = program.item_type(ty).unwrap_or_default();
        let is_map = program.collection(ty) == Some(Collection::Map);
        let is_odd =
            program.def_of(ty).is_some_and(|it| it.is_native) || program.is_named(ty, "Grid");
        if length.is_unknown() || is_odd || self.mapper.contract(ty).is_none() {
            return Ok(Node::Unknown);
        }
        match format {
            Format::Xml if is_map => return Err(self.mapper.refusal()),
            Format::Unity if self.open.len() == 1 => return Ok(Node::Object(Vec::new())),
            _ => {}
        }
        let nodes = items.iter().map(|item| self.node(item, item_type));
        let nodes: Vec<_> = nodes.collect::<Outcome<_>>()?;
        if !is_map {
            return Ok(Node::List(nodes));
        }
        let key_type = program.arguments(item_type).first().copied();
        let entry = |pair| match pair {
            Node::Object(pair)
                if let Ok([(_, key), (_, value)]) = <[_; 2]>::try_from(pair.clone()) =>
            {
                match key {
                    Node::Literal(key) | Node::Text(key) => Some((key, value)),
                    _ if program.is_named(key_type?, "Guid") => Some((key.to_json(), value)),
                    _ => None,
                }
            }
            _ => None,
        };
        let entries: Option<_> = nodes.into_iter().map(entry).collect();
        Ok(entries.map_or(Node::Unknown, Node::Object))
    }

    fn members(&mut self, value: &Value, ty: Ty) -> Outcome<Node> {
        let program = self.mapper.machine.program;
        let contract = self.mapper.contract(ty);
        let Some(contract) = contract.filter(|_| program.item_type(ty).is_none()) else {
            let origins = self.mapper.machine.memory.origins_in(value);
            self.origins.extend(origins);
            return Ok(Node::Unknown);
        };
        let (this, mut entries) = (self.mapper.receiver(value.clone(), ty), Vec::new());
        for member in &contract.members {
            let value = self.mapper.get(&this, member)?;
            let outer = std::mem::replace(&mut self.names_enums, member.names_enums);
            let node = self.node(&value, member.ty);
            self.names_enums = outer;
            match node? {
                _ if member.is_customised => entries.push((member.key.clone(), Node::Unknown)),
                Node::Null if matches!(self.mapper.format, Format::Xml | Format::Unity) => {}
                node => entries.push((member.key.clone(), node)),
            }
        }
        Ok(Node::Object(entries))
    }
}
