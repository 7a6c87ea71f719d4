//! The kernel behind every declared component, in both directions.
//!
//! A layout is a fixed rearrangement of bytes plus constants, so one loop of byte shuffles serves
//! all of them. `plan` lays out that loop, `vectors` is the loop, and `kernel` runs it over
//! any number of records.

#[allow(unsafe_code)]
mod kernel;
mod level;
mod plan;
mod vectors;

pub use kernel::Shuffle;
pub(crate) use kernel::{Spare, append_with};
pub use level::{force_level, level, levels};

/// Where one byte of an output record comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The byte at this offset in the input record.
    Input(usize),
    /// This byte, in every record.
    Constant(u8),
}
