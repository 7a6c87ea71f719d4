//! Undoing the byte filter, beside memcpy and a plain loop.

use std::hint::black_box;

use savegate_core::filter;

use crate::Outcome;
use savegate_benches::timer::race;

/// Those of the game's filtered types.
const STRIDES: [usize; 6] = [4, 6, 12, 16, 24, 28];
const SIZES: [(&str, usize, usize); 2] = [("200 kB", 200_000, 300), ("40 MB", 40_000_000, 5)];

pub(crate) fn report() -> Outcome {
    println!("Undoing the filter, as a multiple of memcpy's time");
    println!("  column  stride  memcpy GB/s   ours  plain loop");
    for (label, size, rounds) in SIZES {
        for stride in STRIDES {
            let mut filtered = vec![0; size - size % stride];
            fastrand::Rng::with_seed(1).fill(&mut filtered);
            let [mut copied, mut ours, mut plain] = [(); 3].map(|()| filtered.clone());
            let [memcpy, ours_time, plain_time] = race(
                rounds,
                [
                    &mut || {
                        black_box(&mut copied).copy_from_slice(&filtered);
                        Ok(())
                    },
                    &mut || Ok(filter::undo(&filtered, stride, black_box(&mut ours))?),
                    &mut || {
                        plain_loop(&filtered, stride, black_box(&mut plain));
                        Ok(())
                    },
                ],
            )?;
            assert!(ours == plain, "the two disagree");
            println!(
                "  {label:>6}  {stride:6}  {:11.1}  {:5.1}  {:10.1}",
                f64::from(u32::try_from(filtered.len())?) / memcpy / 1e9,
                ours_time / memcpy,
                plain_time / memcpy
            );
        }
    }
    Ok(())
}

fn plain_loop(filtered: &[u8], stride: usize, output: &mut [u8]) {
    let mut sum = 0u8;
    for (offset, plane) in filtered.chunks_exact(filtered.len() / stride).enumerate() {
        for (row, difference) in output.chunks_exact_mut(stride).zip(plane) {
            sum = sum.wrapping_add(*difference);
            row[offset] = sum;
        }
    }
}
