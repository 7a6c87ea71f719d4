//! Real bytes at the far end of the reader and the writer.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Context, Error, ErrorKind};
use savegate_interpreter::{Cause, Data, Host, Site, Value, Wire};

/// The bytes from the start of one record on.
pub(super) struct Input<'a, 'b> {
    context: &'a Context,
    start: Reader<'b>,
    pub reader: Reader<'b>,
}

impl<'a, 'b> Input<'a, 'b> {
    #[inline]
    pub(super) fn new(context: &'a Context, start: Reader<'b>) -> Self {
        Self {
            context,
            reader: start.clone(),
            start,
        }
    }
}

impl Host for Input<'_, '_> {
    fn context(&self) -> Option<&Context> {
        Some(self.context)
    }

    fn position(&self) -> usize {
        self.start.rest().len() - self.reader.rest().len()
    }

    #[inline]
    fn read(&mut self, wire: Wire, _: &Site) -> Result<Value, Cause> {
        wire.decode(&mut self.reader)
            .map(Value::from)
            .map_err(Cause::Wire)
    }

    fn skip(&mut self, count: i32, _: &Site) -> Result<(), Cause> {
        let target = self
            .position()
            .checked_add_signed(count as isize)
            .ok_or_else(|| {
                let cause = format!("a move of {count} bytes leads out of the record");
                Cause::Wire(Error::new(ErrorKind::Malformed, cause).at_offset(self.reader.offset()))
            })?;
        if count < 0 {
            self.reader = self.start.clone();
        }
        let distance = target - self.position();
        self.reader
            .read_bytes(distance)
            .map(drop)
            .map_err(Cause::Wire)
    }
}

/// The bytes that each call of a reader took, in turn, by the key of its [`Site`].
pub(super) type Taken = FxHashMap<u64, VecDeque<Vec<u8>>>;

/// Gives each call of a reader what it took in another context, and keeps those bytes in a row.
pub(super) struct Replay<'a> {
    pub context: &'a Context,
    pub taken: Taken,
    pub bytes: Vec<u8>,
}

impl Host for Replay<'_> {
    fn context(&self) -> Option<&Context> {
        Some(self.context)
    }

    fn position(&self) -> usize {
        self.bytes.len()
    }

    fn read(&mut self, wire: Wire, site: &Site) -> Result<Value, Cause> {
        let bytes = self.taken.get_mut(&site.key).and_then(VecDeque::pop_front);
        let bytes = bytes.ok_or(Cause::Unknown)?;
        self.bytes.extend(&bytes);
        let data = wire.decode(&mut Reader::new(&bytes));
        data.map(Value::from).map_err(Cause::Wire)
    }
}

/// The bytes of one record.
pub(super) struct Output<'a> {
    context: &'a Context,
    writer: Writer,
    patches: Vec<(usize, i32)>,
}

impl<'a> Output<'a> {
    pub(super) fn new(context: &'a Context) -> Self {
        Self {
            context,
            writer: Writer::new(),
            patches: Vec::new(),
        }
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        let mut bytes = self.writer.into_bytes();
        for (position, value) in self.patches {
            if let Some(place) = bytes.get_mut(position..).and_then(<[u8]>::first_chunk_mut) {
                *place = value.to_le_bytes();
            }
        }
        bytes
    }
}

impl Host for Output<'_> {
    fn context(&self) -> Option<&Context> {
        Some(self.context)
    }

    fn position(&self) -> usize {
        self.writer.as_bytes().len()
    }

    fn write(&mut self, wire: Wire, value: &Value, _: &Site) -> Result<(), Cause> {
        match value.data {
            Data::Unknown(_) => Err(Cause::Unsupported(
                "writes a value that no field of the record gives",
            )),
            _ => wire
                .encode(&value.data, &mut self.writer)
                .map_err(Cause::Wire),
        }
    }

    fn patch(&mut self, position: usize, value: i32) {
        self.patches.push((position, value));
    }
}
