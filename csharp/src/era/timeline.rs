//! Every era of a type. The reader is run at each boundary, until it shows no new one.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use savegate_core::{Context, Version};

use super::{Boundary, Change, Variant, variants_in};
use crate::run::{Load, Runner};

const MOST_BOUNDARIES: usize = 64;

/// The reader's variants from each boundary on, oldest first.
pub(crate) struct Timeline(pub Vec<(Boundary, Vec<Variant>)>);

impl Timeline {
    /// `observe` is shown every load that it takes.
    pub(crate) fn explore(runner: &Runner<'_>, mut observe: impl FnMut(&Load)) -> Self {
        let mut boundaries = BTreeSet::from([Boundary {
            version: Version::ZERO,
            change: Change::Start,
        }]);
        let mut explored: FxHashMap<Context, Vec<Variant>> = FxHashMap::default();
        loop {
            let (known, mut tags, mut line) = (boundaries.len(), Vec::new(), Vec::new());
            for boundary in boundaries.clone() {
                if let Change::Tag(_, name) = &boundary.change {
                    tags.push(name.clone());
                }
                let variants = explored
                    .entry(Context::new(boundary.version, tags.clone()))
                    .or_insert_with_key(|context| {
                        variants_in(runner, context, &mut |load| {
                            boundaries.extend(Boundary::seen_in(load));
                            observe(load);
                        })
                    });
                line.push((boundary, variants.clone()));
            }
            if boundaries.len() == known || boundaries.len() > MOST_BOUNDARIES {
                return Self(line);
            }
        }
    }

    /// Oldest first.
    pub(crate) fn variants(&self) -> impl Iterator<Item = &Variant> {
        self.0.iter().flat_map(|(_, variants)| variants)
    }
}
