//! The two ways in which a reader can compare a version with a gate.

use super::{Gate, Version};

/// Where the outcome of a comparison with a gate changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Threshold {
    gate: Gate,
    /// Whether the comparison is `>` or `<=`, which puts the gate itself on the older side.
    is_strict: bool,
}

impl Threshold {
    /// That of `version >= gate`.
    pub const fn at(gate: Gate) -> Self {
        Self {
            gate,
            is_strict: false,
        }
    }

    /// That of `version > gate`.
    pub const fn after(gate: Gate) -> Self {
        Self {
            gate,
            is_strict: true,
        }
    }

    /// Whether the gate itself is on the older side.
    pub(crate) const fn is_strict(self) -> bool {
        self.is_strict
    }

    /// The gate.
    pub const fn gate(self) -> Gate {
        self.gate
    }

    /// The first version on the newer side.
    pub const fn version(self) -> Version {
        if self.is_strict {
            self.gate.version().next()
        } else {
            self.gate.version()
        }
    }
}
