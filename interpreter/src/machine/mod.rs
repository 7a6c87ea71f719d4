//! The interpreter.
//!
//! It runs the typed form against a [`Host`], which is the far end of the reader or the writer.
//! Every value carries its [`Origin`], so that a run can say afterwards which member a write came
//! from and which member a read ended in.

mod call;
mod closure;
mod collation;
mod comparer;
mod entries;
mod eval;
mod flow;
mod host;
mod intrinsics;
mod memory;
mod place;
mod speculation;
mod statics;
mod stop;
mod trace;
mod value;
mod wire;

pub use host::{Host, NoStream, Occasion, Site};
pub use intrinsics::Documents;
pub use memory::{Address, Memory, ObjectId, StandIns};
pub use stop::{Cause, Stop};
pub use trace::{Comparison, Origin, Test, Trace};
pub use value::{Data, Value};

use crate::ir::Code;
use crate::lower::Program;
use crate::model::{DefId, FunctionId, TypeId};
use crate::source::Span;
use speculation::Speculation;
use stop::{Outcome, Unwind};

/// One run of some code.
pub struct Machine<'a> {
    program: &'a Program,
    memory: &'a mut Memory,
    host: &'a mut dyn Host,
    frame: Frame,
    /// How deeply the expression being worked out is nested, calls included.
    nesting: u32,
    steps_left: u64,
    speculation: Speculation,
    /// What the `return` under way gives.
    returned: Value,
    /// What `throw;` throws.
    caught: Option<Stop>,
    /// Whether a key's own `GetHashCode` is running, whose result no code can see.
    is_hashing: bool,
    /// The types whose static fields are being initialized.
    starting: Vec<TypeId>,
}

/// The function that is running.
#[derive(Debug, Clone, Copy, Default)]
struct Frame {
    /// Where its slots start on the stack.
    base: usize,
    depth: u32,
    /// The innermost call in the project's own source.
    site: Span,
    /// Tells apart the ways of getting here.
    chain: u64,
    /// The innermost type whose `Serialize` or `Deserialize` is running.
    serializer: Option<DefId>,
    has_stream: bool,
    /// What its last branch depended on, and so what a constant that it returns depends on.
    decided_by: Origin,
}

impl<'a> Machine<'a> {
    /// Enough for a map of 512 by 512 cells.
    pub(crate) const STEPS: u64 = 2_000_000;

    pub fn new(program: &'a Program, memory: &'a mut Memory, host: &'a mut dyn Host) -> Self {
        Self {
            program,
            memory,
            host,
            frame: Frame::default(),
            nesting: 0,
            steps_left: Self::STEPS,
            speculation: Speculation::default(),
            returned: Value::NULL,
            caught: None,
            is_hashing: false,
            starting: Vec::new(),
        }
    }

    /// Sets how many calls and turns of loops the run may take.
    #[must_use]
    pub fn with_steps(self, steps_left: u64) -> Self {
        Self { steps_left, ..self }
    }

    /// Calls a function. The arguments start with `this`, if it has one.
    pub fn run(
        &mut self,
        id: FunctionId,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Value, Box<Stop>> {
        let base = self.memory.stack.len();
        let span = self.program.span_of(id);
        self.memory.stack.extend(arguments);
        self.enter(id, base, span)
            .map_err(|unwind| Box::new(unwind.into_stop(span)))
    }

    /// Works out an initializer, or another value that depends on no variable.
    pub fn evaluate(&mut self, code: &Code) -> Result<Value, Box<Stop>> {
        self.evaluate_closed(code)
            .map_err(|unwind| Box::new(unwind.into_stop(code.body.span)))
    }

    /// Counts a call or a turn of a loop.
    #[inline]
    fn step(&mut self, count: u64, span: Span) -> Outcome<()> {
        self.steps_left = self.steps_left.checked_sub(count).ok_or_else(|| {
            self.stop(
                Cause::Limit("does not end within the limit of steps (2 million)"),
                span,
            )
        })?;
        Ok(())
    }

    /// The span, or if that lies in the library, the call that led there.
    #[inline]
    fn blame(&self, span: Span) -> Span {
        if span.is_in_library() {
            self.frame.site
        } else {
            span
        }
    }

    #[cold]
    fn stop(&self, cause: Cause, span: Span) -> Unwind {
        Unwind::Stop(Box::new(Stop {
            cause,
            span: self.blame(span),
        }))
    }

    /// An exception that the runtime throws.
    #[cold]
    fn throw(&self, name: &str, span: Span) -> Unwind {
        self.stop(Cause::thrown(name, self.frame.has_stream), span)
    }

    fn unknown(&self, origin: Origin, span: Span) -> Value {
        Data::Unknown(self.blame(span)).of(origin)
    }
}
