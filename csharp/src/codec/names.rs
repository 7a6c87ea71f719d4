//! The names of gates and tags that come from source.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

/// A copy that lasts as long as the names of the built-in ones do. Each name is kept only once.
pub(super) fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names
        .get(name)
        .copied()
        .unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}
