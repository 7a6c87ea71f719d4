//! What the compiled loops are made of. `source` writes their text.
//!
//! A loop's body works on arrays at constant offsets, so the compiler keeps a record in registers.
#![cfg_attr(not(feature = "components"), allow(dead_code))]

use std::iter;

use crate::bulk::Spare;

/// Decodes whole records while there is room, and returns how many bytes of the wire they took.
pub(crate) type DecodingLoop = fn(&[u8], &mut Spare<'_>) -> usize;

/// Encodes all the records, and returns whether they all load as they were.
pub(crate) type EncodingLoop = fn(&[u8], &mut Spare<'_>) -> bool;

/// Compiled loops, each under the [fingerprint](super::source::fingerprint) of its text.
#[derive(Debug)]
pub(crate) struct Loops {
    pub(crate) decoding: &'static [(u64, DecodingLoop)],
    pub(crate) encoding: &'static [(u64, EncodingLoop)],
}

impl Loops {
    pub(crate) const NONE: Self = Self {
        decoding: &[],
        encoding: &[],
    };
}

#[inline]
pub(crate) fn decode_fixed<const WIRE: usize, const RECORD: usize>(
    wire: &[u8],
    output: &mut Spare<'_>,
    load: impl Fn(&[u8; WIRE]) -> [u8; RECORD],
) -> usize {
    let start = output.filled();
    output.extend(wire.as_chunks().0.iter().map(load));
    (output.filled() - start) / RECORD * WIRE
}

/// Stops once fewer bytes are left than the longest record takes.
#[inline]
pub(crate) fn decode_varying<const LONGEST: usize, const RECORD: usize>(
    wire: &[u8],
    output: &mut Spare<'_>,
    load: impl Fn(&[u8; LONGEST]) -> ([u8; RECORD], usize),
) -> usize {
    let mut rest = wire;
    output.extend(iter::from_fn(|| {
        let (record, length) = load(rest.first_chunk()?);
        rest = &rest[length..];
        Some(record)
    }));
    wire.len() - rest.len()
}

#[inline]
pub(crate) fn encode_fixed<const RECORD: usize, const WIRE: usize>(
    records: &[u8],
    output: &mut Spare<'_>,
    store: impl Fn(&[u8; RECORD], &mut [u8; WIRE]) -> bool,
) -> bool {
    let mut is_lossless = true;
    output.extend(records.as_chunks().0.iter().map(|record| {
        let mut wire = [0; WIRE];
        is_lossless &= store(record, &mut wire);
        wire
    }));
    is_lossless
}

#[inline]
pub(crate) fn encode_varying<const RECORD: usize, const LONGEST: usize>(
    records: &[u8],
    output: &mut Spare<'_>,
    store: impl Fn(&[u8; RECORD], &mut [u8; LONGEST]) -> (bool, usize),
) -> bool {
    let mut is_lossless = true;
    output.extend_varying(records.as_chunks().0.iter(), |record, wire| {
        let (is_kept, length) = store(record, wire);
        is_lossless &= is_kept;
        length
    });
    is_lossless
}

#[inline]
pub(crate) fn get<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    bytemuck::pod_read_unaligned(&bytes[offset..offset + N])
}

#[inline]
pub(crate) fn put<const N: usize>(bytes: &mut [u8], offset: usize, value: [u8; N]) {
    bytes[offset..offset + N].copy_from_slice(&value);
}
