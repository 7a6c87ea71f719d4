//! Between any two versions, exactly the fields that both store survive, and loss is reported.

use arbitrary::Unstructured;
use savegate_core::properties;

use crate::Stop;
use crate::draw::Journey;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let Journey {
        codec,
        from,
        to,
        records,
    } = entropy.arbitrary()?;
    Ok(properties::migration(codec, &records, &from, &to)?)
}
