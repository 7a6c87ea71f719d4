//! Other ways to do the same work. Each fills the same structs and a reused buffer, as ours does.
//! None looks for loss when it encodes; ours does.

mod binrw;
mod cursor;
mod zerocopy;

use savegate_core::Version;

pub(crate) use self::binrw::Binrw;
pub(crate) use self::cursor::Cursor;
pub(crate) use self::zerocopy::Zerocopy;

/// A component's codec in the manner `P`. `None` means that the bytes are not whole records.
pub(crate) trait Peer<P>: Sized {
    fn decode(bytes: &[u8], version: Version, records: &mut Vec<Self>) -> Option<()>;
    fn encode(records: &[Self], version: Version, bytes: &mut Vec<u8>) -> Option<()>;
}
