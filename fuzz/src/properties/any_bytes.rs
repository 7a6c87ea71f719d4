//! Arbitrary bytes never panic, and whatever decodes encodes back to the same bytes.

use arbitrary::Unstructured;
use savegate_core::properties;

use crate::{Stop, draw};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let (codec, context) = (draw::codec(entropy)?, draw::context(entropy)?);
    let bytes = entropy.bytes(entropy.len())?;
    properties::any_bytes(codec, bytes, &context)?;

    // Most lengths are refused, so try the whole records at the front too.
    let size = codec.layout(&context).map_or(1, |layout| layout.size());
    Ok(properties::any_bytes(
        codec,
        &bytes[..bytes.len() / size * size],
        &context,
    )?)
}
