//! The words of a pin's file, which `docs/pins.md` describes.
//!
//! Users keep these files for good. A word here never changes, and anything that an earlier
//! release of this tool would misread takes a new [`FORMAT`].

use savegate_interpreter::{Prim, Wire};
use serde_json::Value;

use crate::release::Provenance;
use crate::subject::Role;

pub(super) const FORMAT: u64 = 3;

const ROLES: [Role; 5] = [
    Role::Component,
    Role::Buffer,
    Role::Shared,
    Role::System,
    Role::Nested,
];

/// Without it, a type or a record could be lost in a merge and nobody would know.
///
/// It is taken of compact JSON with sorted keys, which no change of line ends or formatter alters.
pub(super) fn checksum(mut json: Value) -> String {
    if let Some(keys) = json.as_object_mut() {
        keys.remove("checksum");
    }
    json.sort_all_objects();
    format!("{:08x}", crc32fast::hash(json.to_string().as_bytes()))
}

pub(super) fn kind(role: Role) -> &'static str {
    match role {
        Role::Component => "component",
        Role::Buffer => "buffer",
        Role::Shared => "shared",
        Role::System => "system",
        Role::Nested => "nested",
    }
}

pub(super) fn parse_kind(word: &str) -> Option<Role> {
    ROLES.into_iter().find(|role| kind(*role) == word)
}

/// One write, such as `float member m_Fee`: its type, then where its value comes from.
pub(super) fn write(wire: Wire, source: &Provenance) -> String {
    let wire = wire.name();
    match source {
        Provenance::Constant => format!("{wire} constant"),
        Provenance::Computed => format!("{wire} computed"),
        Provenance::Number(path) => format!("{wire} number {path}"),
        Provenance::Member(path) => format!("{wire} member {path}"),
        Provenance::Derived(path) => format!("{wire} from {path}"),
    }
}

pub(super) fn parse_write(text: &str) -> Option<(Wire, Provenance)> {
    let (wire, source) = text.split_once(' ')?;
    let mut wires = Prim::all()
        .map(Wire::Prim)
        .chain([Wire::Text, Wire::Entity]);
    let source = match source.split_once(' ').unwrap_or((source, "")) {
        ("constant", "") => Provenance::Constant,
        ("computed", "") => Provenance::Computed,
        ("number", path) => Provenance::Number(path.into()),
        ("member", path) => Provenance::Member(path.into()),
        ("from", path) => Provenance::Derived(path.into()),
        _ => return None,
    };
    Some((wires.find(|known| known.name() == wire)?, source))
}
