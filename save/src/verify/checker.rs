//! Checking the columns of one known type.

use std::ops::Range;

use savegate_core::catalogue::Kind;
use savegate_core::{Codec, Context, Entity};

use super::references::{Dangling, References};
use super::systems;
use super::values::Values;
use crate::Error;
use crate::column::{Column, Cursor, Decoder, RecordSize, for_each_record};
use crate::stream::Block;

pub(super) struct Checker<'a> {
    decoder: Decoder<'a>,
    /// `None` if records vary in size, and so must be decoded.
    references: Option<References>,
    values: Option<Values>,
    entity_count: u32,
}

impl<'a> Checker<'a> {
    pub(super) fn new(
        codec: &'a dyn Codec,
        context: &'a Context,
        entity_count: u32,
        prefabs: Option<&Range<i32>>,
    ) -> Self {
        let decoder = Decoder::new(codec, context);
        Self {
            references: decoder.layout().and_then(References::of),
            values: Values::of(codec.type_name(), context, prefabs),
            decoder,
            entity_count,
        }
    }

    /// The warnings about a block, or its fault. The outer error is one of the block's buffer.
    pub(super) fn check(
        &self,
        block: Block<'_, '_>,
        column: &mut Column,
    ) -> Result<Result<Vec<Error>, Error>, Error> {
        let (codec, context) = (self.decoder.codec, self.decoder.context);
        if block.stored.kind().is_none()
            && codec.kind() == Some(Kind::System)
            && codec.source().is_none()
        {
            return systems::check(codec, context, self.entity_count, block);
        }
        column.load_for(&self.decoder, block)?;
        Ok(self.check_column(column))
    }

    /// The size of the records in a column that has passed its check.
    pub(super) fn record_size(&self, column: &Column) -> RecordSize {
        match self.decoder.layout() {
            Some(layout) if column.has_records() => RecordSize::Even(layout.size() as u64),
            _ => RecordSize::Unknown,
        }
    }

    fn check_column(&self, column: &mut Column) -> Result<Vec<Error>, Error> {
        let mut dangling = Dangling::new(self.entity_count);
        let cursor = match &self.references {
            Some(references) => self.scan(column, references, &mut dangling),
            None => self.decode(column, &mut dangling).map(Some),
        };
        let cursor = cursor.map_err(|error| error.read_at(self.decoder.source_line()))?;
        let irregular_run = cursor.and_then(|cursor| cursor.irregular_run);
        let values = self.values.iter();
        Ok(dangling
            .into_warning()
            .into_iter()
            .chain(irregular_run)
            .chain(values.flat_map(|values| values.check(column, &self.decoder)))
            .collect())
    }

    /// With a fixed layout any bytes are a record, so only the size and the references can be
    /// wrong. The column is walked only if that can tell more.
    fn scan(
        &self,
        column: &mut Column,
        references: &References,
        dangling: &mut Dangling,
    ) -> Result<Option<Cursor>, Error> {
        self.decoder.measure(column)?;
        if !references.is_empty() {
            self.decoder.unfilter(column)?;
        }
        let records = column.contiguous_records();
        if records.is_some_and(|records| !dangling.are_in(records, references)) {
            return Ok(None);
        }
        let walked = column.walk(|slot, reader| {
            let records = reader.read_bytes(slot.count * references.record_size)?;
            dangling.scan_bytes(slot.entity, records, references);
            Ok(())
        });
        walked.map(Some)
    }

    fn decode(&self, column: &mut Column, dangling: &mut Dangling) -> Result<Cursor, Error> {
        self.decoder.prepare(column)?;
        let mut codec = self.decoder.records();
        let walked = column.walk(|slot, reader| {
            let mut found =
                |field: &str, it: Entity| dangling.note(slot.entity, field, it.number());
            for_each_record(column.kind(), slot.count, || codec.skip(reader, &mut found))
        });
        walked.map_err(|error| self.decoder.with_fitting(error, column))
    }
}
