//! Carrying on past code and values that are not known.
//!
//! When a condition is unknown, every arm is run *speculatively*: whatever it stores becomes
//! unknown, and a read or a write stops the run. If an arm jumps, the code that the jump would have
//! passed over is run that way too. So a run ends well only if no unknown value decided its bytes.

use super::stop::{Outcome, Unwind};
use super::{Address, Cause, Data, Machine, ObjectId, Origin, Value};
use crate::ir::{Effect, Expr, Op};
use crate::model::Ty;
use crate::source::Span;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Speculation {
    scope: Option<Scope>,
    /// The jumps that may have been made, and whose targets have not been reached.
    jumps: Jumps,
}

#[derive(Debug, Clone, Copy)]
struct Scope {
    /// Where the unknown condition comes from.
    cause: Span,
    /// Slots and objects from these on were made in it, so they exist only if the code is run.
    stack: usize,
    heap: usize,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Jumps(u8);

impl Jumps {
    pub(super) const CONTINUE: Self = Self(1);
    pub(super) const BREAK: Self = Self(2);
    pub(super) const RETURN: Self = Self(4);

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Speculation {
    #[inline]
    pub(super) fn cause(&self) -> Option<Span> {
        self.scope.map(|scope| scope.cause)
    }

    /// The cause, if a store to this address may or may not take place.
    #[inline]
    pub(super) fn about(&self, address: Address) -> Option<Span> {
        let scope = self.scope?;
        let is_older = match address.object {
            Some(object) => object.get() as usize <= scope.heap,
            None => (address.slot as usize) < scope.stack,
        };
        is_older.then_some(scope.cause)
    }

    #[inline]
    pub(super) fn has_jumped_since(&self, outer: Self) -> bool {
        self.jumps != outer.jumps
    }

    #[inline]
    pub(super) fn may_have(&self, jump: Jumps) -> bool {
        self.jumps.0 & jump.0 != 0
    }

    /// Notes that the target of these jumps is reached. `outer` is from before they were made.
    #[inline]
    pub(super) fn settle(&mut self, outer: Self, reached: Jumps) {
        if self.scope.is_some() {
            self.jumps = Jumps(self.jumps.0 & !reached.0).and(outer.jumps);
            if self.jumps == outer.jumps {
                *self = outer;
            }
        }
    }

    /// The same speculation, for the body of a function.
    #[inline]
    pub(super) fn inside(self) -> Self {
        Self {
            jumps: Jumps::default(),
            ..self
        }
    }
}

impl Machine<'_> {
    pub(super) fn speculate<'e>(
        &mut self,
        cause: Span,
        origin: Origin,
        arms: impl IntoIterator<Item = &'e Expr>,
    ) -> Outcome {
        let (outer, mut origin) = (self.speculation, origin);
        self.memory.trace.escaped.extend(origin.known());
        self.speculation.scope = Some(Scope {
            cause,
            stack: self.memory.stack.len(),
            heap: self.memory.heap.len(),
        });
        for arm in arms {
            let (value, jump) = match self.eval(arm) {
                Ok(value) => (value, Jumps::default()),
                Err(Unwind::Continue) => (Value::NULL, Jumps::CONTINUE),
                Err(Unwind::Break) => (Value::NULL, Jumps::BREAK),
                Err(Unwind::Return | Unwind::Goto(_)) => (self.returned.clone(), Jumps::RETURN),
                // A guard is taken not to fire.
                Err(Unwind::Stop(stop)) if stop.is_caught_by(None) => continue,
                Err(stop) => return Err(stop),
            };
            self.speculation.jumps = self.speculation.jumps.and(jump);
            let escaped = self.note_escape(&value);
            origin = self.memory.trace.merge(origin, escaped);
        }
        self.speculation.settle(outer, Jumps::default());
        Ok(Data::Unknown(cause).of(origin))
    }

    /// Stops the run if it is not known whether this read or write takes place.
    #[inline]
    pub(super) fn require_certainty(&self) -> Outcome<()> {
        self.speculation
            .cause()
            .map_or(Ok(()), |cause| Err(self.stop(Cause::Unknown, cause)))
    }

    pub(super) fn foreign(&mut self, effect: Effect, operands: &[Expr], span: Span) -> Outcome {
        let values: Vec<_> = operands
            .iter()
            .map(|operand| self.eval(operand))
            .collect::<Outcome<_>>()?;
        if let Some(unknown) = operands.iter().find(|operand| operand.ty == Ty::Unknown)
            && values.iter().any(is_stream)
        {
            let place = if let Op::AddressOf(place) = &unknown.op {
                place
            } else {
                unknown
            };
            if place.is_place() {
                return Err(self.stop(
                    Cause::Unsupported(
                        "has a type that is not in the source, and is read or written",
                    ),
                    place.span,
                ));
            }
        }
        self.hand_over(effect, &values, span)
    }

    /// Gives values to code that cannot be followed.
    pub(super) fn hand_over(&mut self, effect: Effect, values: &[Value], span: Span) -> Outcome {
        let reaches_stream = |value: &Value| match effect {
            Effect::None => is_stream(value),
            _ => self.memory.parts(value).any(is_stream),
        };
        if values.iter().any(reaches_stream) {
            return Err(self.stop(
                Cause::Unsupported("cannot be followed, and may read or write"),
                span,
            ));
        }
        let mut origin = Origin::NONE;
        for value in values {
            let part = if effect == Effect::None {
                value.first_origin()
            } else {
                self.note_escape(value)
            };
            origin = self.memory.trace.merge(origin, part);
        }
        let result = self.unknown(origin, span);
        for value in values {
            match value.data {
                Data::Ref(_) => self.store(value, result.clone()),
                Data::Object(object) if effect == Effect::Changes => {
                    self.lose_track(object, &result);
                }
                _ => {}
            }
        }
        Ok(result)
    }

    /// Makes a collection's length and items unknown.
    pub(super) fn lose_track(&mut self, id: ObjectId, unknown: &Value) {
        self.note_escape(&Data::Object(id).into());
        let object = self.memory.object_mut(id);
        if object.first_item.is_some() {
            object.length = unknown.clone();
        }
    }
}

fn is_stream(value: &Value) -> bool {
    match &value.data {
        Data::Closure(lambda, _) => lambda.uses_stream,
        data => matches!(data, Data::Reader | Data::Writer),
    }
}
