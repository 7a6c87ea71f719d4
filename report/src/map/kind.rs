//! Which entities are drawn, and as what.

use savegate_save::{Archetype, Save};

use super::columns::{CURVE, TRANSFORM, has};

/// What a shape stands for, in the order of drawing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Path,
    Road,
    Track,
    Home,
    Shop,
    Industry,
    Office,
    Building,
    Missing,
}

/// An edge is of the first kind whose type it has, and else a path. Pipes, cables and sea lanes
/// are not drawn.
const NETS: [(&str, Option<Kind>); 9] = [
    ("Game.Net.Marker", None),
    ("Game.Net.Road", Some(Kind::Road)),
    ("Game.Net.Taxiway", Some(Kind::Road)),
    ("Game.Net.TrainTrack", Some(Kind::Track)),
    ("Game.Net.TramTrack", Some(Kind::Track)),
    ("Game.Net.SubwayTrack", Some(Kind::Track)),
    ("Game.Net.Waterway", None),
    ("Game.Net.ElectricityConnection", None),
    ("Game.Net.WaterPipeConnection", None),
];
/// The same for buildings. An office is industrial too.
const USES: [(&str, Option<Kind>); 4] = [
    ("Game.Buildings.ResidentialProperty", Some(Kind::Home)),
    ("Game.Buildings.CommercialProperty", Some(Kind::Shop)),
    ("Game.Buildings.OfficeProperty", Some(Kind::Office)),
    ("Game.Buildings.IndustrialProperty", Some(Kind::Industry)),
];

impl Kind {
    pub(super) fn of(save: &Save, archetype: &Archetype) -> Option<Self> {
        let has = |name| has(save, archetype, name);
        let (table, otherwise) = if has("Game.Net.Edge") && has(CURVE) {
            (&NETS[..], Self::Path)
        } else if has("Game.Buildings.Building") && has(TRANSFORM) {
            (&USES[..], Self::Building)
        } else {
            return None;
        };
        let found = table.iter().find(|(name, _)| has(name));
        found.map_or(Some(otherwise), |(_, kind)| *kind)
    }

    /// In metres, for a net whose asset gives none.
    pub(super) fn usual_width(self) -> Option<f32> {
        match self {
            Self::Path => Some(3.0),
            Self::Track => Some(8.0),
            Self::Road => Some(16.0),
            _ => None,
        }
    }

    /// Its class in the style sheet, and its name in the legend.
    pub(crate) fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Path => ("path", "Paths and other lines"),
            Self::Road => ("road", "Roads"),
            Self::Track => ("track", "Tracks"),
            Self::Home => ("home", "Homes"),
            Self::Shop => ("shop", "Shops"),
            Self::Industry => ("industry", "Industry"),
            Self::Office => ("office", "Offices"),
            Self::Building => ("building", "Other buildings"),
            Self::Missing => ("missing", "Built from a missing asset"),
        }
    }
}
