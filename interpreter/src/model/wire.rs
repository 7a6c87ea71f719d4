//! The types that a reader or a writer takes whole. Everything else is a series of these.

use super::{Form, Model, Ty};
use crate::number::Prim;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wire {
    Prim(Prim),
    Text,
    /// A position in the file, as an i32.
    Entity,
}

impl Wire {
    /// How a type goes on the wire, unless it goes lane by lane.
    #[inline]
    pub(crate) fn of(model: &Model, ty: Ty) -> Option<Self> {
        match (ty, model.form(ty)) {
            (Ty::Prim(prim), _) => Some(Self::Prim(prim)),
            (_, Form::Text) => Some(Self::Text),
            (_, Form::Entity) => Some(Self::Entity),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Prim(prim) => prim.keyword(),
            Self::Text => "string",
            Self::Entity => "Entity",
        }
    }

    /// Whether one can be read as the other: they are the same, but for an integer's sign.
    pub fn agrees_with(self, other: Self) -> bool {
        self == other
            || (self.is_integer()
                && other.is_integer()
                && self.prim().size() == other.prim().size())
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Prim(prim) if prim != Prim::Char && prim.integer().is_some())
    }

    /// What the bits of a value are to be taken as.
    pub fn prim(self) -> Prim {
        match self {
            Self::Prim(prim) => prim,
            Self::Text | Self::Entity => Prim::I32,
        }
    }
}
