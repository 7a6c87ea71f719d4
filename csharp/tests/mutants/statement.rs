//! Finding the statement around a place in C# text.

use std::ops::Range;

pub(crate) fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(crate) fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c| !is_word(c)).filter(|word| !word.is_empty())
}

/// The text at the same offsets, with comments and directives blank and strings without punctuation.
pub(crate) fn mask(source: &str) -> String {
    let (mut masked, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let up_to = |end: &str| {
            rest[1..]
                .find(end)
                .map_or(rest.len(), |at| at + 1 + end.len())
        };
        let (length, filler) = match first {
            _ if rest.starts_with("//") => (up_to("\n"), " "),
            _ if rest.starts_with("/*") => (up_to("*/"), " "),
            '#' => (up_to("\n"), " "),
            '"' | '\'' => (literal_length(rest, first), "0"),
            _ if first.is_ascii() => (1, &rest[..1]),
            _ => (first.len_utf8(), "_"),
        };
        masked.push_str(&filler.repeat(length));
        rest = &rest[length..];
    }
    masked
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let is_end = |&(_, c): &(usize, char)| {
        let is_end = c == '\n' || (c == quote && !is_escaped);
        is_escaped = c == '\\' && !is_escaped;
        is_end
    };
    text.char_indices()
        .skip(1)
        .find(is_end)
        .map_or(text.len(), |(at, _)| at + 1)
}

/// Where one of `marks` first stands outside all brackets, unless a bracket closes before that.
pub(crate) fn find_outside(code: &str, marks: &[u8]) -> Option<usize> {
    let mut depth = 0_usize;
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            _ if depth == 0 && marks.contains(&byte) => return Some(at),
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// The simple statement that an offset lies in, without its `;` and without any `if (...)` or
/// `case ...:` in front of it.
pub(crate) fn around(code: &str, offset: usize) -> Option<Range<usize>> {
    let mut start = code[..offset].rfind([';', '{', '}'])? + 1;
    // The header of a `for` has semicolons of its own.
    if let Some(end) =
        find_outside(&code[start..], b");").filter(|&end| code.as_bytes()[start + end] == b')')
    {
        start += end + 1;
    }
    loop {
        start += code[start..].len() - code[start..].trim_start().len();
        let rest = &code[start..];
        start += match words(rest).next()? {
            "else" => "else".len(),
            "case" | "default" => rest.find(':')? + 1,
            "if" | "foreach" | "while" => {
                let open = rest.find('(')? + 1;
                open + find_outside(&rest[open..], b")")? + 1
            }
            "return" | "throw" | "for" | "switch" | "using" | "lock" | "public" | "private"
            | "internal" | "protected" | "static" | "void" => return None,
            _ => break,
        };
    }
    let end = start + find_outside(&code[start..], b";")?;
    (start..end).contains(&offset).then_some(start..end)
}

/// The last argument of a statement that is a call.
pub(crate) fn last_argument(code: &str, statement: &Range<usize>) -> Option<Range<usize>> {
    let mut start = statement.start + code[statement.clone()].find('(')? + 1;
    loop {
        let end = start + find_outside(&code[start..], b",)")?;
        if code.as_bytes()[end] == b')' {
            return (end + 1 == statement.end && start < end).then_some(start..end);
        }
        start = end + 1;
    }
}

/// What a statement assigns, if it is a plain assignment.
pub(crate) fn assigned_value(code: &str, statement: &Range<usize>) -> Option<Range<usize>> {
    let at = statement.start + find_outside(&code[statement.clone()], b"=")?;
    (code[..at].ends_with(' ') && code[at + 1..].starts_with([' ', '\n']))
        .then_some(at + 1..statement.end)
}
