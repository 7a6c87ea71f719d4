//! What a property says when it does not hold.

use std::fmt;

use super::command;
use crate::{Codec, Context, Error, ErrorKind, Record};

/// A case in which a property does not hold.
#[derive(Clone, PartialEq, Eq)]
pub struct Violation {
    message: String,
    /// The type and the version, with a command that shows the same. Empty until they are known.
    origin: String,
}

impl Violation {
    /// A violation described by `message`.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            origin: String::new(),
        }
    }

    /// Fails, saying `what` differs, unless the two are equal.
    pub fn unless_equal<T: PartialEq + fmt::Debug + ?Sized>(
        what: &str,
        expected: &T,
        actual: &T,
    ) -> Result<(), Self> {
        if expected == actual {
            return Ok(());
        }
        Err(Self::new(format!(
            "{what}\n  expected {expected:?}\n  actual   {actual:?}"
        )))
    }

    /// Says that it showed in decoding these bytes, unless a nearer step has been named.
    #[must_use]
    pub fn in_decoding(self, codec: &dyn Codec, bytes: &[u8], context: &Context) -> Self {
        let name = codec.type_name().full();
        let command = command::decode(name, bytes, context);
        self.during("decoding", name, context, command)
    }

    /// Says that it showed in encoding these records, unless a nearer step has been named.
    #[must_use]
    pub fn in_encoding(self, codec: &dyn Codec, records: &[Record], context: &Context) -> Self {
        let name = codec.type_name().full();
        let command = command::encode_and_decode(name, records, context);
        self.during("encoding", name, context, command)
    }

    fn during(mut self, step: &str, name: &str, at: &Context, command: Option<String>) -> Self {
        if self.origin.is_empty() {
            let command = command.map_or_else(String::new, |line| format!(":\n  {line}"));
            self.origin = format!("\nin {step} {name} at {}{command}\n", at.version());
        }
        self
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.message, self.origin)
    }
}

// As `Display`, because this is what `unwrap` in a fuzz target prints.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Violation {}

impl From<Error> for Violation {
    fn from(error: Error) -> Self {
        Self::new(format!("a valid input was refused: {error}"))
    }
}

/// An error without its words, for comparing two ways to one result.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Refusal {
    kind: ErrorKind,
    record: Option<u64>,
    field: Option<String>,
    offset: Option<u64>,
}

impl Refusal {
    /// The same, once so many sound records are put before the others.
    pub(super) fn after_records(self, count: usize) -> Self {
        Self {
            record: self.record.map(|index| index + count as u64),
            ..self
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            kind: error.kind(),
            record: error.record(),
            field: error.field().map(str::to_owned),
            offset: error.offset(),
        }
    }
}
