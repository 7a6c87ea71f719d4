//! Counts, sizes and names for people, on a page or in a terminal.

use std::fmt;

use askama::filters::{Escaper, Html};
use indicatif::{HumanBytes, HumanCount};
use savegate_core::TypeName;

/// How long a list on the page may be.
pub(crate) const MOST_LISTED: usize = 30_000;

/// "2,048".
pub fn number(number: u64) -> String {
    HumanCount(number).to_string()
}

/// "1 type", "2,048 types".
pub fn count(number: impl TryInto<u64>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let noun = if number == 1 { one } else { many };
    format!("{} {noun}", HumanCount(number))
}

/// "512 B", "1.50 MiB".
pub fn size(bytes: u64) -> String {
    HumanBytes(bytes).to_string()
}

/// `part` as a percentage of `whole`.
pub fn share(part: u64, whole: u64) -> String {
    match (part * 1000 + whole / 2).checked_div(whole).unwrap_or(0) {
        0 if part > 0 => "<0.1%".to_owned(),
        1000 if part < whole => ">99.9%".to_owned(),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// "+2 KiB" or "-2 KiB", with the amount as `show` gives it. No change gives nothing.
pub fn difference([before, after]: [u64; 2], show: fn(u64) -> String) -> String {
    match before.abs_diff(after) {
        0 => String::new(),
        change => format!("{}{}", if after > before { '+' } else { '-' }, show(change)),
    }
}

/// The first few owners of these types, if there are any: "the game, A, B and others".
pub fn owners_of<'a>(types: impl Iterator<Item = &'a TypeName>) -> Option<String> {
    const MOST_NAMED: usize = 3;
    let mut owners: Vec<&str> = Vec::new();
    for name in types {
        let owner = match name.assembly() {
            Some("Game") => "the game",
            assembly => assembly.unwrap_or("no assembly"),
        };
        if owners.len() <= MOST_NAMED && !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    if let Some(last) = owners.get_mut(MOST_NAMED) {
        *last = "others";
    }
    Some(match owners.split_last()? {
        (only, []) => (*only).to_owned(),
        (last, earlier) => format!("{} and {last}", earlier.join(", ")),
    })
}

/// The first `most` items, and then one that counts the rest.
pub(crate) fn at_most(most: usize, items: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let rest = items.len().saturating_sub(most) as u64;
    let rest = (rest > 0).then(|| format!("and {} more", number(rest)));
    items.take(most).chain(rest).collect()
}

/// `text` with its control characters escaped, for whatever comes from a file or another program.
pub fn printable(text: &str) -> String {
    text.chars().fold(String::new(), |mut shown, character| {
        if steers_text(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
        shown
    })
}

/// Whether it is a control character, or one that reorders or breaks the text around it.
pub fn steers_text(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// How the templates write every value, so that no text from a save can act on the page.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PrintableHtml;

impl Escaper for PrintableHtml {
    fn write_escaped_str<W: fmt::Write>(&self, output: W, text: &str) -> fmt::Result {
        Html.write_escaped_str(output, &printable(text))
    }
}
