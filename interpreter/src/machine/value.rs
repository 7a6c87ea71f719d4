//! Values at run time.

use std::rc::Rc;
use std::sync::Arc;

use savegate_core::wire::Utf16String;

use super::{Address, ObjectId, Origin};
use crate::ir::{Constant, Lambda};
use crate::model::Ty;
use crate::number::Prim;
use crate::source::Span;

#[derive(Debug, Clone)]
pub struct Value {
    pub data: Data,
    pub origin: Origin,
}

#[derive(Debug, Clone)]
pub enum Data {
    Null,
    /// A number, a boolean, a char or an enum.
    Bits(u64),
    Text(Arc<Utf16String>),
    /// The fields, which are copied when one of several owners changes them.
    Struct(Rc<[Value]>),
    Object(ObjectId),
    Ref(Address),
    /// A lambda, and the object that holds what it has captured.
    Closure(Arc<Lambda>, ObjectId),
    Type(Ty),
    Reader,
    Writer,
    Context {
        is_saving: bool,
    },
    /// Comes from code that could not be followed.
    Unknown(Span),
    /// A field that is filled in when it is first used.
    Lazy,
}

/// A live entity's `Index` exceeds its position in the file by this times its `Version`, less a
/// constant. So an entity has other numbers in each session, as it does in the game.
const SESSION_STRIDE: i32 = 2000;

impl Value {
    pub const NULL: Self = Self {
        data: Data::Null,
        origin: Origin::NONE,
    };

    #[inline]
    pub fn bits(bits: u64) -> Self {
        Data::Bits(bits).into()
    }

    pub fn int(number: i128) -> Self {
        Self::bits(Prim::I32.of_int(number))
    }

    pub fn text(text: &str) -> Self {
        Data::Text(Arc::new(text.into())).into()
    }

    /// The entity at a position in the file, as it is in the session of this number. A load is 1.
    pub fn entity(position: i32, session: i32, origin: Origin) -> Self {
        let index = position.wrapping_add(1 + (session - 1) * SESSION_STRIDE);
        let fields = if position == -1 {
            [0, 0]
        } else {
            [index, session]
        };
        Data::Struct(
            fields
                .map(|number| Data::Bits(i64::from(number).cast_unsigned()).of(origin))
                .into(),
        )
        .of(origin)
    }

    /// A `Colossal.Version`, from its packed number.
    pub(crate) fn version(packed: Self) -> Self {
        Data::Struct([packed, Self::bits(0)].into()).into()
    }

    /// An entity as its position in the file.
    #[must_use]
    pub fn position(&self) -> Self {
        let Data::Struct(fields) = &self.data else {
            return self.clone();
        };
        if let [index, session] = &fields[..]
            && let Some(numbers) = index.data.bits().zip(session.data.bits())
        {
            let position = match <[u64; 2]>::from(numbers).map(|bits| Prim::I32.int(bits)) {
                [0, 0] => -1,
                // Code that keeps only the index of a loaded entity writes it with no version.
                [index, 0] => index - 1,
                [index, session] => index - 1 - (session - 1) * i128::from(SESSION_STRIDE),
            };
            return Self::int(position).data.of(index.origin);
        }
        let unknown = fields.iter().find(|part| part.is_unknown());
        unknown.cloned().unwrap_or(Self::NULL)
    }

    #[inline]
    pub fn is_unknown(&self) -> bool {
        matches!(self.data, Data::Unknown(_))
    }

    /// Gives the value, and each of its fields, another origin.
    pub fn set_origin(&mut self, origin: Origin) {
        self.origin = origin;
        if let Data::Struct(fields) = &mut self.data {
            for field in Rc::make_mut(fields) {
                field.set_origin(origin);
            }
        }
    }

    /// How many slots of memory it stands for.
    pub(super) fn slots(&self) -> usize {
        match &self.data {
            Data::Struct(fields) => 1 + fields.iter().map(Self::slots).sum::<usize>(),
            Data::Text(_) => 2,
            _ => 1,
        }
    }

    /// Its own origin, or for a struct that of the first field that has one.
    pub fn first_origin(&self) -> Origin {
        match &self.data {
            Data::Struct(fields) => fields
                .iter()
                .map(Self::first_origin)
                .find(|origin| origin.is_some())
                .unwrap_or(self.origin),
            _ => self.origin,
        }
    }
}

impl Data {
    #[inline]
    pub fn of(self, origin: Origin) -> Value {
        Value { data: self, origin }
    }

    #[inline]
    pub fn bits(&self) -> Option<u64> {
        match self {
            Self::Bits(bits) => Some(*bits),
            _ => None,
        }
    }

    /// Where it comes from, if it is not known.
    pub fn unknown_cause(&self) -> Option<Span> {
        match self {
            Self::Unknown(cause) => Some(*cause),
            _ => None,
        }
    }

    /// Structs and strings by their content, objects by their identity, floats by their bits. The
    /// error is where an unknown part comes from.
    pub fn equals(&self, other: &Self) -> Result<bool, Span> {
        Ok(match (self, other) {
            (Self::Unknown(span), _) | (_, Self::Unknown(span)) => return Err(*span),
            (Self::Null, Self::Null) => true,
            (Self::Bits(a), Self::Bits(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Object(a), Self::Object(b)) => a == b,
            (Self::Type(a), Self::Type(b)) => a == b,
            (Self::Struct(a), Self::Struct(b)) => {
                a.iter().zip(b.iter()).try_fold(true, |so_far, (a, b)| {
                    Ok::<_, Span>(so_far && a.data.equals(&b.data)?)
                })?
            }
            _ => false,
        })
    }
}

impl From<Data> for Value {
    #[inline]
    fn from(data: Data) -> Self {
        Self {
            data,
            origin: Origin::NONE,
        }
    }
}

impl From<&Constant> for Value {
    #[inline]
    fn from(constant: &Constant) -> Self {
        match constant {
            Constant::Null => Data::Null,
            Constant::Bits(bits) => Data::Bits(*bits),
            Constant::Text(text) => Data::Text(Arc::clone(text)),
            Constant::Type(ty) => Data::Type(*ty),
        }
        .into()
    }
}
