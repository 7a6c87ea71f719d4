//! Timing several things in turns, at one level of vector instructions.

use std::time::Instant;

use clap::Args;
use savegate_core::__private::{force_level, levels};

#[derive(Debug, Args)]
pub(crate) struct Level {
    /// The vector instructions for us and the peers, such as avx2 [default: the processor's best]
    #[arg(long = "level", value_name = "LEVEL")]
    name: Option<String>,
}

impl Level {
    /// Puts the level in force, and returns its name.
    pub(crate) fn force(&self) -> Result<&'static str, String> {
        if cfg!(debug_assertions) {
            return Err("a debug build's times mean nothing; add --release".into());
        }
        let is_wanted = |name: &str| {
            self.name
                .as_ref()
                .is_none_or(|it| it.eq_ignore_ascii_case(name))
        };
        match levels().into_iter().find(|(name, _)| is_wanted(name)) {
            Some((name, level)) if force_level(level) => Ok(name),
            _ => {
                let names: Vec<&str> = levels().into_iter().map(|(name, _)| name).collect();
                Err(format!("this processor's levels are {}", names.join(", ")))
            }
        }
    }
}

/// The median nanoseconds of `run(0)` to `run(N - 1)`. They take turns, so that a slow spell of the
/// machine falls on all alike.
pub(crate) fn medians<const N: usize>(rounds: usize, mut run: impl FnMut(usize)) -> [f64; N] {
    let mut samples = [(); N].map(|()| Vec::with_capacity(rounds));
    for _ in 0..rounds {
        for (index, samples) in samples.iter_mut().enumerate() {
            // Once unmeasured, so that each finds the caches as it leaves them.
            run(index);
            let start = Instant::now();
            run(index);
            samples.push((start.elapsed().as_secs_f64() * 1e9).round());
        }
    }
    samples.map(|samples| median_and_worst(samples)[0])
}

pub(crate) fn median_and_worst(figures: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let mut figures: Vec<f64> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    [figures.get(figures.len() / 2), figures.last()].map(|it| it.copied().unwrap_or(f64::NAN))
}
