//! Timing several things in turn, so that a busy machine slows them alike.

use std::time::Instant;

use crate::Outcome;

/// Each contender's least time, in seconds.
pub(crate) fn race<const N: usize>(
    rounds: usize,
    mut contenders: [&mut dyn FnMut() -> Outcome; N],
) -> Outcome<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, contender) in best.iter_mut().zip(&mut contenders) {
            let start = Instant::now();
            contender()?;
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    Ok(best)
}
