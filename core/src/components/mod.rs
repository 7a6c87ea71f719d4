//! The game's components that this crate declares.
//!
//! A patch may add a field to any of them, so start from `default()` and assign.

mod extractor;
mod hearse;
mod transport_depot;
mod under_construction;
mod weather_phenomenon;

pub use extractor::{Extractor, VehicleWorkType};
pub use hearse::{Hearse, HearseFlags};
pub use transport_depot::{TransportDepot, TransportDepotFlags};
pub use under_construction::UnderConstruction;
pub use weather_phenomenon::WeatherPhenomenon;

use crate::{Component, Declaration};

pub(crate) fn declarations() -> impl IntoIterator<Item = &'static Declaration> {
    [
        Extractor::declaration(),
        Hearse::declaration(),
        TransportDepot::declaration(),
        UnderConstruction::declaration(),
        WeatherPhenomenon::declaration(),
    ]
}
