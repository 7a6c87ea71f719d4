//! Who does the work, and which way it goes.

use std::fmt;

/// Who does the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contender {
    /// savegate, with a typed struct.
    Ours,
    /// savegate, with a `Batch`.
    Batch,
    /// A copy of the larger of the input and the output.
    Memcpy,
    /// Reading the input and writing the output, with no work between.
    Floor,
    /// A `binrw` struct with conditional fields.
    Binrw,
    /// A `zerocopy` struct for each layout.
    Zerocopy,
    /// A cursor, with the gates tested for every record.
    Cursor,
    /// A loop written by hand for one layout.
    Loop,
}

impl Contender {
    /// Those that take any layout.
    pub const UNTYPED: [Self; 3] = [Self::Batch, Self::Memcpy, Self::Floor];

    /// Those that take a layout for which a loop is written by hand.
    pub const WITH_LOOP: [Self; 5] = [
        Self::Ours,
        Self::Batch,
        Self::Memcpy,
        Self::Floor,
        Self::Loop,
    ];

    /// Those that take a layout which the three general peers implement.
    pub const WITH_PEERS: [Self; 7] = [
        Self::Ours,
        Self::Batch,
        Self::Memcpy,
        Self::Floor,
        Self::Binrw,
        Self::Zerocopy,
        Self::Cursor,
    ];
}

/// Which way the work goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Direction {
    /// Bytes to records.
    Decode,
    /// Records to bytes.
    Encode,
}

impl Direction {
    /// Both directions.
    pub const ALL: [Self; 2] = [Self::Decode, Self::Encode];
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
