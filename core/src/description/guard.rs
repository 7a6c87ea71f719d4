//! Fields that are stored only for some values of an earlier one.

use std::ops::RangeInclusive;

use crate::value::Integer;

#[derive(Debug, Clone)]
pub(crate) struct Guard {
    /// Where the earlier value is: in the image for a step, and on the wire for a plan.
    pub(crate) offset: usize,
    pub(crate) test: Test,
    /// The condition in words.
    pub(crate) text: String,
}

#[derive(Debug, Clone)]
pub(crate) enum Test {
    /// Of an f32.
    Positive,
    /// Of a byte.
    Masked { mask: u8, value: u8 },
    /// Of a byte.
    Outside(RangeInclusive<u8>),
    /// Of a version that the type stores itself.
    Within(Integer, RangeInclusive<i128>),
}

impl Test {
    /// Whether it holds of the value at the start of `selector`.
    #[inline]
    pub(crate) fn holds(&self, selector: &[u8]) -> bool {
        match self {
            Self::Positive => bytemuck::pod_read_unaligned::<f32>(&selector[..4]) > 0.0,
            Self::Masked { mask, value } => selector[0] & mask == *value,
            Self::Outside(range) => !range.contains(&selector[0]),
            Self::Within(integer, range) => {
                let mut bytes = [0; 16];
                bytes[..integer.size()].copy_from_slice(&selector[..integer.size()]);
                range.contains(&integer.wrap(i128::from_le_bytes(bytes)))
            }
        }
    }
}
