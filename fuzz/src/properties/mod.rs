//! One property a module, each with one `run` function.

use crate::Property;

macro_rules! properties {
    ($($name:ident)*) => {
        /// Every property, under the name of its fuzz target.
        pub const ALL: &[(&str, Property)] = &[$((stringify!($name), $name::run)),*];
    };
}

pub mod any_bytes;
pub mod csharp_source;
pub mod json;
pub mod migration;
pub mod reference;
pub mod round_trip;
pub mod save_bytes;
pub mod save_mutation;
pub mod strings;
pub mod version_text;
pub mod wrong_version;

properties! {
    any_bytes
    csharp_source
    json
    migration
    reference
    round_trip
    save_bytes
    save_mutation
    strings
    version_text
    wrong_version
}
