//! Text for people. Styles are always written; `output` strips them where they do not belong.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};
pub(crate) use savegate_report::text::printable;
use savegate_report::text::steers_text;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

pub(crate) fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// JSON with all that [`printable`] escapes escaped, which leaves its meaning the same.
pub(crate) fn printable_json(json: &str) -> String {
    json.chars().fold(String::new(), |mut shown, character| {
        if character > '~' && steers_text(character) {
            let _ = write!(shown, "\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
        shown
    })
}

/// "1 record", "2 records".
pub(crate) fn counted<N: Display + PartialEq + From<u8> + Copy>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
