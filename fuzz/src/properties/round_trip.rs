//! Records survive a save and a load at any version, as the reference says that they do.

use arbitrary::Unstructured;

use crate::{Stop, draw, oracle};

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let (subject, context) = draw::subject(entropy)?;
    let records = draw::records(subject, &context, entropy)?;
    oracle::save_and_load(subject, &records, &context)?;
    Ok(())
}
