//! What the vectors leave unpinned.

use std::collections::HashMap;
use std::fmt;

use savegate_core::{Codec, Context, Era};

use super::file::VectorFile;
use crate::builds::is_game_system;
use crate::case::{Case, Expected};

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

/// The gaps of those `codecs` that are `claimed`, or have a vector that was not generated.
pub(super) fn gaps(codecs: &[&dyn Codec], claimed: &[String], files: &[VectorFile]) -> Vec<Gap> {
    let mut by_type: HashMap<&str, Vec<&Case>> =
        (claimed.iter().map(|name| (name.as_str(), Vec::new()))).collect();
    for file in files.iter().filter(|file| !file.is_generated) {
        for named in &file.cases {
            let name = &named.case.request.type_name;
            by_type.entry(name).or_default().push(&named.case);
        }
    }
    let mut gaps = Vec::new();
    // The older layouts of a system's maps are too large for a vector.
    for &codec in codecs.iter().filter(|codec| !is_game_system(**codec)) {
        let name = codec.type_name().full();
        let Some(cases) = by_type.get(name) else {
            continue;
        };
        let pinned: Vec<&Context> = (cases.iter())
            .filter(|case| pins_layout(codec, case))
            .map(|case| &case.request.context)
            .collect();
        gaps.extend(unpinned(codec, &pinned).into_iter().map(|unpinned| Gap {
            type_name: name.to_owned(),
            unpinned,
        }));
    }
    gaps
}

fn pins_layout(codec: &dyn Codec, case: &Case) -> bool {
    match &case.expected {
        Expected::Records { loaded, .. } => !loaded.is_empty(),
        // Where nothing is stored, all that can be pinned is that any bytes are refused.
        Expected::Refusal(_) => {
            (codec.layout(&case.request.context)).is_some_and(|layout| layout.size() == 0)
        }
        _ => false,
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
