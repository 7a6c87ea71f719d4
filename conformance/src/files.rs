//! The files that people keep beside their own code.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomicwrites::{AllowOverwrite, AtomicFile};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Error;

/// Reads UTF-8, or UTF-16 with a byte order mark as PowerShell writes it.
pub(crate) fn read_text(path: &Path) -> Result<String, Error> {
    let read = || -> io::Result<String> {
        let mut text = String::new();
        DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(File::open(path)?)
            .read_to_string(&mut text)?;
        Ok(text)
    };
    read().map_err(|error| Error::cannot("read", path, error))
}

/// What is in `folder`, in order.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let list = || -> io::Result<Vec<_>> {
        fs::read_dir(folder)?
            .map(|entry| Ok(entry?.path()))
            .collect()
    };
    let mut paths = list().map_err(|error| Error::cannot("read", folder, error))?;
    paths.sort();
    Ok(paths)
}

pub(crate) fn is_json(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// A file to write: its path below some folder, and its contents.
pub(crate) type NewFile = (String, Vec<u8>);

/// Writes the files below `folder`, or none of them if one would replace something else.
/// Each appears whole or not at all, so a failure leaves nothing in the way of the next attempt.
pub(crate) fn write_new(folder: &Path, files: &[NewFile]) -> Result<Vec<PathBuf>, Error> {
    let paths: Vec<PathBuf> = files.iter().map(|(name, _)| folder.join(name)).collect();
    for (path, (_, contents)) in paths.iter().zip(files) {
        if path.exists() && !holds(path, contents) {
            let cause = "it exists with other contents; remove it, or choose another folder";
            return Err(Error::cannot("write", path, cause));
        }
    }
    for (path, (_, contents)) in paths.iter().zip(files).filter(|(path, _)| !path.exists()) {
        let folder = path.parent().unwrap_or(folder);
        fs::create_dir_all(folder).map_err(|error| Error::cannot("create", folder, error))?;
        AtomicFile::new(path, AllowOverwrite)
            .write(|file| file.write_all(contents))
            .map_err(|error| Error::cannot("write", path, io::Error::from(error)))?;
    }
    Ok(paths)
}

/// Text is the same in any encoding, and with any line ends.
fn holds(path: &Path, contents: &[u8]) -> bool {
    match (read_text(path), str::from_utf8(contents)) {
        (Ok(found), Ok(text)) => found.lines().eq(text.lines()),
        _ => fs::read(path).is_ok_and(|found| found == contents),
    }
}
