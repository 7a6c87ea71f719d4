//! Running the reader on an older release's records.

use std::borrow::Cow;
use std::collections::VecDeque;

use savegate_core::Context;
use savegate_interpreter::{Stop, Wire};

use super::Today;
use crate::check::align::Pair;
use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::matching::OldType;
use crate::check::trial::is_structural;
use crate::release::{Provenance, Record, Scalar, encode};
use crate::report::Rule;
use crate::run::{Load, Trial, field_name};

/// Of old records with one number changed.
const MOST_VARIANTS: usize = 64;

/// An older record, and a load of it.
pub(in crate::check::rules) struct Loaded<'a> {
    pub record: Cow<'a, Record>,
    offsets: Vec<usize>,
    length: usize,
    pub load: Load,
}

/// The loads of one release's records, whose bytes line up.
pub(super) struct Loads<'a> {
    /// Those that ran to their end.
    pub whole: Vec<Loaded<'a>>,
    /// Bytes that line up only for a small collection.
    pub doubt: Option<Draft>,
    pub is_complete: bool,
}

impl Loaded<'_> {
    pub(in crate::check::rules) fn pair(&self) -> Pair<'_> {
        Pair {
            items: &self.record.items,
            offsets: &self.offsets,
            length: self.length,
            load: &self.load,
        }
    }
}

impl Checker<'_> {
    /// The error is the first record that is misread or refused.
    pub(super) fn replay<'a>(
        &mut self,
        today: Today<'_>,
        old: OldType<'a>,
        game: Option<&Context>,
    ) -> Result<Loads<'a>, Box<Draft>> {
        let (records, release) = (old.saved.records(), old.release.name());
        let next = (records.first())
            .filter(|_| self.subject.role.is_on_entities())
            .map_or(Vec::new(), |first| encode(&first.items).0);
        let mut pending: VecDeque<_> = records.iter().map(Cow::Borrowed).collect();
        let (mut refusal, mut tried) = (None, Vec::new());
        let mut loads = Loads {
            whole: Vec::new(),
            doubt: None,
            is_complete: true,
        };
        while let Some(record) = pending.pop_front() {
            let (bytes, offsets) = encode(&record.items);
            let loaded = Loaded {
                load: (today.runner).load(&[&bytes[..], &next].concat(), bytes.len(), game),
                length: bytes.len(),
                offsets,
                record,
            };
            match self.misreading(loaded.pair(), release) {
                Some(draft) if !loads.whole.is_empty() && is_steered_by_count(loaded.pair()) => {
                    loads.doubt.get_or_insert(draft.error_if(false));
                    continue;
                }
                Some(draft) => return Err(draft.into()),
                None => {}
            }
            match loaded.load.stop.as_deref() {
                Some(stop) if is_fault(stop, &loaded, today.trials) => {
                    return Err(self.refused(stop, &loaded, release).into());
                }
                Some(stop) if stop.is_exception() => {
                    refusal.get_or_insert_with(|| stop.clone());
                }
                Some(stop) => {
                    self.give_up_at(stop);
                    loads.is_complete = false;
                }
                None if today.trials.is_empty() => {}
                None => {
                    if let Some(draft) = self.save_and_reload(today.runner, &loaded.load, release) {
                        return Err(draft.into());
                    }
                }
            }
            let Cow::Borrowed(original) = loaded.record else {
                continue;
            };
            for variant @ (item, bits) in collisions(loaded.pair()) {
                if tried.len() < MOST_VARIANTS && !tried.contains(&variant) {
                    let mut record = original.clone();
                    record.items[item].value = Scalar::Bits(bits);
                    pending.push_back(Cow::Owned(record));
                    tried.push(variant);
                }
            }
            if loaded.load.stop.is_none() {
                loads.whole.push(loaded);
            }
        }
        if let Some(stop) = refusal.filter(|_| loads.whole.is_empty()) {
            self.give_up_at(&stop);
            loads.is_complete = false;
        }
        Ok(loads)
    }

    fn refused(&self, stop: &Stop, loaded: &Loaded<'_>, release: &str) -> Draft {
        let cause = stop.describe(self.program);
        let message = format!("what {release} saved is refused: {cause}");
        let draft = Draft::new(Rule::Throws, message, self.label(stop.span, "throws here"));
        match spelt_out_item(loaded) {
            Some(item) => draft
                .about(loaded.pair().origin(item))
                .example(format!("saved {}", loaded.record.items[item].show()))
                .fix("Make the reader accept what the older release wrote."),
            None => draft.fix("Keep reading the older layout for its version."),
        }
    }

    fn misreading(&self, pair: Pair<'_>, release: &str) -> Option<Draft> {
        let divergence = pair.divergence()?;
        let written = |write: usize| {
            let item = pair.items.get(write).or(pair.items.last())?;
            item.location.as_ref()
        };
        let mut draft = self.describe(pair, divergence, written(divergence.write));
        (draft.labels).sort_by_key(|label| label.location.release().is_some());
        let origin = pair.origin(divergence.write).map(field_name);
        draft.field = draft.field.or(origin.map(str::to_owned));
        if let Some((read, write)) = mistaken_for_version(pair)
            && write < divergence.write
        {
            let source = named(pair.origin(write), None);
            let text = format!("{source} was written at that place");
            draft.message = format!("{source} is taken for a version");
            draft.labels = vec![self.label(pair.load.reads[read].site.span, "read as a version")];
            draft = draft
                .also(written(write).map(|location| location.labelled(text)))
                .about(pair.origin(write));
        }
        Some(Draft {
            rule: Rule::LayoutChanged,
            message: format!("in what {release} saved, {}", draft.message),
            ..draft
        })
    }
}

