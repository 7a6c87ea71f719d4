//! Expressions.

use std::sync::Arc;

use super::stop::{Outcome, Unwind};
use super::trace::{Cast, Comparison};
use super::{Cause, Data, Machine, Memory, Origin, StandIns, Value};
use crate::ir::{Expr, Op};
use crate::model::{Form, Ty};
use crate::number::{BinaryOp, Prim};
use crate::source::Span;

impl Machine<'_> {
    #[inline]
    pub(super) fn eval(&mut self, expr: &Expr) -> Outcome {
        match &expr.op {
            Op::Constant(constant) => Ok(constant.into()),
            Op::Local(slot) => Ok(self
                .memory
                .stack
                .get(self.frame.base + slot)
                .cloned()
                .unwrap_or(Value::NULL)),
            _ => {
                // Asking how much stack is left costs more than most operations do.
                self.nesting += 1;
                let outcome = if self.nesting.is_multiple_of(8) {
                    crate::with_stack(|| self.compound(expr))
                } else {
                    self.compound(expr)
                };
                self.nesting -= 1;
                outcome
            }
        }
    }

    fn compound(&mut self, expr: &Expr) -> Outcome {
        let span = expr.span;
        match &expr.op {
            Op::Constant(_) | Op::Local(_) => self.eval(expr),
            Op::Default => Ok(self.memory.zero(self.program, expr.ty, self.blame(span))),
            Op::Allocate => {
                self.reserve(0, span)?;
                Ok(Data::Object(self.memory.allocate(self.program, expr.ty)).into())
            }
            Op::Gate(packed) => Ok(Value::version(Value::bits(packed.cast_unsigned()))),
            Op::GameVersion => Ok(self.game_version()),
            Op::HasTag(name) => Ok(self.has_tag(name)),
            Op::Read(wire, operands) => self.read_into(*wire, operands, span),
            Op::Static(_) | Op::Field(..) | Op::Member(..) | Op::Deref(_) => self.load(expr),
            Op::AddressOf(place) => self.reference(place),
            Op::Assign(parts) => self.assign(&parts[0], &parts[1]),
            Op::Declare(slot, value) => {
                let value = self.eval(value)?;
                self.set_local(*slot, value.clone());
                Ok(value)
            }
            Op::Binary {
                op,
                prim,
                checked,
                operands,
            } => {
                let operands = [self.eval(&operands[0])?, self.eval(&operands[1])?];
                self.binary(*op, *prim, *checked, &operands, span)
            }
            Op::Equal(operands) => {
                let (a, b) = (self.eval(&operands[0])?, self.eval(&operands[1])?);
                let is_record = |ty| self.program.comparer(ty).is_record;
                if operands.iter().all(|operand| is_record(operand.ty)) {
                    return self.equal_by_default(&a, &b, operands[0].ty, span);
                }
                Ok(self.equal(&a, &b))
            }
            Op::Convert {
                from,
                to,
                checked,
                value,
            } => {
                let value = self.eval(value)?;
                self.convert(value, [*from, *to], *checked, expr)
            }
            Op::Boxed(inner) => {
                let value = self.eval(inner)?;
                self.reserve(0, span)?;
                Ok(self.boxed(value, inner.ty))
            }
            Op::Downcast { value, is_strict } => {
                let value = self.eval(value)?;
                self.downcast(value, expr.ty, *is_strict, span)
            }
            Op::Concat(pieces) => self.concat(pieces, span),
            Op::Call {
                function,
                is_virtual,
                arguments,
            } => self.call(*function, *is_virtual, arguments, span),
            Op::Intrinsic {
                intrinsic,
                function,
                arguments,
            } => self.call_intrinsic(*intrinsic, *function, arguments, span),
            Op::Foreign(effect, operands) => self.foreign(*effect, operands, span),
            Op::Lambda(lambda) => self.closure(lambda),
            Op::Inline(body) => self.body(body),
            Op::Block(steps) => self.block(steps, 0),
            Op::If(branch) => self.branch(branch, expr.ty),
            Op::Switch(switch) => self.switch(switch),
            Op::Loop(repetition) => self.repeat(repetition, span),
            Op::Try(attempt) => self.attempt(attempt),
            Op::Label(_) => Ok(Value::NULL),
            Op::Goto(label) => self.step(1, span).and(Err(Unwind::Goto(*label))),
            Op::Break => Err(Unwind::Break),
            Op::Continue => Err(Unwind::Continue),
            Op::Return(value) => {
                self.returned = self.eval(value)?;
                Err(Unwind::Return)
            }
            Op::Throw(names) => Err(match &self.caught {
                Some(caught) if names.is_empty() => Unwind::Stop(Box::new(caught.clone())),
                _ if names.is_empty() => self.throw("Exception", span),
                _ => self.stop(
                    Cause::Thrown {
                        names: Arc::clone(names),
                        is_certain: self.frame.has_stream || !span.is_in_library(),
                    },
                    span,
                ),
            }),
            Op::Unsupported(why) => Err(self.stop(Cause::Unsupported(why), span)),
        }
    }

    #[inline]
    fn binary(
        &mut self,
        op: BinaryOp,
        prim: Prim,
        checked: bool,
        [a, b]: &[Value; 2],
        span: Span,
    ) -> Outcome {
        let data = match (&a.data, &b.data) {
            (Data::Bits(x), Data::Bits(y)) => Data::Bits(
                op.apply(prim, [*x, *y], checked)
                    .map_err(|name| self.throw(name, span))?,
            ),
            (unknown @ Data::Unknown(_), _) | (_, unknown @ Data::Unknown(_)) => unknown.clone(),
            // An operator on a null `T?`.
            (x, y) if op.is_equality() => {
                Data::Bits(((x.equals(y) == Ok(true)) == (op == BinaryOp::Equal)).into())
            }
            _ if op.is_comparison() => Data::Bits(0),
            (Data::Bits(bits), _) | (_, Data::Bits(bits))
                if prim == Prim::Bool
                    && matches!((op, bits), (BinaryOp::And, 0) | (BinaryOp::Or, 1)) =>
            {
                Data::Bits(*bits)
            }
            _ => Data::Null,
        };
        if op.is_comparison() {
            self.note_comparison(a, b, Some(prim));
        }
        Ok(data.of(self.memory.trace.merge(a.origin, b.origin)))
    }

    pub(super) fn equal(&mut self, a: &Value, b: &Value) -> Value {
        self.note_comparison(a, b, None);
        let origin = self.memory.trace.merge(a.first_origin(), b.first_origin());
        a.data
            .equals(&b.data)
            .map_or_else(Data::Unknown, |are_equal| Data::Bits(are_equal.into()))
            .of(origin)
    }

    #[inline]
    fn note_comparison(&mut self, a: &Value, b: &Value, prim: Option<Prim>) {
        if !self.memory.trace.is_on {
            return;
        }
        let [of_a, of_b] = [a, b].map(Value::first_origin);
        if of_a.is_some() != of_b.is_some() {
            let (origin, fixed) = if of_a.is_some() { (of_a, b) } else { (of_b, a) };
            self.memory.trace.comparisons.push(Comparison {
                origin,
                constant: fixed.data.clone(),
                prim,
            });
        }
    }

    #[inline]
    fn convert(
        &mut self,
        value: Value,
        [from, to]: [Prim; 2],
        checked: bool,
        expr: &Expr,
    ) -> Outcome {
        let Data::Bits(bits) = value.data else {
            return Ok(value);
        };
        let converted = from.cast(bits, to, checked);
        if value.origin.copy_of().is_some()
            && converted.and_then(|converted| to.cast(converted, from, false)) != Some(bits)
        {
            self.note_cast(value.origin, to, expr.span);
        }
        Ok(
            Data::Bits(converted.ok_or_else(|| self.throw("OverflowException", expr.span))?)
                .of(value.origin),
        )
    }

    pub(super) fn note_cast(&mut self, origin: Origin, to: Prim, span: Span) {
        let span = self.blame(span);
        self.memory.trace.casts.push(Cast { origin, to, span });
    }

    pub(super) fn boxed(&mut self, value: Value, ty: Ty) -> Value {
        match value.data {
            Data::Null | Data::Unknown(_) => value,
            _ => Data::Object(self.memory.cell(ty, value)).into(),
        }
    }

    /// The class of an object, or the type of what is boxed in it.
    pub(super) fn type_of(&self, value: &Value) -> Option<Ty> {
        match value.data {
            Data::Object(id) => Some(self.memory.object(id).ty),
            Data::Text(_) => Some(self.program.string()),
            _ => None,
        }
    }

    fn downcast(&mut self, value: Value, ty: Ty, is_strict: bool, span: Span) -> Outcome {
        let (program, target) = (self.program, self.program.without_nullable(ty));
        let Some(actual) = self.type_of(&value) else {
            if is_strict && matches!(value.data, Data::Null) && !program.is_reference(ty) {
                return Err(self.throw("NullReferenceException", span));
            }
            return Ok(value);
        };
        // Unboxing takes an enum for its underlying type.
        let is_same_number = is_strict
            && program.prim(actual).is_some()
            && program.prim(actual) == program.prim(target);
        match value.data {
            _ if !program.is_a(actual, target) && !is_same_number => match program.holder(actual) {
                Some(class) if program.missing_bases(class).next().is_some() => {
                    Ok(self.unknown(value.origin, span))
                }
                _ if is_strict => Err(self.throw("InvalidCastException", span)),
                _ => Ok(Data::Null.of(value.origin)),
            },
            Data::Object(id) if !program.is_reference(target) => {
                Ok(self.memory.object(id).slots[0].clone())
            }
            _ => Ok(value),
        }
    }

    fn concat(&mut self, pieces: &[Expr], span: Span) -> Outcome {
        let mut whole = Value::text("");
        for piece in pieces {
            let value = self.eval(piece)?;
            let text = self.display(&value, piece.ty, piece.span);
            let origin = self.memory.trace.merge(whole.origin, text.origin);
            whole = match (whole.data, text.data) {
                (Data::Text(left), Data::Text(right)) => {
                    self.reserve((left.units().len() + right.units().len()) / 16, span)?;
                    Data::Text(Arc::new([left.units(), right.units()].concat().into()))
                }
                (Data::Text(_), other) | (other, _) => other,
            }
            .of(origin);
        }
        Ok(whole)
    }

    /// What `ToString` gives.
    pub(super) fn display(&self, value: &Value, ty: Ty, span: Span) -> Value {
        let (program, ty) = (self.program, self.program.without_nullable(ty));
        let text = match (&value.data, program.prim(ty)) {
            (Data::Text(_) | Data::Unknown(_), _) => return value.clone(),
            (Data::Null, _) => String::new(),
            (Data::Bits(bits), Some(Prim::Bool)) => {
                if *bits == 0 { "False" } else { "True" }.to_owned()
            }
            (Data::Bits(bits), Some(Prim::Char)) => {
                return Data::Text(Arc::new(vec![u16::try_from(*bits).unwrap_or(0)].into()))
                    .of(value.origin);
            }
            (Data::Bits(bits), _) if let Form::GameEnum(known) = program.form(ty) => {
                match known.name_of(*bits) {
                    Some(name) => name.to_owned(),
                    None if self.memory.stand_ins != StandIns::None => known.prim.show(*bits),
                    None => return self.unknown(value.origin.derived(), span),
                }
            }
            // How a float is printed depends on the runtime and the player's language.
            (Data::Bits(bits), Some(prim)) if !prim.is_float() => program.show_bits(ty, *bits),
            (Data::Object(id), _)
                if !program.is_reference(self.memory.object(*id).ty)
                    && program.form(ty) != Form::Text =>
            {
                let boxed = self.memory.object(*id);
                return self.display(&boxed.slots[0], boxed.ty, span);
            }
            _ => return self.unknown(value.first_origin().derived(), span),
        };
        Value::text(&text).data.of(value.origin)
    }

    /// Makes sure that this many more slots can be had.
    pub(super) fn reserve(&mut self, slots: usize, span: Span) -> Outcome<()> {
        self.memory.allocated = self.memory.allocated.saturating_add(slots);
        if self.memory.allocated > self.memory.most_slots.unwrap_or(Memory::SLOTS) {
            return Err(self.stop(
                Cause::Limit("allocates more than the limit of values"),
                span,
            ));
        }
        Ok(())
    }

    pub(super) fn note_escape(&mut self, value: &Value) -> Origin {
        if !self.memory.trace.is_on {
            return Origin::NONE;
        }
        let origins = self.memory.origins_in(value);
        self.memory.trace.escaped.extend(&origins);
        origins.first().copied().unwrap_or_default()
    }
}
