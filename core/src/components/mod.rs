//! The game's components that this crate declares.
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

use crate::{Component, Declaration};

pub(crate) fn declarations() -> impl IntoIterator<Item = &'static Declaration> {
    [
        Curve::declaration(),
        Extractor::declaration(),
        Hearse::declaration(),
        Node::declaration(),
        PrefabRef::declaration(),
        TransportDepot::declaration(),
        UnderConstruction::declaration(),
        WeatherPhenomenon::declaration(),
    ]
}
