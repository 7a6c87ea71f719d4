//! The byte filter, which helps columns of similar numbers to compress.
//!
//! Rows of `stride` bytes are transposed, so that all first bytes come first, and then each byte
//! is replaced by its difference from the one before, with no restart between these planes.
//!
//! ```
//! use savegate_save::filter;
//!
//! let rows = [5, 0, 0, 0, 6, 0, 0, 0, 0x2c, 1, 0, 0];
//! let (mut filtered, mut restored) = (Vec::new(), Vec::new());
//! filter::apply(&rows, 4, &mut filtered)?;
//! assert_eq!(filtered, [5, 1, 0x26, 0xd4, 0, 1, 0xff, 0, 0, 0, 0, 0]);
//! filter::undo(&filtered, 4, &mut restored)?;
//! assert_eq!(restored, rows);
//! # Ok::<(), savegate_save::Error>(())
//! ```
//!
//! The game does this in native code, which was not available, so this is the least certain part
//! of the format. What it does with bytes beyond the last whole row is unknown, and refused here.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16};
use savegate_core::__private::level;

use crate::{Error, ErrorKind};

const LANES: usize = 16;

/// The rows that are finished together: few enough to stay in the cache meanwhile.
const TILE_ROWS: usize = 128 * LANES;

/// Filters `rows` into `output`, in place of what that held.
pub fn apply(rows: &[u8], stride: usize, output: &mut Vec<u8>) -> Result<(), Error> {
    output.clear();
    if row_count(rows, stride)? == 0 {
        return Ok(());
    }
    let mut previous = 0u8;
    for plane in 0..stride {
        output.extend(rows.chunks_exact(stride).map(|row| {
            let difference = row[plane].wrapping_sub(previous);
            previous = row[plane];
            difference
        }));
    }
    Ok(())
}

/// Restores the rows of `filtered` into `output`, in place of what that held.
pub fn undo(filtered: &[u8], stride: usize, output: &mut Vec<u8>) -> Result<(), Error> {
    let rows = row_count(filtered, stride)?;
    output.reserve_exact(filtered.len().saturating_sub(output.len()));
    output.resize(filtered.len(), 0);
    if rows > 0 {
        // The game's own strides are spelt out, so that their offsets are constants.
        dispatch!(level(), simd => match stride {
            4 => undo_in_bands::<_, 4>(simd, filtered, 4, output),
            6 => undo_in_bands::<_, 8>(simd, filtered, 6, output),
            12 => undo_in_bands::<_, 16>(simd, filtered, 12, output),
            ..=2 => undo_in_bands::<_, 2>(simd, filtered, stride, output),
            3 | 5 | 7 | 8 => undo_in_bands::<_, 8>(simd, filtered, stride, output),
            _ => undo_in_bands::<_, 16>(simd, filtered, stride, output),
        });
    }
    Ok(())
}

fn row_count(bytes: &[u8], stride: usize) -> Result<usize, Error> {
    let length = bytes.len();
    if stride > 0 && length.is_multiple_of(stride) {
        return Ok(length / stride);
    }
    let cause = format!("{length} filtered bytes are not a whole number of {stride}-byte rows");
    Err(Error::new(ErrorKind::Unsupported, cause))
}

