//! Saves that are one step simpler than another.

use savegate_core::Version;

use super::blueprint::{Blueprint, Header, Package};
use super::stored::{GAME_TYPES, Type};
use super::systems::System;
use crate::builds::CURRENT;

/// Something that a save has, and the plainest one does not need.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    Package(Package),
    /// A build before the newest known one, with its form of header.
    OlderBuild(Version),
    System(System),
    Type(Type),
}

impl Blueprint {
    /// Those of the whole save, and then its types.
    pub(super) fn features(&self) -> Vec<Feature> {
        let mut features = Vec::new();
        if self.package != Package::Save {
            features.push(Feature::Package(self.package));
        }
        if self.context != *CURRENT {
            features.push(Feature::OlderBuild(self.context.version()));
        }
        features.extend(self.systems.iter().copied().map(Feature::System));
        features.extend(self.types.iter().copied().map(Feature::Type));
        features
    }

    /// Does nothing if it lacks the feature.
    pub(super) fn remove(&mut self, feature: Feature) {
        match feature {
            Feature::Package(package) if self.package == package => self.package = Package::Save,
            Feature::OlderBuild(version) if self.context.version() == version => {
                (self.header, self.context) = (Header::Tagged, CURRENT.clone());
            }
            Feature::Package(_) | Feature::OlderBuild(_) => {}
            Feature::System(system) => self.systems.retain(|other| *other != system),
            Feature::Type(stored) => self.replace_type(stored, None),
        }
    }
}

/// Each save that has one feature less, one archetype less, or fewer entities.
pub(super) fn smaller(save: &Blueprint) -> Vec<Blueprint> {
    let mut all = Vec::new();
    for feature in save.features() {
        all.push(save.changed(|save| save.remove(feature)));
    }
    for index in 0..save.archetypes.len() {
        all.push(save.changed(|save| drop(save.archetypes.remove(index))));
    }
    for (index, archetype) in save.archetypes.iter().enumerate() {
        let mut counts = vec![1, archetype.entities / 2, archetype.entities - 1];
        counts.retain(|count| (1..archetype.entities).contains(count));
        counts.dedup();
        for count in counts {
            all.push(save.changed(|save| save.archetypes[index].entities = count));
        }
    }
    all
}

/// Each save in which a type has given way to one that needs less of a reader. No type changes its
/// kind, since a reader may rely on the game's types having the kinds that the game gives them.
pub(super) fn plainer(save: &Blueprint) -> Vec<Blueprint> {
    let mut all = Vec::new();
    for &old in &save.types {
        let needed = old.layers();
        for new in GAME_TYPES {
            let layers = new.layers();
            if layers.len() < needed.len()
                && layers.iter().all(|layer| needed.contains(layer))
                && !save.types.contains(&new)
            {
                all.push(save.changed(|save| save.replace_type(old, Some(new))));
            }
        }
    }
    all
}
