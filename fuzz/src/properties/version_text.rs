use arbitrary::Arbitrary;
use savegate_core::properties::Violation;
use savegate_core::wire::{Reader, Writer};
use savegate_core::{Stamp, Version};

use crate::{Bytes, Property};

/// Versions and stamps survive text and the wire, and no text panics their parser.
#[derive(Debug, Arbitrary)]
pub struct VersionText {
    /// Any version.
    pub version: Version,
    /// The rest of its stamp.
    pub extra: i32,
    /// What is parsed as a version, and read as a stamp.
    pub bytes: Bytes,
}

impl Property for VersionText {
    fn check(&self) -> Result<(), Violation> {
        let (version, bytes) = (self.version, &self.bytes.0[..]);
        for text in [
            version.to_string(),
            Stamp::new(version, self.extra).to_string(),
            version.packed().to_string(),
        ] {
            Violation::unless_equal(&text, &version, &text.parse()?)?;
        }
        if let Some(label) = version.label() {
            let parsed: Version = label.parse()?;
            Violation::unless_equal("a label's version", &Some(label), &parsed.label())?;
        }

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
}
