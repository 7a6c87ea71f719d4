//! Arbitrary bytes never panic, and whatever decodes encodes back to the same bytes.

use arbitrary::Unstructured;
use savegate_core::properties;

use crate::{Stop, draw};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let (subject, context) = draw::subject(entropy)?;
    let bytes = entropy.bytes(entropy.len())?;
    Ok(properties::any_bytes(subject.codec, bytes, &context)?)
}
