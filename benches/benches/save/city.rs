//! The generated city, in a file.

use std::io::BufWriter;

use savegate_save::generate::{self, PlannedColumn, REAL_ENTITIES};
use tempfile::NamedTempFile;

use crate::Outcome;

pub(crate) struct City {
    /// Its size as a multiple of a real city of 339,000 people.
    pub(crate) scale: u32,
    pub(crate) file: NamedTempFile,
}

impl City {
    pub(crate) fn generate(scale: u32) -> Outcome<Self> {
        let file = NamedTempFile::new()?;
        generate::city(REAL_ENTITIES * scale)?.write_package(BufWriter::new(file.as_file()))?;
        file.as_file().sync_all()?;
        Ok(Self { scale, file })
    }

    /// One column of each of its types that holds data.
    pub(crate) fn types(&self) -> Vec<PlannedColumn> {
        let mut columns = generate::census(REAL_ENTITIES * self.scale).concat();
        columns.retain(|column| !column.kind.is_tag());
        columns.sort_by_key(|column| column.entry.name().full());
        columns.dedup_by_key(|column| column.entry.name().full());
        columns
    }
}
