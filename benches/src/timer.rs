//! Timing several things in turns, so that a slow spell of the machine falls on all alike.

use std::time::Instant;

use crate::Outcome;

/// The median seconds that `run` takes for each of the `contenders`.
pub fn medians<C, const N: usize>(
    rounds: usize,
    mut contenders: [C; N],
    mut run: impl FnMut(&mut C) -> Outcome,
) -> Outcome<[f64; N]> {
    let mut samples = [(); N].map(|()| Vec::with_capacity(rounds));
    for _ in 0..rounds {
        for (contender, samples) in contenders.iter_mut().zip(&mut samples) {
            // Once unmeasured, so that each finds the caches as it leaves them.
            run(contender)?;
            let start = Instant::now();
            run(contender)?;
            samples.push(start.elapsed().as_secs_f64());
        }
    }
    Ok(samples.map(|samples| median_and_worst(samples)[0]))
}

/// The same for contenders that are closures.
pub fn race<const N: usize>(
    rounds: usize,
    contenders: [&mut dyn FnMut() -> Outcome; N],
) -> Outcome<[f64; N]> {
    medians(rounds, contenders, |contender| contender())
}

/// The middle figure and the greatest. Both are NaN if there are none.
pub fn median_and_worst(figures: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let mut figures: Vec<f64> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    [figures.get(figures.len() / 2), figures.last()].map(|figure| *figure.unwrap_or(&f64::NAN))
}
