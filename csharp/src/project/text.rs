//! Bytes to text, whatever editor saved them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a file, and makes every line end in `\n`.
///
/// A legacy code page is read as Windows-1252. It maps every byte to a character of its own, so
/// names and strings that differ stay different even where that is the wrong page.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let guess = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((guess, 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    text.replace("\r\n", "\n").replace('\r', "\n")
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
