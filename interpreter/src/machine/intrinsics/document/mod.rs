//! JSON and XML, as the libraries that map objects to them by reflection do it.
//!
//! The text has the real keys and values, but is not the real library's to the letter, so it is a
//! stand-in. What a mod customises with converters or callbacks becomes an unknown value.

mod contract;
mod node;
mod read;
mod write;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Call;
use crate::machine::stop::Outcome;
use crate::machine::{Address, Data, Machine, Origin, StandIns, Value};
use crate::model::{FieldId, FunctionId, Ty};
use crate::source::Span;
use contract::{Contract, Format};
use node::Node;

/// How deeply objects may nest in a document. It is Newtonsoft's own limit.
const DEEPEST: usize = 64;

/// What a run did with values as text.
#[derive(Debug, Clone, Default)]
pub struct Documents {
    /// Every value that went into a document.
    pub written: Vec<Origin>,
    /// The entities among those, each with the call that made the document.
    pub entities: Vec<(Origin, Span)>,
    /// The path of each key that no member took, with the call that parsed the document.
    pub skipped: Vec<(String, Span)>,
    /// The first call whose result depended on the player's culture.
    pub uses_culture: Option<Span>,
}

/// One call of a library that maps objects.
struct Mapper<'m, 'a> {
    machine: &'m mut Machine<'a>,
    format: Format,
    span: Span,
    contracts: FxHashMap<Ty, Option<Rc<Contract>>>,
}

impl<'m, 'a> Mapper<'m, 'a> {
    fn new(machine: &'m mut Machine<'a>, call: &Call<'_>) -> Self {
        Self {
            format: Format::numbered(call.argument(machine, 0).data.bits()),
            span: machine.blame(call.span),
            contracts: FxHashMap::default(),
            machine,
        }
    }

    fn contract(&mut self, ty: Ty) -> Option<Rc<Contract>> {
        let find = || Contract::of(self.machine.program, self.format, ty).map(Rc::new);
        self.contracts.entry(ty).or_insert_with(find).clone()
    }

    /// A value as the `this` of its methods.
    fn receiver(&mut self, value: Value, ty: Ty) -> Value {
        match value.data {
            Data::Struct(_) => {
                Data::Ref(Address::new(self.machine.memory.cell(ty, value), 0)).into()
            }
            _ => value,
        }
    }

    fn field_of(&mut self, this: &Value, id: FieldId) -> Outcome {
        let slot = self.machine.program.field(id).slot;
        match this.data {
            Data::Object(object) => Ok(Data::Ref(self.machine.member(object, slot, id)).into()),
            _ => self.machine.field_of(this.clone(), slot, self.span),
        }
    }

    fn get(&mut self, this: &Value, member: &contract::Member) -> Outcome {
        match member.access {
            contract::Access::Field(id) => {
                let place = self.field_of(this, id)?;
                Ok(self.machine.follow(place, self.span))
            }
            contract::Access::Property { get, .. } => self.call(get, [this.clone()]),
        }
    }

    fn call(&mut self, id: FunctionId, arguments: impl IntoIterator<Item = Value>) -> Outcome {
        let base = self.machine.memory.stack.len();
        self.machine.memory.stack.extend(arguments);
        self.machine.enter(id, base, self.span)
    }
}

/// `Native.Dump(format, value, isFollowed)`.
pub(super) fn dump(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let value = call.argument(machine, 1);
    let is_followed = call.argument(machine, 2).data.bits() == Some(1);
    if machine.memory.stand_ins == StandIns::None {
        return Ok(super::unknown_from_parameters(machine, call));
    }
    let ty = machine.type_of(&value).unwrap_or_default();
    let mut writer = write::Writer::new(Mapper::new(machine, call));
    let node = writer.node(&value, ty)?;
    writer.finish(if is_followed { &node } else { &Node::Unknown }, ty)
}

/// `Native.Bind(format, text, type, into, replaces)`, which gives an object.
pub(super) fn bind(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let [text, ty, into, replaces] = [1, 2, 3, 4].map(|index| call.argument(machine, index));
    let (known, ty) = match (&text.data, ty.data) {
        (Data::Null, _) => return Err(machine.throw("ArgumentNullException", call.span)),
        (Data::Text(units), Data::Type(ty)) if machine.memory.stand_ins != StandIns::None => {
            machine.step(units.units().len() as u64 / 64, call.span)?;
            (
                Some(units.to_string()),
                machine.program.without_nullable(ty),
            )
        }
        _ => (None, Ty::Unknown),
    };
    let origin = match known {
        Some(_) => text.origin.derived(),
        None => super::unknown_from_parameters(machine, call).origin,
    };
    let reader = read::Reader {
        mapper: Mapper::new(machine, call),
        origin,
        replaces: replaces.data.bits() == Some(1),
        path: Vec::new(),
    };
    let value = reader.document(known.as_deref(), ty, into)?;
    Ok(if machine.program.is_reference(ty) {
        value
    } else {
        machine.boxed(value, ty)
    })
}
