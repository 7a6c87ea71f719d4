//! What is asked of the code under test, and what it may answer.

use std::sync::Arc;

use savegate_core::catalogue::{self, Kind};
use savegate_core::{Codec, Context, Loss, Record, Registry, Schema, TypeName};

use crate::Error;

/// The code under test.
pub trait Implementation {
    /// Answers one request. An error ends the whole run.
    fn answer(&mut self, request: &Request) -> Result<Answer, Error>;

    /// Whether it is to be asked about whole saves. This is called after at least one answer.
    fn reads_saves(&self) -> bool {
        false
    }
}

/// One question. `Display` gives it as the testee protocol does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Request {
    /// The type's current full name. It is empty for [`Operation::Tables`].
    pub type_name: String,
    /// The fields of the type's records.
    pub schema: Schema,
    /// The save's version and tags.
    pub context: Context,
    /// What to do, and to what.
    pub operation: Operation,
    /// Whether the right answer is a refusal.
    pub(crate) is_invalid: bool,
}

impl Request {
    /// Whether it asks what a system of a save holds.
    pub(crate) fn is_of_saved_system(&self) -> bool {
        matches!(self.operation, Operation::Rows(_))
            && catalogue::entry(&self.type_name).is_some_and(|entry| entry.kind() == Kind::System)
    }
}

/// The work that a [`Request`] asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operation {
    /// Decode these records, which lie back to back.
    Decode(Vec<u8>),
    /// Encode these records, which lose nothing in the request's context.
    Encode(Vec<Record>),
    /// Read the header and the tables of this save.
    Tables(SaveFile),
    /// Read what each entity of this save has of the request's type, or what that system holds.
    Rows(SaveFile),
}

impl Operation {
    /// `decode`, `encode`, `tables` or `rows`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Decode(_) => "decode",
            Self::Encode(_) => "encode",
            Self::Tables(_) => "tables",
            Self::Rows(_) => "rows",
        }
    }

    /// The save that it reads, if it reads one.
    pub fn save(&self) -> Option<&SaveFile> {
        match self {
            Self::Decode(_) | Self::Encode(_) => None,
            Self::Tables(save) | Self::Rows(save) => Some(save),
        }
    }
}

/// A package, or a bare entity stream.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveFile {
    /// The file's name, such as `plain.cok`.
    pub name: String,
    /// The whole file.
    pub bytes: Arc<[u8]>,
}

/// What came of a [`Request`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Answer {
    /// The decoded records.
    Records(Vec<Record>),
    /// The encoded bytes.
    Bytes(Vec<u8>),
    /// The object of a save's tables, or the array of its rows.
    Json(String),
    /// The input is invalid. An error that has an offset must name the right place.
    Refusal(savegate_core::Error),
    /// A reply whose values do not suit their fields.
    Unreadable(savegate_core::Error),
    /// The type or the operation is not offered, for this reason.
    Skip(String),
    /// The testee crashed, hung or broke the protocol.
    Missing(TesteeFailure),
}

/// How a [`Testee`](crate::Testee) failed to answer.
#[derive(Debug, Clone)]
pub struct TesteeFailure {
    pub(crate) kind: FailureKind,
    pub(crate) detail: String,
    pub(crate) standard_error: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum FailureKind {
    Exit,
    Timeout,
    Flood,
    Noise,
    OutOfTurn,
    /// The request was never sent, because of the failures before it.
    NotRun,
}

impl FailureKind {
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Exit => "the testee crashed or exited without answering",
            Self::Timeout => "the testee timed out",
            Self::Flood => "the testee flooded its output",
            Self::Noise => "the testee printed something that is not a reply",
            Self::OutOfTurn => "the testee answered out of turn",
            Self::NotRun => "not run",
        }
    }
}

/// The registry's type or system of this full name.
pub(crate) fn find_codec<'a>(registry: &'a Registry, name: &str) -> Option<&'a dyn Codec> {
    let name = TypeName::new(name);
    (registry.find_stored(&name)).or_else(|| registry.find_stored_system(&name))
}

/// Answers with the registry's codecs, and skips the types that it lacks.
impl Implementation for &Registry {
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let Some(codec) = find_codec(self, &request.type_name) else {
            return Ok(Answer::Skip("the registry lacks this type".to_owned()));
        };
        let answer = match &request.operation {
            Operation::Decode(bytes) => codec.decode(bytes, &request.context).map(Answer::Records),
            // A value that the game would repair on loading is still written as it is.
            Operation::Encode(records) => codec
                .encode(
                    records,
                    &codec.as_stored_if_able(&request.context),
                    Loss::Refuse,
                )
                .map(Answer::Bytes),
            Operation::Tables(_) | Operation::Rows(_) => {
                Ok(Answer::Skip("a registry reads no saves".to_owned()))
            }
        };
        Ok(answer.unwrap_or_else(Answer::Refusal))
    }
}
