//! Properties, and text that refers to them.

use std::env;

use rustc_hash::FxHashMap;

use crate::project::files::Finder;
use crate::project::path;
use crate::project::text::STRAY_BYTE;

/// Stands in a value for a part that only a build knows. XML cannot hold it.
pub(super) const UNKNOWN: &str = "\u{1}";

/// Properties that double one another must not fill the memory.
const LONGEST: usize = 1 << 16;
const DEEPEST: usize = 16;
/// Of all the values that one project sets.
pub(super) const MOST_MIB: usize = 4;

pub(super) fn is_known(value: &str) -> bool {
    !value.contains(UNKNOWN) && !value.contains(STRAY_BYTE)
}

/// Values by name, in any letter case.
#[derive(Default)]
pub(super) struct Properties {
    values: FxHashMap<String, String>,
    /// The length of every value that has been set.
    bytes: usize,
}

impl Properties {
    /// One that is not set is empty.
    pub(super) fn get(&self, name: &str) -> &str {
        let value = self.values.get(&name.to_ascii_lowercase());
        value.map_or("", String::as_str)
    }

    pub(super) fn set(&mut self, name: &str, value: impl Into<String>) {
        let value = value.into();
        self.bytes += value.len();
        self.values.insert(name.to_ascii_lowercase(), value);
    }

    pub(super) fn is_full(&self) -> bool {
        self.bytes > MOST_MIB << 20
    }

    /// Whether a build would take it from the environment, where names are usually in capitals.
    fn is_from_environment(&self, name: &str) -> bool {
        !self.values.contains_key(&name.to_ascii_lowercase())
            && (!name.contains(char::is_lowercase) || env::var_os(name).is_some())
    }
}

/// What the text in one file can refer to.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub properties: &'a Properties,
    pub finder: &'a Finder<'a>,
    pub file: &'a str,
}

impl Scope<'_> {
    /// Replaces each `$(...)`. Lists of items and their metadata are unknown.
    pub(super) fn expand(self, text: &str) -> String {
        self.expand_nested(text, 0)
    }

    fn expand_nested(self, mut text: &str, depth: usize) -> String {
        let mut expanded = String::new();
        while let Some((before, call)) = text.split_once('(') {
            let Some(plain) = before.strip_suffix(['$', '@', '%']) else {
                expanded.extend([before, "("]);
                text = call;
                continue;
            };
            let Some((inside, rest)) = split_call(call) else {
                break;
            };
            let is_followed = before.ends_with('$') && depth < DEEPEST;
            let value = (is_followed
                .then(|| self.value(inside.trim(), depth + 1))
                .flatten())
            .filter(|value| expanded.len() + value.len() <= LONGEST);
            expanded.extend([plain, value.as_deref().unwrap_or(UNKNOWN)]);
            text = rest;
        }
        expanded + text
    }

    /// A property or a static function, and the methods that are called on it.
    fn value(self, text: &str, depth: usize) -> Option<String> {
        let (mut value, mut rest) = if let Some(call) = text.strip_prefix('[') {
            let (name, arguments, rest) = self.call(call, depth)?;
            (self.function(&name, &arguments)?, rest)
        } else {
            let (name, rest) = text.split_at(text.find('.').unwrap_or(text.len()));
            (self.property(name)?, rest)
        };
        while !rest.is_empty() {
            let (name, arguments);
            (name, arguments, rest) = self.call(rest.strip_prefix('.')?, depth)?;
            value = method(
                Some(&*value).filter(|text| is_known(text))?,
                &name,
                &arguments,
            )?;
        }
        Some(value)
    }

    fn property(self, name: &str) -> Option<String> {
        Some(match &*name.to_ascii_lowercase() {
            "msbuildthisfile" => escape(path::name(self.file)),
            "msbuildthisfilename" => escape(path::stem(self.file)),
            "msbuildthisfilefullpath" => escape(self.file),
            "msbuildthisfiledirectory" => escape(path::parent(self.file)) + "/",
            // The registry, or one of the build's own that is not modelled.
            other if other.contains(':') => return None,
            other if other.starts_with("msbuild") && self.properties.get(name).is_empty() => {
                return None;
            }
            _ if self.properties.is_from_environment(name) => return None,
            _ => self.properties.get(name).to_owned(),
        })
    }

    /// Takes `Name(a, 'b')` off the front of a text, if every argument is known.
    fn call(self, text: &str, depth: usize) -> Option<(String, Vec<String>, &str)> {
        let (name, rest) = text.split_once('(')?;
        let (list, rest) = split_call(rest)?;
        let mut nesting = Nesting::default();
        let arguments = list
            .split(|character| nesting.step(character) == 0 && character == ',')
            .filter(|argument| !argument.is_empty())
            .map(|argument| argument.trim().trim_matches(['\'', '"', '`']))
            .map(|argument| {
                Some(self.expand_nested(argument, depth)).filter(|value| is_known(value))
            });
        let arguments = arguments.collect::<Option<_>>()?;
        Some((name.to_ascii_lowercase(), arguments, rest))
    }

    fn function(self, name: &str, arguments: &[String]) -> Option<String> {
        let project = unescape(self.properties.get("MSBuildProjectDirectory"));
        let join = |folder: String, part: &String| path::join(&folder, &unescape(part));
        let above = |folder: String, file| self.finder.above(&folder, &unescape(file));
        let found = match (name, arguments) {
            ("msbuild]::getpathoffileabove", [file]) => {
                above(path::parent(self.file).to_owned(), file)
            }
            ("msbuild]::getpathoffileabove", [file, folder]) => above(join(project, folder), file),
            ("msbuild]::getdirectorynameoffileabove", [folder, file]) => {
                above(join(project, folder), file).map(|file| path::parent(&file).to_owned())
            }
            ("msbuild]::normalizepath" | "system.io.path]::getfullpath", parts) => {
                Some(parts.iter().fold(project, join))
            }
            ("msbuild]::normalizedirectory", parts) => Some(parts.iter().fold(project, join) + "/"),
            _ => return None,
        };
        Some(escape(&found.unwrap_or_default()))
    }
}

