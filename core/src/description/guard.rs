//! Fields that are stored only for some values of an earlier one.

use std::ops::RangeInclusive;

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
}

impl Guard {
    /// Whether the field is stored, given the record's bytes before it.
    #[inline]
    pub(crate) fn holds(&self, record: &[u8]) -> bool {
        let selector = &record[self.offset..];
        match &self.test {
            Test::Positive => bytemuck::pod_read_unaligned::<f32>(&selector[..4]) > 0.0,
            Test::Masked { mask, value } => selector[0] & mask == *value,
            Test::Outside(range) => !range.contains(&selector[0]),
        }
    }
}
