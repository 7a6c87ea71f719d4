//! One quick pass over a file, before the parser sees it.
//!
//! Parsing is by far the slowest stage, and few method bodies of a mod have to do with saving.
//! This pass finds where the bodies lie, so that each is parsed only if it is called.

use std::hash::BuildHasher;
use std::mem;
use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::literal::{find, literal_end};
use super::preprocess::{Cause, Conditions};

/// Of namespaces and types in one another. The parser's tree is followed a little deeper.
const DEEPEST: usize = 64;

/// What the pass learnt.
#[derive(Debug, Default)]
pub(crate) struct Scan {
    /// The text with comments, directives and inactive regions blanked, so that offsets agree.
    pub code: String,
    /// What lies between the braces of each method's body, in order.
    pub bodies: Vec<Range<usize>>,
    /// The [`word_key`] and the offset of every identifier that may be assigned to.
    pub assigned: Vec<(u64, usize)>,
    /// The [`word_key`] of every identifier and keyword.
    pub words: FxHashSet<u64>,
    /// The name of each class and struct whose header mentions serialization.
    pub serializable: Vec<Range<usize>>,
    /// The first fault that the parser would not see, or could not explain.
    pub error: Option<(usize, Cause)>,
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
            depth: 0,
            has_file_namespace: false,
            skipped: None,
            is_by_ref: false,
            scan: Self::default(),
        };
        if let Some(at) = text.find('\0') {
            scanner.fail(
                at,
                "there are NUL characters, as in a file that is damaged or in UTF-32",
            );
        }
        scanner.run();
        if let Some((at, cause)) = scanner.conditions.unclosed() {
            scanner.fail(at, cause);
        }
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
    declares: Option<Declared>,
    type_name: Option<Range<usize>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Declared {
    Namespace,
    Type,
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
    /// How many namespaces and types are open.
    depth: usize,
    has_file_namespace: bool,
    skipped: Option<Skipped>,
    /// Whether the present name follows `out`, `ref`, `++` or `--`.
    is_by_ref: bool,
    scan: Scan,
}

impl Scanner<'_> {
    fn run(&mut self) {
        while let Some(&byte) = self.text.get(self.at) {
            match (byte, self.text.get(self.at + 1)) {
                (b'/', Some(b'/')) => self.blank_to(self.line_end()),
                (b'/', Some(b'*')) => {
                    let end = find(self.text, self.at + 2, b"*/");
                    if end.is_none() {
                        self.fail(self.at, "syntax error: this comment is never closed");
                    }
                    self.blank_to(end.map_or(self.text.len(), |end| end + 2));
                }
                (b'#', _) => self.directives(),
                (b'"' | b'\'', _) => {
                    self.at = literal_end(self.text, self.at, 0).unwrap_or_else(|end| {
                        self.fail(self.at, "syntax error: this quote is never closed");
                        end
                    });
                }
                _ if is_word_byte(byte) => self.word(),
                _ => {
                    self.at += 1;
                    self.punctuation(byte);
                }
            }
        }
    }

    fn fail(&mut self, at: usize, cause: Cause) {
        self.scan.error.get_or_insert((at, cause));
    }

    /// C# also ends a line at U+0085, U+2028 and U+2029.
    fn line_end(&self) -> usize {
        let is_end = |&at: &usize| {
            matches!(
                self.text[at..],
                [b'\n', ..] | [0xc2, 0x85, ..] | [0xe2, 0x80, 0xa8 | 0xa9, ..]
            )
        };
        (self.at..self.text.len())
            .find(is_end)
            .unwrap_or(self.text.len())
    }

    fn blank_to(&mut self, end: usize) {
        let end = end.min(self.text.len());
        self.code[self.at..end].fill(b' ');
        self.at = end;
    }

    /// Blanks a directive, and the lines that it turns off.
    fn directives(&mut self) {
        let before = self.text[..self.at].rsplit(|&byte| byte == b'\n').next();
        if before.is_some_and(|it| it.iter().any(u8::is_ascii_graphic)) {
            self.fail(self.at, "syntax error: a directive must start its line");
        }
        loop {
            let end = find(self.text, self.at, b"\n").unwrap_or(self.text.len());
            let line = String::from_utf8_lossy(&self.text[self.at..end]);
            if let Some(directive) = line.trim_start().strip_prefix('#')
                && let Err(cause) = self.conditions.apply(directive, self.at)
            {
                self.fail(self.at, cause);
            }
            self.blank_to(end + 1);
            if self.conditions.is_active() || self.at == self.text.len() {
                return;
            }
        }
    }

    fn word(&mut self) {
        let start = self.at;
        self.at += self.text[start..]
            .iter()
            .take_while(|&&byte| is_word_byte(byte))
            .count();
        let word = &self.text[start..self.at];
        let key = word_key(word);
        self.scan.words.insert(key);
        if self.is_by_ref || starts_assignment(&self.text[self.at..]) {
            self.scan.assigned.push((key, start));
        }
        self.is_by_ref |= matches!(word, b"out" | b"ref");
        // Misplaced braces can put a type inside a method, which may never be parsed.
        if self.skipped.is_some()
            && matches!(word, b"class" | b"struct" | b"interface" | b"namespace")
            && !matches!(
                self.code[..start].trim_ascii_end(),
                [.., b':' | b',' | b'@']
            )
            && !self.code[..start].trim_ascii_end().ends_with(b"allows ref")
        {
            self.fail(start, "syntax error: this declaration lies inside a member");
        }
        let header = &mut self.header;
        if self.skipped.is_some() || header.parentheses > 0 {
            return;
        }
        match word {
            b"class" | b"struct" | b"interface" | b"record" | b"namespace" => {
                // After the parameters, these words are constraints.
                if !header.has_parameters && !header.has_value {
                    let is_namespace = word == b"namespace";
                    header.declares = Some(if is_namespace {
                        Declared::Namespace
                    } else {
                        Declared::Type
                    });
                }
            }
            _ if header.declares != Some(Declared::Type) => {}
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
            b'{' if header.declares.is_none() || header.parentheses > 0 => {
                let before = self.code[..self.at - 1].trim_ascii_end();
                // A property of a tuple type has parentheses too, but its name comes after them.
                let follows_signature = before.ends_with(b")") || has_constraints(before);
                let is_body = header.has_parameters && header.parentheses == 0 && !header.has_value;
                let body = (is_body && follows_signature).then_some(self.at);
                self.skipped = Some(Skipped { depth: 0, body });
            }
            b'{' | b'}' | b';' => self.end_header(byte),
            _ => {}
        }
    }

    fn end_header(&mut self, byte: u8) {
        let is_namespace = mem::take(&mut self.header).declares == Some(Declared::Namespace);
        match byte {
            b'{' => self.depth += 1,
            b'}' => self.depth = self.depth.saturating_sub(1),
            _ if is_namespace && mem::replace(&mut self.has_file_namespace, true) => {
                self.fail(
                    self.at - 1,
                    "syntax error: the file has a namespace already",
                );
            }
            _ => {}
        }
        if self.depth > DEEPEST {
            self.fail(self.at - 1, "namespaces and types nest more than 64 deep");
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
