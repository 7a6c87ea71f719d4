//! Loading from and storing to variables and fields.

use super::stop::Outcome;
use super::trace::Store;
use super::{Address, Cause, Data, Machine, ObjectId, Origin, Value};
use crate::ir::{Expr, Op};
use crate::model::{Field, FieldId, Form, Ty};
use crate::source::Span;
use crate::syntax::ast::{CONSTRUCTOR, Modifier, TypeKind};

impl Machine<'_> {
    #[inline]
    pub(super) fn set_local(&mut self, slot: usize, value: Value) {
        if let Some(local) = self.memory.stack.get_mut(self.frame.base + slot) {
            *local = value;
        }
    }

    /// A reference to a place, or an unknown value if the place lies in one.
    pub(super) fn reference(&mut self, place: &Expr) -> Outcome {
        let address = match &place.op {
            Op::Local(slot) => Address::on_stack(self.frame.base + slot),
            Op::Deref(reference) => return self.eval(reference),
            Op::Field(base, slot, _) => {
                return self
                    .reference(base)
                    .and_then(|base| self.field_of(base, *slot, place.span));
            }
            Op::Member(base, slot, field) => {
                let base = self.eval(base)?;
                let object = match base.data {
                    Data::Object(object) => object,
                    Data::Null => return Err(self.throw("NullReferenceException", place.span)),
                    Data::Unknown(_) => return Ok(base),
                    _ => return Ok(self.unknown(base.origin, place.span)),
                };
                let address = Address::new(object, *slot);
                if matches!(
                    self.memory.get(address),
                    Some(Value {
                        data: Data::Lazy,
                        ..
                    })
                ) {
                    self.fill(address, Some(object), *field);
                }
                address
            }
            Op::Static(field) => self.static_field(*field),
            _ => return self.eval(place),
        };
        Ok(Data::Ref(address).into())
    }

    #[inline]
    pub(super) fn field_of(&self, base: Value, slot: usize, span: Span) -> Outcome {
        let Data::Ref(address) = base.data else {
            return Ok(base);
        };
        let field = address
            .field(slot)
            .ok_or_else(|| self.stop(Cause::Unsupported("lies in too large a struct"), span))?;
        Ok(Data::Ref(field).into())
    }

    pub(super) fn load(&mut self, place: &Expr) -> Outcome {
        if let Op::Field(base, slot, _) = &place.op
            && !base.is_place()
        {
            let whole = self.eval(base)?;
            return Ok(match &whole.data {
                Data::Struct(fields) => fields.get(*slot).cloned().unwrap_or(Value::NULL),
                _ => whole,
            });
        }
        let reference = self.reference(place)?;
        Ok(self.follow(reference, place.span))
    }

    #[inline]
    pub(super) fn follow(&self, reference: Value, span: Span) -> Value {
        match reference.data {
            Data::Ref(address) => self
                .memory
                .get(address)
                .cloned()
                .unwrap_or_else(|| self.unknown(Origin::NONE, span)),
            _ => reference,
        }
    }

    pub(super) fn assign(&mut self, place: &Expr, value: &Expr) -> Outcome {
        let reference = self.reference(place)?;
        // `this = default` assigns every field.
        if matches!((&place.op, &value.op), (Op::Deref(_), Op::Default)) {
            for &field in self.program.instance_fields(place.ty) {
                self.note_store(field, Origin::NONE);
            }
        }
        let is_to_itself =
            place.is_own_field() && value.is_own_field() && place.field() == value.field();
        let value = self.eval(value)?;
        if let Some(field) = place.field().filter(|_| !is_to_itself) {
            self.memory.is_stream_stored |= matches!(value.data, Data::Reader | Data::Writer);
            self.note_store(field, value.first_origin());
        }
        self.store(&reference, value.clone());
        Ok(value)
    }

    #[inline]
    pub(super) fn note_store(&mut self, field: FieldId, origin: Origin) {
        let trace = &mut self.memory.trace;
        if trace.is_on {
            trace.stores.push(Store {
                field,
                origin,
                transfers: trace.transfers,
            });
        }
    }

    #[inline]
    pub(super) fn store(&mut self, reference: &Value, mut value: Value) {
        if let Data::Ref(address) = reference.data {
            if let Some(cause) = self.speculation.about(address) {
                value = Data::Unknown(cause).of(self.note_escape(&value));
            }
            if let Some(place) = self.memory.get_mut(address) {
                *place = value;
                return;
            }
        }
        self.note_escape(&value);
    }

    fn static_field(&mut self, id: FieldId) -> Address {
        if let Some(&(_, cell)) = self.memory.statics.iter().find(|(known, _)| *known == id) {
            return Address::new(cell, 0);
        }
        // An initializer that needs its own field finds it zero.
        let field = self.program.field(id);
        let zero = self.memory.zero(self.program, field.ty, field.decl.span);
        let cell = self.memory.cell(field.ty, zero);
        self.memory.statics.push((id, cell));
        self.fill(Address::new(cell, 0), None, id);
        Address::new(cell, 0)
    }

    /// Gives a field the value that it has had all along.
    fn fill(&mut self, address: Address, holder: Option<ObjectId>, id: FieldId) {
        let speculation = std::mem::take(&mut self.speculation);
        let supplied = self.host.supply(self.memory, holder, id);
        let value = supplied.unwrap_or_else(|| self.initial_value(address, id));
        self.speculation = speculation;
        if let Some(place) = self.memory.get_mut(address) {
            *place = value;
        }
    }

    fn initial_value(&mut self, address: Address, id: FieldId) -> Value {
        let (program, field) = (self.program, self.program.field(id));
        let span = field.decl.span;
        let stores = self.memory.trace.stores.len();
        let mut value = match program.initializer(id) {
            Some(code) => self
                .evaluate_closed(code)
                .unwrap_or_else(|_| Data::Unknown(span).into()),
            None => self.memory.zero(program, field.ty, span),
        };
        if field.is_static() && field.has(Modifier::Readonly) && program.initializer(id).is_none() {
            value = self.statically_constructed(address, field).unwrap_or(value);
        }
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

    fn statically_constructed(&mut self, address: Address, field: &Field) -> Option<Value> {
        let constructor = self
            .program
            .methods(field.env.owner, CONSTRUCTOR)
            .find(|it| it.decl.modifiers.is_static())?;
        let ran = self.enter(
            self.program.specialize(&constructor, Vec::new()),
            self.memory.stack.len(),
            field.decl.span,
        );
        ran.map_or(Some(Data::Unknown(field.decl.span).into()), |_| {
            self.memory.get(address).cloned()
        })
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
