//! Saying which record an error is in, and which layouts would have suited its bytes.

use std::fmt;

use super::{Codec, Era, Kind};
use crate::error::{Advice, Error, ErrorKind};
use crate::version::Context;

/// The eras whose records divide a block that the stated version's do not.
#[derive(Debug)]
struct FittingLayouts(Vec<Era>);

impl Advice for FittingLayouts {}

impl fmt::Display for FittingLayouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lead = "; the length would fit";
        for era in self.0.iter().filter(|era| era.is_written()) {
            write!(f, "{lead} the {}-byte layout ({era})", era.layout().size())?;
            lead = " or";
        }
        Ok(())
    }
}

impl Error {
    /// Adds the type, the version and the record's index.
    #[must_use]
    pub fn in_record(self, codec: &(impl Codec + ?Sized), context: &Context, index: u64) -> Self {
        let version = context.version().to_string();
        self.in_record_of(codec.type_name().full(), version, index)
    }

    /// Adds the layouts that divide a block of `length` bytes into whole records.
    #[must_use]
    pub(crate) fn in_block(self, codec: &(impl Codec + ?Sized), length: u64) -> Self {
        // A reader that refuses a record has a reason of its own.
        if self.kind() != ErrorKind::Truncated && self.source_line().is_some() {
            return self;
        }
        let is_one_record = codec.kind() == Some(Kind::System);
        let mut eras = codec.history();
        eras.retain(|era| {
            let layout = era.layout();
            let size = layout.size() as u64;
            layout.varies_from().is_none()
                && (length == size || !is_one_record && length.is_multiple_of(size))
        });
        self.with_advice(FittingLayouts(eras))
    }

    /// When a block's length does not suit the stated version, the layouts that it would suit.
    pub fn fitting_layouts(&self) -> &[Era] {
        self.advice().map_or(&[], |FittingLayouts(eras)| eras)
    }
}