/// Whether an exception is more than a complaint about a generated value.
fn is_fault(stop: &Stop, loaded: &Loaded<'_>, trials: &[Trial]) -> bool {
    let is_new = || {
        let mut stops = trials.iter().filter_map(Trial::stop);
        !trials.is_empty() && !stops.any(|own| own.span == stop.span)
    };
    is_structural(stop)
        || (stop.certain_exception().is_some() && refuses_version(loaded.pair()))
        || (stop.is_exception() && spelt_out_item(loaded).is_some() && is_new())
}

/// The last item that was read, if the writer chose its form: an enum, or text such as JSON.
fn spelt_out_item(loaded: &Loaded<'_>) -> Option<usize> {
    let (pair, record) = (loaded.pair(), &*loaded.record);
    let index = pair.item_at(pair.load.reads.len().checked_sub(1)?)?;
    let item = &record.items[index];
    let is_enum = (record.holds.iter())
        .any(|held| held.is_named() && item.source.member() == Some(&held.path));
    let is_composed = item.wire == Wire::Text
        && item.source.copied().is_none()
        && record.described().next().is_some();
    (is_enum || is_composed).then_some(index)
}

/// Whether the branch that led to an exception tested a constant of the record.
fn refuses_version(pair: Pair<'_>) -> bool {
    let is_version = |write: usize| write == 0 || pair.items[write].source == Provenance::Constant;
    (pair.load.guard()).is_some_and(|test| pair.items_behind(test).any(is_version))
}

/// A read and its item, where a member's value steers the reader and goes nowhere else.
fn mistaken_for_version(pair: Pair<'_>) -> Option<(usize, usize)> {
    let load = pair.load;
    (load.steering())
        .filter_map(|test| load.trace.sources(test.origin).next())
        .filter(|&read| load.reads[read].ends.is_empty())
        .filter_map(|read| Some((read, pair.item_at(read)?)))
        .find(|&(_, write)| matches!(pair.items[write].source, Provenance::Number(_)))
}

/// Whether the reader took several items for a sign of another layout. The mod may never hold as many.
fn is_steered_by_count(pair: Pair<'_>) -> bool {
    let is_several = |write: usize| {
        pair.origin(write)
            .is_some_and(|path| path.ends_with(":Count"))
            && matches!(pair.items[write].value, Scalar::Bits(3..))
    };
    (pair.load.steering())
        .any(|test| test.guards_transfer() && pair.items_behind(test).any(is_several))
}

/// Ordinary values of old members that the reader could take for a version: each an item and bits.
fn collisions(pair: Pair<'_>) -> impl Iterator<Item = (usize, u64)> {
    /// Beyond this a number is a marker, which old data is taken never to equal.
    const LARGEST: u64 = 100;
    let comparisons = pair.load.trace.comparisons.iter();
    comparisons.filter_map(move |comparison| {
        let write = pair.item_at(comparison.origin.copy_of()?)?;
        let bits = comparison.constant.bits()?;
        let is_free = matches!(pair.items[write].source, Provenance::Number(_));
        (is_free && bits <= LARGEST).then_some((write, bits))
    })
}
