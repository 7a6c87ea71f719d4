//! Bytes to text, whatever editor saved them.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file's text, with every line ending in `\n`.
pub(super) struct Text {
    pub content: Arc<str>,
    /// Whether it is in a code page, which nothing in the file names.
    pub is_legacy: bool,
}

impl Text {
    /// A code page is read as Windows-1252. It maps every byte to a character of its own, so names
    /// and strings that differ stay different even where that is the wrong page.
    pub(super) fn new(bytes: &[u8]) -> Self {
        let unmarked: &Encoding = match bytes {
            [1..=255, 0, ..] => UTF_16LE,
            [0, 1..=255, ..] => UTF_16BE,
            _ if str::from_utf8(bytes).is_ok() => UTF_8,
            _ => WINDOWS_1252,
        };
        let (text, encoding, _) = unmarked.decode(bytes);
        Self {
            content: text.replace("\r\n", "\n").replace('\r', "\n").into(),
            is_legacy: encoding == WINDOWS_1252,
        }
    }
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    Text::new(bytes).content.to_string()
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16 = |unit_bytes: fn(u16) -> [u8; 2], text: &str| -> Vec<u8> {
            text.encode_utf16().flat_map(unit_bytes).collect()
        };
        for bytes in [
            "// Höhe\n".into(),
            "\u{feff}// Höhe\r\n".into(),
            b"// H\xf6he\r".to_vec(),
            utf16(u16::to_le_bytes, "\u{feff}// Höhe\r\n"),
            utf16(u16::to_be_bytes, "\u{feff}// Höhe\n"),
            utf16(u16::to_le_bytes, "// Höhe\n"),
        ] {
            assert_eq!(decode(&bytes), "// Höhe\n");
        }
    }
}
