//! The switches of the planted faults. This is a module of the copy of `savegate-core` alone.

use std::env;
use std::sync::LazyLock;

/// Whether the branch of this number is to be the faulty one.
pub(crate) fn is(number: usize) -> bool {
    static FAULT: LazyLock<Option<usize>> =
        LazyLock::new(|| env::var("SAVEGATE_FAULT").ok()?.parse().ok());
    *FAULT == Some(number)
}

/// The catalogue's files, with the one that the environment gives replaced.
pub(crate) fn catalogue(
    files: &[(&'static str, &'static str)],
) -> Vec<(&'static str, &'static str)> {
    let mut files = files.to_vec();
    if let [Ok(sound), Ok(faulty)] = ["SAVEGATE_SOUND_FILE", "SAVEGATE_FAULTY_FILE"].map(env::var) {
        let file = files.iter_mut().find(|(_, text)| *text == sound);
        file.expect("the catalogue has that file").1 = faulty.leak();
    }
    files
}
