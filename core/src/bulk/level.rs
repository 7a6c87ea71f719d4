//! Which vector instructions are used.

use std::sync::OnceLock;

use fearless_simd::Level;

static LEVEL: OnceLock<Level> = OnceLock::new();

/// The processor's best, unless another was forced.
#[inline]
pub fn level() -> Level {
    *LEVEL.get_or_init(Level::new)
}

/// Sets the level for the rest of the process, and says whether it was in time to.
pub fn force_level(level: Level) -> bool {
    LEVEL.set(level).is_ok()
}

/// Every level that this processor has, best first, under its name.
pub fn levels() -> Vec<(&'static str, Level)> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = [
        ("avx512", best.as_avx512().map(Level::Avx512)),
        ("avx2", best.as_avx2().map(Level::Avx2)),
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("sse2", best.as_sse2().map(Level::Sse2)),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let levels = [("native", Some(best))];
    (levels.into_iter())
        .filter_map(|(name, level)| Some((name, level?)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No other test in this process asks for the level.
    #[test]
    fn a_level_can_be_forced_only_before_one_is_in_use() {
        let (_, lowest) = levels().pop().unwrap();
        assert_eq!((force_level(lowest), force_level(lowest)), (true, false));
        assert_eq!(format!("{:?}", level()), format!("{lowest:?}"));
    }
}
