//! What the vectors leave unpinned.

use std::fmt;

use savegate_core::{Codec, Context, Period};

use super::Suite;

/// A layout, or one side of a gate, that no vector pins.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// The type's full name.
    pub type_name: String,
    /// What lacks a vector, in words.
    pub unpinned: String,
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} has no vector {}", self.type_name, self.unpinned)
    }
}

impl Suite {
    /// The gaps. A suite of generated vectors alone claims no coverage, so it has none.
    pub(crate) fn gaps(&self) -> Vec<Gap> {
        if self.entries.iter().all(|entry| entry.is_generated) {
            return Vec::new();
        }
        self.registry
            .iter()
            .flat_map(|codec| self.gaps_of(codec))
            .collect()
    }

    fn gaps_of(&self, codec: &dyn Codec) -> Vec<Gap> {
        let type_name = codec.type_name().full();
        let pinned: Vec<&Context> = (self.entries.iter())
            .filter(|entry| entry.pins_layout && entry.case.request.type_name == type_name)
            .map(|entry| &entry.case.request.context)
            .collect();
        let history = codec.history();

        let layouts = history
            .iter()
            .filter(|period| {
                !pinned
                    .iter()
                    .any(|at| codec.layout(at).as_ref() == Some(period.layout()))
            })
            .map(|period| format!("for its {}-byte layout ({period})", period.layout().size()));

        let mut thresholds: Vec<_> = history.iter().filter_map(Period::since).collect();
        thresholds.sort_by_key(|threshold| threshold.version());
        thresholds.dedup();
        let sides = thresholds
            .into_iter()
            .flat_map(|gate| {
                [
                    ("just below", gate, gate.version().previous()),
                    ("at", gate, gate.version()),
                ]
            })
            .filter(|(.., version)| !pinned.iter().any(|at| at.version() == *version))
            .map(|(side, gate, version)| {
                format!(
                    "{side} {} (version {})",
                    gate.gate().name(),
                    version.packed()
                )
            });

        let any = (history.is_empty() && pinned.is_empty()).then(|| "at all".to_owned());
        layouts
            .chain(sides)
            .chain(any)
            .map(|unpinned| Gap {
                type_name: type_name.to_owned(),
                unpinned,
            })
            .collect()
    }
}
