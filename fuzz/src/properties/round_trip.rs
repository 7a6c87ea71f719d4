//! Records survive a save and a load at any version.

use arbitrary::Unstructured;
use savegate_core::properties;

use crate::{Stop, draw};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let (codec, context) = (draw::codec(entropy)?, draw::context(entropy)?);
    Ok(properties::round_trip(
        codec,
        &draw::records(codec, entropy)?,
        &context,
    )?)
}
