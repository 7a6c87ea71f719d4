//! The parts of a save's reader that a failure can be blamed on.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One part of reading a save. `Display` gives its name in reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layer {
    /// Something that even the plainest save needs.
    Container,
    /// The ZIP file and its entries.
    Package,
    /// The version, the buffer format and the format tags.
    Header,
    /// The sizes around each buffer, and its compression.
    Framing,
    /// The tables of types, systems and archetypes.
    Tables,
    /// Text that is not ASCII.
    Strings,
    /// Finding each type's block, and numbering its entities.
    Columns,
    /// The bits that say which entities are enabled.
    Mask,
    /// The length of each entity's buffer.
    Lengths,
    /// The runs of a shared component.
    Runs,
    /// The byte filter.
    Filter,
    /// Finding a system's block, and reading what it holds.
    Systems,
    /// A type's own records, which go wrong outside a save too.
    Records,
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
