//! One quick pass over a file, before the parser sees it.
//!
//! Parsing is by far the slowest stage, and few method bodies of a mod have to do with saving.
//! This pass finds where the bodies lie, so that each is parsed only if it is called.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::preprocess::Conditions;

/// What the pass learnt.
#[derive(Debug, Default)]
pub(crate) struct Scan {
    /// The text with comments, directives and inactive regions blanked, so that offsets agree.
    pub code: String,
    /// What lies between the braces of each method's body, in order.
    pub bodies: Vec<Range<usize>>,
    /// The [`word_key`] and the offset of every identifier that may be assigned to.
    pub assigned: Vec<(u64, usize)>,
    /// The name of each class and struct whose header mentions serialization.
    pub serializable: Vec<Range<usize>>,
}

/// What stands for an identifier in [`Scan::assigned`].
pub(crate) fn word_key(word: &[u8]) -> u64 {
    FxBuildHasher.hash_one(word)
}

impl Scan {
    pub(crate) fn new(text: &str, symbols: &[String]) -> Self {
        let mut scanner = Scanner {
            text: text.as_bytes(),
            code: text.as_bytes().to_vec(),
            at: 0,
            conditions: Conditions::new(symbols),
            header: Header::default(),
            skipped: None,
            is_by_ref: false,
            scan: Self::default(),
        };
        scanner.run();
        Self {
            // Whole characters are blanked, so nothing is lost here.
            code: String::from_utf8_lossy(&scanner.code).into_owned(),
            ..scanner.scan
        }
    }
}

/// What has been seen of the declaration that the next `{` belongs to.
#[derive(Debug, Default)]
struct Header {
    parentheses: usize,
    has_parameters: bool,
    has_value: bool,
    declares_type: bool,
    type_name: Option<Range<usize>>,
}

/// Braces that hold no declarations.
struct Skipped {
    depth: usize,
    /// Where the content starts, if it is a method's body.
    body: Option<usize>,
}

struct Scanner<'a> {
    text: &'a [u8],
    code: Vec<u8>,
    at: usize,
    conditions: Conditions,
    header: Header,
    skipped: Option<Skipped>,
    /// Whether the present name follows `out`, `ref`, `++` or `--`.
    is_by_ref: bool,
    scan: Scan,
}

