//! Layouts as tables.

use std::fmt::Display;
use std::{fmt, iter};

use savegate_core::{Codec, Context, Layout, Period, Registry, Shape, Slot};

use super::place;
use crate::style::{FAINT, STRONG, counted, printable, styled};
use crate::table::Table;

/// Stands for an offset or a size that differs from record to record.
const VARIES: &str = "varies";

pub(super) fn types(registry: &Registry, context: &Context) -> Table {
    let size_heading = format!("bytes at {}", context.version());
    let mut table = Table::new(["type", "layouts", &size_heading]).right_aligned([1, 2]);
    for codec in registry.iter() {
        let size = match codec.obstacle() {
            Some(_) => styled(FAINT, "not followed"),
            None => or_varies(place::size_at(codec, context)),
        };
        table.push([
            printable(codec.type_name().full()),
            codec.history().len().to_string(),
            size,
        ]);
    }
    table
}

/// A column of offsets for each layout, then what selects each.
pub(super) fn history(codec: &dyn Codec) -> impl Display {
    let history = codec.history();
    let numbers = (1..=history.len()).map(|number| format!("#{number}"));
    let headings = ["field", "wire"]
        .map(String::from)
        .into_iter()
        .chain(numbers)
        .chain(["when absent".into()]);
    let mut offsets = Table::new(headings).right_aligned(2..2 + history.len());
    let layouts = || history.iter().map(Period::layout);
    for (name, wire_name) in fields_ever_stored(layouts()) {
        let offset = |layout: &Layout| {
            let slots = layout
                .slots()
                .iter()
                .filter(|slot| slot.name() == name && wire(slot) == wire_name);
            let starts: Vec<String> = slots
                .map(|slot| or_varies(place::offset(slot, layout)))
                .collect();
            if starts.is_empty() {
                styled(FAINT, "-")
            } else {
                starts.join(",")
            }
        };
        let default = layouts()
            .flat_map(Layout::absent)
            .find(|(absent, _)| *absent == name);
        let default = default.map(|(_, value)| value.to_string());
        offsets.push(
            [printable(&name), printable(&wire_name)]
                .into_iter()
                .chain(layouts().map(offset))
                .chain(default),
        );
    }

    let is_gated = history.iter().any(|period| period.since().is_some());
    let headings = ["", "bytes", "when", "from version", "packed"];
    let mut periods = Table::new(&headings[..if is_gated { 5 } else { 3 }]).right_aligned([1]);
    for (number, period) in (1..).zip(&history) {
        let start = period.since().map(savegate_core::Threshold::version);
        let start = start
            .into_iter()
            .flat_map(|version| [version.to_string(), version.packed().to_string()]);
        let cells = [
            format!("#{number}"),
            or_varies(place::size(period.layout())),
            printable(&period.to_string()),
        ];
        periods.push(cells.into_iter().chain(start));
    }
    format!("{}\n\n{offsets}\n{periods}{}", title(codec), enums(codec))
}

pub(super) fn offsets(codec: &dyn Codec, context: &Context) -> impl Display {
    let heading = format!("{} at {}", title(codec), context.version());
    let section = |period: &Period| {
        let layout = period.layout();
        let own_version = period.own_version().map(|(field, range)| {
            let alone = Period::new(None, None, Vec::new(), layout.clone());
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
    let sections: Vec<String> = place::periods_at(codec, context)
        .iter()
        .map(section)
        .collect();
    if sections.is_empty() {
        return format!("{heading}: no layout is known\n");
    }
    sections.join("\n")
}

fn slots(layout: &Layout) -> Table {
    let mut table = Table::new(["offset", "bytes", "field", "wire"]).right_aligned([0, 1]);
    for slot in layout.slots() {
        table.push([
            or_varies(place::offset(slot, layout)),
            or_varies(place::length(slot)),
            printable(slot.name()),
            printable(&wire(slot)),
        ]);
    }
    for (name, value) in layout.absent() {
        let remark = format!("not stored; loads as {value}");
        table.push(["-", "-", &printable(name), &remark].map(|cell| styled(FAINT, cell)));
    }
    table
}

fn or_varies(number: Option<usize>) -> String {
    number.map_or(VARIES.to_owned(), |number| number.to_string())
}

fn wire(slot: &Slot) -> String {
    slot.shape().to_string()
}

fn title(codec: &dyn Codec) -> String {
    let name = codec.type_name();
    let former = name
        .former()
        .iter()
        .map(|former| format!(" (formerly {})", printable(former.full())));
    let source = (codec.source_line()).map(|line| format!(" ({})", printable(&line.to_string())));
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
        for slot in layout.slots() {
            let field = (slot.name().to_owned(), wire(slot));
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

fn enums(codec: &dyn Codec) -> impl Display {
    fmt::from_fn(|f| {
        let mut shown = Vec::new();
        for member in codec.schema().members() {
            let Shape::Enum(shape) = member.shape() else {
                continue;
            };
            let members: Vec<String> = shape
                .members()
                .map(|(name, value)| format!("{name} {value}"))
                .collect();
            if !members.is_empty() && !shown.contains(&shape) {
                shown.push(shape);
                let name = styled(STRONG, printable(shape.name()));
                writeln!(f, "\n{name}: {}", printable(&members.join(", ")))?;
            }
        }
        Ok(())
    })
}
