//! Types in the names of cases.

use heck::ToKebabCase;
use savegate_core::{Codec, Registry};

/// The types that the first release had. Testees and lists written for it know no others.
pub(crate) const FIRST_TYPES: [&str; 8] = [
    "Game.Areas.Extractor",
    "Game.Buildings.TransportDepot",
    "Game.Events.WeatherPhenomenon",
    "Game.Net.Curve",
    "Game.Net.Node",
    "Game.Objects.UnderConstruction",
    "Game.Prefabs.PrefabRef",
    "Game.Vehicles.Hearse",
];

/// `hearse`, or `areas-node` where the short name means another type or several.
pub(crate) fn stem(registry: &Registry, codec: &dyn Codec) -> String {
    let name = codec.type_name();
    let is_meant = (registry.find(name.short())).is_ok_and(|found| found.type_name() == name);
    let qualified = name.full().strip_prefix("Game.").filter(|_| !is_meant);
    qualified.unwrap_or(name.short()).to_kebab_case()
}
