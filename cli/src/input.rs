//! Where data comes from.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::exit::Failure;

/// The bytes of a file, or of standard input for `-` or no path.
pub(crate) fn bytes(path: Option<&Path>) -> Result<Box<dyn Read>, Failure> {
    match path.filter(|path| *path != "-") {
        None => Ok(Box::new(io::stdin().lock())),
        Some(path) if path.is_dir() => Err(Failure::cannot("read", path, "it is a folder")),
        Some(path) => Ok(Box::new(
            File::open(path).map_err(|error| Failure::cannot("read", path, error))?,
        )),
    }
}

/// The same as UTF-8, with a byte order mark obeyed and dropped.
pub(crate) fn text(path: Option<&Path>) -> Result<impl BufRead + use<>, Failure> {
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes(path)?);
    Ok(BufReader::new(decoded))
}
