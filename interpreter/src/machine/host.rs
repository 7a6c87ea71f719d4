//! The far end of the reader and the writer.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use savegate_core::Context;

use super::{Cause, Memory, ObjectId, Value};
use crate::model::{DefId, FieldId, Ty, Wire};
use crate::source::Span;

/// Where a read or a write takes place.
#[derive(Debug, Clone, Copy)]
pub struct Site {
    /// The call in the project's source.
    pub span: Span,
    /// The same for the same call, reached through the same calls.
    pub key: u64,
    /// The type that the call was given, of which this may be one lane.
    pub whole: Ty,
    /// The innermost type whose `Serialize` or `Deserialize` is running.
    pub serializer: Option<DefId>,
}

/// The key of a call, from the key of the calls that led to it.
#[inline]
pub(super) fn extend_chain(chain: u64, call: Span) -> u64 {
    FxBuildHasher.hash_one((chain, call.file, call.end))
}

/// Why the game saves, and why it loads what it saved.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Occasion {
    #[default]
    City,
    /// A new city is started on a saved map.
    NewGame,
    /// A saved map is opened in the editor.
    Map,
    /// A city, of a player whose Windows writes one and a half as `1,5`.
    GermanCity,
    /// The main menu is entered.
    MainMenu,
}

impl Occasion {
    /// The members of the library's `Purpose`, for saving and for loading.
    pub fn purposes(self) -> [u64; 2] {
        match self {
            Self::City | Self::GermanCity => [0, 2],
            Self::NewGame => [3, 1],
            Self::Map => [3, 5],
            Self::MainMenu => [0, 6],
        }
    }

    /// The member of the library's `GameMode` that comes with the load.
    pub fn mode(self) -> u64 {
        match self {
            Self::City | Self::GermanCity | Self::NewGame => 2,
            Self::Map => 4,
            Self::MainMenu => 8,
        }
    }
}

const WRONG_WAY: Cause = Cause::Unsupported("uses a reader or a writer where there is none");

/// What a run reads from or writes to. A host implements the half that it has.
///
/// An entity crosses this boundary as its position in the file.
pub trait Host {
    /// The version and the format tags of the game that wrote the stream. `None` is the newest
    /// game, which has every gate and every tag, known or not.
    fn context(&self) -> Option<&Context> {
        None
    }

    /// The offset of the next byte.
    fn position(&self) -> usize {
        0
    }

    fn read(&mut self, _wire: Wire, _site: &Site) -> Result<Value, Cause> {
        Err(WRONG_WAY)
    }

    fn skip(&mut self, _count: i32, _site: &Site) -> Result<(), Cause> {
        Err(WRONG_WAY)
    }

    /// The value is not null. It may be unknown.
    fn write(&mut self, _wire: Wire, _value: &Value, _site: &Site) -> Result<(), Cause> {
        Err(WRONG_WAY)
    }

    /// Replaces an i32 that has been written.
    fn patch(&mut self, _position: usize, _value: i32) {}

    /// What the running game says on a topic, such as `Exists`, about a value. `None` is unknown.
    fn answer(
        &mut self,
        _memory: &mut Memory,
        _topic: &str,
        _about: &Value,
        _ty: Ty,
    ) -> Option<Value> {
        None
    }

    /// Whether a collection that was made up is taken to hold an item that is not among its own.
    fn contains(
        &mut self,
        _memory: &mut Memory,
        _collection: ObjectId,
        _item: &Value,
    ) -> Option<Value> {
        None
    }

    /// The value of a static field, or of a field of an object that was left to be filled in. With
    /// `None` the field gets what its initializer gives it.
    fn supply(
        &mut self,
        _memory: &mut Memory,
        _holder: Option<ObjectId>,
        _field: FieldId,
    ) -> Option<Value> {
        None
    }
}

/// A host for code that neither reads nor writes.
pub struct NoStream;

impl Host for NoStream {}
