//! One property a module, each with one `run` function.

pub mod any_bytes;
#[cfg(any(not(fuzzing), feature = "csharp"))]
pub mod csharp_source;
pub mod json;
pub mod kernel;
pub mod migration;
pub mod reference;
pub mod round_trip;
#[cfg(any(not(fuzzing), feature = "save"))]
pub mod save_bytes;
#[cfg(any(not(fuzzing), feature = "save"))]
pub mod save_mutation;
pub mod strings;
pub mod version_text;
pub mod wrong_version;

macro_rules! properties {
    ($($name:ident)*) => {
        /// Every property, under the name of its fuzz target.
        #[cfg(not(fuzzing))]
        pub const ALL: &[(&str, crate::Property)] = &[$((stringify!($name), $name::run)),*];
    };
}

properties! {
    any_bytes
    csharp_source
    json
    kernel
    migration
    reference
    round_trip
    save_bytes
    save_mutation
    strings
    version_text
    wrong_version
}
