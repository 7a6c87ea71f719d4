//! A declaration in one context, a [`Record`] at a time.

use std::io::BufRead;
use std::ptr;

use super::Declaration;
use super::input::Input;
use super::plan::Plan;
use super::store::in_brief;
use super::walk::Walk;
use crate::codec::{Found, Loss, RecordCodec, expect_end, scan_whole};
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
        if self.description.is_variable {
            let record = self.walk(plan, reader, None)?;
            return Ok(record.expect("a walk that is no scan keeps its record"));
        }
        self.image.clear();
        (plan.read(self.description, reader, 1, &mut self.image)).map_err(|(_, error)| error)?;
        Ok(self.description.record_of(&plan.schema, &self.image))
    }

    fn walk(
        &self,
        plan: &Plan,
        reader: &mut Reader<'_>,
        found: Option<&mut dyn FnMut(Found<'_>)>,
    ) -> Result<Option<Record>, Error> {
        let (mut rest, length) = (reader.rest(), reader.rest().len());
        let input = Input::new(&mut rest, reader.offset(), length as u64);
        // The cast lets the callback be borrowed for no longer than the input is.
        let record =
            Walk::new(input, found.map(|found| found as _)).record(self.description, plan, None)?;
        reader.read_bytes(length - rest.len())?;
        Ok(record)
    }

    /// Leaves the wire form of the record's values in `self.wire`.
    fn encode(&mut self, record: &Record, loss: Loss) -> Result<(), Error> {
        if self.description.is_variable {
            let mut writer = Writer::new();
            self.writing
                .store(self.description, record, loss, &mut writer)?;
            self.wire = writer.into_bytes();
            return if loss == Loss::Refuse && !ptr::eq(self.reading, self.writing) {
                self.expect_unrepaired()
            } else {
                Ok(())
            };
        }
        self.image.clear();
        self.wire.clear();
        self.description.append_image(record, &mut self.image)?;
        let is_kept = self.writing.write(&self.image, &mut self.wire);
        if loss == Loss::Allow || is_kept && ptr::eq(self.reading, self.writing) {
            return Ok(());
        }
        (self.reading)
            .expect_loaded(self.description, &self.wire, &self.image)
            .map_err(|(_, error)| error)
    }

    /// Fails if the record in `self.wire`, which holds strings or lists, loads unlike it is stored.
    fn expect_unrepaired(&self) -> Result<(), Error> {
        let read = |plan| self.walk(plan, &mut Reader::new(&self.wire), None);
        let both = read(self.writing)?.zip(read(self.reading)?);
        let (stored, loaded) = both.expect("a walk that is no scan keeps its record");
        let mut fields = stored.fields().zip(loaded.values());
        match fields.find(|((_, value), loaded)| value != loaded) {
            Some(((name, value), loaded)) => {
                Err((self.reading).lost(name, &in_brief(value), &in_brief(loaded)))
            }
            None => Ok(()),
        }
    }

    /// Whether the record's values encode as `bytes`.
    fn gives_back(&mut self, record: &Record, bytes: &[u8]) -> bool {
        self.encode(record, Loss::Refuse).is_ok() && self.wire == bytes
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
        if self.description.is_variable {
            let mut entities = |finding: Found<'_>| {
                if let Found::Entity { field, entity } = finding {
                    found(field, entity);
                }
            };
            return self
                .walk(self.reading, reader, Some(&mut entities))
                .map(drop);
        }
        self.reading.walk(reader, |slot, piece, bytes| {
            piece
                .entities_in(bytes)
                .for_each(|entity| found(slot.name(), entity));
        })
    }

    fn scan(
        &mut self,
        input: &mut dyn BufRead,
        length: u64,
        found: &mut dyn FnMut(Found<'_>),
    ) -> Result<(), Error> {
        if !self.description.is_variable {
            return scan_whole(self, input, length, found);
        }
        let mut walk = Walk::new(Input::new(input, 0, length), Some(found));
        walk.record(self.description, self.reading, None)?;
        expect_end(walk.offset(), length)
    }
}
