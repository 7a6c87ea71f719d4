//! Strings survive the wire and agree with UTF-8, and arbitrary bytes never panic the reader.

use arbitrary::Unstructured;
use savegate_core::properties::Violation;
use savegate_core::wire::{Reader, Utf16String, Writer};

use crate::Stop;

/// Checks one case.
pub fn run(entropy: &mut Unstructured<'_>) -> Result<(), Stop> {
    round_trip(&entropy.arbitrary()?)?;

    // Inside the basic plane, the game's form is UTF-8.
    let text: String = entropy
        .arbitrary::<&str>()?
        .chars()
        .filter(|character| character.len_utf16() == 1)
        .collect();
    Violation::unless_equal(
        "the bytes after the count",
        text.as_bytes(),
        &round_trip(&text.as_str().into())?[4..],
    )?;

    if let Ok(text) = Reader::new(entropy.bytes(entropy.len())?).read_string() {
        round_trip(&text)?;
    }
    Ok(())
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
