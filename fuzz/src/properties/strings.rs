use arbitrary::Arbitrary;
use savegate_core::properties::Violation;
use savegate_core::wire::{Reader, Utf16String, Writer};

use crate::{Bytes, Property};

/// Strings survive the wire and agree with UTF-8, and no bytes panic their reader.
#[derive(Debug, Arbitrary)]
pub struct Strings {
    /// Any code units, lone surrogates included.
    pub units: Utf16String,
    /// Any valid text.
    pub text: String,
    /// What is read as a string.
    pub bytes: Bytes,
}

impl Property for Strings {
    fn check(&self) -> Result<(), Violation> {
        round_trip(&self.units)?;

        // Inside the basic plane, the game's form is UTF-8.
        let text = self.text.replace(|char: char| char.len_utf16() > 1, "");
        Violation::unless_equal(
            "the bytes after the count",
            text.as_bytes(),
            &round_trip(&text.as_str().into())?[4..],
        )?;

        if let Ok(text) = Reader::new(&self.bytes.0).read_string() {
            round_trip(&text)?;
        }
        Ok(())
    }
}

fn round_trip(text: &Utf16String) -> Result<Vec<u8>, Violation> {
    let mut writer = Writer::new();
    writer.write_string(text)?;
    let mut reader = Reader::new(writer.as_bytes());
    Violation::unless_equal(
        "a string and the bytes left",
        &(text, true),
        &(&reader.read_string()?, reader.is_empty()),
    )?;
    Ok(writer.into_bytes())
}
