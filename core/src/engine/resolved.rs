//! A declaration in one context, a [`Record`] at a time.

use super::Declaration;
use super::plan::Plan;
use crate::codec::{Loss, RecordCodec, Slot};
use crate::description::Description;
use crate::error::Error;
use crate::value::Record;
use crate::version::Context;
use crate::wire::{Entity, Reader, Writer};

pub(super) struct Resolved<'a> {
    description: &'a Description,
    reading: &'a Plan,
    writing: &'a Plan,
    /// Whether a record keeps its bytes if its values do not give them back.
    keeps_bytes: bool,
    image: Vec<u8>,
    wire: Vec<u8>,
}

impl<'a> Resolved<'a> {
    pub(super) fn new(declaration: &'a Declaration, context: &Context) -> Self {
        let reading = declaration.plan(context);
        Self {
            description: &declaration.description,
            reading,
            writing: declaration.writing_plan(context),
            keeps_bytes: context.is_as_stored() && reading.is_ambiguous,
            image: Vec::new(),
            wire: Vec::new(),
        }
    }

    fn read_by(&mut self, plan: &Plan, reader: &mut Reader<'_>) -> Result<Record, Error> {
        self.image.clear();
        (plan.read(self.description, reader, 1, &mut self.image)).map_err(|(_, error)| error)?;
        Ok(self.description.record_of(&plan.schema, &self.image))
    }

    /// Leaves the wire form of the record's values in `self.wire`.
    fn encode(&mut self, record: &Record, loss: Loss) -> Result<(), Error> {
        self.image.clear();
        self.wire.clear();
        self.description.append_image(record, &mut self.image)?;
        (self.writing)
            .encode(self.description, &self.image, loss, &mut self.wire)
            .map_err(|(_, error)| error)
    }

    /// Whether the record's values encode as `bytes`, retired ones aside.
    fn gives_back(&mut self, record: &Record, bytes: &[u8]) -> bool {
        if self.encode(record, Loss::Refuse).is_err() || self.wire.len() != bytes.len() {
            return false;
        }
        let slots = self.writing.layout.slots().iter();
        for range in slots.filter(|slot| slot.is_retired()).map(Slot::range) {
            self.wire[range.clone()].copy_from_slice(&bytes[range]);
        }
        self.wire == bytes
    }

    /// Whether `bytes` hold just this record. They do not once it is edited, or at another version.
    fn holds(&mut self, bytes: &[u8], record: &Record) -> bool {
        let mut reader = Reader::new(bytes);
        let read = self.read_by(self.writing, &mut reader);
        read.is_ok_and(|read| read == *record) && reader.is_empty()
    }
}

impl RecordCodec for Resolved<'_> {
    fn read(&mut self, reader: &mut Reader<'_>) -> Result<Record, Error> {
        let start = reader.rest();
        let record = self.read_by(self.reading, reader)?;
        let bytes = &start[..start.len() - reader.rest().len()];
        Ok(if self.keeps_bytes && !self.gives_back(&record, bytes) {
            record.with_stored_bytes(bytes.to_vec())
        } else {
            record
        })
    }

    fn write(&mut self, record: &Record, loss: Loss, writer: &mut Writer) -> Result<(), Error> {
        match record.stored_bytes() {
            Some(bytes) if self.holds(bytes, record) => writer.write_bytes(bytes),
            _ => {
                self.encode(record, loss)?;
                writer.write_bytes(&self.wire);
            }
        }
        Ok(())
    }

    fn skip(
        &mut self,
        reader: &mut Reader<'_>,
        found: &mut dyn FnMut(&str, Entity),
    ) -> Result<(), Error> {
        self.reading.walk(reader, |slot, piece, bytes| {
            for offset in &piece.entities {
                found(
                    slot.name(),
                    bytemuck::pod_read_unaligned(&bytes[*offset..][..4]),
                );
            }
        })
    }
}
