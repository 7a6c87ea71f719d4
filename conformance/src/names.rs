//! The parts of the names of cases.

use heck::ToKebabCase;
use savegate_core::{Codec, Registry};

/// The first part of the name of every case about a whole save.
pub(crate) const SAVE: &str = "save";
/// What stands between the subject and the cause in the name of a finding.
pub(crate) const RANDOM: &str = "/random/";

/// `hearse`, or `areas-node` where the short name means another type or several.
pub(crate) fn stem(registry: &Registry, codec: &dyn Codec) -> String {
    let name = codec.type_name();
    let is_meant = (registry.find(name.short())).is_ok_and(|found| found.type_name() == name);
    let qualified = name.full().strip_prefix("Game.").filter(|_| !is_meant);
    qualified.unwrap_or(name.short()).to_kebab_case()
}
