//! Hex as people paste it: any case, with spaces, line breaks, commas, colons, dashes or `0x`.

use std::io::{self, BufRead, Bytes, Read};

/// The bytes that some hex text spells. Bad text is an error of kind `InvalidData`.
#[derive(Debug)]
pub(crate) struct HexReader<R> {
    text: Bytes<R>,
    position: u64,
}

impl<R: BufRead> HexReader<R> {
    pub(crate) fn new(text: R) -> Self {
        Self {
            text: text.bytes(),
            position: 0,
        }
    }

    fn next_character(&mut self) -> io::Result<Option<char>> {
        self.position += 1;
        Ok(self.text.next().transpose()?.map(char::from))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        loop {
            let Some(high) = self.next_character()? else {
                return Ok(None);
            };
            if is_separator(high) {
                continue;
            }
            let high_bits = self.digit(high)?;
            match self.next_character()? {
                Some('x' | 'X') if high == '0' => {}
                Some(low) if !is_separator(low) => {
                    return Ok(Some(16 * high_bits + self.digit(low)?));
                }
                _ => {
                    let cause = format!(
                        "the hex digit at character {} has no pair; a byte takes two",
                        self.position - 1
                    );
                    return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
                }
            }
        }
    }

    fn digit(&self, character: char) -> io::Result<u8> {
        character
            .to_digit(16)
            .and_then(|digit| digit.try_into().ok())
            .ok_or_else(|| {
                let shown = if character.is_ascii() {
                    format!("{character:?}")
                } else {
                    "not ASCII".to_owned()
                };
                let cause = format!("character {} ({shown}) is not a hex digit", self.position);
                io::Error::new(io::ErrorKind::InvalidData, cause)
            })
    }
}

fn is_separator(character: char) -> bool {
    character.is_ascii_whitespace() || matches!(character, '-' | ',' | ':')
}

impl<R: BufRead> Read for HexReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for (filled, slot) in buffer.iter_mut().enumerate() {
            match self.next_byte()? {
                Some(byte) => *slot = byte,
                None => return Ok(filled),
            }
        }
        Ok(buffer.len())
    }
}

/// Whether bytes are hex text of at least one word, in UTF-8 or as PowerShell writes it.
pub(crate) fn looks_like_hex(bytes: &[u8]) -> bool {
    let text: Vec<u8> = match bytes {
        [0xff, 0xfe, wide @ ..] => wide.iter().copied().filter(|byte| *byte != 0).collect(),
        [0xef, 0xbb, 0xbf, text @ ..] | text => text.into(),
    };
    let is_hex = |byte: &u8| {
        byte.is_ascii_hexdigit() || b"xX".contains(byte) || is_separator(char::from(*byte))
    };
    text.iter().all(is_hex) && text.iter().filter(|byte| byte.is_ascii_hexdigit()).count() >= 8
}
