//! The C# that would load an older release, as edits of the project's source.
//!
//! [`fields`] and [`enums`] go by the usual shape of a reader, and may guess wrong. So every mend of
//! theirs is tried on a copy of the source, and is shown only if the type then passes.

mod enums;
mod fields;
mod reader;

use std::sync::Arc;

use rayon::prelude::*;
use savegate_interpreter::{
    Code, Data, FieldId, InputFile, Machine, Memory, NoStream, Program, Source, Span,
};

use super::checker::Checker;
use super::draft::Draft;
use super::matching::OldType;
use crate::release::{Layout, SavedType};
use crate::report::{Label, Location, Rule};
use crate::run::{Runner, Trial};
use crate::subject::Subject;
use reader::Reader;

/// An older release of the type that is being mended.
struct Older<'a> {
    saved: &'a SavedType,
    layout: Layout<'a>,
    version: Option<i128>,
    is_misread: bool,
}

/// Gives one mend, for all older releases together, to each draft that it is meant to remove.
pub(super) fn suggest<'a>(
    checker: &mut Checker<'_>,
    runner: &Runner<'_>,
    trials: &[Trial],
    today: &SavedType,
    old_types: &[OldType<'a>],
) {
    let Some(trial) = trials
        .first()
        .filter(|_| checker.drafts.iter().any(is_mendable))
    else {
        return;
    };
    let older = |old: &OldType<'a>| {
        let layout = Layout::of(old.saved.records());
        let mut drafts = checker.drafts.iter().filter(|draft| is_mendable(draft));
        Older {
            saved: old.saved,
            version: layout.version().map(|(_, version)| version),
            layout,
            is_misread: drafts.any(|draft| draft.release.as_deref() == Some(old.release.name())),
        }
    };
    let older: Vec<_> = old_types.iter().map(older).collect();
    let layout = Layout::of(today.records());
    let mut reader = Reader::new(runner, trial, layout.version());
    let mut edits = enums::mend(runner.program, trial, &older, reader.as_mut());
    if let Some(mut reader) = reader {
        fields::mend(runner, trial, &layout, &older, &mut reader);
        edits.extend(reader.into_edits());
    }
    for draft in checker.drafts.iter_mut().filter(|draft| is_mendable(draft)) {
        draft.mend.clone_from(&edits);
    }
}

fn is_mendable(draft: &Draft) -> bool {
    draft.release.is_some()
        && (draft.rule == Rule::LayoutChanged
            || (draft.rule == Rule::MeaningChanged && draft.is_error()))
}

/// Takes back each suggestion that leaves its type faulty, or not checked.
pub(super) fn withdraw_failing(
    program: &Program,
    checkers: &mut [Checker<'_>],
    old_types: &[Vec<OldType<'_>>],
) {
    let drafts = checkers.iter().flat_map(|checker| &checker.drafts);
    let edits: Vec<_> = drafts.flat_map(|draft| &draft.mend).collect();
    if edits.is_empty() {
        return;
    }
    let units = program.own_units().iter();
    let mended = Program::new(units.map(|unit| apply(&unit.source, &edits)).collect());
    let subjects = Subject::all(&mended);
    let is_aligned = subjects.len() == checkers.len();
    checkers
        .par_iter_mut()
        .enumerate()
        .for_each(|(index, checker)| {
            let passes = || {
                let mut retrial = Checker::new(&mended, &subjects[index]);
                retrial.apply_rules(&old_types[index]);
                retrial.unchecked.is_none()
                    && !retrial.has_error()
                    && !retrial.drafts.iter().any(is_mendable)
            };
            if checker.drafts.iter().any(|draft| !draft.mend.is_empty())
                && !(is_aligned && passes())
            {
                checker
                    .drafts
                    .iter_mut()
                    .for_each(|draft| draft.mend.clear());
            }
        });
}

/// Of edits that overlap, the first is made.
fn apply(source: &Source, edits: &[&Label]) -> InputFile {
    let mut own: Vec<_> = (edits
        .iter()
        .filter(|edit| edit.location.path() == source.path))
    .collect();
    own.sort_by_key(|edit| edit.location.range().start);
    let (mut text, mut done) = (String::new(), 0);
    for edit in own {
        if let Some(kept) = source.text.get(done..edit.location.range().start) {
            text.extend([kept, &edit.text]);
            done = edit.location.range().end;
        }
    }
    InputFile {
        path: source.path.clone(),
        text: (text + &source.text[done..]).into(),
        assembly: Arc::clone(&source.assembly),
    }
}

/// Gives a type's successor its former name, unless a type of that name is in the way.
pub(super) fn alias(program: &Program, old: &SavedType, successor: &Subject) -> Option<Label> {
    let name = successor.definition(program).span();
    let before = &program.source(name).code[..name.range().start];
    let modifiers = before.rsplit([';', '{', '}', ']']).next()?.trim_start();
    let head = Span {
        start: name.start - u32::try_from(modifiers.len()).ok()?,
        ..name
    };
    let written = &program.source(name).text[head.range()];
    let text = format!("[FormerlySerializedAs({:?})] {written}", old.name);
    (!program.is_declared(&old.name, old.assembly.as_deref())).then(|| edit(program, head, text))
}

/// The constant that every construction of its type gives a field, unless one gives it zero.
pub(super) fn starting_value(program: &Program, field: FieldId) -> Option<Span> {
    fn is_zero(data: &Data) -> Option<bool> {
        match data {
            Data::Struct(lanes) => {
                (lanes.iter()).try_fold(true, |all, lane| Some(all && is_zero(&lane.data)?))
            }
            _ => Some(data.bits()? == 0),
        }
    }
    let constant = |code: &Code| {
        let mut memory = Memory::default();
        let value = Machine::new(program, &mut memory, &mut NoStream).evaluate(code);
        Some((code.body.span, is_zero(&value.ok()?.data)?))
    };
    let constants: Vec<_> = (program.assignments(field).into_iter())
        .filter(|assignment| assignment.is_on_construction && !assignment.is_on_load)
        .filter_map(|assignment| assignment.value.as_ref())
        .chain(program.initializer(field))
        .filter_map(constant)
        .collect();
    let (span, _) = constants.first()?;
    constants
        .iter()
        .all(|(_, is_zero)| !is_zero)
        .then_some(*span)
}

fn edit(program: &Program, span: Span, replacement: String) -> Label {
    Location::of(program, span).labelled(replacement)
}

/// The code of a span, without its comments.
fn code(program: &Program, span: Span) -> &str {
    &program.source(span).code[span.range()]
}
