//! Mends for members that were added, retired or given another type.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Prim, Span, Wire};

use super::reader::{Call, Reader};
use super::{Older, code, starting_value};
use crate::release::{Layout, Slot, encode, leaf_name};
use crate::run::{Runner, Trial, field_name};

/// One of today's reads.
#[derive(Clone, Copy)]
struct Step<'a> {
    path: &'a str,
    wire: Wire,
    site: Span,
    index: usize,
}

struct Mender<'a, 'p> {
    runner: &'a Runner<'p>,
    trial: &'a Trial,
    today: &'a Layout<'a>,
    older: &'a [Older<'a>],
    steps: Vec<Step<'a>>,
    /// The members that have been seen to.
    mended: FxHashSet<&'a str>,
}

/// Nothing tells a release without a version from today's, so such a release gets no mend.
pub(super) fn mend(
    runner: &Runner<'_>,
    trial: &Trial,
    today: &Layout<'_>,
    older: &[Older<'_>],
    reader: &mut Reader<'_>,
) {
    let misread = older
        .iter()
        .filter(|old| old.is_misread && old.version.is_some());
    let versions = older.iter().filter_map(|old| old.version);
    let needs_version =
        |old: &Older<'_>| old.version >= Some(reader.version) && old.layout.slots != today.slots;
    if misread.clone().any(needs_version) {
        reader.version = versions.max().unwrap_or(reader.version) + 1;
    }
    let mut mender = Mender {
        runner,
        trial,
        today,
        older,
        steps: steps(trial),
        mended: FxHashSet::default(),
    };
    for old in misread {
        mender.mend_release(old, reader);
    }
}

/// The first read of each call that takes a member.
fn steps(trial: &Trial) -> Vec<Step<'_>> {
    let reads = trial.load.iter().flat_map(|load| &load.reads).enumerate();
    let mut sites = FxHashSet::default();
    let step = |(index, site)| {
        let item = &trial.save.items[trial.write_for(index)?];
        let (path, wire) = (&**item.source.member()?, item.wire);
        Some(Step {
            path,
            wire,
            site,
            index,
        })
    };
    (reads.map(|(index, read)| (index, read.site.span)))
        .filter(|(_, site)| sites.insert(*site))
        .filter_map(step)
        .collect()
}

