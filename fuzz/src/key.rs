//! Inputs that start with the key of a type, and their mutator.
//!
//! The catalogue is data, so coverage cannot tell its types apart, and libFuzzer left to itself
//! stays with the first few. Two inputs in three therefore start afresh, on a type drawn here.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;

const KEY_SIZE: usize = size_of::<u32>();

/// Enough for a few records of any type. Bytes that are missing count as zeros.
const FRESH_SIZES: RangeInclusive<usize> = 256..=1024;

/// A property whose inputs start with the key of a type.
pub trait Keyed {
    /// Parses the types now, so that a fuzzer does not credit that work to its first input.
    fn load_types();

    /// The key of the type for a fresh input.
    fn any_key(random: &mut fastrand::Rng) -> u32;

    /// Changes the first `size` bytes of `data`, and returns their new size. `mutate_bytes` is
    /// libFuzzer's own mutator.
    fn mutate(
        data: &mut [u8],
        size: usize,
        max_size: usize,
        seed: u32,
        mutate_bytes: fn(&mut [u8], usize, usize) -> usize,
    ) -> usize {
        if max_size <= KEY_SIZE {
            return mutate_bytes(data, size, max_size);
        }
        let mut random = fastrand::Rng::with_seed(seed.into());
        let (key, rest) = data.split_at_mut(KEY_SIZE);
        if size > KEY_SIZE && random.u8(..3) == 0 {
            return KEY_SIZE + mutate_bytes(rest, size - KEY_SIZE, max_size - KEY_SIZE);
        }
        key.copy_from_slice(&Self::any_key(&mut random).to_le_bytes());
        let size = random.usize(FRESH_SIZES).min(max_size);
        random.fill(&mut rest[..size - KEY_SIZE]);
        size
    }
}

/// Unlike an index, this keeps its meaning when a type is added.
pub(crate) fn key_of(full_name: &str) -> u32 {
    crc32fast::hash(full_name.as_bytes())
}

/// The type whose key comes next, of some that are sorted by it. Any other four bytes pick one too.
pub(crate) fn by_key<'a, T>(
    types: &'a [T],
    key: fn(&T) -> u32,
    entropy: &mut Unstructured<'_>,
) -> arbitrary::Result<&'a T> {
    let wanted: u32 = entropy.arbitrary()?;
    let index = types.binary_search_by_key(&wanted, key);
    Ok(&types[index.unwrap_or(wanted as usize % types.len())])
}
