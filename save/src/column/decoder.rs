//! A codec, at the version of one save.

use savegate_core::{Codec, Context, FromSource, Layout, RecordCodec, SourceLine};

use super::{Column, mismatch};
use crate::{Error, ErrorKind};

pub(crate) struct Decoder<'a> {
    pub(crate) codec: &'a dyn Codec,
    pub(crate) context: &'a Context,
    layout: Option<Layout>,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(codec: &'a dyn Codec, context: &'a Context) -> Self {
        Self {
            codec,
            context,
            layout: codec.layout(context),
        }
    }

    pub(crate) fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub(crate) fn records(&self) -> Box<dyn RecordCodec + 'a> {
        self.codec.at(self.context)
    }

    /// A reader of what is stored, if [`records`](Self::records) may give something else.
    pub(crate) fn unrepaired_records(&self) -> Option<Box<dyn RecordCodec + 'a>> {
        let as_stored = self.codec.as_stored_if_able(self.context);
        let may_repair = self
            .layout
            .as_ref()
            .is_some_and(|layout| !layout.is_plain());
        (may_repair && as_stored != *self.context).then(|| self.codec.at(&as_stored))
    }

    pub(crate) fn stride(&self) -> Option<usize> {
        self.codec.filter_stride(self.context)
    }

    pub(crate) fn source_line(&self) -> Option<SourceLine> {
        self.codec.source().map(FromSource::line)
    }

    /// If the walk over a column ended too soon or too late, adds the layouts that would fit.
    pub(crate) fn with_fitting(&self, error: Error, column: &Column) -> Error {
        let is_cut = |it: &savegate_core::Error| it.kind() == savegate_core::ErrorKind::Truncated;
        let has_wrong_size =
            error.actual_size().is_some() || error.codec_error().is_some_and(is_cut);
        if has_wrong_size {
            error.with_fitting(mismatch::fitting_layouts(column, self))
        } else {
            error
        }
    }

    /// Makes a loaded column ready to be walked.
    pub(crate) fn prepare(&self, column: &mut Column) -> Result<(), Error> {
        self.measure(column)?;
        self.unfilter(column)
    }

    /// Splits the column and, if the layout is fixed, makes sure that records fill it exactly.
    /// That way no record is ever read from a column of the wrong size.
    pub(crate) fn measure(&self, column: &mut Column) -> Result<(), Error> {
        column.split()?;
        match &self.layout {
            Some(layout) if !mismatch::fits(column, layout.size()) => {
                Err(mismatch::diagnose(column, layout.size(), self))
            }
            _ => Ok(()),
        }
    }

    /// Undoes the filter on the records of a column that has been measured.
    pub(crate) fn unfilter(&self, column: &mut Column) -> Result<(), Error> {
        let records = column.records_start..column.payload.len();
        if !column.is_filtered || records.is_empty() {
            return Ok(());
        }
        let stride = self.stride().ok_or_else(|| {
            let cause = "it is stored filtered, and its codec gives no stride";
            Error::new(ErrorKind::Unsupported, cause)
        })?;
        // Records of a fixed size are known to be all there; others may not be.
        column.unfilter(records, stride).map_err(|error| {
            if self.layout.is_some() {
                return error;
            }
            let lead = "the column has the wrong size";
            mismatch::mark_if_no_layout_fits(error.explained(ErrorKind::Mismatch, lead), column)
        })?;
        column.is_filtered = false;
        Ok(())
    }
}
