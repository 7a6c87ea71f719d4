//! Other ways to do the same work. Each fills the same structs and a reused buffer, refuses to lose
//! a value when it encodes, and is compiled for the same vector instructions as ours.

mod binrw;
mod by_hand;
mod cursor;
mod zerocopy;

use fearless_simd::Simd;
use savegate_core::Version;

pub(crate) use self::binrw::Binrw;
pub(crate) use self::by_hand::ByHand;
pub(crate) use self::cursor::Cursor;
pub(crate) use self::zerocopy::Zerocopy;

/// A component's codec in the manner `P`. `None` means that the bytes are not whole records, or
/// that a value would be lost.
///
/// The unused `S` gives each level of instructions its own copy of a function and its closures.
pub(crate) trait Peer<P>: Sized {
    fn decode<S: Simd>(_: S, bytes: &[u8], version: Version, records: &mut Vec<Self>)
    -> Option<()>;
    fn encode<S: Simd>(_: S, records: &[Self], version: Version, bytes: &mut Vec<u8>)
    -> Option<()>;
}
