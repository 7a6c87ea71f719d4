mod buffers;
mod city;
mod codecs;

use std::fmt;
use std::io::Cursor;

use arbitrary::{Arbitrary, Unstructured};
use buffers::{Buffers, Mutation};
use codecs::{WITH_LAYOUTS, WITHOUT_LAYOUTS};
use savegate_core::properties::Violation;
use savegate_save::generate::Varied;
use savegate_save::{Error, ErrorKind, Report, Row, Save};

use super::save_bytes::{examine, read_and_copy, refused};
use crate::Property;

/// A generated save of any kinds, header and era reads back as it was written. Once it is mutated
/// beneath the compression, it is judged alike by its layouts and by decoding every record.
pub struct SaveMutation {
    /// Drawn first, because a city can use up all the bytes.
    mutations: [Mutation; 3],
    city: Result<Varied, Error>,
}

impl Arbitrary<'_> for SaveMutation {
    fn arbitrary(entropy: &mut Unstructured<'_>) -> arbitrary::Result<Self> {
        Ok(Self {
            mutations: entropy.arbitrary()?,
            city: city::draw(entropy)?,
        })
    }
}

impl Property for SaveMutation {
    fn check(&self) -> Result<(), Violation> {
        let city = self.city.as_ref().map_err(refused)?;
        let (mut stream, mut package) = (Vec::new(), Cursor::new(Vec::new()));
        (city.city.write_stream(&mut stream))
            .and_then(|()| city.city.write_package(&mut package))
            .map_err(|error| refused(&error))?;
        reads_back(city, &stream)?;
        reads_back(city, package.get_ref())?;

        let mut buffers = Buffers::unpack(&stream, city.header.compression())?;
        for mutation in self.mutations {
            buffers.mutate(mutation);
            let mutant = buffers.pack();
            let fast = examine(&mutant, &WITH_LAYOUTS)?.as_ref().map(findings);
            let slow = examine(&mutant, &WITHOUT_LAYOUTS)?.as_ref().map(findings);
            if !is_of_later_build(&mutant) {
                Violation::unless_equal("the columns with findings", &slow, &fast)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for SaveMutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let city = self.city.as_ref().map(|city| (&city.header, rows_of(city)));
        f.debug_struct("SaveMutation")
            .field("city", &city)
            .field("mutations", &self.mutations)
            .finish()
    }
}

fn rows_of(city: &Varied) -> Vec<String> {
    city.rows.iter().flatten().map(Row::to_string).collect()
}

fn reads_back(city: &Varied, file: &[u8]) -> Result<(), Violation> {
    let save = Save::from_bytes(file).map_err(|error| refused(&error))?;
    Violation::unless_equal("the header", &city.header, save.header())?;
    let save = save.as_stored();
    let report = save.verify(&WITH_LAYOUTS);
    if let Some(fault) = report.faults.first() {
        return Err(refused(fault));
    }
    Violation::unless_equal(
        "the unchecked types",
        &city.systems,
        &report.unchecked.len(),
    )?;
    let (rows, copy) = read_and_copy(&save, &WITH_LAYOUTS).map_err(|error| refused(&error))?;
    Violation::unless_equal("the rows", &rows_of(city), &rows)?;
    Violation::unless_equal("a copy", file, &copy)
}

/// There a column of the wrong size is a fault only if its type is known to have a fixed size.
fn is_of_later_build(file: &[u8]) -> bool {
    let is_later = |warning: &Error| warning.kind() == ErrorKind::NewerBuild;
    Save::from_bytes(file).is_ok_and(|save| save.warnings().iter().any(is_later))
}

/// Where each finding is, with all the words of one about a reference.
fn findings(report: &Report) -> Vec<String> {
    let describe = |finding: &Error| match finding.kind() {
        ErrorKind::DanglingReference => finding.to_string(),
        kind => format!(
            "{kind:?} {:?} {:?}",
            finding.archetype(),
            finding.type_name()
        ),
    };
    report
        .faults
        .iter()
        .chain(&report.warnings)
        .map(describe)
        .collect()
}
