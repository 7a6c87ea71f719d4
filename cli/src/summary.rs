//! Labelled lines and names that fit a console of 80 columns.

use unicode_width::UnicodeWidthStr;

use crate::style::{STRONG, printable, styled};

const NAME_WIDTH: usize = 36;
const LINE_WIDTH: usize = 69;

/// A line of a summary. Any further lines of `text` are indented to match.
pub(crate) fn labelled(label: &str, text: &str) -> String {
    let text = text.replace('\n', &format!("\n{:10}", ""));
    format!("{}  {text}\n", styled(STRONG, format!("{label:8}")))
}

/// As many as fit the line after `lead`, or `all` with a line each.
pub(crate) fn listed(
    lead: Option<String>,
    items: impl IntoIterator<Item = String>,
    all: bool,
) -> String {
    let items: Vec<String> = items.into_iter().map(|it| printable(&it)).collect();
    if all {
        return lead.into_iter().chain(items).collect::<Vec<_>>().join("\n");
    }
    let mut line = lead.map(|lead| lead + " ").unwrap_or_default();
    for (index, item) in items.iter().enumerate() {
        let more = |shown: usize| match items.len() - shown {
            0 => String::new(),
            rest => format!(" and {rest} more"),
        };
        let room = LINE_WIDTH.saturating_sub(line.width() + more(index + 1).len());
        match index {
            0 => line += &shortened(item, room),
            _ if ", ".len() + item.width() <= room => line = format!("{line}, {item}"),
            _ => return line + &more(index),
        }
    }
    line
}

/// A name from the file, short enough for a table unless `all` is wanted.
pub(crate) fn fitted(name: &str, all: bool) -> String {
    shortened(&printable(name), if all { usize::MAX } else { NAME_WIDTH })
}

/// A long name keeps its end, which tells most.
fn shortened(name: &str, width: usize) -> String {
    if name.width() <= width {
        return name.to_owned();
    }
    let ends = name.char_indices().rev().map(|(start, _)| &name[start..]);
    let fitting = ends.take_while(|end| end.width() + "..".len() <= width);
    format!("..{}", fitting.take(width).last().unwrap_or_default())
}
