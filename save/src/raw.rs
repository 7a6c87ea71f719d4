//! The bytes of a type or a system, whether its layout is known or not.

use std::ops::Range;

use savegate_core::Registry;

use crate::column::Column;
use crate::{Error, Save, StoredType};

/// The payload of one block, as stored: with any mask and lengths, and still filtered.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RawBlock<'a> {
    /// The type or system.
    pub stored: &'a StoredType,
    /// The archetype's index, unless it is a system.
    pub archetype: Option<usize>,
    /// The numbers of the archetype's entities. A system has none.
    pub entities: Range<u32>,
    /// The payload, which is empty for a plain tag.
    pub bytes: Vec<u8>,
}

impl Save {
    /// The blocks of the type or system that a person means by `name`. It needs no codec, and
    /// `registry` only supplies former names.
    ///
    /// An error stands for one block. That of the next archetype follows it.
    pub fn raw_blocks<'a>(
        &'a self,
        registry: &Registry,
        name: &str,
    ) -> Result<impl Iterator<Item = Result<RawBlock<'a>, Error>> + use<'a>, Error> {
        let wanted = self.select_listed(registry, name)?;
        Ok(self.columns(wanted, Column::load).map(|loaded| {
            let (part, stored, column) = loaded?;
            Ok(RawBlock {
                stored,
                archetype: part.archetype(),
                entities: part.archetype().map_or(0..0, |_| column.entities()),
                bytes: column.into_payload(),
            })
        }))
    }
}
