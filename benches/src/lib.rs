//! What the benchmarks measure, and the one timer that compares things side by side.
//!
//! [`Case::tracked`] is the list that criterion, the instruction gate and the ratios all work from.

mod case;
mod contender;
mod peers;
mod structs;
pub mod timer;
mod workload;
mod yardstick;

pub use case::{Benchmark, Case, Class, RECORD_COUNTS};
pub use contender::{Contender, Direction};
pub use workload::Workload;
pub use yardstick::Yardstick;

/// What a benchmark or a report comes to. Its errors are only ever printed.
pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
