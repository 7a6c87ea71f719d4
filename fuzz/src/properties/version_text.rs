//! Versions and stamps survive text and the wire, and arbitrary text never panics the parser.

use arbitrary::Unstructured;
use savegate_core::properties::Violation;
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Stamp, Version};

use crate::Stop;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    let version: Version = entropy.arbitrary()?;
    let stamp = Stamp::new(version, entropy.arbitrary()?);
    for text in [
        version.to_string(),
        stamp.to_string(),
        version.packed().to_string(),
    ] {
        Violation::unless_equal(&text, &version, &text.parse()?)?;
    }
    if let Some(label) = version.label() {
        Violation::unless_equal(
            "a label's version",
            &label.parse::<Version>()?.label(),
            &Some(label),
        )?;
    }

    let bytes = entropy.bytes(entropy.len())?;
    if let Ok(parsed) = String::from_utf8_lossy(bytes).parse::<Version>() {
        Violation::unless_equal("a parsed version", &parsed, &parsed.to_string().parse()?)?;
    }
    let (mut reader, mut writer) = (Reader::new(bytes), Writer::new());
    if let Ok(stamp) = Stamp::read(&mut reader) {
        stamp.write(&mut writer);
        writer.write_bytes(reader.rest());
        Violation::unless_equal("a stamp written back", bytes, writer.as_bytes())?;
    }
    Ok(())
}
