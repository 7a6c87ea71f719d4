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
use fearless_simd::{Level, dispatch, u8x16};

use crate::{Error, ErrorKind};

const LANES: usize = 16;

/// The rows that are finished together: few enough to stay in the nearest cache meanwhile.
const TILE_ROWS: usize = 32 * LANES;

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
        dispatch!(Level::new(), simd => match stride {
            1 => undo_in_bands::<_, 1>(simd, filtered, stride, output),
            2..4 => undo_in_bands::<_, 2>(simd, filtered, stride, output),
            4..8 => undo_in_bands::<_, 4>(simd, filtered, stride, output),
            8..16 => undo_in_bands::<_, 8>(simd, filtered, stride, output),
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
/// Each tile is filled `WIDTH` planes at a time. The last such band may overlap the one before.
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

    let vector_rows = rows - rows % LANES;
    let (tiles, tail) = output.split_at_mut(vector_rows * stride);
    for (index, tile) in tiles.chunks_mut(TILE_ROWS * stride).enumerate() {
        for band in (0..stride).step_by(WIDTH) {
            let band = band.min(stride - WIDTH);
            let planes: [_; WIDTH] = array::from_fn(|plane| {
                let start = (band + plane) * rows + index * TILE_ROWS;
                filtered[start..][..tile.len() / stride].as_chunks().0
            });
            let before = u8x16::from_fn(simd, |lane| sums[band + lane % WIDTH]);
            undo_band(simd, planes, before, stride, band, tile);
        }
        sums.copy_from_slice(&tile[tile.len() - stride..]);
    }

    for (row, bytes) in (vector_rows..).zip(tail.chunks_exact_mut(stride)) {
        for (plane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(filtered[plane * rows + row]);
        }
        bytes.copy_from_slice(&sums);
    }
}

/// Fills `WIDTH` bytes of each of the tile's rows, from offset `band`. `before` repeats those
/// bytes of the row before the tile.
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
    band: usize,
    tile: &mut [u8],
) {
    let rows_per_vector = LANES / WIDTH;
    let last_row = picks(simd, |lane| Some(LANES - WIDTH + lane % WIDTH));
    let earlier_rows = [1, 2, 4, 8].map(|rows| picks(simd, |lane| lane.checked_sub(rows * WIDTH)));

    for (step, output) in tile.chunks_exact_mut(LANES * stride).enumerate() {
        let mut vectors = [before; WIDTH];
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
        for vector in &mut vectors {
            let mut local = *vector;
            for &earlier in &earlier_rows[..rows_per_vector.ilog2() as usize] {
                local += local.swizzle_dyn_precise(earlier);
            }
            *vector = before + local;
            before += local.swizzle_dyn(last_row);
        }

        if stride == WIDTH {
            for (index, vector) in vectors.iter().enumerate() {
                vector.store_slice(&mut output[index * LANES..][..LANES]);
            }
        } else {
            for row in 0..LANES {
                let lanes = vectors[row / rows_per_vector].as_slice();
                output[row * stride + band..][..WIDTH]
                    .copy_from_slice(&lanes[row % rows_per_vector * WIDTH..][..WIDTH]);
            }
        }
    }
}

/// Indices for a swizzle, in which `None` gives zero.
#[inline]
fn picks<S: Simd>(simd: S, source: impl Fn(usize) -> Option<usize>) -> u8x16<S> {
    let pick = |lane| u8::try_from(source(lane)?).ok();
    u8x16::load_array(simd, array::from_fn(|lane| pick(lane).unwrap_or(u8::MAX)))
}
