//! Bytes in memory, as the far end of a reader and a writer.

use savegate_core::wire::{Reader, Writer};
use savegate_interpreter::{Cause, Host, Site, Value, Wire};

#[derive(Default)]
pub(crate) struct Stream {
    pub bytes: Vec<u8>,
    pub position: usize,
}

impl Stream {
    pub(crate) fn rewound(&mut self) -> &mut Self {
        self.position = 0;
        self
    }
}

impl Host for Stream {
    fn position(&self) -> usize {
        self.position
    }

    fn read(&mut self, wire: Wire, _: &Site) -> Result<Value, Cause> {
        let mut reader = Reader::new(&self.bytes[self.position..]);
        let data = wire.decode(&mut reader).map_err(Cause::Wire)?;
        self.position = self.bytes.len() - reader.rest().len();
        Ok(data.into())
    }

    fn skip(&mut self, count: i32, _: &Site) -> Result<(), Cause> {
        self.position = self.position.strict_add_signed(count as isize);
        Ok(())
    }

    fn write(&mut self, wire: Wire, value: &Value, _: &Site) -> Result<(), Cause> {
        if value.is_unknown() {
            return Err(Cause::Unknown);
        }
        let mut writer = Writer::new();
        wire.encode(&value.data, &mut writer).map_err(Cause::Wire)?;
        self.bytes.extend(writer.as_bytes());
        self.position = self.bytes.len();
        Ok(())
    }

    fn patch(&mut self, position: usize, value: i32) {
        self.bytes[position..][..4].copy_from_slice(&value.to_le_bytes());
    }
}
