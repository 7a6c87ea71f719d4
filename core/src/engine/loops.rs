//! What the compiled loops are made of. `source` writes their text.
//!
//! A loop's body works on arrays at constant offsets, so the compiler keeps a record in registers.
#![expect(
    clippy::inline_always,
    reason = "an offset is constant only once inlined"
)]
#![cfg_attr(not(feature = "components"), allow(dead_code))]

use std::cell::Cell;
use std::{hint, iter};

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
    load: impl Fn(&[u8; WIRE], &mut [u8; RECORD]),
) -> usize {
    let start = output.filled();
    output.extend(wire.as_chunks().0.iter(), load);
    (output.filled() - start) / RECORD * WIRE
}

/// Stops once fewer bytes are left than the longest record takes.
#[inline]
pub(crate) fn decode_varying<const LONGEST: usize, const RECORD: usize>(
    wire: &[u8],
    output: &mut Spare<'_>,
    load: impl Fn(&[u8; LONGEST], &mut [u8; RECORD]) -> usize,
) -> usize {
    let rest = Cell::new(wire);
    output.extend(
        iter::from_fn(|| rest.get().first_chunk()),
        |next, record| {
            rest.set(&rest.get()[load(next, record)..]);
        },
    );
    wire.len() - rest.get().len()
}

#[inline]
pub(crate) fn encode_fixed<const RECORD: usize, const WIRE: usize>(
    records: &[u8],
    output: &mut Spare<'_>,
    store: impl Fn(&[u8; RECORD], &mut [u8; WIRE]) -> bool,
) -> bool {
    let mut is_lossless = true;
    output.extend(records.as_chunks().0.iter(), |record, wire| {
        // With a branch, the compiler drops the comparison of what no repair has touched.
        if !store(record, wire) {
            hint::cold_path();
            keep_branch();
            is_lossless = false;
        }
    });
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

/// Stops the compiler from turning the branch that holds it into arithmetic, which would make each
/// record wait for the one before it.
#[inline(always)]
pub(crate) fn keep_branch() {
    hint::black_box(());
}

#[inline(always)]
pub(crate) fn get<const N: usize>(bytes: &[u8], offset: usize) -> [u8; N] {
    // An array that passes through a `Result` or an `Option` is torn apart at its first byte.
    let mut value = [0; N];
    value.copy_from_slice(&bytes[offset..offset + N]);
    value
}

#[inline(always)]
pub(crate) fn put<const N: usize>(bytes: &mut [u8], offset: usize, value: [u8; N]) {
    bytes[offset..offset + N].copy_from_slice(&value);
}
