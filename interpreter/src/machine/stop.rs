//! The ways in which evaluation ends early.

use std::iter::successors;
use std::sync::Arc;

use crate::lower::Program;
use crate::source::Span;

pub(crate) type Outcome<T = super::Value> = Result<T, Unwind>;

#[derive(Debug)]
pub(crate) enum Unwind {
    Break,
    Continue,
    Goto(usize),
    Return,
    Stop(Box<Stop>),
}

impl Unwind {
    pub(super) fn into_stop(self, span: Span) -> Stop {
        match self {
            Self::Stop(stop) => *stop,
            _ => Stop {
                cause: Cause::Unsupported("holds a jump that leads nowhere"),
                span,
            },
        }
    }
}

/// Why a run did not reach its end, and where in the project's source.
#[derive(Debug, Clone)]
pub struct Stop {
    pub cause: Cause,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum Cause {
    Thrown {
        /// The exception's class and its bases.
        names: Arc<[String]>,
        /// False if the runtime threw it in code that does not read or write. Such code may rely
        /// on a part of the game that is not modelled.
        is_certain: bool,
    },
    /// The unknown value that comes from the span decides what is read or written.
    Unknown,
    /// What is wrong with the code of the span, to follow a quote of it.
    Unsupported(&'static str),
    /// The bound that the code of the span passed, likewise.
    Limit(&'static str),
    /// The host could not read or write.
    Wire(savegate_core::Error),
}

/// Stands behind an exception's class, to tell it from others of that class.
const COLLECTION_CHANGED: &str = "collection changed";

impl Cause {
    pub(super) fn collection_changed() -> Self {
        let names = ["InvalidOperationException", COLLECTION_CHANGED]
            .map(str::to_owned)
            .into();
        Self::Thrown {
            names,
            is_certain: true,
        }
    }

    pub(super) fn thrown(name: &str, is_certain: bool) -> Self {
        let names = [name.to_owned()].into();
        Self::Thrown { names, is_certain }
    }
}

impl Stop {
    pub fn unknown(span: Span) -> Self {
        Self {
            cause: Cause::Unknown,
            span,
        }
    }

    /// The class of the exception, if it is one that the game is sure to throw too.
    pub fn certain_exception(&self) -> Option<&str> {
        match &self.cause {
            Cause::Thrown {
                names,
                is_certain: true,
            } => names.first().map(String::as_str),
            _ => None,
        }
    }

    /// Whether a collection was changed during a `foreach` over it.
    pub fn is_collection_changed(&self) -> bool {
        self.is_caught_by(Some(COLLECTION_CHANGED))
    }

    pub fn is_exception(&self) -> bool {
        matches!(self.cause, Cause::Thrown { .. })
    }

    /// What happened, in a sentence without a full stop.
    pub fn describe(&self, program: &Program) -> String {
        let code = program.quote(self.span);
        match &self.cause {
            Cause::Thrown { names, .. } => format!(
                "`{code}` throws {}",
                names.first().map_or("an exception", String::as_str)
            ),
            Cause::Unknown => format!("`{code}` is not known, and decides what is read or written"),
            Cause::Unsupported(why) | Cause::Limit(why) => format!("`{code}` {why}"),
            Cause::Wire(error) => format!("`{code}` fails: {}", error.cause()),
        }
    }

    /// Whether a `catch` of this class takes it.
    pub fn is_caught_by(&self, class: Option<&str>) -> bool {
        let Cause::Thrown { names, .. } = &self.cause else {
            return false;
        };
        let derives = |name: &String, class: &str| {
            successors(Some(name.as_str()), |it| base_of(it)).any(|it| it == class)
        };
        class.is_none_or(|class| names.iter().any(|name| derives(name, class)))
    }
}

/// The base of one of .NET's exceptions. Any other is taken to derive straight from `Exception`.
fn base_of(class: &str) -> Option<&'static str> {
    Some(match class.strip_suffix("Exception").unwrap_or(class) {
        "" => return None,
        "ArgumentNull" | "ArgumentOutOfRange" | "DecoderFallback" | "EncoderFallback" => {
            "ArgumentException"
        }
        "Overflow" | "DivideByZero" => "ArithmeticException",
        "EndOfStream" | "FileNotFound" => "IOException",
        "ObjectDisposed" => "InvalidOperationException",
        "Argument" | "Arithmetic" | "Format" | "IndexOutOfRange" | "InvalidCast"
        | "InvalidData" | "InvalidOperation" | "IO" | "KeyNotFound" | "NotImplemented"
        | "NotSupported" | "NullReference" | "Serialization" => "SystemException",
        _ => "Exception",
    })
}
