//! Putting a column together, an entity at a time.

use savegate_core::wire::Writer;
use savegate_core::{Codec, Context, Loss, RecordCodec, filter};

use super::cell::in_item;
use super::{Cell, Kind, Storage};
use crate::Error;

pub(crate) struct Encoder<'a> {
    kind: Kind,
    codec: Box<dyn RecordCodec + 'a>,
    stride: Option<usize>,
    entities: usize,
    mask: Vec<u8>,
    /// Of a filtered buffer, which keeps them apart from its records.
    lengths: Writer,
    body: Writer,
    /// A shared record that has not been written yet, and how many entities have it.
    run: Option<(Vec<u8>, usize)>,
}

impl<'a> Encoder<'a> {
    pub(crate) fn new(kind: Kind, codec: &'a dyn Codec, context: &Context) -> Result<Self, Error> {
        if !kind.is_known() {
            return Err(Error::invalid_value(format!("cannot write the {kind}")));
        }
        Ok(Self {
            kind,
            codec: codec.at(context),
            stride: codec.filter_stride(context),
            entities: 0,
            mask: Vec::new(),
            lengths: Writer::new(),
            body: Writer::new(),
            run: None,
        })
    }

    /// Adds the next entity.
    pub(crate) fn push(&mut self, cell: &Cell) -> Result<(), Error> {
        let mut records = Writer::new();
        let mut write = |record| self.codec.write(record, Loss::Refuse, &mut records);
        let count = match (self.kind.storage(), cell) {
            (_, Cell::Disabled) if self.kind.is_enableable() => {
                self.push_bit(false);
                return Ok(());
            }
            (Storage::Tag, Cell::Tag) => 0,
            (Storage::Component | Storage::Shared, Cell::Record(record)) => {
                write(record)?;
                1
            }
            (Storage::Buffer, Cell::Items(items)) => {
                for (index, item) in items.iter().enumerate() {
                    write(item).map_err(|error| in_item(error, index))?;
                }
                items.len()
            }
            _ => {
                let cause = format!("a column of kind `{}` cannot hold {cell:?}", self.kind);
                return Err(Error::invalid_value(cause));
            }
        };
        self.push_encoded(count, records.as_bytes())
    }

    /// Adds the next entity, which is enabled and has these `count` records.
    pub(crate) fn push_encoded(&mut self, count: usize, records: &[u8]) -> Result<(), Error> {
        self.push_bit(true);
        match self.kind.storage() {
            Storage::Shared => {
                match &mut self.run {
                    Some((record, length)) if record == records => *length += 1,
                    _ => {
                        self.end_run()?;
                        self.run = Some((records.to_vec(), 1));
                    }
                }
                return Ok(());
            }
            Storage::Buffer if self.kind.is_filtered() => self.lengths.write_count(count)?,
            Storage::Buffer => self.body.write_count(count)?,
            Storage::Tag | Storage::Component => {}
        }
        self.body.write_bytes(records);
        Ok(())
    }

    /// Starts a new shared run with the next entity, even if its record is the same.
    pub(crate) fn end_run(&mut self) -> Result<(), Error> {
        if let Some((record, length)) = self.run.take() {
            self.body.write_bytes(&record);
            self.body.write_count(length)?;
        }
        Ok(())
    }

    /// The column's payload.
    pub(crate) fn finish(mut self) -> Result<Vec<u8>, Error> {
        self.end_run()?;
        let mut payload = self.mask;
        if !self.kind.is_filtered() {
            payload.extend_from_slice(self.body.as_bytes());
            return Ok(payload);
        }
        let stride = self.stride.ok_or_else(|| {
            Error::invalid_value("the column is filtered, but its codec gives no stride")
        })?;
        let mut filtered = Vec::new();
        for (bytes, stride) in [(self.lengths, 4), (self.body, stride)] {
            filter::apply(bytes.as_bytes(), stride, &mut filtered)?;
            payload.append(&mut filtered);
        }
        Ok(payload)
    }

    fn push_bit(&mut self, is_enabled: bool) {
        let index = self.entities;
        self.entities += 1;
        if self.kind.is_enableable() {
            self.mask.resize(self.entities.div_ceil(8), 0);
            self.mask[index / 8] |= u8::from(is_enabled) << (index % 8);
        }
    }
}
