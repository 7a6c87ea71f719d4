//! Refusing a column that is far too long, without holding it. A few bytes of zstd can declare a
//! gigabyte.

use super::{Column, Decoder, RecordSize, for_each_record, mismatch};
use crate::Error;
use crate::stream::Block;

/// A column is loaded unseen up to this size, and this much more for each entity.
const USUAL_SIZE: usize = 1 << 20;
const USUAL_SIZE_EACH: usize = 256;

impl Column {
    /// Like [`load`](Self::load), but an unusually long block is first judged by its start. If its
    /// records end there, the rest is left unread, and splitting the column gives the fault.
    pub(crate) fn load_for(
        &mut self,
        decoder: &Decoder<'_>,
        mut block: Block<'_, '_>,
    ) -> Result<(), Error> {
        self.start(&block);
        let usual =
            (block.entities.len().saturating_mul(USUAL_SIZE_EACH)).saturating_add(USUAL_SIZE);
        // A system that varies in size is one record, which would be read twice.
        let can_be_judged = block.stored.kind().is_some() || decoder.layout().is_some();
        if block.length > usual && can_be_judged {
            block.read_to(usual, &mut self.payload)?;
            self.oversize = self.judge_start(decoder, block.length);
            if self.oversize.is_some() {
                return Ok(());
            }
        }
        block.read_to(block.length, &mut self.payload)
    }

    /// Loads the block of a tag, unless it is more than a mask.
    pub(crate) fn load_tag(&mut self, mut block: Block<'_, '_>) -> Result<(), Error> {
        self.start(&block);
        self.oversize = mismatch::check_unread(&block).err();
        match self.oversize {
            Some(_) => Ok(()),
            None => block.read_to(block.length, &mut self.payload),
        }
    }

    fn judge_start(&self, decoder: &Decoder<'_>, length: usize) -> Option<Error> {
        let mut start = Self {
            kind: self.kind,
            entities: self.entities(),
            payload: self.payload.clone(),
            ..Self::default()
        };
        start.split().ok()?;
        let by_layout =
            (decoder.layout()).and_then(|it| mismatch::expected_size(&start, it.size()));
        let expected = match by_layout {
            Some(expected) => expected,
            None if start.is_filtered => return None,
            None => {
                let mut codec = decoder.records();
                let walked = start.walk(|slot, reader| {
                    for_each_record(start.kind, slot.count, || {
                        codec.skip(reader, &mut |_, _| {})
                    })
                });
                walked.err()?.expected_size()?
            }
        };
        (expected <= start.payload.len() as u64).then(|| {
            let fault = mismatch::wrong_size(expected, length);
            let size = match start.record_count.filter(|_| by_layout.is_some()) {
                Some(records) => RecordSize::of(records, length - start.records_start),
                None => RecordSize::Unknown,
            };
            size.explain(mismatch::mark_if_no_layout_fits(fault, &start))
        })
    }
}
