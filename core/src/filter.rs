//! The byte filter, which helps columns of similar numbers to compress.
//!
//! Rows of `stride` bytes are transposed, so that all first bytes come first, and then each byte
//! is replaced by its difference from the one before, with no restart between these planes.
//!
//! ```
//! use savegate_core::filter;
//!
//! let rows = [5, 0, 0, 0, 6, 0, 0, 0, 0x2c, 1, 0, 0];
//! let (mut filtered, mut restored) = (Vec::new(), Vec::new());
//! filter::apply(&rows, 4, &mut filtered)?;
//! assert_eq!(filtered, [5, 1, 0x26, 0xd4, 0, 1, 0xff, 0, 0, 0, 0, 0]);
//! filter::undo(&filtered, 4, &mut restored)?;
//! assert_eq!(restored, rows);
//! # Ok::<(), savegate_core::Error>(())
//! ```
//!
//! The game does this in native code, which was not available, so this is the least certain part
//! of the format. What it does with bytes beyond the last whole row is unknown, and refused here.
#![expect(
    clippy::inline_always,
    reason = "only inlined code gets the dispatched target features"
)]

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u8x32};

use crate::bulk::level;
use crate::error::{Error, ErrorKind};

/// The bytes that a shuffle reaches. A vector has two such blocks.
const LANES: usize = 16;

/// The rows that one vector of each plane holds.
const STEP_ROWS: usize = 2 * LANES;

/// The rows that are finished together: few enough to stay in the cache meanwhile.
const TILE_ROWS: usize = 64 * STEP_ROWS;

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
            16 => undo_in_bands::<_, 16>(simd, filtered, 16, output),
            24 => undo_in_bands::<_, 16>(simd, filtered, 24, output),
            28 => undo_in_bands::<_, 16>(simd, filtered, 28, output),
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
    let vector_rows = rows.saturating_sub(spare_rows) / STEP_ROWS * STEP_ROWS;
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
#[inline(always)]
fn undo_band<S: Simd, const WIDTH: usize>(
    simd: S,
    mut planes: [&[[u8; STEP_ROWS]]; WIDTH],
    mut before: u8x16<S>,
    stride: usize,
    output: &mut [u8],
) {
    let advance = LANES / WIDTH * stride;
    let last_row = picks(simd, |lane| LANES - WIDTH + lane % WIDTH);
    let without_scratch = picks(simd, |lane| (lane / stride * WIDTH + lane % stride) % LANES);
    let zero = u8x32::splat(simd, 0);

    let steps = planes[0].len();
    // This spares the loop a check of each.
    for plane in &mut planes {
        *plane = &plane[..steps];
    }
    for step in 0..steps {
        let mut vectors = [zero; WIDTH];
        for (vector, plane) in vectors.iter_mut().zip(planes) {
            *vector = u8x32::load_array_ref(simd, &plane[step]);
        }
        // As a loop, these would not be unrolled.
        vectors = perfect_shuffle(vectors);
        if WIDTH >= 4 {
            vectors = perfect_shuffle(vectors);
        }
        if WIDTH >= 8 {
            vectors = perfect_shuffle(vectors);
        }
        if WIDTH >= 16 {
            vectors = perfect_shuffle(vectors);
        }

        // The first blocks now hold the first 16 rows, and the second blocks the rest. Each row
        // gains those before it on its own side.
        let mut total = zero;
        for sums in &mut vectors {
            if WIDTH <= 2 {
                *sums += zero.slide_within_blocks::<14>(*sums);
            }
            if WIDTH <= 4 {
                *sums += zero.slide_within_blocks::<12>(*sums);
            }
            if WIDTH <= 8 {
                *sums += zero.slide_within_blocks::<8>(*sums);
            }
            *sums += total;
            total = *sums;
            if WIDTH < LANES {
                total = total.swizzle_dyn_within_blocks(last_row);
            }
        }
        let (early, late) = total.split();
        let start = before.combine(before + early);
        before += early + late;

        let output = &mut output[step * STEP_ROWS * stride..][..(2 * WIDTH - 1) * advance + LANES];
        for (index, rows) in vectors.iter_mut().enumerate() {
            *rows += start;
            if stride < WIDTH && WIDTH < LANES {
                *rows = rows.swizzle_dyn_within_blocks(without_scratch);
            }
            rows.split()
                .0
                .store_slice(&mut output[index * advance..][..LANES]);
        }
        for (index, rows) in (WIDTH..).zip(vectors) {
            rows.split()
                .1
                .store_slice(&mut output[index * advance..][..LANES]);
        }
    }
}

/// Moves one bit of each byte's vector index into its lane index, and leaves it in its block.
#[inline(always)]
fn perfect_shuffle<S: Simd, const WIDTH: usize>(vectors: [u8x32<S>; WIDTH]) -> [u8x32<S>; WIDTH] {
    let mut shuffled = vectors;
    for index in 0..WIDTH / 2 {
        (shuffled[2 * index], shuffled[2 * index + 1]) =
            interleave_blocks(vectors[index], vectors[index + WIDTH / 2]);
    }
    shuffled
}

/// Interleaves each block of `a` with the same block of `b`.
#[inline(always)]
fn interleave_blocks<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    // The compiler does not always find these two instructions by itself.
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        use std::arch::x86_64::{_mm256_unpackhi_epi8, _mm256_unpacklo_epi8};
        fearless_simd::kernel!(
            #[inline(always)]
            fn unpack(avx2: Avx2, a: [u8; 32], b: [u8; 32]) -> [[u8; 32]; 2] {
                let (a, b) = (bytemuck::cast(a), bytemuck::cast(b));
                bytemuck::cast([_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)])
            }
        );
        let [low, high] = unpack(avx2, a.into(), b.into());
        return (low.simd_into(a.simd), high.simd_into(a.simd));
    }
    let (a, b) = (a.split(), b.split());
    let (early, late) = (a.0.interleave(b.0), a.1.interleave(b.1));
    (early.0.combine(late.0), early.1.combine(late.1))
}

/// Indices for a swizzle, the same in both blocks.
#[inline]
fn picks<S: Simd>(simd: S, source: impl Fn(usize) -> usize) -> u8x32<S> {
    let indices = array::from_fn(|lane| source(lane % LANES).to_le_bytes()[0]);
    u8x32::load_array(simd, indices)
}
