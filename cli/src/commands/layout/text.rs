//! Layouts as tables.

use std::fmt::Display;
use std::{fmt, iter};

use savegate_core::{Codec, Context, Era, FromSource, Layout, Slot, Value};

use super::facts;
use super::place::{self, Row};
use crate::style::{FAINT, STRONG, counted, printable, styled};
use crate::table::Table;

/// Stands for an offset or a size that differs from record to record.
const VARIES: &str = "varies";
/// Stands for the default of a field that is worked out from others.
const DERIVED: &str = "derived";

pub(super) fn types(all: &[&dyn Codec], context: &Context) -> Table {
    let size_heading = format!("bytes at {}", context.version());
    let mut table = Table::new(["type", "layouts", &size_heading, "kind"]).right_aligned([1, 2]);
    for &codec in all {
        let size = match codec.source().and_then(FromSource::obstacle) {
            Some(_) => styled(FAINT, "not followed"),
            None if facts::entry(codec).is_some_and(|entry| !entry.has_known_layout()) => {
                styled(FAINT, "unknown")
            }
            None => or_varies(place::size_at(codec, context)),
        };
        table.push([
            printable(codec.type_name().full()),
            facts::timeline(codec).len().to_string(),
            size,
            facts::entry(codec).map(facts::summary).unwrap_or_default(),
        ]);
    }
    table
}

pub(super) fn history(codec: &dyn Codec) -> impl Display {
    fmt::from_fn(|f| {
        writeln!(f, "{}", title(codec))?;
        (remarks(codec).iter()).try_for_each(|remark| writeln!(f, "{remark}"))?;
        (tables(codec).into_iter().flatten()).try_for_each(|table| write!(f, "\n{table}"))?;
        for shape in facts::enums(codec.schema()) {
            let name = styled(STRONG, printable(shape.name()));
            writeln!(f, "\n{name}: {}", printable(&facts::members(shape)))?;
        }
        Ok(())
    })
}

/// What the catalogue knows beside the layouts, in sentences.
pub(super) fn remarks(codec: &dyn Codec) -> Vec<String> {
    let Some(entry) = facts::entry(codec) else {
        return Vec::new();
    };
    let mut summary = vec![facts::summary(entry)];
    let stride = codec.filter_stride(&Context::current());
    summary.extend(stride.map(|stride| format!("filtered with stride {stride}")));
    summary.extend((entry.name().former().iter()).map(|it| format!("formerly {}", it.full())));
    let mut remarks = vec![format!("Kind: {}.", summary.join(", ")), entry.note()];
    remarks.retain(|remark| !remark.is_empty());
    remarks
}

/// A column of offsets for each layout, and what selects each. A tag has neither.
pub(super) fn tables(codec: &dyn Codec) -> Option<[Table; 2]> {
    let history = Some(facts::timeline(codec)).filter(|history| !history.is_empty())?;
    let numbers = (1..=history.len()).map(|number| format!("#{number}"));
    let headings = ["field", "wire"]
        .map(String::from)
        .into_iter()
        .chain(numbers)
        .chain(["when absent".into()]);
    let mut offsets = Table::new(headings).right_aligned(2..2 + history.len());
    let layouts = || history.iter().map(Era::layout);
    for (name, wire_name) in fields_ever_stored(layouts()) {
        let offset = |layout: &Layout| {
            let rows = place::rows(layout);
            let same = (rows.iter()).filter(|row| row.path == name && wire(row.slot) == wire_name);
            let starts: Vec<String> = same.map(start).collect();
            if starts.is_empty() {
                styled(FAINT, "-")
            } else {
                starts.join(",")
            }
        };
        let default = layouts()
            .flat_map(Layout::absent)
            .find(|(absent, _)| *absent == name);
        let is_derived = layouts().flat_map(Layout::derived).any(|it| it == name);
        let default = (default.map(|(_, value)| in_brief(value)))
            .or_else(|| is_derived.then(|| DERIVED.to_owned()));
        offsets.push(
            [printable(&name), printable(&wire_name)]
                .into_iter()
                .chain(layouts().map(offset))
                .chain(default),
        );
    }
    for name in history.last()?.layout().derived() {
        let offsets_of_none = layouts().map(|_| styled(FAINT, "-"));
        let cells = [printable(name), String::new()]
            .into_iter()
            .chain(offsets_of_none);
        offsets.push(cells.chain([DERIVED.to_owned()]));
    }

    let is_gated = history.iter().any(|era| era.since().is_some());
    let headings = ["", "bytes", "when", "from version", "packed"];
    let mut eras = Table::new(&headings[..if is_gated { 5 } else { 3 }]).right_aligned([1]);
    for (number, era) in (1..).zip(&history) {
        let start = era.since().map(savegate_core::Threshold::version);
        let start = start
            .into_iter()
            .flat_map(|version| [version.to_string(), version.packed().to_string()]);
        let cells = [
            format!("#{number}"),
            or_varies(place::size(era.layout())),
            printable(&facts::when(codec, era)),
        ];
        eras.push(cells.into_iter().chain(start));
    }
    Some([offsets, eras])
}

