//! Telling saves from other files.

use std::fs::{self, File};
use std::path::Path;

use crate::section::Section;
use crate::{Compression, Error, ErrorKind, Header, Save, package};

/// The extensions of packages and of bare entity streams, current and former.
pub const EXTENSIONS: [&str; 6] = ["cok", "SaveGameData", "MapData", "cop", "cds", "cdm"];

/// Whether `path` ends in one of `extensions`, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|one| own.eq_ignore_ascii_case(one))
}

/// Whether the file at `path` is a save or a map, a part of one, or a ZIP file around one. It may
/// have any name, and may be damaged.
pub fn is_part_of_a_save(path: &Path) -> bool {
    let by_contents = || -> Result<bool, Error> {
        let file = Section::of_file(File::open(path)?)?;
        let is_stream = |(header, _): (Header, u64)| header.compression() == Compression::Zstd;
        Ok(
            (package::entry_names(&file).iter()).any(|name| has_a_saves_name(name.as_ref()))
                || Header::read(&file).is_ok_and(is_stream)
                || Save::open(path).is_ok(),
        )
    };
    path.is_file()
        && (has_a_saves_name(path)
            || fs::canonicalize(path).is_ok_and(|target| has_a_saves_name(&target))
            || by_contents().unwrap_or(false))
}

fn has_a_saves_name(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS)
        || has_extension(path, &["SaveGameMetadata", "MapMetadata", "cid"])
}

/// Tells a package from a bare stream by a file's first bytes, and names what is neither.
pub(crate) fn is_package(start: &[u8]) -> Result<bool, Error> {
    let id = start.trim_ascii_end();
    let cause = match start {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => return Ok(true),
        [0x1f, 0x8b, 8, ..] => "this is a gzip file; unpack it first",
        _ if Header::size_at(start).is_some() => return Ok(false),
        [] => "the file is empty",
        [b'C', b'R', b'A', b'P', ..] => "this is a .crp file from the first Cities: Skylines",
        _ if id.len() == 32 && id.iter().all(u8::is_ascii_hexdigit) => {
            "this is a .cid file, which holds only an id; the save is the .cok file beside it"
        }
        _ if start.iter().all(|byte| *byte == 0) => {
            "the file starts with zeros, as one does whose writing was interrupted"
        }
        _ => "the file is neither a .cok package nor an entity stream",
    };
    let cause = format!("not a save or a map: {cause}");
    Err(Error::new(ErrorKind::NotASave, cause))
}
