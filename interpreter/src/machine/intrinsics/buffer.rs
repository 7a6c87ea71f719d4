//! A reader or a writer over bytes in memory, which is the library's `StreamBuffer`.

use savegate_core::wire::{Reader, Writer};

use crate::machine::{Cause, Data, Machine, ObjectId, Origin, Value};
use crate::model::Wire;

const BYTES: usize = 0;
const POSITION: usize = 1;
const NOT_KNOWN: Cause = Cause::Unsupported("uses a buffer whose bytes are not known");

impl Machine<'_> {
    fn bytes_of(&self, buffer: ObjectId) -> Result<ObjectId, Cause> {
        match self.memory.object(buffer).slots[BYTES].data {
            Data::Object(bytes) if !self.memory.object(bytes).length.is_unknown() => Ok(bytes),
            _ => Err(NOT_KNOWN),
        }
    }

    pub(super) fn write_to_buffer(
        &mut self,
        buffer: ObjectId,
        wire: Wire,
        value: &Value,
    ) -> Result<(), Cause> {
        let (bytes, mut writer) = (self.bytes_of(buffer)?, Writer::new());
        if value.is_unknown() {
            return Err(NOT_KNOWN);
        }
        wire.encode(&value.data, &mut writer).map_err(Cause::Wire)?;
        let byte = |&byte: &u8| Data::Bits(byte.into()).of(value.origin.derived());
        self.memory
            .object_mut(bytes)
            .slots
            .extend(writer.as_bytes().iter().map(byte));
        Ok(())
    }

    pub(super) fn read_from_buffer(
        &mut self,
        buffer: ObjectId,
        wire: Wire,
    ) -> Result<Value, Cause> {
        let start = self.memory.object(buffer).slots[POSITION].data.bits();
        let start = start
            .and_then(|start| usize::try_from(start).ok())
            .ok_or(NOT_KNOWN)?;
        let items = self.memory.object(self.bytes_of(buffer)?).items();
        let rest = items.get(start..).unwrap_or_default();
        // No number takes more than eight bytes.
        let most = if wire == Wire::Text { rest.len() } else { 8 };
        let bytes = rest
            .iter()
            .take(most)
            .map(|byte| u8::try_from(byte.data.bits()?).ok());
        let bytes: Vec<_> = bytes.collect::<Option<_>>().ok_or(NOT_KNOWN)?;
        let mut reader = Reader::new(&bytes);
        let data = wire.decode(&mut reader).map_err(Cause::Wire)?;
        let length = bytes.len() - reader.rest().len();
        let origin = rest.first().map_or(Origin::NONE, |first| first.origin);
        self.memory.object_mut(buffer).slots[POSITION] = Value::bits((start + length) as u64);
        Ok(data.of(origin.derived()))
    }
}
