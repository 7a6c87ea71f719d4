//! Loading from and storing to variables and fields.

use super::stop::Outcome;
use super::trace::Store;
use super::{Address, Cause, Data, Machine, ObjectId, Origin, Value};
use crate::ir::{Expr, Op};
use crate::model::FieldId;
use crate::source::Span;

const TOO_DEEP: &str = "lies in structs that nest more deeply than the limit of 9";

impl Machine<'_> {
    #[inline]
    pub(super) fn set_local(&mut self, slot: usize, value: Value) {
        let slot = self.frame.base + slot;
        self.memory.release(slot..slot + 1);
        if let Some(local) = self.memory.stack.get_mut(slot) {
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
                self.member(object, *slot, *field)
            }
            Op::Static(field) => self.static_field(*field),
            _ => return self.eval(place),
        };
        Ok(Data::Ref(address).into())
    }

    /// A field of an object, which is filled in if this is its first use.
    #[inline]
    pub(super) fn member(&mut self, object: ObjectId, slot: usize, field: FieldId) -> Address {
        let address = Address::new(object, slot);
        if self
            .memory
            .get(address)
            .is_some_and(|it| matches!(it.data, Data::Lazy))
        {
            self.fill(address, Some(object), field);
        }
        address
    }

    #[inline]
    pub(super) fn field_of(&self, base: Value, slot: usize, span: Span) -> Outcome {
        let Data::Ref(address) = base.data else {
            return Ok(base);
        };
        let field = address
            .field(slot)
            .ok_or_else(|| self.stop(Cause::Unsupported(TOO_DEEP), span))?;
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
        self.memory.trace.visit(place.span);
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
}
