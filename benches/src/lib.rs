//! The work that the benchmarks measure: bulk decode and encode of every gated layout, by
//! savegate and by its peers.

mod peers;
mod workload;
mod yardstick;

pub use workload::{Contender, Direction, RECORD_COUNTS, Workload, gated, layouts};
pub use yardstick::Yardstick;
