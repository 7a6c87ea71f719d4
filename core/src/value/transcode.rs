//! Values to and from the wire, by their shape.

use super::{Integer, Record, Shape, Value};
use crate::error::Error;
use crate::version::Stamp;
use crate::wire::{Bool, Reader, Writer};

impl Shape {
    /// Reads one value of this shape.
    pub fn read(&self, reader: &mut Reader<'_>) -> Result<Value, Error> {
        Ok(match self {
            Self::Bool => Value::Bool(reader.read::<Bool>()?.into()),
            Self::BoolLanes(lanes) => Value::List(
                reader
                    .read_bool_lanes()?
                    .into_iter()
                    .take(*lanes)
                    .map(Value::Bool)
                    .collect(),
            ),
            Self::Int(integer) => read_integer(*integer, reader)?,
            Self::Enum(shape) => read_integer(shape.integer(), reader)?,
            Self::F32 => Value::F32(reader.read()?),
            Self::F64 => Value::F64(reader.read()?),
            Self::Entity => Value::Entity(reader.read()?),
            Self::Char => Value::String(vec![reader.read_char()?].into()),
            Self::String => Value::String(reader.read_string()?),
            Self::Hash => Value::Hash(reader.read()?),
            Self::Version => Value::Version(Stamp::read(reader)?.version()),
            Self::Array(item, count) => read_items(item, *count, reader)?,
            Self::List(item) => read_items(item, reader.read_count(1)?, reader)?,
            Self::Record(schema) => Value::Record(Record::try_from_fn(schema, |_, member| {
                member.shape().read(reader)
            })?),
        })
    }

    /// Writes `value`, if it has this shape and is in range.
    pub fn write(&self, value: &Value, writer: &mut Writer) -> Result<(), Error> {
        match (self, value) {
            (Self::Bool, Value::Bool(value)) => writer.write(Bool::from(*value)),
            (Self::BoolLanes(count), Value::List(items)) if items.len() == *count => {
                let mut lanes = [false; 4];
                for (lane, item) in lanes.iter_mut().zip(items) {
                    let Value::Bool(item) = item else {
                        return Err(self.mismatch(value));
                    };
                    *lane = *item;
                }
                writer.write_bool_lanes(lanes);
            }
            (Self::Int(integer), Value::Int(value)) => write_integer(*integer, *value, writer)?,
            (Self::Enum(shape), Value::Int(value)) => {
                write_integer(shape.integer(), *value, writer)?;
            }
            (Self::F32, Value::F32(value)) => writer.write(*value),
            (Self::F64, Value::F64(value)) => writer.write(*value),
            (Self::Entity, Value::Entity(value)) => writer.write(*value),
            (Self::Char, Value::String(text)) if text.units().len() == 1 => {
                writer.write_char(text.units()[0]);
            }
            (Self::String, Value::String(text)) => writer.write_string(text)?,
            (Self::Hash, Value::Hash(value)) => writer.write(*value),
            (Self::Version, Value::Version(version)) => Stamp::new(*version, 0).write(writer),
            (Self::Array(item, count), Value::List(items)) if items.len() == *count => {
                write_items(item, items, writer)?;
            }
            (Self::List(item), Value::List(items)) => {
                writer.write_count(items.len())?;
                write_items(item, items, writer)?;
            }
            (Self::List(item), Value::Grid(grid)) if grid.cell() == &**item => {
                writer.write_count(grid.len())?;
                writer.write_bytes(grid.as_bytes());
            }
            (Self::Record(schema), Value::Record(record)) => {
                for (member, value) in schema.members().iter().zip(record.values_for(schema)?) {
                    member
                        .shape()
                        .write(value, writer)
                        .map_err(|error| error.in_field(member.name()))?;
                }
            }
            _ => return Err(self.mismatch(value)),
        }
        Ok(())
    }

    /// The wire form of its [blank](Self::blank) value.
    pub(crate) fn blank_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::new();
        (self.write(&self.blank(), &mut writer)).expect("a blank value suits its shape");
        writer.into_bytes()
    }

    pub(crate) fn mismatch(&self, value: &Value) -> Error {
        Error::invalid_value(format!("expected {self}, found {value}"))
    }
}

fn read_integer(integer: Integer, reader: &mut Reader<'_>) -> Result<Value, Error> {
    let mut bytes = [0; 16];
    bytes[..integer.size()].copy_from_slice(reader.read_bytes(integer.size())?);
    Ok(Value::Int(integer.wrap(i128::from_le_bytes(bytes))))
}

fn write_integer(integer: Integer, value: i128, writer: &mut Writer) -> Result<(), Error> {
    writer.write_bytes(&integer.check(value)?.to_le_bytes()[..integer.size()]);
    Ok(())
}

fn read_items(item: &Shape, count: usize, reader: &mut Reader<'_>) -> Result<Value, Error> {
    (0..count)
        .map(|index| item.read(reader).map_err(|error| error.in_item(index)))
        .collect::<Result<_, _>>()
        .map(Value::List)
}

fn write_items(shape: &Shape, items: &[Value], writer: &mut Writer) -> Result<(), Error> {
    items.iter().enumerate().try_for_each(|(index, item)| {
        shape
            .write(item, writer)
            .map_err(|error| error.in_item(index))
    })
}
