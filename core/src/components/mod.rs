//! The game's components that have a struct. The [catalogue](crate::catalogue) has all the others.
//!
//! A patch may add a field to any of them, so start from `default()` and assign.

mod curve;
mod extractor;
mod hearse;
mod node;
mod prefab_ref;
mod transport_depot;
mod under_construction;
mod weather_phenomenon;

pub use curve::Curve;
pub use extractor::{Extractor, VehicleWorkType};
pub use hearse::{Hearse, HearseFlags};
pub use node::Node;
pub use prefab_ref::PrefabRef;
pub use transport_depot::{TransportDepot, TransportDepotFlags};
pub use under_construction::UnderConstruction;
pub use weather_phenomenon::WeatherPhenomenon;

use crate::engine::{Component, Declaration};

/// The declaration of the struct of this name.
pub(crate) fn declaration(name: &str) -> Option<&'static Declaration> {
    Some(match name {
        "Curve" => Curve::declaration(),
        "Extractor" => Extractor::declaration(),
        "Hearse" => Hearse::declaration(),
        "Node" => Node::declaration(),
        "PrefabRef" => PrefabRef::declaration(),
        "TransportDepot" => TransportDepot::declaration(),
        "UnderConstruction" => UnderConstruction::declaration(),
        "WeatherPhenomenon" => WeatherPhenomenon::declaration(),
        _ => return None,
    })
}
