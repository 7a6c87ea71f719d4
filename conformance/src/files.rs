//! The text files that people keep beside their own code.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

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

/// Writes each named text into `folder`, or none of them if one would replace something else.
pub(crate) fn write_new(folder: &Path, files: &[(String, String)]) -> Result<Vec<PathBuf>, Error> {
    let paths: Vec<PathBuf> = files.iter().map(|(name, _)| folder.join(name)).collect();
    for (path, (_, text)) in paths.iter().zip(files) {
        if path.exists() && !read_text(path)?.lines().eq(text.lines()) {
            let cause = "it exists with other contents; remove it, or choose another folder";
            return Err(Error::cannot("write", path, cause));
        }
    }
    fs::create_dir_all(folder).map_err(|error| Error::cannot("create", folder, error))?;
    for (path, (_, text)) in paths.iter().zip(files) {
        fs::write(path, text).map_err(|error| Error::cannot("write", path, error))?;
    }
    Ok(paths)
}
