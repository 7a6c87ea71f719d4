//! The ends of strings and characters, inside which nothing is code.

/// Where the string or character that opens at `start` ends, or else where it breaks off.
pub(super) fn literal_end(text: &[u8], start: usize, nesting: usize) -> Result<usize, usize> {
    const DEEPEST: usize = 16;
    let quote = text[start];
    let quotes = text[start..]
        .iter()
        .take_while(|&&byte| byte == b'"')
        .count();
    let prefix = text[..start]
        .iter()
        .rev()
        .take_while(|byte| b"$@".contains(byte));
    let is_verbatim = prefix.clone().any(|&byte| byte == b'@');
    let is_interpolated = prefix.clone().any(|&byte| byte == b'$');
    if quotes >= 3 && !is_verbatim {
        let end = find(text, start + quotes, &text[start..start + quotes]);
        return end.map(|end| end + quotes).ok_or(text.len());
    }
    let (mut at, mut holes) = (start + 1, 0usize);
    while let Some(&byte) = text.get(at) {
        let is_doubled = text.get(at + 1) == Some(&byte);
        at = match byte {
            b'"' | b'\'' if holes > 0 && nesting < DEEPEST => {
                literal_end(text, at, nesting + 1).unwrap_or_else(|end| end)
            }
            b'\\' if !is_verbatim => at + 2,
            b'"' if is_verbatim && is_doubled => at + 2,
            b'{' if is_interpolated && holes == 0 && is_doubled => at + 2,
            b'{' if is_interpolated => {
                holes += 1;
                at + 1
            }
            b'}' => {
                holes = holes.saturating_sub(1);
                at + 1
            }
            b'\n' if !is_verbatim && holes == 0 => return Err(at),
            _ if byte == quote => return Ok(at + 1),
            _ => at + 1,
        };
    }
    Err(text.len())
}

pub(super) fn find(text: &[u8], from: usize, wanted: &[u8]) -> Option<usize> {
    let mut windows = text.get(from..)?.windows(wanted.len());
    Some(from + windows.position(|window| window == wanted)?)
}
