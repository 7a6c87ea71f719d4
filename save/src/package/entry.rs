//! One file in a package.

use std::io;
use std::ops::Range;

use percent_encoding::percent_decode_str;
use zip::CompressionMethod;
use zip::result::ZipError;

use super::{Archive, Contents, EntryHeader};
use crate::{Error, ErrorKind};

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) index: usize,
    pub(crate) name: String,
    /// Where its bytes lie in the package.
    pub(super) data: Range<u64>,
    pub(super) header_offset: u64,
    pub(super) directory_offset: u64,
    pub(super) is_compressed: bool,
    /// Whether its method is none, or the one that can be undone.
    pub(super) is_readable: bool,
    /// Whether the file ends before it does.
    pub(super) is_cut: bool,
    pub(super) size: u64,
    pub(super) checksum: u32,
}

impl Entry {
    pub(super) fn read(archive: &mut Archive, index: usize) -> Result<Self, Error> {
        let locate = |error| zip_error(error).in_region(format!("entry {index}"));
        let file = archive.by_index_raw(index).map_err(locate)?;
        let start = file.data_start().unwrap_or_default();
        let entry = Self {
            index,
            name: String::from_utf8_lossy(file.name_raw()).into_owned(),
            data: start..start.saturating_add(file.compressed_size()),
            header_offset: file.header_start(),
            directory_offset: file.central_header_start(),
            is_compressed: file.compression() != CompressionMethod::Stored,
            is_readable: matches!(
                file.compression(),
                CompressionMethod::Stored | CompressionMethod::Deflated
            ),
            is_cut: false,
            size: file.size(),
            checksum: file.crc32(),
        };
        if file.encrypted() {
            return Err(entry.locate(Error::new(ErrorKind::Unsupported, "it is encrypted")));
        }
        Ok(entry)
    }

    fn file_name(&self) -> &str {
        self.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Whether it has this extension, and is not what macOS zips beside every file.
    pub(super) fn is_a(&self, extension: &str) -> bool {
        let (_, own) = self.file_name().rsplit_once('.').unwrap_or_default();
        own.eq_ignore_ascii_case(extension) && !self.file_name().starts_with("._")
    }

    pub(super) fn is_id_of(&self, asset: &Self) -> bool {
        self.name.strip_suffix(".cid") == Some(&asset.name)
    }

    pub(crate) fn is_folder(&self) -> bool {
        self.file_name().is_empty()
    }

    /// The header that the game would give it.
    pub(crate) fn plain_header(&self) -> EntryHeader {
        EntryHeader::new(self.name.clone())
    }

    /// What it holds, if it is an entity stream.
    pub(super) fn stream_contents(&self) -> Option<Contents> {
        [Contents::Save, Contents::Map]
            .into_iter()
            .find(|contents| {
                let extensions = contents.stream_extensions();
                extensions.iter().any(|extension| self.is_a(extension))
            })
    }

    /// The name that it was saved under.
    pub(super) fn stem(&self) -> String {
        let (stem, _) = self.file_name().rsplit_once('.').unwrap_or_default();
        percent_decode_str(stem).decode_utf8_lossy().into_owned()
    }

    /// Compares the length and the CRC-32 of its contents with those in the directory.
    pub(crate) fn check(&self, length: u64, checksum: u32) -> Result<(), Error> {
        let error = if self.is_cut {
            // The cut is a fault of the package, and says all that there is to say.
            return Ok(());
        } else if length != self.size {
            Error::malformed(format!("it declares {} bytes, but has {length}", self.size))
        } else if checksum != self.checksum {
            let cause = format!(
                "the file was damaged or changed after it was written: its checksum (CRC-32) is \
                 {checksum:08x}, not {:08x}",
                self.checksum
            );
            Error::new(ErrorKind::Checksum, cause)
        } else {
            return Ok(());
        };
        Err(self.locate(error))
    }

    pub(super) fn locate(&self, error: Error) -> Error {
        error.in_region(format!("entry {}", self.name))
    }
}

pub(super) fn zip_error(error: ZipError) -> Error {
    use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    match error {
        ZipError::Io(error)
            if !matches!(error.kind(), UnexpectedEof | InvalidData | InvalidInput) =>
        {
            error.into()
        }
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Error::new(ErrorKind::Unsupported, error.to_string())
        }
        ZipError::InvalidArchive(cause) => {
            Error::malformed(format!("the package is damaged: {cause}"))
        }
        error => Error::malformed(format!("the package is damaged: {error}")),
    }
}