impl<'a> Mender<'a, '_> {
    fn mend_release(&mut self, old: &'a Older<'a>, reader: &mut Reader<'_>) {
        let Some(record) = old.saved.records().first() else {
            return;
        };
        let (bytes, offsets) = encode(&record.items);
        let load = self.runner.load(&bytes, bytes.len(), None);
        let renamed = self.today.renamed_since(&old.layout);
        for step in self.steps.clone() {
            let is_reached = load.reads.iter().any(|read| read.site.span == step.site);
            let Some(call) = reader.call(step.site).filter(|_| is_reached) else {
                continue;
            };
            let code = match old.layout.wire_of(step.path) {
                None if renamed.contains_key(step.path) || is_in_new_collection(step.path, old) => {
                    None
                }
                None => Some(self.added(step, call, reader)),
                Some(wire) if !wire.agrees_with(step.wire) => {
                    self.retyped(step, wire, call, reader)
                }
                Some(_) => None,
            };
            if let Some(code) = code.filter(|_| self.mended.insert(step.path)) {
                reader.replace(call, code);
            }
        }
        // The reader may have a branch for this member already.
        let is_consumed = |path: &str| {
            let item = (record.items.iter())
                .position(|item| item.source.member().is_some_and(|own| **own == *path));
            let read =
                item.and_then(|item| load.reads.iter().find(|read| read.offset == offsets[item]));
            read.is_some_and(|read| self.steps.iter().all(|step| step.site != read.site.span))
        };
        let is_retired = |slot: &Slot<'_>| {
            self.today.wire_of(slot.path).is_none()
                && !renamed.values().any(|old| *old == slot.path)
        };
        let slots: Vec<_> = (old.layout.slots.iter().copied())
            .filter(|slot| slot.gap == 0)
            .collect();
        let mut previous = None;
        let mut runs = Vec::new();
        for run in slots.chunk_by(|a, b| is_retired(a) == is_retired(b)) {
            if !is_retired(&run[0]) {
                previous = run.last().map(|slot| slot.path);
            } else if !is_consumed(run[0].path) {
                runs.push((previous, run));
            }
        }
        for (previous, run) in runs {
            if self.mended.insert(run[0].path) {
                self.retired(run, previous, reader);
            }
        }
    }

    /// The first version after the last one that wrote a member as `wire`, or not at all.
    fn version_after(&self, path: &str, wire: Option<Wire>, reader: &Reader<'_>) -> i128 {
        let versions = || (self.older.iter()).filter_map(|old| Some((old.version?, &old.layout)));
        let alike = versions().filter(|(_, layout)| layout.wire_of(path) == wire);
        let last = alike.map(|(version, _)| version).max();
        let later = versions()
            .map(|(version, _)| version)
            .filter(|version| Some(*version) > last);
        later.min().unwrap_or(reader.version)
    }

    fn added(&self, step: Step<'_>, call: Call<'_>, reader: &Reader<'_>) -> String {
        let since = self.version_after(step.path, None, reader);
        let test = format!("if ({} >= {since})", reader.version_name());
        let Call { reader, target, .. } = call;
        let value = self.value_when_absent(step, call);
        match call.declares {
            Some(ty) => format!("{ty} {target} = {value}; {test} {reader}.Read(out {target});"),
            None if call.is_out => {
                format!("{test} {reader}.Read(out {target}); else {target} = {value};")
            }
            None => format!("{test} {reader}.Read({target});"),
        }
    }

    fn value_when_absent(&self, step: Step<'_>, call: Call<'_>) -> &'a str {
        let program = self.runner.program;
        let started = || {
            let load = self.trial.load.as_ref()?;
            let member = load.ends(&load.reads[step.index]).next()?;
            starting_value(program, member.place.own_field()?)
        };
        match started().filter(|_| call.declares.is_none()) {
            Some(span) => code(program, span),
            None if step.wire == Wire::Text => r#""""#,
            None => "default",
        }
    }

    fn retyped(
        &self,
        step: Step<'_>,
        old: Wire,
        call: Call<'_>,
        reader: &Reader<'_>,
    ) -> Option<String> {
        let is_number = |wire| matches!(wire, Wire::Prim(prim) if prim != Prim::Bool);
        let until = self.version_after(step.path, Some(old), reader);
        let version = reader.version_name();
        let Call { reader, target, .. } = call;
        let declaration = call
            .declares
            .map_or(String::new(), |ty| format!("{ty} {target}; "));
        let (old_type, new_type) = (old.name(), step.wire.name());
        let local = local_name("old", step.path);
        (call.is_out && is_number(old) && is_number(step.wire)).then(|| {
            format!(
                "{declaration}if ({version} < {until}) {{ {reader}.Read(out {old_type} {local}); \
                 {target} = ({new_type}){local}; }} else {reader}.Read(out {target});"
            )
        })
    }

    /// Reads and drops a run of members, which came after the member `previous`.
    fn retired(&self, run: &[Slot<'_>], previous: Option<&str>, reader: &mut Reader<'_>) {
        let first = run[0];
        let (version, until) = (
            reader.version_name(),
            self.version_after(first.path, Some(first.wire), reader),
        );
        let since = self.version_after(first.path, None, reader);
        let had_it = |old: &Older<'_>| old.layout.wire_of(first.path).is_some();
        let is_from_start =
            (self.older.iter()).all(|old| had_it(old) || old.version >= Some(until));
        let test = if is_from_start || since >= until {
            format!("{version} < {until}")
        } else {
            format!("{version} >= {since} && {version} < {until}")
        };
        let code = format!(
            "if ({test}) {}",
            block(&discards(run, reader.version_read.reader))
        );

        let position = previous.and_then(|path| {
            (self.steps.iter())
                .rposition(|step| step.path.split(':').next() == path.split(':').next())
        });
        let beside = |step: &Step<'_>| {
            let call = reader.call(step.site).filter(|call| call.is_in_block);
            call.filter(|_| collection_of(step.path) == collection_of(first.path))
        };
        let after = match (previous, position) {
            (None, _) => Some(reader.version_read),
            (_, position) => position.and_then(|index| beside(&self.steps[index])),
        };
        let before = position.and_then(|index| beside(self.steps.get(index + 1)?));
        match (after, before) {
            (Some(call), _) => reader.insert_after(call, code),
            (_, Some(call)) => reader.insert_before(call, code),
            _ => reader.append(code),
        }
    }
}

/// The statements that read a run of members into nothing.
fn discards(mut run: &[Slot<'_>], reader: &str) -> Vec<String> {
    let mut statements = Vec::new();
    while let Some((slot, rest)) = run.split_first() {
        let (ty, items) = (slot.wire.name(), slot.path.replace(":Count", "[]"));
        let is_item = |item: &&Slot<'_>| items != slot.path && item.path.starts_with(&items);
        let (inside, rest) = rest.split_at(rest.iter().take_while(is_item).count());
        if inside.is_empty() {
            statements.push(format!("{reader}.Read(out {ty} _);"));
        } else {
            let (count, body) = (
                local_name("left", slot.path),
                block(&discards(inside, reader)),
            );
            statements.push(format!("{reader}.Read(out {ty} {count});"));
            statements.push(format!("for (; {count} > 0; {count}--) {body}"));
        }
        run = rest;
    }
    statements
}

fn block(statements: &[String]) -> String {
    match statements {
        [only] => only.clone(),
        _ => format!("{{ {} }}", statements.join(" ")),
    }
}

/// Such as `oldFee`, for `m_Fee`.
fn local_name(prefix: &str, path: &str) -> String {
    let member = field_name(leaf_name(path));
    let mut letters = member.rsplit('_').next().unwrap_or(member).chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    prefix.chars().chain(initial).chain(letters).collect()
}

/// The innermost collection that a path lies in.
fn collection_of(path: &str) -> Option<&str> {
    Some(path.rsplit_once("[]")?.0)
}

/// Its length is then not read either, so its loop does not run.
fn is_in_new_collection(path: &str, old: &Older<'_>) -> bool {
    collection_of(path).is_some_and(|collection| {
        !old.layout
            .members()
            .any(|member| collection_of(member) == Some(collection))
    })
}