impl Scanner<'_> {
    fn run(&mut self) {
        while let Some(&byte) = self.text.get(self.at) {
            match (byte, self.text.get(self.at + 1)) {
                (b'/', Some(b'/')) => self.blank_to(self.find(self.at, b"\n")),
                (b'/', Some(b'*')) => self.blank_to(self.find(self.at + 2, b"*/") + 2),
                (b'#', _) => self.directives(),
                (b'"' | b'\'', _) => self.at = self.literal_end(self.at, 0),
                _ if is_word_byte(byte) => self.word(),
                _ => {
                    self.at += 1;
                    self.punctuation(byte);
                }
            }
        }
    }

    fn find(&self, from: usize, wanted: &[u8]) -> usize {
        let rest = self.text.get(from..).unwrap_or_default();
        let found = rest
            .windows(wanted.len())
            .position(|window| window == wanted);
        found.map_or(self.text.len(), |offset| from + offset)
    }

    fn blank_to(&mut self, end: usize) {
        let end = end.min(self.text.len());
        self.code[self.at..end].fill(b' ');
        self.at = end;
    }

    /// Blanks a directive, and the lines that it turns off.
    fn directives(&mut self) {
        loop {
            let end = self.find(self.at, b"\n");
            if let Some(directive) = self.text[self.at..end].trim_ascii().strip_prefix(b"#") {
                self.conditions.apply(&String::from_utf8_lossy(directive));
            }
            self.blank_to(end + 1);
            if self.conditions.is_active() || self.at == self.text.len() {
                return;
            }
        }
    }

    /// Where the string or character that opens at `start` ends.
    fn literal_end(&self, start: usize, nesting: usize) -> usize {
        const DEEPEST: usize = 16;
        let quote = self.text[start];
        let quotes = self.text[start..]
            .iter()
            .take_while(|&&byte| byte == b'"')
            .count();
        let prefix = self.text[..start]
            .iter()
            .rev()
            .take_while(|byte| b"$@".contains(byte));
        let is_verbatim = prefix.clone().any(|&byte| byte == b'@');
        let is_interpolated = prefix.clone().any(|&byte| byte == b'$');
        if quotes >= 3 && !is_verbatim {
            return self.find(start + quotes, b"\"\"\"") + quotes;
        }
        let (mut at, mut holes) = (start + 1, 0usize);
        while let Some(&byte) = self.text.get(at) {
            let is_doubled = self.text.get(at + 1) == Some(&byte);
            at = match byte {
                b'"' | b'\'' if holes > 0 && nesting < DEEPEST => self.literal_end(at, nesting + 1),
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
                b'\n' if !is_verbatim && holes == 0 => return at,
                _ if byte == quote => return at + 1,
                _ => at + 1,
            };
        }
        at
    }

    fn word(&mut self) {
        let start = self.at;
        self.at += self.text[start..]
            .iter()
            .take_while(|&&byte| is_word_byte(byte))
            .count();
        let word = &self.text[start..self.at];
        if self.is_by_ref || starts_assignment(&self.text[self.at..]) {
            self.scan.assigned.push((word_key(word), start));
        }
        self.is_by_ref |= matches!(word, b"out" | b"ref");
        let header = &mut self.header;
        if self.skipped.is_some() || header.parentheses > 0 {
            return;
        }
        match word {
            b"class" | b"struct" | b"interface" | b"record" | b"namespace" => {
                // After the parameters, these words are constraints.
                header.declares_type |= !header.has_parameters && !header.has_value;
            }
            _ if !header.declares_type => {}
            _ if word.ends_with(b"Serializable") && header.type_name.is_some() => {
                self.scan.serializable.extend(header.type_name.clone());
            }
            _ => _ = header.type_name.get_or_insert(start..self.at),
        }
    }

    fn punctuation(&mut self, byte: u8) {
        if byte != b'.' && !byte.is_ascii_whitespace() {
            self.is_by_ref = matches!(self.text[..self.at], [.., b'+', b'+'] | [.., b'-', b'-']);
        }
        let header = &mut self.header;
        if let Some(skipped) = &mut self.skipped {
            match byte {
                b'{' => skipped.depth += 1,
                b'}' if skipped.depth > 0 => skipped.depth -= 1,
                b'}' => {
                    self.scan
                        .bodies
                        .extend(skipped.body.map(|start| start..self.at - 1));
                    self.skipped = None;
                    if header.parentheses == 0 && !header.has_value {
                        *header = Header::default();
                    }
                }
                _ => {}
            }
            return;
        }
        match byte {
            b'(' | b'[' => {
                header.has_parameters |= byte == b'(' && header.parentheses == 0;
                header.parentheses += 1;
            }
            b')' | b']' => header.parentheses = header.parentheses.saturating_sub(1),
            b'=' => header.has_value |= header.parentheses == 0,
            b'{' if !header.declares_type || header.parentheses > 0 => {
                let before = self.code[..self.at - 1].trim_ascii_end();
                // A property of a tuple type has parentheses too, but its name comes after them.
                let follows_signature = before.ends_with(b")") || has_constraints(before);
                let is_body = header.has_parameters && header.parentheses == 0 && !header.has_value;
                let body = (is_body && follows_signature).then_some(self.at);
                self.skipped = Some(Skipped { depth: 0, body });
            }
            b'{' | b'}' | b';' => *header = Header::default(),
            _ => {}
        }
    }
}

fn starts_assignment(rest: &[u8]) -> bool {
    match rest.trim_ascii_start() {
        [b'=', b'=' | b'>', ..] | [b'<' | b'>' | b'!', b'=', ..] => false,
        [b'=', ..] | [b'+', b'+', ..] | [b'-', b'-', ..] => true,
        [first, b'=', ..] | [first, b'<' | b'>' | b'?', b'=', ..] => b"+-*/%&|^<>?".contains(first),
        _ => false,
    }
}

fn has_constraints(signature: &[u8]) -> bool {
    let after_parameters = signature.rsplit(|&byte| byte == b')').next();
    after_parameters.is_some_and(|rest| rest.contains(&b':'))
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

#[cfg(test)]
mod tests {
    use super::Scan;

    #[test]
    fn finds_method_bodies_among_other_braces() {
        let text = r#"namespace N { [A("}")] class C<T> : ISerializable where T : struct {
            int[] a = F(() => { 0 }) + new(1) { 1 };
            (int, int) P { get; } // {
            void M<U>() where U : class {one($"{x["}"]}{{", '}', @"\""}");}
            #if OFF
            void Off() { "
            #endif
            C() : this(new[] { 1 }) {two}
        } }"#;
        let scan = Scan::new(text, &[]);
        let bodies: Vec<_> = scan.bodies.into_iter().map(|body| &text[body]).collect();
        assert_eq!(bodies, [r#"one($"{x["}"]}{{", '}', @"\""}");"#, "two"]);
        assert_eq!(&text[scan.serializable[0].clone()], "C");
    }
}
