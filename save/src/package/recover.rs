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

/// The entries that start before the cut, and the fault that says where the cut is.
pub(super) fn entries(file: &Section) -> Result<(Vec<Entry>, Error), Error> {
    let (mut entries, mut end) = (Vec::new(), 0);
    while let Some(entry) = entry_at(file, end, entries.len())? {
        end = entry.data.end;
        entries.push(entry);
        limits::ENTRIES.check(entries.len() as u64)?;
    }
    let length = file.len();
    let cause = match entries.last() {
        Some(last) if last.is_cut && end < u64::MAX => format!(
            "the file is cut short at byte {length}, inside {}, which lacks {} of its {} bytes",
            last.name,
            end - length,
            end - last.data.start
        ),
        Some(last) if !last.is_cut => format!(
            "the file is cut short at byte {length}, or its ZIP directory is damaged; it is whole \
             up to the end of {}, at byte {end}",
            last.name
        ),
        _ => format!("the file is cut short at byte {length}, or its ZIP directory is damaged"),
    };
    Ok((entries, Error::new(ErrorKind::Truncated, cause)))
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
    let end = match flags & SIZES_FOLLOW {
        0 => start + u64::from(packed_size),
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
        size: size.into(),
        checksum,
    }))
}
