//! What becomes of an older release's data, and the mends for what does not load.

mod fates;
mod findings;
mod mends;
mod support;
