//! What a file may declare. Each limit is well above the largest real cities.

use crate::{Error, ErrorKind};

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Limit(u64, &'static str);

pub(crate) const FILE: Limit = Limit(4 * GIB - 1, "bytes in a file");
pub(crate) const ENTRIES: Limit = Limit(4096, "entries in a package");
pub(crate) const METADATA: Limit = Limit(MIB, "bytes of metadata");
pub(crate) const HEADER: Limit = Limit(MIB, "bytes in the header");
pub(crate) const TABLE: Limit = Limit(64 * MIB, "bytes in a table");
pub(crate) const NAME: Limit = Limit(16 * 1024, "characters in a name");
pub(crate) const BUFFER: Limit = Limit(GIB, "bytes in a buffer");
pub(crate) const STREAM: Limit = Limit(64 * GIB, "bytes in all buffers");
pub(crate) const TYPES: Limit = Limit(1 << 16, "types in a table");
pub(crate) const ARCHETYPES: Limit = Limit(1 << 18, "archetypes");
pub(crate) const ENTITIES: Limit = Limit(1 << 27, "entities");
pub(crate) const ELEMENTS: Limit = Limit(1 << 19, "elements in the buffer of one entity");
pub(crate) const PREFABS: Limit = Limit(1 << 20, "prefabs");

/// How much of one block may be held in memory, if the whole file has `file_size` bytes.
pub(crate) fn held(file_size: u64) -> Limit {
    let most = file_size.saturating_mul(1000).saturating_add(128 * MIB);
    Limit(most, "bytes in one column of a file this small")
}

/// What a ZIP entry of `packed` bytes may inflate to.
pub(crate) fn inflated(packed: u64) -> Limit {
    let most = packed.saturating_mul(100).saturating_add(64 * MIB);
    Limit(most.min(FILE.0), "bytes inflated from a ZIP entry")
}

impl Limit {
    pub(crate) fn check(self, declared: u64) -> Result<(), Error> {
        let Self(most, what) = self;
        if declared <= most {
            return Ok(());
        }
        let cause = format!("{declared} {what} are more than the limit of {most}");
        Err(Error::new(ErrorKind::Limit, cause))
    }
}
