//! Packing a sound city again, when only its package is at fault.

use std::fs::File;
use std::io::BufWriter;

use savegate_core::Registry;

use crate::package::PackageWriter;
use crate::section::Section;
use crate::{Error, ErrorKind, Report, Save};

impl Save {
    /// Writes the same entries to `output` as the game packs them, and returns the report on that.
    ///
    /// The save must be [repairable](Report::is_repairable). If it is not, the error is its first
    /// other fault, or has the kind [`ErrorKind::InvalidValue`] if it has no fault at all.
    /// `output` must be empty and open for reading too. It holds nothing of use after an error.
    pub fn repair(&self, registry: &Registry, output: &File) -> Result<Report, Error> {
        let mut faults = self.verify(registry).faults.into_iter().peekable();
        let (Some(_), Some(package)) = (faults.peek(), &self.package) else {
            let nothing = || Error::new(ErrorKind::InvalidValue, "it has no fault to repair");
            return Err(faults.next().unwrap_or_else(nothing));
        };
        if let Some(fault) = faults.find(|fault| !fault.is_of_packing()) {
            return Err(fault);
        }

        let mut writer = PackageWriter::new(BufWriter::new(output));
        for entry in package.entries().iter().filter(|entry| !entry.is_folder()) {
            writer.add(&entry.plain_header(), |sink| package.copy(entry, sink))?;
        }
        writer.finish()?;

        let report = Self::new(Section::of_file(output.try_clone()?)?)?.verify(registry);
        match report.faults.first() {
            Some(fault) => Err(fault.clone()),
            None => Ok(report),
        }
    }
}
