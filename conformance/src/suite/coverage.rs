//! What the vectors leave unpinned.

use std::collections::HashMap;
use std::fmt;

use savegate_core::{Codec, Context, Era};

use super::Suite;

/// An era, or one side of a gate, that no vector pins.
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
    /// The gaps of those `codecs` that the suite must pin. Generated vectors claim no type.
    pub(crate) fn gaps(&self, codecs: &[&dyn Codec]) -> Vec<Gap> {
        let claimed = codecs.iter().map(|codec| codec.type_name().full());
        let mut pinned: HashMap<&str, Vec<&Context>> = claimed
            .filter(|name| self.claimed.iter().any(|it| it == name))
            .map(|name| (name, Vec::new()))
            .collect();
        for entry in self.entries.iter().filter(|entry| !entry.is_generated) {
            let contexts = pinned.entry(entry.type_name()).or_default();
            contexts.extend(entry.pins_layout.then_some(&entry.case.request.context));
        }
        let mut gaps = Vec::new();
        for codec in codecs {
            let name = codec.type_name().full();
            let unpinned = pinned.get(name).map(|pinned| unpinned(*codec, pinned));
            gaps.extend(unpinned.into_iter().flatten().map(|unpinned| Gap {
                type_name: name.to_owned(),
                unpinned,
            }));
        }
        gaps
    }
}

/// A type has an era for each set of its tags, so both sides of each tag are demanded too.
fn unpinned(codec: &dyn Codec, pinned: &[&Context]) -> Vec<String> {
    let history = codec.history();
    let eras = (history.iter())
        .filter(|era| !pinned.iter().any(|at| era.includes(at)))
        .map(|era| match era.layout() {
            layout if layout.varies_from().is_some() => format!("for its layout {era}"),
            layout => format!("for its {}-byte layout ({era})", layout.size()),
        });

    let mut thresholds: Vec<_> = history.iter().filter_map(Era::since).collect();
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
            let (name, version) = (gate.gate().name(), version.packed());
            format!("{side} {name} (version {version})")
        });

    let any = (history.is_empty() && pinned.is_empty()).then(|| "at all".to_owned());
    eras.chain(sides).chain(any).collect()
}
