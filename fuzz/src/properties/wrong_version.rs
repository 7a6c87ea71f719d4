//! Bytes read under the wrong version decode faithfully, or the error points to the right layout.

use arbitrary::Unstructured;
use savegate_core::properties::{self, Violation};
use savegate_core::{Era, Loss};

use crate::Stop;
use crate::draw::Migration;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let Migration {
        subject,
        from,
        to,
        records,
    } = entropy.arbitrary()?;
    let codec = subject.codec;
    let bytes = codec.encode(&records, &from, Loss::Allow)?;
    properties::any_bytes(codec, &bytes, &to)?;

    if let (Err(error), Some(written)) = (codec.decode(&bytes, &to), codec.layout(&from))
        && !error
            .fitting_layouts()
            .iter()
            .map(Era::layout)
            .any(|layout| *layout == written)
    {
        return Err(Violation::new(format!(
            "the layout of {} is not offered: {error}",
            from.version()
        ))
        .into());
    }
    Ok(())
}
