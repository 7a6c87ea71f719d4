//! A codec's eras, written as lines of the catalogue.

use super::Declared;
use crate::codec::{Codec, Era, FromSource, Kind, Slot, TypeName};
use crate::value::{Integer, Shape};
use crate::version::{Context, Gate};

/// A gate as the table of gates has it.
pub(super) fn gate(gate: Gate) -> String {
    let (packed, label) = (gate.version().packed(), gate.version().label());
    format!("{} = {packed} {:?}", gate.name(), label.unwrap_or_default())
}

pub(super) fn heading(name: &TypeName, kind: Kind, is_enableable: bool) -> String {
    fn below_game(name: &TypeName) -> &str {
        name.full().trim_start_matches("Game.")
    }
    let own = match kind {
        Kind::System => below_game(name),
        _ => name.full().rsplit('.').next().unwrap_or_default(),
    };
    let attributes = (is_enableable.then(|| "enableable".to_owned()).into_iter()).chain(
        name.former()
            .iter()
            .map(|former| format!("formerly {}", below_game(former))),
    );
    let parts: Vec<String> = std::iter::once(format!("{kind} {own}"))
        .chain(attributes)
        .collect();
    parts.join(", ")
}

/// The type's heading, and a line for each value that it has ever stored.
pub(super) fn lines(source: &Declared<'_>, newest: &Context) -> Vec<String> {
    let body = source
        .codec
        .map(|codec| body(codec, newest))
        .unwrap_or_default();
    std::iter::once(heading(source.name, source.kind, source.is_enableable))
        .chain(body.iter().map(|line| format!("    {line}")))
        .collect()
}

fn body(codec: &dyn Codec, newest: &Context) -> Vec<String> {
    if let Some(obstacle) = codec.source().and_then(FromSource::obstacle) {
        return vec![format!("# Its reader cannot be followed: {obstacle}")];
    }
    let eras = codec.history();
    let (mut lines, mut declared) = (Vec::new(), Vec::new());
    if eras.iter().any(|era| era.layout().varies_from().is_some()) {
        lines.push(
            "# Its records vary. These lines show one example, with one item for a list."
                .to_owned(),
        );
    }
    for Row { slot, stored_in } in rows(&eras) {
        // Each unbroken run of eras takes a line.
        for run in stored_in.chunk_by(|earlier, later| earlier + 1 == *later) {
            let mut line = match slot.name() {
                _ if slot.is_retired() => format!("retired: {}", type_name(slot.shape())),
                name if declared.contains(&name) => {
                    format!("{name} as {}", type_name(slot.shape()))
                }
                name => {
                    let outermost = name.split(['.', '[']).next().unwrap_or_default();
                    let sigil = if codec.schema().position(outermost).is_some() {
                        ""
                    } else {
                        "$"
                    };
                    format!("{sigil}{name}: {}", type_name(slot.shape()))
                }
            };
            let conditions = conditions(&eras, run[0], run[run.len() - 1] + 1);
            if !conditions.is_empty() {
                line = format!("{line} [{}]", conditions.join(", "));
            }
            let mut absent = eras.iter().flat_map(|era| era.layout().absent());
            if let Some((_, default)) = absent.find(|(name, _)| *name == slot.name())
                && *default != slot.shape().blank()
                && !declared.contains(&slot.name())
            {
                line = format!("{line} else {default}");
            }
            declared.push(slot.name());
            lines.push(line);
        }
    }
    lines.extend(
        codec
            .filter_stride(newest)
            .map(|stride| format!("filter {stride}")),
    );
    lines
}

/// A stored value, and the indices of the eras that have it.
struct Row<'a> {
    slot: &'a Slot,
    stored_in: Vec<usize>,
}

/// The values of all eras, in an order that suits each era.
fn rows(eras: &[Era]) -> Vec<Row<'_>> {
    let mut rows: Vec<Row<'_>> = Vec::new();
    for (index, era) in eras.iter().enumerate() {
        let mut next = 0;
        for slot in era.layout().slots() {
            let is_same =
                |row: &Row<'_>| row.slot.name() == slot.name() && row.slot.shape() == slot.shape();
            match rows[next..].iter().position(is_same) {
                Some(skipped) => next += skipped,
                None => rows.insert(
                    next,
                    Row {
                        slot,
                        stored_in: Vec::new(),
                    },
                ),
            }
            rows[next].stored_in.push(index);
            next += 1;
        }
    }
    rows
}

/// What selects the eras from `first` up to, but not including, `end`.
fn conditions(eras: &[Era], first: usize, end: usize) -> Vec<String> {
    let mut conditions = Vec::new();
    let bounds = [
        (first, ["since", "after", "with"]),
        (end, ["before", "through", "without"]),
    ];
    for (index, [inclusive, strict, tagged]) in bounds {
        let Some((earlier, later)) = eras[..index].last().zip(eras.get(index)) else {
            continue;
        };
        if let Some(threshold) = later.since().filter(|_| later.since() != earlier.since()) {
            let word = if threshold.is_strict() {
                strict
            } else {
                inclusive
            };
            conditions.push(format!("{word} {}", threshold.gate().name()));
        }
        let gained = (later.tags().iter())
            .filter(|(tag, is_set)| *is_set && !earlier.tags().contains(&(*tag, true)));
        conditions.extend(gained.map(|(tag, _)| format!("{tagged} {}", tag.name())));
    }
    conditions
}

fn type_name(shape: &Shape) -> String {
    match shape {
        Shape::Enum(shape) => format!("{}({})", shape.name(), shape.integer()),
        Shape::Array(item, count @ 2..=4) if **item == Shape::Int(Integer::I32) => {
            format!("int{count}")
        }
        other => other.to_string(),
    }
}