fn method(value: &str, name: &str, arguments: &[String]) -> Option<String> {
    Some(match (name, arguments) {
        ("contains", [part]) => value.contains(part).to_string(),
        ("startswith", [part]) => value.starts_with(part).to_string(),
        ("endswith", [part]) => value.ends_with(part).to_string(),
        ("equals", [other]) => (value == other).to_string(),
        ("tolower" | "tolowerinvariant", []) => value.to_lowercase(),
        ("toupper" | "toupperinvariant", []) => value.to_uppercase(),
        ("trim", []) => value.trim().to_owned(),
        ("replace", [old, new]) if value.matches(old).count() * new.len() <= LONGEST => {
            Some(value.replace(old, new)).filter(|text| text.len() <= LONGEST)?
        }
        _ => return None,
    })
}

/// Splits what follows an opening parenthesis at the one that closes it.
pub(super) fn split_call(text: &str) -> Option<(&str, &str)> {
    let mut nesting = Nesting::default();
    text.split_once(|character| nesting.step(character) < 0)
}

/// How many parentheses and quotes are open.
#[derive(Default)]
struct Nesting {
    parentheses: isize,
    quote: Option<char>,
}

impl Nesting {
    fn step(&mut self, character: char) -> isize {
        match (self.quote, character) {
            (Some(quote), _) if quote == character => self.quote = None,
            (None, '\'' | '"' | '`') => self.quote = Some(character),
            (None, '(') => self.parentheses += 1,
            (None, ')') => self.parentheses -= 1,
            _ => {}
        }
        self.parentheses + isize::from(self.quote.is_some())
    }
}

/// Keeps the characters of a path from being taken for a separator or a wildcard.
pub(super) fn escape(text: &str) -> String {
    let codes = [("%", "%25"), (";", "%3B"), ("*", "%2A"), ("?", "%3F")];
    let replace = |text: String, (plain, code)| text.replace(plain, code);
    codes.into_iter().fold(text.to_owned(), replace)
}

/// Replaces each `%XX` with its character.
pub(super) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code = part.split_at_checked(2);
        match code.and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((code, rest)) => plain.extend([char::from(code)].into_iter().chain(rest.chars())),
            None => plain.extend(["%", part]),
        }
    }
    plain
}
