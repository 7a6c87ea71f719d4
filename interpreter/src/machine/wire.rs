//! One value as bytes, and as text.

use std::sync::Arc;

use savegate_core::Error;
use savegate_core::wire::{Reader, Writer};

use super::Data;
use crate::model::Wire;
use crate::number::Prim;

impl Wire {
    #[inline]
    pub fn decode(self, reader: &mut Reader<'_>) -> Result<Data, Error> {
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
    pub fn encode(self, data: &Data, writer: &mut Writer) -> Result<(), Error> {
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
    pub fn show(self, data: &Data) -> String {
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
