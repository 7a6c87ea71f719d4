//! C# strings.

use std::fmt::{self, Write};

/// A C# string: UTF-16 code units, which may include lone surrogates.
///
/// `Display` shows a lone surrogate as U+FFFD; [`units`](Self::units) has it unchanged.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Utf16String(Vec<u16>);

impl Utf16String {
    /// The code units.
    pub fn units(&self) -> &[u16] {
        &self.0
    }
}

impl From<Vec<u16>> for Utf16String {
    fn from(units: Vec<u16>) -> Self {
        Self(units)
    }
}

impl From<&str> for Utf16String {
    fn from(text: &str) -> Self {
        Self(text.encode_utf16().collect())
    }
}

impl fmt::Display for Utf16String {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf16_lossy(&self.0))
    }
}

/// A JSON string, with an escape for each control character and lone surrogate.
impl fmt::Debug for Utf16String {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in char::decode_utf16(self.0.iter().copied()) {
            match character {
                Ok('"') => f.write_str("\\\""),
                Ok('\\') => f.write_str("\\\\"),
                Ok('\n') => f.write_str("\\n"),
                Ok(control) if control.is_control() => write!(f, "\\u{:04x}", u32::from(control)),
                Ok(character) => f.write_char(character),
                Err(lone) => write!(f, "\\u{:04x}", lone.unpaired_surrogate()),
            }?;
        }
        f.write_char('"')
    }
}
