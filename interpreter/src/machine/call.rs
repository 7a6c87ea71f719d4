//! Calls and returns.

use super::intrinsics::{self, Call};
use super::speculation::Jumps;
use super::stop::{Outcome, Unwind};
use super::{Address, Cause, Data, Frame, Machine, Origin, Stop, Value};
use crate::ir::{Code, Effect, Expr, Op};
use crate::library::Intrinsic;
use crate::model::{FunctionId, Ty};
use crate::source::Span;

const DEEPEST: u32 = 96;

impl Machine<'_> {
    /// Puts arguments on the stack, and gives the place of the first.
    #[inline]
    fn push_arguments(&mut self, arguments: &[Expr]) -> Outcome<usize> {
        let base = self.memory.stack.len();
        for argument in arguments {
            match self.eval(argument) {
                Ok(value) => self.memory.stack.push(value),
                Err(unwind) => {
                    self.memory.stack.truncate(base);
                    return Err(unwind);
                }
            }
        }
        Ok(base)
    }

    /// Notes the fields that a call was given by reference as assigned.
    fn note_references(&mut self, arguments: &[Expr], references: &[Value], span: Span) {
        for (argument, reference) in arguments.iter().zip(references) {
            if let Op::AddressOf(place) = &argument.op
                && let Some(field) = place.field()
            {
                let origin = self.follow(reference.clone(), span).first_origin();
                self.note_store(field, origin);
            }
        }
    }

    pub(super) fn call(
        &mut self,
        mut id: FunctionId,
        is_virtual: bool,
        arguments: &[Expr],
        span: Span,
    ) -> Outcome {
        let base = self.push_arguments(arguments)?;
        if is_virtual {
            match self.dispatch(id, base, span) {
                Ok(target) => id = target,
                Err(outcome) => {
                    self.memory.stack.truncate(base);
                    return outcome;
                }
            }
        }
        if !self.memory.trace.is_on {
            return self.enter(id, base, span);
        }
        self.memory.trace.visit(span);
        let references = self.memory.stack[base..].to_vec();
        let value = self.enter(id, base, span)?;
        if self.program.function(id).takes_stream {
            self.note_references(arguments, &references, span);
        }
        Ok(value)
    }

    /// The function to run, or else what the call comes to without one.
    fn dispatch(&mut self, id: FunctionId, base: usize, span: Span) -> Result<FunctionId, Outcome> {
        let (program, receiver) = (self.program, self.memory.stack[base].clone());
        let is_modelled =
            program.span_of(id).is_in_library() && program.function(id).decl.body.is_some();
        let ty = match (self.type_of(&receiver), &receiver.data) {
            (Some(ty), _) => ty,
            _ if is_modelled => return Ok(id),
            (_, Data::Null) => return Err(Err(self.throw("NullReferenceException", span))),
            _ => {
                let operands = self.memory.stack.split_off(base);
                return Err(self.hand_over(Effect::Changes, &operands, span));
            }
        };
        let target = *self
            .memory
            .dispatched
            .entry((id, ty))
            .or_insert_with(|| program.dispatch(id, ty));
        if let Data::Object(boxed) = receiver.data
            && program.is_struct(Ty::Named(program.function(target).env.owner))
        {
            self.memory.stack[base] = Data::Ref(Address::new(boxed, 0)).into();
        }
        Ok(target)
    }

    /// Runs a function whose arguments are on the stack from `base` on, and takes them off.
    pub(super) fn enter(&mut self, id: FunctionId, base: usize, span: Span) -> Outcome {
        let function = self.program.function(id);
        let site = self.blame(span);
        let is_library = function.decl.span.is_in_library();
        let frame = Frame {
            site,
            chain: super::host::extend_chain(self.frame.chain, span),
            serializer: if function.is_serializer {
                Some(self.program.def_id(function.env.owner))
            } else {
                self.frame.serializer
            },
            has_stream: function.takes_stream || (is_library && self.frame.has_stream),
            ..Frame::default()
        };
        let speculation = self.speculation;
        let code = self.program.code(id);
        let outcome = self.in_frame(&code.body, code.slots, base, frame);
        // What a function without a stream does cannot change the bytes, except through its result.
        match outcome {
            Err(Unwind::Stop(stop))
                if self.is_beyond_the_model(&stop)
                    && !function.takes_stream
                    && !is_library
                    && !self.memory.is_stream_stored =>
            {
                self.speculation = speculation;
                self.memory.trace.is_partial = true;
                let unknown = Data::Unknown(stop.span);
                self.memory.trace.abandoned.get_or_insert(*stop);
                Ok(unknown.into())
            }
            other => other,
        }
    }

    /// A null that is met away from the stream is most likely a part of the game that is not there.
    fn is_beyond_the_model(&self, stop: &Stop) -> bool {
        match &stop.cause {
            Cause::Unsupported(_) => true,
            Cause::Thrown {
                names,
                is_certain: false,
            } => self.memory.trace.is_on && names[..] == ["NullReferenceException"],
            _ => false,
        }
    }

    pub(super) fn evaluate_closed(&mut self, code: &Code) -> Outcome {
        let frame = Frame {
            site: self.blame(code.body.span),
            ..Frame::default()
        };
        self.in_frame(&code.body, code.slots, self.memory.stack.len(), frame)
    }

    /// Makes sure that one more call can be made.
    #[inline]
    pub(super) fn descend(&mut self, span: Span) -> Outcome<()> {
        if self.frame.depth >= DEEPEST {
            return Err(self.stop(
                Cause::Limit(
                    "is reached by code that nests calls more deeply than the limit of 96",
                ),
                span,
            ));
        }
        self.step(1, span)
    }

    #[inline]
    pub(super) fn in_frame(
        &mut self,
        body: &Expr,
        slots: usize,
        base: usize,
        frame: Frame,
    ) -> Outcome {
        let (caller, span) = (self.frame, frame.site);
        let outcome = self.descend(span).and_then(|()| {
            self.frame = Frame {
                base,
                depth: caller.depth + 1,
                ..frame
            };
            self.memory.stack.resize(base + slots, Value::NULL);
            self.body(body)
        });
        self.frame = caller;
        self.memory.release(base..usize::MAX);
        self.memory.stack.truncate(base);
        outcome
    }

    /// Runs code up to its `return`.
    #[inline]
    pub(super) fn body(&mut self, body: &Expr) -> Outcome {
        let (outer, decided_by) = (self.speculation, std::mem::take(&mut self.frame.decided_by));
        self.speculation = outer.inside();
        let mut outcome = match self.eval(body) {
            Err(Unwind::Return) => Ok(std::mem::replace(&mut self.returned, Value::NULL)),
            Err(jump @ (Unwind::Break | Unwind::Continue | Unwind::Goto(_))) => Err(Unwind::Stop(
                Box::new(jump.into_stop(self.blame(body.span))),
            )),
            other => other,
        };
        if let Some(cause) = self
            .speculation
            .cause()
            .filter(|_| self.speculation.may_have(Jumps::RETURN))
        {
            outcome = match outcome {
                Ok(value) => Ok(Data::Unknown(cause).of(self.note_escape(&value))),
                Err(Unwind::Stop(stop)) if stop.is_caught_by(None) => {
                    Ok(Data::Unknown(cause).into())
                }
                stopped => stopped,
            };
        }
        if let Ok(value) = &mut outcome
            && value.origin == Origin::NONE
        {
            value.origin = self.frame.decided_by.derived();
        }
        (self.speculation, self.frame.decided_by) = (outer, decided_by);
        outcome
    }

    pub(super) fn call_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        id: FunctionId,
        arguments: &[Expr],
        span: Span,
    ) -> Outcome {
        let base = self.push_arguments(arguments)?;
        let function = self.program.function(id);
        let outcome = intrinsics::run(
            intrinsic,
            self,
            &Call {
                function,
                base,
                span,
            },
        );
        if self.memory.trace.is_on {
            self.memory.trace.visit(span);
            let references = self.memory.stack.split_off(base);
            self.note_references(arguments, &references, span);
        }
        self.memory.stack.truncate(base);
        outcome
    }
}
