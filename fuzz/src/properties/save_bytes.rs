use std::io::Cursor;

use arbitrary::Arbitrary;
use savegate_core::properties::Violation;
use savegate_core::{Codec, Registry};
use savegate_save::{Error, ErrorKind, Reason, Report, Rewrite, Save};

use crate::subject::REGISTRY;
use crate::{Bytes, Property};

/// A few bytes can make millions of rows, as a tag or a shared run.
const MOST_ENTITIES: u32 = 10_000;

/// No file panics the save reader, and its ways of reading one agree.
#[derive(Debug, Arbitrary)]
pub struct SaveBytes(pub Bytes);

impl Property for SaveBytes {
    fn check(&self) -> Result<(), Violation> {
        examine(&self.0.0, &REGISTRY).map(drop)
    }
}

/// Reads `bytes` in every way, and returns the report on them if they can be opened.
pub(super) fn examine(bytes: &[u8], registry: &Registry) -> Result<Option<Report>, Violation> {
    let save = match Save::from_bytes(bytes) {
        Ok(save) => save,
        Err(error) if error.kind() == ErrorKind::Io => return Err(refused(&error)),
        Err(_) => return Ok(None),
    };
    let (report, inventory) = (save.verify(registry), save.inventory());
    if report.is_sound() {
        Violation::unless_equal("the inventory's faults", &0, &inventory.faults.len())?;
        let usages = inventory.types.iter().chain(&inventory.systems);
        Violation::unless_equal(
            "the bytes that were checked or not",
            &usages.map(|usage| usage.bytes).sum(),
            &(report.checked_bytes + report.unchecked_bytes()),
        )?;
    }
    if save.entity_count() <= MOST_ENTITIES {
        let is_all_checked = report
            .unchecked
            .iter()
            .all(|it| it.reason == Reason::UnknownType);
        // Verifying has no need to undo a filter that holds no references.
        match read_and_copy(&save, registry) {
            Err(error) if error.kind() == ErrorKind::Unsupported => {}
            Err(error) if report.is_sound() && is_all_checked => return Err(refused(&error)),
            Err(_) => {}
            Ok((rows, copy)) => {
                let copy = Save::from_bytes(copy).map_err(|error| refused(&error))?;
                let (copied, _) =
                    read_and_copy(&copy, registry).map_err(|error| refused(&error))?;
                Violation::unless_equal("the rows of a copy", &rows, &copied)?;
            }
        }
    }
    Ok(Some(report))
}

/// Every row, and a copy in which every known column is replaced by itself.
pub(super) fn read_and_copy(
    save: &Save,
    registry: &Registry,
) -> Result<(Vec<String>, Vec<u8>), Error> {
    let (mut rows, mut rewrite) = (Vec::new(), Rewrite::new(save));
    let stored = save.types().iter().chain(save.systems());
    let mut codecs: Vec<&dyn Codec> = stored
        .filter_map(|it| registry.find_stored(it.name()))
        .collect();
    codecs.sort_by_key(|codec| codec.type_name().full());
    codecs.dedup_by_key(|codec| codec.type_name().full().to_owned());
    for codec in codecs {
        for row in save.rows(registry, codec.type_name().full())? {
            rows.push(row?.to_string());
        }
        rewrite = rewrite.replace(codec, |_, _| {});
    }
    let mut copy = Cursor::new(Vec::new());
    rewrite.write(&mut copy)?;
    Ok((rows, copy.into_inner()))
}

pub(super) fn refused(error: &Error) -> Violation {
    Violation::new(format!("a valid save was refused: {error}"))
}
