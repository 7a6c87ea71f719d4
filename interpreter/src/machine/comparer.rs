//! Equality, hashes and order, as .NET's default comparers have them.
//!
//! Where an answer is not known, these stop with [`Cause::Unknown`].

use std::cmp::Ordering;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::stop::{Outcome, Unwind};
use super::{Cause, Data, Machine, StandIns, Value, collation};
use crate::model::{Form, FunctionId, Ty};
use crate::number::Prim;
use crate::source::Span;

/// The answer, or where the unknown part of it comes from.
pub(super) fn known<T>(outcome: Outcome<T>) -> Outcome<Result<T, Span>> {
    match outcome {
        Err(Unwind::Stop(stop)) if matches!(stop.cause, Cause::Unknown) => Ok(Err(stop.span)),
        other => other.map(Ok),
    }
}

impl Machine<'_> {
    /// What `Equals` gives, with its origin.
    pub(super) fn equal_by_default(&mut self, a: &Value, b: &Value, ty: Ty, span: Span) -> Outcome {
        let origin = self.equal(a, b).origin;
        let answer = known(self.are_equal(a, b, ty, span))?;
        Ok(answer
            .map_or_else(Data::Unknown, |it| Data::Bits(it.into()))
            .of(origin))
    }

    pub(super) fn are_equal(&mut self, a: &Value, b: &Value, ty: Ty, span: Span) -> Outcome<bool> {
        let ((a, ty), (b, other)) = (self.unboxed(a, ty), self.unboxed(b, ty));
        let comparer = self.program.comparer(ty);
        match (&a.data, &b.data) {
            (Data::Object(x), Data::Object(y)) if x == y => Ok(true),
            (Data::Bits(_), Data::Bits(_)) | (Data::Struct(_), Data::Struct(_))
                if !self.is_same_type(ty, other) =>
            {
                Ok(false)
            }
            (Data::Bits(x), Data::Bits(y)) => Ok(canonical(*x, ty) == canonical(*y, ty)),
            (Data::Struct(_), Data::Struct(_)) | (Data::Object(_), Data::Object(_)) => {
                if let Some(equals) = comparer.equals {
                    return Ok(self.consult(equals, &a, Some((&b, other)), span)? != 0);
                }
                if self.program.is_reference(ty) && !(comparer.is_record && ty == other) {
                    return Ok(false);
                }
                let is_vector = self.program.form(ty) == Form::Lanes;
                for ((a, ty), (b, _)) in self.parts(&a, ty).iter().zip(self.parts(&b, ty)) {
                    // Unity's vectors compare their lanes with `==`.
                    let lane = a.data.bits().zip(self.program.prim(*ty));
                    if (is_vector && lane.is_some_and(|(bits, prim)| prim.float(bits).is_nan()))
                        || !self.deeper(span, |this| this.are_equal(a, &b, *ty, span))?
                    {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
            (a, b) => a
                .equals(b)
                .map_err(|cause| self.stop(Cause::Unknown, cause)),
        }
    }

    /// A number that is the same for equal values. It is not the one that Mono has.
    pub(super) fn hash(&mut self, value: &Value, ty: Ty, span: Span) -> Outcome<u64> {
        let (value, ty) = self.unboxed(value, ty);
        let comparer = self.program.comparer(ty);
        Ok(match &value.data {
            Data::Unknown(cause) => return Err(self.stop(Cause::Unknown, *cause)),
            Data::Bits(bits) => canonical(*bits, ty),
            Data::Text(text) => FxBuildHasher.hash_one(text.units()),
            Data::Struct(_) | Data::Object(_) if let Some(hash) = comparer.hash => {
                let outer = std::mem::replace(&mut self.is_hashing, true);
                let outcome = self.consult(hash, &value, None, span);
                self.is_hashing = outer;
                outcome?
            }
            Data::Object(id) if !comparer.is_record => id.0.into(),
            _ => {
                let mut all = 0;
                for (part, ty) in self.parts(&value, ty) {
                    let hash = self.deeper(span, |this| this.hash(&part, ty, span))?;
                    all = FxBuildHasher.hash_one((all, hash));
                }
                all
            }
        })
    }

    pub(super) fn order(&mut self, a: &Value, b: &Value, ty: Ty, span: Span) -> Outcome<Ordering> {
        let (program, (a, ty), (b, other)) =
            (self.program, self.unboxed(a, ty), self.unboxed(b, ty));
        let has_stand_ins = self.memory.stand_ins != StandIns::None;
        Ok(match (&a.data, &b.data, program.prim(ty)) {
            (Data::Unknown(cause), ..) | (_, Data::Unknown(cause), _) => {
                return Err(self.stop(Cause::Unknown, *cause));
            }
            (Data::Null, Data::Null, _) => Ordering::Equal,
            (Data::Null, ..) => Ordering::Less,
            (_, Data::Null, _) => Ordering::Greater,
            (Data::Bits(x), Data::Bits(y), Some(prim)) if prim.is_float() => {
                let (x, y) = (prim.float(*x), prim.float(*y));
                x.partial_cmp(&y).unwrap_or(y.is_nan().cmp(&x.is_nan()))
            }
            (Data::Bits(x), Data::Bits(y), Some(prim)) => prim.int(*x).cmp(&prim.int(*y)),
            (Data::Text(x), Data::Text(y), _) if !program.is_reference(ty) => {
                x.to_string().cmp(&y.to_string())
            }
            (Data::Text(x), Data::Text(y), _)
                if let (order, is_certain) = collation::compare(x.units(), y.units())
                    && (is_certain || has_stand_ins) =>
            {
                order
            }
            _ if let Some(compare) = program.comparer(ty).compare => {
                let sign = self.consult(compare, &a, Some((&b, other)), span)?;
                Prim::I32.int(sign).cmp(&0)
            }
            _ if program.is_named(ty, "ValueTuple") => {
                for ((a, ty), (b, _)) in self.parts(&a, ty).iter().zip(self.parts(&b, ty)) {
                    let order = self.deeper(span, |this| this.order(a, &b, *ty, span))?;
                    if order.is_ne() {
                        return Ok(order);
                    }
                }
                Ordering::Equal
            }
            _ => return Err(self.stop(Cause::Unknown, span)),
        })
    }

    /// Tuples whose elements differ only in their names are of one type.
    fn is_same_type(&self, a: Ty, b: Ty) -> bool {
        a == b
            || [a, b]
                .iter()
                .all(|&ty| self.program.is_named(ty, "ValueTuple"))
    }

    /// A value out of its box, if it is in one, and the type that it really has.
    fn unboxed(&self, value: &Value, declared: Ty) -> (Value, Ty) {
        match (&value.data, self.type_of(value)) {
            (Data::Object(id), Some(ty)) if !self.program.is_reference(ty) => {
                (self.memory.object(*id).slots[0].clone(), ty)
            }
            (Data::Object(_), Some(ty)) => (value.clone(), ty),
            _ => (value.clone(), self.program.without_nullable(declared)),
        }
    }

    /// The fields of a struct or an object, with their types.
    fn parts(&mut self, whole: &Value, ty: Ty) -> Vec<(Value, Ty)> {
        let program = self.program;
        let part = |(slot, &id)| {
            let value = match &whole.data {
                Data::Struct(fields) => fields.get(slot),
                Data::Object(object) => {
                    let address = self.member(*object, slot, id);
                    self.memory.get(address)
                }
                _ => None,
            };
            Some((value?.clone(), program.field(id).ty))
        };
        let fields = program.instance_fields(ty).iter().enumerate();
        fields.filter_map(part).collect()
    }

    /// Goes one level into a value. Records can hold one another in a ring.
    fn deeper<T>(&mut self, span: Span, look: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.descend(span)?;
        self.frame.depth += 1;
        let outcome = crate::with_stack(|| look(self));
        self.frame.depth -= 1;
        outcome
    }

    /// Calls a type's own method. What it tests decides no read or write, so it is not traced.
    fn consult(
        &mut self,
        method: FunctionId,
        this: &Value,
        other: Option<(&Value, Ty)>,
        span: Span,
    ) -> Outcome<u64> {
        let (program, start) = (self.program, self.memory.stack.len());
        let this = match this.data {
            Data::Struct(_) => Data::Ref(self.memory.variable(this.clone())).into(),
            _ => this.clone(),
        };
        let other = other.map(|(value, ty)| {
            if program.is_reference(program.function(method).parameters[0])
                && !program.is_reference(ty)
            {
                self.boxed(value.clone(), ty)
            } else {
                value.clone()
            }
        });
        let base = self.memory.stack.len();
        self.memory.stack.extend([this].into_iter().chain(other));
        let was_on = std::mem::take(&mut self.memory.trace.is_on);
        let outcome = self.enter(method, base, span);
        self.memory.trace.is_on = was_on;
        self.memory.stack.truncate(start);
        match outcome?.data {
            Data::Bits(bits) => Ok(bits),
            other => Err(self.stop(Cause::Unknown, other.unknown_cause().unwrap_or(span))),
        }
    }
}

/// The same bits for both zeros, and for every NaN.
fn canonical(bits: u64, ty: Ty) -> u64 {
    match ty {
        Ty::Prim(prim) if prim.is_float() && prim.float(bits).is_nan() => u64::MAX,
        Ty::Prim(prim) if prim.is_float() && prim.float(bits) == 0.0 => 0,
        _ => bits,
    }
}
