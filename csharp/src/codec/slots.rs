//! A traced load's reads, gathered into the fields that they fill.

use std::ops::Range;

use savegate_core::{Shape, Slot};
use savegate_interpreter::{Prim, Program, Ty, Wire};

use super::selection;
use super::view::View;
use crate::run::{Load, Read};

/// The reads of each call in turn, as places in [`Load::reads`]. A vector takes one for each lane.
pub(super) fn calls<'a>(
    program: &'a Program,
    load: &'a Load,
) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, first) = (next, load.reads.get(next)?);
        let lanes = first
            .wire
            .map_or(1, |_| lane_count(program, first.site.whole));
        next = load.reads.len().min(start + lanes);
        Some(start..next)
    })
}

fn lane_count(program: &Program, ty: Ty) -> usize {
    fn count(view: &View) -> usize {
        match view {
            View::Hash => 4,
            View::Wrapper(inner) => count(inner),
            View::Lanes(lane, lanes) => lanes * count(lane),
            _ => 1,
        }
    }
    selection::of_whole(program, ty).as_ref().map_or(1, count)
}

/// The offsets of the bytes that these reads took.
pub(super) fn extent(load: &Load, reads: &Range<usize>) -> Range<usize> {
    let offset = |index| {
        load.reads
            .get(index)
            .map_or(load.consumed, |read: &Read| read.offset)
    };
    offset(reads.start)..offset(reads.end)
}

/// One call's slot. It is named after the field that it fills, or else after its variable.
pub(super) fn slot(program: &Program, load: &Load, call: &Range<usize>) -> Slot {
    let (first, range) = (&load.reads[call.start], extent(load, call));
    let shape = match first.wire {
        Some(wire) => shape(program, load, first, wire),
        None => Shape::Array(View::Prim(Prim::U8).shape().into(), range.len()),
    };
    // A record's first number is its version, even if there has only ever been one.
    let matters = first.is_used() || (call.start == 0 && first.wire.is_some_and(Wire::is_integer));
    let variable = || variable(program, first).filter(|_| matters);
    // One turn of a loop may leave no mark, if a later one overwrites it or there are very many.
    let other_turn = || {
        let start = (load.reads.iter())
            .position(|read| read.site.key == first.site.key && !read.ends.is_empty())?;
        field(load, &(start..load.reads.len().min(start + call.len())))
    };
    match field(load, call).or_else(other_turn).or_else(variable) {
        Some(name) => Slot::new(name, shape, range),
        None => Slot::retired(shape, range),
    }
}

fn shape(program: &Program, load: &Load, read: &Read, wire: Wire) -> Shape {
    let copy = load.ends(read).find(|member| member.copy_of().is_some());
    let enumeration = copy
        .filter(|member| program.is_enum(member.ty))
        .and_then(|member| selection::enumeration(program, member.ty, wire.prim()));
    let view = enumeration.or_else(|| selection::of_whole(program, read.site.whole));
    view.unwrap_or(View::Prim(wire.prim())).shape()
}

/// The innermost member that holds what these reads gave. Copies count before what was worked out.
fn field(load: &Load, call: &Range<usize>) -> Option<String> {
    let mut paths: Vec<&str> = Vec::new();
    for (index, read) in call.clone().zip(&load.reads[call.clone()]) {
        let copy = load.ends(read).find(|member| member.copy_of().is_some());
        match copy {
            Some(member) => paths.push(&member.place.path),
            // What steers the reader has a hand in many members, and is none of them.
            None if read.is_tested && load.deciding_reads().any(|it| it == index) => {}
            None => paths.extend(load.ends(read).map(|member| &*member.place.path)),
        }
    }
    let (first, others) = paths.split_first()?;
    let common = others
        .iter()
        .try_fold(*first, |common, path| enclosing(common, path));
    // A quaternion and a hash keep their lanes in a field that no author thinks of.
    Some(
        common
            .unwrap_or(first)
            .trim_end_matches(":value")
            .replace(':', "."),
    )
}

/// The innermost path in which both lie, if there is one.
fn enclosing<'a>(path: &'a str, other: &str) -> Option<&'a str> {
    const SEPARATORS: [char; 3] = ['.', ':', '['];
    let holds_other = |outer: &&str| {
        other
            .strip_prefix(outer)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(SEPARATORS))
    };
    let outer = path.rmatch_indices(SEPARATORS).map(|(end, _)| &path[..end]);
    std::iter::once(path).chain(outer).find(holds_other)
}

/// What a call such as `reader.Read(out int count)` reads into.
fn variable(program: &Program, read: &Read) -> Option<String> {
    let span = read.site.span;
    let name = program.source(span).words(span).last()?;
    (read.wire.is_some() && name != "_").then(|| name.to_owned())
}
