//! Branches, loops and exceptions.

use super::host::extend_chain;
use super::speculation::Jumps;
use super::stop::{Outcome, Unwind};
use super::{Data, Machine, Origin, Test, Value};
use crate::ir::{Branch, Expr, Loop, Op, Summary, Switch, Try};
use crate::model::Ty;
use crate::source::Span;

impl Machine<'_> {
    pub(super) fn block(&mut self, steps: &[Expr], mut next: usize) -> Outcome {
        let mut last = Value::NULL;
        while let Some(step) = steps.get(next) {
            next += 1;
            match self.eval(step) {
                Ok(value) => last = value,
                Err(Unwind::Goto(label)) => {
                    next = steps
                        .iter()
                        .position(|step| matches!(step.op, Op::Label(it) if it == label))
                        .ok_or(Unwind::Goto(label))?;
                }
                Err(unwind) => return Err(unwind),
            }
        }
        Ok(last)
    }

    pub(super) fn branch(&mut self, branch: &Branch, ty: Ty) -> Outcome {
        let condition = self.eval(&branch.condition)?;
        if let Data::Unknown(cause) = condition.data {
            return self.speculate(cause, condition.origin, &branch.arms);
        }
        let outcome = self.decide(&condition, branch.condition.span, branch.summaries);
        let mut value = self.eval(&branch.arms[usize::from(outcome)])?;
        if condition.origin.is_some() && (ty == Ty::BOOL || !value.origin.is_some()) {
            value.origin = self.memory.trace.merge(condition.origin, value.origin);
        }
        Ok(value)
    }

    /// Whether a condition that is known holds.
    #[inline]
    fn decide(&mut self, condition: &Value, span: Span, summaries: [Summary; 2]) -> bool {
        let outcome = condition.data.bits().is_some_and(|bits| bits != 0);
        if self.memory.trace.is_on {
            self.note_test(span, condition.origin, outcome, summaries);
        }
        outcome
    }

    fn note_test(&mut self, span: Span, origin: Origin, outcome: bool, summaries: [Summary; 2]) {
        let trace = &mut self.memory.trace;
        if origin.is_some() {
            trace.tested.push(origin);
            trace
                .arms
                .push(extend_chain(self.frame.chain, span) ^ u64::from(outcome));
            self.frame.decided_by = origin;
        }
        if !span.is_in_library() {
            // To leave a function that has no stream passes over no read or write.
            let summaries = summaries.map(|arm| Summary {
                leaves: arm.leaves && self.frame.has_stream,
                ..arm
            });
            trace.tests.push(Test {
                span,
                origin,
                outcome,
                summaries,
                transfers: trace.transfers,
            });
        }
    }

    pub(super) fn switch(&mut self, switch: &Switch) -> Outcome {
        let (outer, mut start) = (self.speculation, switch.default);
        for case in &switch.cases {
            let matches = self.eval(&case.test)?;
            if let Data::Unknown(cause) = matches.data {
                let outcome = self.speculate(cause, matches.origin, &switch.body);
                self.speculation.settle(outer, Jumps::BREAK);
                return outcome;
            }
            let summaries = [Summary::default(), case.summary];
            if self.decide(&matches, case.test.span, summaries) {
                start = case.start;
                break;
            }
        }
        let outcome = self.block(&switch.body, start);
        self.speculation.settle(outer, Jumps::BREAK);
        match outcome {
            Err(Unwind::Break) => Ok(Value::NULL),
            other => other,
        }
    }

    pub(super) fn repeat(&mut self, repetition: &Loop, span: Span) -> Outcome {
        let outer = self.speculation;
        let outcome = self.turns(repetition, span);
        self.speculation
            .settle(outer, Jumps::BREAK.and(Jumps::CONTINUE));
        outcome.map(|()| Value::NULL)
    }

    fn turns(&mut self, repetition: &Loop, span: Span) -> Outcome<()> {
        let (outer, mut must_test) = (self.speculation, repetition.tests_first);
        let mut is_first = true;
        loop {
            self.step(1, span)?;
            // Once the loop may have been left, one more turn shows what the others could do.
            let is_last = self.speculation.has_jumped_since(outer);
            if std::mem::replace(&mut must_test, true) {
                let compared = self.memory.trace.comparisons.len();
                let condition = self.eval(&repetition.condition)?;
                if self.memory.trace.is_on {
                    self.note_turn(span, &condition, compared, std::mem::take(&mut is_first));
                }
                let bounds = &mut self.memory.trace.bounds;
                if condition.origin.is_some() && bounds.last() != Some(&condition.origin) {
                    bounds.push(condition.origin);
                }
                match condition.data {
                    Data::Unknown(cause) => {
                        return self
                            .speculate(
                                cause,
                                condition.origin,
                                [&repetition.body, &repetition.step],
                            )
                            .map(drop);
                    }
                    Data::Bits(1..) => {}
                    _ => return Ok(()),
                }
            }
            match self.eval(&repetition.body) {
                Ok(_) | Err(Unwind::Continue) => self.speculation.settle(outer, Jumps::CONTINUE),
                Err(Unwind::Break) => return Ok(()),
                Err(unwind) => return Err(unwind),
            }
            if is_last {
                return Ok(());
            }
            self.eval(&repetition.step)?;
        }
    }

    /// Notes a test of a loop's condition, which made the comparisons from `compared` on.
    fn note_turn(&mut self, span: Span, condition: &Value, compared: usize, is_first: bool) {
        /// A counter starts below this, so a constant on the first turn is a limit.
        const LEAST_LIMIT: u64 = 16;
        let trace = &mut self.memory.trace;
        if !is_first {
            return trace.comparisons.truncate(compared);
        }
        let mut limits = trace.comparisons.split_off(compared);
        limits.retain(|limit| {
            (limit.constant.bits()).is_some_and(|bits| (LEAST_LIMIT..1 << 31).contains(&bits))
        });
        trace.comparisons.extend(limits);
        if !span.is_in_library() {
            trace.loops.insert((span, condition.data.bits() != Some(0)));
        }
    }

    pub(super) fn attempt(&mut self, attempt: &Try) -> Outcome {
        let mut outcome = self.eval(&attempt.body);
        if let Err(Unwind::Stop(stop)) = &outcome {
            if !stop.is_caught_by(None) {
                return outcome;
            }
            for catch in attempt
                .catches
                .iter()
                .filter(|catch| stop.is_caught_by(catch.exception.as_deref()))
            {
                if self.eval(&catch.filter)?.data.bits() != Some(0) {
                    let outer = self.caught.replace((**stop).clone());
                    outcome = self.eval(&catch.body);
                    self.caught = outer;
                    break;
                }
            }
        }
        let returned = self.returned.clone();
        self.eval(&attempt.finally)?;
        self.returned = returned;
        outcome
    }
}
