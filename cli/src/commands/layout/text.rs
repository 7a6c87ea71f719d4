//! Layouts as tables.

use std::fmt::Display;
use std::{fmt, iter};

use savegate_core::{Codec, Context, Layout, Registry, Shape};

use crate::style::{FAINT, STRONG, counted, printable, styled};
use crate::table::Table;

pub(super) fn types(registry: &Registry, context: &Context) -> Table {
    let size_heading = format!("bytes at {}", context.version());
    let mut table = Table::new(["type", "layouts", &size_heading]).right_aligned([1, 2]);
    for codec in registry.iter() {
        let size = codec
            .layout(context)
            .map_or("varies".to_owned(), |layout| layout.size().to_string());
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
    let layouts = || history.iter().map(savegate_core::Period::layout);
    for (name, shape) in fields_ever_stored(codec, layouts()) {
        let offset = |layout: &Layout| {
            let slots = layout
                .slots()
                .iter()
                .filter(|slot| slot.name() == name && *slot.shape() == shape);
            let starts: Vec<String> = slots.map(|slot| slot.range().start.to_string()).collect();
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
            [printable(&name), shape.to_string()]
                .into_iter()
                .chain(layouts().map(offset))
                .chain(default),
        );
    }

    let mut periods =
        Table::new(["", "bytes", "when", "from version", "packed"]).right_aligned([1]);
    for (number, period) in (1..).zip(&history) {
        let start = period.since().map(savegate_core::Threshold::version);
        let start = start
            .into_iter()
            .flat_map(|version| [version.to_string(), version.packed().to_string()]);
        let cells = [
            format!("#{number}"),
            period.layout().size().to_string(),
            printable(&period.to_string()),
        ];
        periods.push(cells.into_iter().chain(start));
    }
    format!("{}\n\n{offsets}\n{periods}{}", title(codec), enums(codec))
}

pub(super) fn offsets(codec: &dyn Codec, context: &Context) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{} at {}: ", title(codec), context.version())?;
        let Some(layout) = codec.layout(context) else {
            return writeln!(f, "records vary in size");
        };
        let mut table = Table::new(["offset", "bytes", "field", "wire"]).right_aligned([0, 1]);
        for slot in layout.slots() {
            let range = slot.range();
            table.push([
                range.start.to_string(),
                range.len().to_string(),
                printable(slot.name()),
                slot.shape().to_string(),
            ]);
        }
        for (name, value) in layout.absent() {
            table.push(
                [
                    "-",
                    "-",
                    &printable(name),
                    &format!("not stored; loads as {value}"),
                ]
                .map(|cell| styled(FAINT, cell)),
            );
        }
        write!(f, "{}\n\n{table}", counted(layout.size(), "byte"))
    })
}

fn title(codec: &dyn Codec) -> String {
    let name = codec.type_name();
    let former = name
        .former()
        .iter()
        .map(|former| format!(" (formerly {})", printable(former.full())));
    iter::once(styled(STRONG, printable(name.full())))
        .chain(former)
        .collect()
}

/// The schema's fields, with each retired one after the field that it followed.
fn fields_ever_stored<'a>(
    codec: &dyn Codec,
    layouts: impl Iterator<Item = &'a Layout>,
) -> Vec<(String, Shape)> {
    let members = codec.schema().members().iter();
    let mut fields: Vec<_> = members
        .map(|member| (member.name().to_owned(), member.shape().clone()))
        .collect();
    for layout in layouts {
        let mut next = 0;
        for slot in layout.slots() {
            let field = (slot.name().to_owned(), slot.shape().clone());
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
        for member in codec.schema().members() {
            let Shape::Enum(shape) = member.shape() else {
                continue;
            };
            let members: Vec<String> = shape
                .members()
                .map(|(name, value)| format!("{name} {value}"))
                .collect();
            writeln!(
                f,
                "\n{}: {}",
                styled(STRONG, shape.name()),
                members.join(", ")
            )?;
        }
        Ok(())
    })
}
