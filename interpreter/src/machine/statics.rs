//! Static fields, and the fields of an object that get their values when they are first used.

use super::{Address, Data, Machine, ObjectId, Value};
use crate::model::{FieldId, Form, Ty, TypeId};
use crate::source::Span;
use crate::syntax::ast::{Modifier, TypeKind};

impl Machine<'_> {
    pub(super) fn static_field(&mut self, id: FieldId) -> Address {
        let field = self.program.field(id);
        if self.starting.contains(&field.env.owner)
            && let Some(&cell) = self.memory.started.get(&id)
        {
            return Address::new(cell, 0);
        }
        if let Some(&(_, cell)) = self.memory.statics.iter().find(|(known, _)| *known == id) {
            return Address::new(cell, 0);
        }
        // An initializer that needs its own field finds it zero.
        let cell = self.zero_cell(id);
        self.memory.statics.push((id, cell));
        self.fill(Address::new(cell, 0), None, id);
        Address::new(cell, 0)
    }

    fn zero_cell(&mut self, id: FieldId) -> ObjectId {
        let field = self.program.field(id);
        let zero = self.memory.zero(self.program, field.ty, field.decl.span);
        self.memory.cell(field.ty, zero)
    }

    /// Gives a field the value that it has had all along.
    pub(super) fn fill(&mut self, address: Address, holder: Option<ObjectId>, id: FieldId) {
        let speculation = std::mem::take(&mut self.speculation);
        let supplied = self.host.supply(self.memory, holder, id);
        let value = supplied.unwrap_or_else(|| self.initial_value(id));
        self.speculation = speculation;
        if let Some(place) = self.memory.get_mut(address) {
            *place = value;
        }
    }

    fn initial_value(&mut self, id: FieldId) -> Value {
        let (program, field) = (self.program, self.program.field(id));
        let (owner, span) = (field.env.owner, field.decl.span);
        let stores = self.memory.trace.stores.len();
        let is_ordered =
            field.is_static() && program.ordered_statics(owner).binary_search(&id).is_ok();
        if is_ordered && !self.memory.started.contains_key(&id) {
            self.start(owner);
        }
        let mut value = match self.memory.started.get(&id) {
            Some(&cell) => self.memory.object(cell).slots[0].clone(),
            None => (self.run_initializer(id))
                .unwrap_or_else(|| self.memory.zero(program, field.ty, span)),
        };
        self.memory.trace.stores.truncate(stores);
        if matches!(value.data, Data::Null) {
            value = self.blank(field.ty, span);
        }
        if self.memory.trace.is_on && !field.has(Modifier::Readonly) && value.data.bits().is_some()
        {
            value.origin = self.memory.trace.preset(id);
        }
        value
    }

    fn run_initializer(&mut self, id: FieldId) -> Option<Value> {
        let unknown = Data::Unknown(self.program.field(id).decl.span).into();
        Some(
            self.evaluate_closed(self.program.initializer(id)?)
                .unwrap_or(unknown),
        )
    }

    /// Runs the initializers that depend on one another, then the static constructor. They work
    /// on cells of their own, so that a field does not count as used before the run uses it.
    fn start(&mut self, owner: TypeId) {
        let (program, fields) = (self.program, self.program.ordered_statics(owner));
        let cells: Vec<_> = fields.iter().map(|&id| (id, self.zero_cell(id))).collect();
        self.memory.started.extend(cells.iter().copied());
        self.starting.push(owner);
        for &(id, cell) in &cells {
            if let Some(value) = self.run_initializer(id) {
                self.memory.object_mut(cell).slots[0] = value;
            }
        }
        if let Some(constructor) = program.static_constructor(owner) {
            let span = program.span_of(constructor);
            if self
                .enter(constructor, self.memory.stack.len(), span)
                .is_err()
            {
                for (id, cell) in cells {
                    let unknown = Data::Unknown(program.field(id).decl.span);
                    self.memory.object_mut(cell).slots[0] = unknown.into();
                }
            }
        }
        self.starting.pop();
    }

    /// A singleton or a collection that is null here is made by code that was not run.
    fn blank(&mut self, ty: Ty, span: Span) -> Value {
        match (self.program.kind(ty), self.program.form(ty)) {
            (Some(TypeKind::Class), Form::Plain | Form::Collection(_)) => {
                Data::Object(self.memory.allocate_lazily(self.program, ty)).into()
            }
            (Some(TypeKind::Interface), _) | (_, Form::Delegate) => Data::Unknown(span).into(),
            _ => Value::NULL,
        }
    }
}
