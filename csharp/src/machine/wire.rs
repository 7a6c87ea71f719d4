//! The values that go on the wire whole. Everything else is stored as a series of these.

use std::sync::Arc;

use savegate_core::Error;
use savegate_core::wire::{Reader, Writer};

use super::Data;
use crate::model::{Form, Program, Ty};
use crate::number::Prim;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Wire {
    Prim(Prim),
    Text,
    /// A position in the file, as an i32.
    Entity,
}

impl Wire {
    /// How a type goes on the wire, unless it goes lane by lane.
    #[inline]
    pub(crate) fn of(program: &Program, ty: Ty) -> Option<Self> {
        match (ty, program.form(ty)) {
            (Ty::Prim(prim), _) => Some(Self::Prim(prim)),
            (_, Form::Text) => Some(Self::Text),
            (_, Form::Entity) => Some(Self::Entity),
            _ => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Prim(prim) => prim.keyword(),
            Self::Text => "string",
            Self::Entity => "Entity",
        }
    }

    /// Whether one can be read as the other: they are the same, but for an integer's sign.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        self == other
            || (self.is_integer()
                && other.is_integer()
                && self.prim().size() == other.prim().size())
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self, Self::Prim(prim) if prim != Prim::Char && prim.integer().is_some())
    }

    /// What the bits of a value are to be taken as.
    pub(crate) fn prim(self) -> Prim {
        match self {
            Self::Prim(prim) => prim,
            Self::Text | Self::Entity => Prim::I32,
        }
    }

    #[inline]
    pub(crate) fn decode(self, reader: &mut Reader<'_>) -> Result<Data, Error> {
        match self {
            Self::Text => Ok(Data::Text(Arc::new(reader.read_string()?))),
            _ => self.decode_bits(reader).map(Data::Bits),
        }
    }

    /// Decodes anything but a string.
    #[inline]
    fn decode_bits(self, reader: &mut Reader<'_>) -> Result<u64, Error> {
        let signed = i64::cast_unsigned;
        Ok(match self.prim() {
            Prim::Bool => (reader.read::<u8>()? != 0).into(),
            Prim::Char => reader.read_char()?.into(),
            Prim::I8 => signed(reader.read::<i8>()?.into()),
            Prim::U8 => reader.read::<u8>()?.into(),
            Prim::I16 => signed(reader.read::<i16>()?.into()),
            Prim::U16 => reader.read::<u16>()?.into(),
            Prim::I32 => signed(reader.read::<i32>()?.into()),
            Prim::U32 | Prim::F32 => reader.read::<u32>()?.into(),
            Prim::I64 | Prim::U64 | Prim::F64 => reader.read()?,
        })
    }

    /// Anything but a number or a string is written as zero, or as the empty string.
    pub(crate) fn encode(self, data: &Data, writer: &mut Writer) -> Result<(), Error> {
        let bytes = data.bits().unwrap_or_default().to_le_bytes();
        match (self, data) {
            (Self::Text, Data::Text(text)) => writer.write_string(text)?,
            (Self::Prim(Prim::Char), _) => {
                writer.write_char(u16::from_le_bytes([bytes[0], bytes[1]]));
            }
            _ => writer.write_bytes(&bytes[..self.prim().size()]),
        }
        Ok(())
    }

    /// A value as a person would write it.
    pub(crate) fn show(self, data: &Data) -> String {
        match (self, data) {
            (Self::Entity, Data::Bits(u64::MAX)) => "Entity.Null".to_owned(),
            (Self::Entity, Data::Bits(position)) => format!("entity {}", position.cast_signed()),
            (_, Data::Bits(bits)) => self.prim().show(*bits),
            (_, Data::Text(text)) => format!("{:?}", format!("{text:.40}")),
            (_, Data::Null) => "null".to_owned(),
            _ => "a value".to_owned(),
        }
    }
}
