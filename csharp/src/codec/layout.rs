//! Where the fields of one variant lie.

use std::ops::Range;

use rustc_hash::FxHashSet;
use savegate_core::{Layout, Shape, Slot};
use savegate_interpreter::{Prim, Program, Wire};

use super::slots;
use super::view::Fields;
use crate::era::Variant;
use crate::run::{Load, Read, Runner};

/// Layouts are shown up to this many slots.
const MOST_SLOTS: usize = 256;

pub(super) struct Measured {
    pub layout: Layout,
    /// Whether any bytes of its size are a record.
    pub takes_any_bytes: bool,
    /// The name of the read that selects the variant.
    pub selector: Option<String>,
}

pub(super) fn measure(runner: &Runner<'_>, variant: &Variant, fields: &Fields) -> Measured {
    let (program, load) = (runner.program, runner.load_script(&variant.script));
    let selector = variant.own_version.as_ref().map(|(index, _)| *index);
    let fixed = selector.map_or(0, |index| index + 1);

    let (mut varying, mut is_picky) = (first_varying_read(&load, fixed), may_refuse(&load));
    // Bytes with every bit clear or set show what no branch does: a count, an index, a divisor.
    for byte in [0, u8::MAX] {
        let mut bytes: Vec<u8> = load.reads[..fixed].iter().flat_map(bytes_of).collect();
        bytes.resize(load.consumed.clamp(bytes.len(), 1 << 14), byte);
        let other = runner.load(&bytes, bytes.len(), variant.script.context.as_ref());
        varying = varying
            .into_iter()
            .chain(first_difference(&load, &other))
            .min();
        is_picky |= may_refuse(&other);
    }

    let varies_from = varying.map(|index| slots::extent(&load, &(index..index)).start);
    let (slots, cut) = collapse(program, &load, varies_from);
    let mut absent = absent(&load, fields);
    // A value that was read and then replaced is stored all the same.
    absent.retain(|(name, _)| slots.iter().all(|slot| slot.name() != name));
    let varies_from = varies_from.into_iter().chain(cut).min();
    Measured {
        layout: varies_from
            .into_iter()
            .fold(Layout::new(slots, absent), Layout::varying_from),
        takes_any_bytes: varies_from.is_none() && !is_picky,
        selector: selector.map(|index| {
            slots::slot(program, &load, &(index..index + 1))
                .name()
                .to_owned()
        }),
    }
}

fn may_refuse(load: &Load) -> bool {
    let offsets = load
        .reads
        .iter()
        .map(|read| read.offset)
        .chain([load.consumed]);
    // A reader that moves back needs more bytes than it takes.
    load.stop.is_some() || !offsets.is_sorted() || load.reads.iter().any(|read| read.is_tested)
}

/// Those of a whole number.
fn bytes_of(read: &Read) -> impl Iterator<Item = u8> + use<> {
    let bytes = read.data.bits().unwrap_or_default().to_le_bytes();
    bytes
        .into_iter()
        .take(read.wire.map_or(0, |wire| wire.prim().size()))
}

/// The first read whose size depends on its value, or that a value after the first `fixed` steers.
fn first_varying_read(load: &Load, fixed: usize) -> Option<usize> {
    let is_of_data = |origin| load.trace.sources(origin).any(|read| read >= fixed);
    let steered = (load.trace.tests.iter())
        .filter(|test| test.guards_transfer() && is_of_data(test.origin))
        .map(|test| test.transfers);
    let text = (load.reads.iter())
        .position(|read| matches!(read.wire, Some(Wire::Text | Wire::Prim(Prim::Char))));
    // Of a loop that was not run to its end, the length is not known.
    let last = load.reads.last().filter(|_| load.stop.is_some());
    let unfinished = last.and_then(|last| {
        load.reads
            .iter()
            .position(|read| read.site.key == last.site.key)
    });
    steered.chain(text).chain(unfinished).min()
}

/// The first read that two loads do not share. One that was stopped might have made more.
fn first_difference(a: &Load, b: &Load) -> Option<usize> {
    let differ = |(a, b): (&Read, &Read)| {
        a.site.key != b.site.key || a.wire.is_none() && a.data.bits() != b.data.bits()
    };
    let shorter = if a.reads.len() < b.reads.len() { a } else { b };
    let ends_early = a.reads.len() != b.reads.len() && shorter.stop.is_none();
    (a.reads.iter().zip(&b.reads).position(differ)).or(ends_early.then_some(shorter.reads.len()))
}

/// The slots, and the offset at which they were cut off. A loop shows as one of its turns, and
/// if its length is fixed and it has one read, as an array.
fn collapse(
    program: &Program,
    load: &Load,
    varies_from: Option<usize>,
) -> (Vec<Slot>, Option<usize>) {
    let key = |call: &Range<usize>| load.reads[call.start].site.key;
    let mut calls = slots::calls(program, load).peekable();
    let (mut collapsed, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some(call) = calls.next() {
        let start = slots::extent(load, &call).start;
        let varies = varies_from.is_some_and(|offset| start >= offset);
        if !seen.insert(key(&call)) && varies {
            continue;
        }
        if collapsed.len() == MOST_SLOTS {
            return (collapsed, Some(start));
        }
        let (slot, first) = (slots::slot(program, load, &call), key(&call));
        let repeats = std::iter::from_fn(|| calls.next_if(|next| !varies && key(next) == first));
        let (count, last) = repeats.fold((1, call), |(count, _), next| (count + 1, next));
        let shape = Shape::Array(slot.shape().clone().into(), count);
        let range = start..slots::extent(load, &last).end;
        collapsed.push(match slot.name().trim_end_matches("[]") {
            _ if count == 1 => slot,
            _ if slot.is_retired() => Slot::retired(shape, range),
            name => Slot::new(name, shape, range),
        });
    }
    (collapsed, None)
}

/// The fields that no read reaches, with the values that they are left with.
fn absent(load: &Load, fields: &Fields) -> Vec<(String, savegate_core::Value)> {
    let (memory, this) = &load.instance;
    let filled: Vec<_> = super::filled_fields(load).collect();
    let described = fields.values(this, memory).zip(fields.schema.members());
    let unfilled = described.filter(|((member, _), _)| !filled.contains(&member.field));
    unfilled
        .filter_map(|((member, value), described)| {
            let shown = value.map_or(Ok(described.shape().blank()), |value| {
                member.view.show(value, memory)
            });
            Some((described.name().to_owned(), shown.ok()?))
        })
        .collect()
}
