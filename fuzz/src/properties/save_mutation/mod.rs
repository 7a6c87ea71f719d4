//! A generated save of any kinds, header and era reads back as it was written. Once it is mutated
//! beneath the compression, it is judged alike by its layouts and by decoding every record.

mod buffers;
mod city;
mod codecs;

use arbitrary::Unstructured;
use buffers::Buffers;
use city::City;
use codecs::{WITH_LAYOUTS, WITHOUT_LAYOUTS};
use savegate_core::properties::Violation;
use savegate_save::{Error, ErrorKind, Report, Save};

use super::save_bytes::{examine, read_and_copy, refused};
use crate::Stop;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    // Drawn first, because a city can use up all the bytes.
    let mutations: [buffers::Mutation; 3] = entropy.arbitrary()?;
    let city = City::draw(entropy)?;
    let [stream, package] = city.write().map_err(|error| refused(&error))?;
    reads_back(&city, &stream)?;
    reads_back(&city, &package)?;

    let mut buffers = Buffers::unpack(&stream, city.header.compression())?;
    for mutation in mutations {
        buffers.mutate(mutation);
        let mutant = buffers.pack();
        let fast = examine(&mutant, &WITH_LAYOUTS)?.map(|it| findings(&it));
        let slow = examine(&mutant, &WITHOUT_LAYOUTS)?.map(|it| findings(&it));
        Violation::unless_equal("the columns with findings", &slow, &fast)?;
    }
    Ok(())
}

fn reads_back(city: &City, file: &[u8]) -> Result<(), Violation> {
    let save = Save::from_bytes(file).map_err(|error| refused(&error))?;
    Violation::unless_equal("the header", &city.header, save.header())?;
    let save = save.as_stored();
    let report = save.verify(&WITH_LAYOUTS);
    if let Some(fault) = report.faults.first() {
        return Err(refused(fault));
    }
    Violation::unless_equal(
        "the unchecked types",
        &city.systems.len(),
        &report.unchecked.len(),
    )?;
    let (rows, copy) = read_and_copy(&save, &WITH_LAYOUTS).map_err(|error| refused(&error))?;
    Violation::unless_equal("the rows", &city.rows(), &rows)?;
    Violation::unless_equal("a copy", file, &copy)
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