pub(super) fn offsets(codec: &dyn Codec, context: &Context) -> impl Display {
    let heading = format!("{} at {}", title(codec), context.version());
    let section = |era: &Era| {
        let layout = era.layout();
        let own_version = era.own_version().map(|(field, range)| {
            let alone = Era::new(None, None, Vec::new(), layout.clone());
            format!(", {}", alone.with_own_version(field, range))
        });
        let size = place::size(layout).map(|size| counted(size, "byte"));
        format!(
            "{heading}{}: {}\n\n{}",
            printable(&own_version.unwrap_or_default()),
            size.as_deref().unwrap_or("records vary in size"),
            slots(layout)
        )
    };
    let sections: Vec<String> = place::eras_at(codec, context).iter().map(section).collect();
    if sections.is_empty() {
        return format!("{heading}: no layout is known\n");
    }
    sections.join("\n")
}

fn slots(layout: &Layout) -> Table {
    let mut table = Table::new(["offset", "bytes", "field", "wire"]).right_aligned([0, 1]);
    for row in place::rows(layout) {
        table.push([
            start(&row),
            or_varies(place::length(row.slot)),
            printable(&row.path),
            printable(&wire(row.slot)),
        ]);
    }
    for (name, value) in layout.absent() {
        let remark = format!("not stored; loads as {}", in_brief(value));
        table.push(["-", "-", &printable(name), &remark].map(|cell| styled(FAINT, cell)));
    }
    for name in layout.derived() {
        let remark = "not stored; derived from other values";
        table.push(["-", "-", &printable(name), remark].map(|cell| styled(FAINT, cell)));
    }
    table
}

fn or_varies(number: Option<usize>) -> String {
    number.map_or(VARIES.to_owned(), |number| number.to_string())
}

/// The row's offset. One within an item or a struct has a plus sign.
fn start(row: &Row<'_>) -> String {
    match row.offset {
        Some(offset) if row.is_inner => format!("+{offset}"),
        offset => or_varies(offset),
    }
}

/// A value, cut short if it would stretch a table.
fn in_brief(value: &Value) -> String {
    const LONGEST: usize = 60;
    let text = value.to_string();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

fn wire(slot: &Slot) -> String {
    let stride = slot.filter_stride().map(|stride| stride.to_string());
    let clauses = [
        (", count ", slot.count()),
        (", filter ", stride.as_deref()),
        (" by ", slot.conversion()),
        (" if ", slot.condition()),
    ];
    let clauses = clauses.map(|(word, text)| text.map(|text| format!("{word}{text}")));
    format!(
        "{}{}",
        slot.shape(),
        clauses.into_iter().flatten().collect::<String>()
    )
}

fn title(codec: &dyn Codec) -> String {
    let name = codec.type_name();
    let source = (codec.source().map(FromSource::line))
        .map(|line| format!(" ({})", printable(&line.to_string())));
    let former = (name.former().iter().filter(|_| source.is_some()))
        .map(|former| format!(" (formerly {})", printable(former.full())));
    let former: Vec<String> = former.collect();
    iter::once(styled(STRONG, printable(name.full())))
        .chain(former)
        .chain(source)
        .collect()
}

/// Each field's name and wire type: the newest layout's, and each other after the one it followed.
fn fields_ever_stored<'a>(
    layouts: impl DoubleEndedIterator<Item = &'a Layout>,
) -> Vec<(String, String)> {
    let mut fields = Vec::new();
    for layout in layouts.rev() {
        let mut next = 0;
        for row in place::rows(layout) {
            let field = (row.path, wire(row.slot));
            next = 1 + fields
                .iter()
                .position(|known| *known == field)
                .unwrap_or_else(|| {
                    fields.insert(next, field);
                    next
                });
        }
    }
    fields
}
