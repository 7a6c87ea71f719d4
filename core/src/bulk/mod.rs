//! The kernel behind every declared component, in both directions.
//!
//! A layout is a fixed rearrangement of bytes plus constants, so one loop of byte shuffles serves
//! all of them. `plan` lays out that loop, and `kernel` runs it.

#[allow(unsafe_code)]
mod kernel;
mod plan;

pub(crate) use kernel::Shuffle;

/// Where one byte of an output record comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// The byte at this offset in the input record.
    Input(usize),
    Constant(u8),
}
