//! Finding the entries of a package that has lost its ZIP directory, as one that is cut short has.
//!
//! Each entry's own header repeats its name, sizes and checksum, so they can be walked in order.

use savegate_core::wire::Reader;

use super::Entry;
use super::writer::{LOCAL_SIGNATURE, STORED};
use crate::section::Section;
use crate::{Error, ErrorKind, limits};

const HEADER_SIZE: u64 = 30;
const DEFLATED: u16 = 8;
/// The flag of an entry whose sizes follow its contents. The game never sets it.
const SIZES_FOLLOW: u16 = 8;

/// So many zeros at the end of a file are no part of a ZIP directory.
const MOST_ZEROS: u64 = 32;
/// What stands for a size that is in the extra field of this id.
const ZIP64_SIZE: u32 = u32::MAX;
const ZIP64_ID: u16 = 1;

/// What is left of a package.
pub(super) struct Remains {
    /// As much as was written.
    pub(super) file: Section,
    /// The entries that start in that.
    pub(super) entries: Vec<Entry>,
    /// The fault that says where it ends.
    pub(super) cut: Error,
}

pub(super) fn remains(whole: &Section) -> Result<Remains, Error> {
    let written = whole.without_trailing_zeros()?;
    let has_zeros = whole.len() - written.len() > MOST_ZEROS;
    let file = if has_zeros { written } else { whole.clone() };

    let (mut entries, mut end) = (Vec::new(), 0);
    while let Some(entry) = entry_at(&file, end, entries.len())? {
        end = entry.data.end;
        entries.push(entry);
        limits::ENTRIES.check(entries.len() as u64)?;
    }
    let length = file.len();
    let cause = match entries.last() {
        _ if has_zeros => ends_in_zeros(length),
        Some(last) if last.is_cut && end < u64::MAX => format!(
            "the file is cut short at byte {length}, inside {}, which lacks {} of its {} bytes",
            last.name,
            end - length,
            end - last.data.start
        ),
        _ => format!("the file is cut short at byte {length}, or its ZIP directory is damaged"),
    };
    let cut = Error::new(ErrorKind::Truncated, cause);
    Ok(Remains { file, entries, cut })
}

pub(crate) fn ends_in_zeros(start: u64) -> String {
    format!("the file holds only zeros from byte {start} on, as after an interrupted write")
}

fn entry_at(file: &Section, offset: u64, index: usize) -> Result<Option<Entry>, Error> {
    let name_start = offset.saturating_add(HEADER_SIZE);
    if name_start > file.len() {
        return Ok(None);
    }
    let header = file.bytes(offset..name_start)?;
    let Some(fields) = header.strip_prefix(LOCAL_SIGNATURE) else {
        return Ok(None);
    };
    let mut fields = Reader::new(fields);
    let [_version_needed, flags, method]: [u16; 3] = fields.read()?;
    let [_modified, checksum, packed_size, size]: [u32; 4] = fields.read()?;
    let [name_size, extra_size] = fields.read::<[u16; 2]>()?.map(u64::from);
    let start = name_start + name_size + extra_size;
    if start > file.len() {
        return Ok(None);
    }
    let name = file.bytes(name_start..name_start + name_size)?;
    let extra = file.bytes(name_start + name_size..start)?;
    let [size, packed_size] = (zip64_sizes(&extra))
        .filter(|_| packed_size == ZIP64_SIZE)
        .unwrap_or([size, packed_size].map(u64::from));
    let end = match flags & SIZES_FOLLOW {
        0 => start.saturating_add(packed_size),
        _ => u64::MAX,
    };
    Ok(Some(Entry {
        index,
        name: String::from_utf8_lossy(&name).into_owned(),
        data: start..end,
        header_offset: offset,
        directory_offset: file.len(),
        is_compressed: method != STORED,
        is_readable: matches!(method, STORED | DEFLATED),
        is_cut: end > file.len(),
        size,
        checksum,
    }))
}

/// The plain and the packed size, if an entry's extra fields hold them.
fn zip64_sizes(extra: &[u8]) -> Option<[u64; 2]> {
    let mut fields = Reader::new(extra);
    loop {
        let [id, length]: [u16; 2] = fields.read().ok()?;
        let field = fields.read_bytes(length.into()).ok()?;
        if id == ZIP64_ID {
            return Reader::new(field).read().ok();
        }
    }
}