/// Transposes first and sums afterwards, so that a row is the row before it plus one vector.
///
/// Each tile is filled `WIDTH` planes at a time. The last such band may overlap the one before. A
/// row narrower than one band is stored with scratch after it, which the next store overwrites.
#[expect(
    clippy::inline_always,
    reason = "only inlined code gets the dispatched target features"
)]
#[inline(always)]
fn undo_in_bands<S: Simd, const WIDTH: usize>(
    simd: S,
    filtered: &[u8],
    stride: usize,
    output: &mut [u8],
) {
    let rows = filtered.len() / stride;

    // Before the first row, each plane's running sum is the total of the planes before it.
    let mut sums = vec![0u8; stride];
    for (index, plane) in (1..stride).zip(filtered.chunks_exact(rows)) {
        let mut sum = sums[index - 1];
        for &byte in plane {
            sum = sum.wrapping_add(byte);
        }
        sums[index] = sum;
    }

    // The last store must not reach past the end.
    let spare_rows = if stride < WIDTH {
        LANES.div_ceil(stride)
    } else {
        0
    };
    let vector_rows = rows.saturating_sub(spare_rows) / LANES * LANES;
    for first in (0..vector_rows).step_by(TILE_ROWS) {
        let tile_rows = TILE_ROWS.min(vector_rows - first);
        for band in (0..stride).step_by(WIDTH) {
            let band = band.min(stride.saturating_sub(WIDTH));
            let plane_of = |lane: usize| (band + lane % WIDTH).min(stride - 1);
            let planes: [_; WIDTH] = array::from_fn(|plane| {
                filtered[plane_of(plane) * rows + first..][..tile_rows]
                    .as_chunks()
                    .0
            });
            let before = u8x16::from_fn(simd, |lane| sums[plane_of(lane)]);
            undo_band(
                simd,
                planes,
                before,
                stride,
                &mut output[first * stride + band..],
            );
        }
        sums.copy_from_slice(&output[(first + tile_rows - 1) * stride..][..stride]);
    }

    let tail = &mut output[vector_rows * stride..];
    for (row, bytes) in (vector_rows..).zip(tail.chunks_exact_mut(stride)) {
        for (plane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(filtered[plane * rows + row]);
        }
        bytes.copy_from_slice(&sums);
    }
}

/// Fills `WIDTH` bytes of as many rows of `output` as the planes have. `before` repeats those bytes
/// of the row before them.
#[expect(
    clippy::inline_always,
    reason = "only inlined code gets the dispatched target features"
)]
#[inline(always)]
fn undo_band<S: Simd, const WIDTH: usize>(
    simd: S,
    planes: [&[[u8; LANES]]; WIDTH],
    mut before: u8x16<S>,
    stride: usize,
    output: &mut [u8],
) {
    let advance = LANES / WIDTH * stride;
    let last_row = picks(simd, |lane| LANES - WIDTH + lane % WIDTH);
    let without_scratch = picks(simd, |lane| (lane / stride * WIDTH + lane % stride) % LANES);
    let zero = u8x16::splat(simd, 0);

    let steps = planes[0].len();
    let planes = planes.map(|plane| &plane[..steps]);
    for step in 0..steps {
        let mut vectors = [zero; WIDTH];
        for (vector, plane) in vectors.iter_mut().zip(planes) {
            *vector = u8x16::load_array_ref(simd, &plane[step]);
        }
        // Each perfect shuffle moves one bit of the plane's index into the lane's.
        for _ in 0..WIDTH.ilog2() {
            let halves = vectors;
            for index in 0..WIDTH / 2 {
                (vectors[2 * index], vectors[2 * index + 1]) =
                    halves[index].interleave(halves[index + WIDTH / 2]);
            }
        }
        let output = &mut output[step * LANES * stride..][..(WIDTH - 1) * advance + LANES];
        for (index, mut sums) in vectors.into_iter().enumerate() {
            // Each row of the vector gains the rows before it.
            if WIDTH <= 2 {
                sums += zero.slide::<14>(sums);
            }
            if WIDTH <= 4 {
                sums += zero.slide::<12>(sums);
            }
            if WIDTH <= 8 {
                sums += zero.slide::<8>(sums);
            }
            let mut rows = before + sums;
            before = if WIDTH == LANES {
                rows
            } else {
                before + sums.swizzle_dyn_within_blocks(last_row)
            };
            if stride < WIDTH && WIDTH < LANES {
                rows = rows.swizzle_dyn_within_blocks(without_scratch);
            }
            rows.store_slice(&mut output[index * advance..][..LANES]);
        }
    }
}

/// Indices for a swizzle.
#[inline]
fn picks<S: Simd>(simd: S, source: impl Fn(usize) -> usize) -> u8x16<S> {
    u8x16::load_array(simd, array::from_fn(|lane| source(lane).to_le_bytes()[0]))
}
