//! The mutator of the targets whose inputs start with a type's key.
//!
//! The catalogue is data, so coverage cannot tell its types apart, and libFuzzer left to itself
//! stays with the first few. Two inputs in three therefore start afresh, on a type drawn here.

use std::iter;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::subject::{SUBJECTS, Subject};

const KEY_SIZE: usize = size_of::<u32>();

/// Enough for a few records of any type. Bytes that are missing count as zeros.
const FRESH_SIZES: RangeInclusive<usize> = 256..=1024;

/// Each tag doubles a type's eras, and must not starve the other types.
const MOST_TURNS: usize = 8;

/// Each type's key, once for each of its eras.
static BY_ERA: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let keys = |subject: &Subject| iter::repeat_n(subject.key, subject.eras.len().min(MOST_TURNS));
    SUBJECTS.iter().flat_map(keys).collect()
});

/// The types in which a fault may show only for some values, and which so need more inputs.
static VALUE_DEPENDENT: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let subjects = SUBJECTS.iter();
    let chosen = subjects.filter(|subject| subject.reference.depends_on_values());
    chosen.map(|subject| subject.key).collect()
});

/// Changes the first `size` bytes of `data`, and returns their new size. `mutate_bytes` is
/// libFuzzer's own mutator.
pub fn mutate(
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
    let keys = if random.u8(..3) == 0 {
        &VALUE_DEPENDENT
    } else {
        &BY_ERA
    };
    key.copy_from_slice(&keys[random.usize(..keys.len())].to_le_bytes());
    let size = random.usize(FRESH_SIZES).min(max_size);
    random.fill(&mut rest[..size - KEY_SIZE]);
    size
}
