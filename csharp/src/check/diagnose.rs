//! Naming the cause when a reader and a writer disagree on the bytes.

use savegate_interpreter::{Origin, Test, Wire};

use super::align::{Divergence, Kind, Pair};
use super::checker::Checker;
use super::draft::Draft;
use crate::release::Provenance;
use crate::report::{Location, Rule};
use crate::run::{Member, Trial, member_name};

/// The member at a path in backticks, or else what to call the value.
pub(super) fn named(path: Option<&str>, wire: Option<Wire>) -> String {
    match (path, wire) {
        (Some(path), _) if path.ends_with(":Count") => {
            format!("the length of `{}`", member_name(path))
        }
        (Some(path), _) => format!("`{}`", member_name(path)),
        (None, Some(wire)) => format!("a value of type {}", wire.name()),
        (None, None) => "a run of bytes".to_owned(),
    }
}

impl Checker<'_> {
    /// Describes a divergence by itself. `written` is the call that wrote the item, if it is known.
    pub(super) fn describe(
        &self,
        pair: Pair<'_>,
        at: Divergence,
        written: Option<&Location>,
    ) -> Draft {
        let (item, read) = (pair.items.get(at.write), pair.load.reads.get(at.read));
        let overwritten = || {
            let mut stores = pair.load.trace.stores.iter();
            stores
                .find(|store| store.origin.copy_of() == Some(at.read))
                .map(|store| self.program.field(store.field).name())
        };
        let (from, to) = (
            pair.origin(at.write),
            pair.destination(at.read).or_else(overwritten),
        );
        let (wrote, takes) = (item.map(|item| item.wire), read.and_then(|read| read.wire));
        let is_length = to.is_none() && read.is_some_and(|read| read.is_bound);
        let source = named(from, wrote);
        let target = if is_length {
            "a length".to_owned()
        } else {
            named(to, takes)
        };
        let [written_as, read_as] = [wrote, takes].map(|wire| wire.map_or("bytes", Wire::name));
        let write_label = |text: String| Some(written?.labelled(text));
        let read_label = |text: String| match read.or(pair.load.reads.last()) {
            Some(nearest) if read.is_some() => self.label(nearest.site.span, text),
            Some(last) => self.label(last.site.span, "the last read"),
            None => self.label(
                self.subject
                    .methods
                    .map(|methods| self.program.span_of(methods.deserialize))
                    .unwrap_or_default(),
                "reads nothing",
            ),
        };
        let draft = match at.kind {
            Kind::Unread => {
                let mut draft = Draft::new(
                    Rule::WrittenNotRead,
                    format!("{source} is written, but not read"),
                    read_label(format!("the reader goes on to {target}")),
                );
                draft
                    .labels
                    .splice(0..0, write_label("written here".to_owned()));
                draft.about(from)
            }
            Kind::Unwritten => Draft::new(
                Rule::ReadNotWritten,
                format!("{target} is read, but not written"),
                read_label("read here".to_owned()),
            )
            .also(write_label(if item.is_some() {
                format!("the writer goes on to {source}")
            } else {
                "the last write".to_owned()
            }))
            .about(to),
            Kind::Order => Draft::new(
                Rule::OrderMismatch,
                format!("{target} is read where {source} is written"),
                read_label(format!("read as {target}")),
            )
            .also(write_label(format!("{source} is written at that place")))
            .about(from),
            Kind::Type => {
                let is_entity = [[wrote, takes], [takes, wrote]].iter().any(|[one, other]| {
                    *one == Some(Wire::Entity) && other.is_some_and(Wire::is_integer)
                });
                let rule = if is_entity && pair.load.consumed == pair.length {
                    Rule::EntityAsNumber
                } else {
                    Rule::TypeMismatch
                };
                let value = if from.or(to).is_some() {
                    named(from.or(to), None)
                } else {
                    "a value".to_owned()
                };
                Draft::new(
                    rule,
                    format!("{value} is written as {written_as}, but read as {read_as}"),
                    read_label(format!("read as {read_as}")),
                )
                .also(write_label(format!("written as {written_as}")))
                .about(from.or(to))
            }
        };
        Draft {
            is_noticed: pair.load.consumed != pair.length,
            ..draft.example(example(pair, at, &target))
        }
    }

    /// Describes a divergence between the project's own writer and reader, by its cause.
    pub(super) fn diagnose(
        &self,
        trial: &Trial,
        pair: Pair<'_>,
        at: Divergence,
        is_always: bool,
    ) -> Draft {
        let write = trial.save.writes.get(at.write).or(trial.save.writes.last());
        let written = write.map(|write| self.locate(write.site.span));
        let mut draft = self.describe(pair, at, written.as_ref());
        let sites = [
            trial.save.writes.get(at.write).map(|write| write.site),
            pair.load.reads.get(at.read).map(|read| read.site),
        ];
        draft = draft.involving(sites.into_iter().flatten());

        let path = if at.kind == Kind::Unwritten {
            pair.destination(at.read)
        } else {
            pair.origin(at.write)
        };
        if let Some(collection) = path
            .and_then(|path| unmeasured(trial, path))
            .filter(|_| matches!(at.kind, Kind::Unread | Kind::Unwritten))
        {
            draft.rule = Rule::MissingLength;
            draft.message = format!("`{collection}` is saved without its length");
        } else if let Some(test) = writers_choice(trial, at).filter(|_| !is_always) {
            draft.rule = Rule::ConditionalWrite;
            draft.message = format!(
                "{} is written only at times, and the reader cannot tell when",
                named(path, None).replace("a run of bytes", "a value")
            );
            let state = trial.save.members_in(test.origin).next().map(|member| {
                format!(
                    "with `{}` = {}, ",
                    member_name(&member.place.path),
                    member.show(self.program)
                )
            });
            draft.example = draft
                .example
                .map(|sizes| state.unwrap_or_default() + &sizes);
            draft
                .labels
                .push(self.label(test.span, "this decides what is written"));
        } else if let Some((test, version)) = readers_gate(pair, at) {
            draft.rule = Rule::VersionMismatch;
            draft.message = format!("under {version}, {}", draft.message);
            draft
                .labels
                .push(self.label(test.span, format!("this is {} for {version}", test.outcome)));
            let writes = trial.writes_behind(test.origin);
            draft.labels.extend(writes.take(1).map(|write| {
                self.label(
                    trial.save.writes[write].site.span,
                    format!("writes {version}"),
                )
            }));
        }
        // The read or the write may lie in a nested type that is not to blame.
        let home = self.locate(self.subject.span(self.program));
        draft
            .labels
            .sort_by_key(|label| label.location.path() != home.path());
        draft
    }
}

