//! What holds for every codec, whatever the input.
//!
//! A [`ComponentCase`] is the whole fuzz target of a [`component!`](crate::component):
//!
//! ```
//! use arbitrary::{Arbitrary, Unstructured};
//! use savegate_core::components::Hearse;
//! use savegate_core::properties::ComponentCase;
//!
//! // Under cargo-fuzz: fuzz_target!(|case: ComponentCase<Hearse>| case.check().unwrap());
//! let mut entropy = Unstructured::new(b"any bytes will do, such as a fuzzer's");
//! ComponentCase::<Hearse>::arbitrary(&mut entropy)?.check()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For any other [`Codec`], use a [`Case`] or [`all`]. These properties take the layouts on trust:
//! only vectors, or a second implementation, can show that a gate is the game's.

mod bytes;
mod case;
mod command;
mod records;
mod structs;
mod violation;

use arbitrary::Unstructured;

pub use case::{Case, ComponentCase};
pub use records::json_round_trip;
pub use violation::Violation;

use crate::Codec;

/// Checks every property once, on a case drawn from `entropy`.
pub fn all(codec: &dyn Codec, entropy: &mut Unstructured<'_>) -> Result<(), Violation> {
    let case = Case::draw(codec, entropy)
        .map_err(|error| Violation::new(format!("no case was drawn: {error}")))?;
    case.check(codec)?;
    case.records.iter().try_for_each(json_round_trip)
}