/// The collection that a path lies in, if nothing that is written depends on its length.
fn unmeasured<'a>(trial: &Trial, path: &'a str) -> Option<&'a str> {
    let collection = &path[..path.rfind("[]")?];
    let is_its_length =
        |member: &Member| member.place.path.strip_suffix(":Count") == Some(collection);
    let is_written = trial
        .save
        .writes
        .iter()
        .any(|write| trial.save.members_in(write.origin).any(is_its_length));
    let load = trial.load.as_ref()?;
    let is_counted_by_stale_member = load
        .trace
        .bounds
        .iter()
        .any(|&bound| load.trace.presets(bound).next().is_some());
    (!is_written && (is_counted_by_stale_member || trial.save.members.iter().any(is_its_length)))
        .then_some(collection)
}

/// The branch on a member that the writer took just before the divergence.
fn writers_choice(trial: &Trial, at: Divergence) -> Option<&Test> {
    let depends_on_member = |test: &&Test| trial.save.members_in(test.origin).next().is_some();
    let mut tests = trial
        .save
        .trace
        .tests
        .iter()
        .filter(|test| test.steers())
        .filter(depends_on_member);
    // Among like items, one that is left out shows only at the end.
    let is_among_items = at.kind == Kind::Unwritten && trial.save.items.len() == at.write;
    tests.rfind(|test| {
        test.transfers == at.write
            || (is_among_items && test.summaries[usize::from(test.outcome)].leaves)
    })
}

/// The branch on a version that the reader took just before the divergence, and that version.
fn readers_gate(pair: Pair<'_>, at: Divergence) -> Option<(&Test, String)> {
    let decides = |test: &&Test| {
        test.transfers == at.read && (test.guards_transfer() || at.read == pair.load.reads.len())
    };
    pair.load.steering().rev().filter(decides).find_map(|test| {
        if pair.load.trace.depends_on(test.origin, Origin::GAME) {
            return Some((test, "the newest game".to_owned()));
        }
        let mut items = pair.items_behind(test).map(|write| &pair.items[write]);
        let version =
            items.find(|item| item.source == Provenance::Constant && item.wire.is_integer())?;
        Some((test, format!("version {}", version.show())))
    })
}

/// What became of the value, and of the record's size.
fn example(pair: Pair<'_>, at: Divergence, target: &str) -> String {
    let (written, read) = (pair.length, pair.load.consumed);
    let sizes = (written != read && pair.load.stop.is_none())
        .then(|| format!("{written} bytes are written, and {read} are read"));
    let is_telling = matches!(at.kind, Kind::Type | Kind::Order);
    let values = pair
        .items
        .get(at.write)
        .zip(pair.load.reads.get(at.read))
        .filter(|_| is_telling);
    let values = values.and_then(|(item, read)| {
        let (saved, loaded) = (item.show(), read.wire?.show(&read.data));
        Some(format!(
            "saved {saved}, loads as {}",
            if at.kind == Kind::Order {
                target
            } else {
                &loaded
            }
        ))
    });
    let offset = pair.offsets.get(at.write).unwrap_or(&written);
    let parts: Vec<_> = values.into_iter().chain(sizes).collect();
    if parts.is_empty() {
        format!("the two part at byte {offset} of {written}")
    } else {
        parts.join("; ")
    }
}
