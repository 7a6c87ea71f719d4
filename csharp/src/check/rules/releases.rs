//! Loading what an older release saved.

use rustc_hash::FxHashSet;
use savegate_core::Context;

use super::meaning::Age;
use crate::check::align::Pair;
use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::matching::OldType;
use crate::check::trial::is_structural;
use crate::era::older_layouts;
use crate::release::{Content, Held, Provenance, Record, Scalar, encode};
use crate::report::Rule;
use crate::run::{Load, Runner, Trial, field_name};

/// Of old records with one number changed.
const MOST_VARIANTS: usize = 64;

impl Checker<'_> {
    pub(super) fn check_releases(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
        old_types: &[OldType<'_>],
    ) {
        let is_dropped = self
            .drafts
            .iter()
            .any(|draft| draft.rule == Rule::KindChanged && draft.is_error());
        // Most releases save most types just as the one before them did.
        let mut sound = Vec::new();
        for &OldType { release, saved } in old_types.iter().filter(|_| !is_dropped) {
            let records = match &saved.content {
                Content::Tag => continue,
                Content::Records(records) if sound.contains(&records) => continue,
                Content::Records(records) => records,
                Content::Unknown(why) => {
                    let text = format!("in {release}, {}", why.text);
                    self.unchecked.get_or_insert(why.location.labelled(text));
                    continue;
                }
            };
            match self.replay_in_any_game(runner, trials, records, release) {
                Some(draft) if !self.is_todays_fault(&draft) => {
                    self.drafts.push(draft.in_release(release));
                }
                _ => sound.push(records),
            }
        }
    }

    /// Whether an older record only shows again what is wrong with today's.
    fn is_todays_fault(&self, draft: &Draft) -> bool {
        let mut todays = self
            .drafts
            .iter()
            .filter(|known| known.release.is_none() && known.severity >= draft.severity);
        todays.any(|known| {
            let [ours, theirs] = [draft, known].map(|it| &it.labels[0].location);
            let are_both_swaps =
                known.rule == Rule::OrderMismatch && draft.rule == Rule::LayoutChanged;
            let is_same_member = known.field.is_some() && known.field == draft.field;
            !draft.is_noticed
                && (is_same_member
                    || are_both_swaps
                    || (ours.path(), ours.range()) == (theirs.path(), theirs.range()))
        })
    }

    /// A release was made for the game of its time, which may lack a gate that the reader tests.
    fn replay_in_any_game(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
        records: &[Record],
        release: &str,
    ) -> Option<Draft> {
        let draft = self.replay(runner, trials, records, release, None)?;
        older_layouts(runner, &runner.first_trial())
            .iter()
            .filter(|(layout, _)| layout.own_version.is_none())
            .map(|(layout, _)| layout.script.context.as_ref())
            .all(|context| {
                self.replay(runner, trials, records, release, context)
                    .is_some()
            })
            .then_some(draft)
    }

    fn replay(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
        records: &[Record],
        release: &str,
        context: Option<&Context>,
    ) -> Option<Draft> {
        let (mut refusals, mut doubt) = (Vec::new(), None);
        let mut pending: Vec<_> = records
            .iter()
            .rev()
            .map(|record| (record.items.clone(), Some(record)))
            .collect();
        let next = records
            .first()
            .filter(|_| self.subject.role.is_on_entities())
            .map(|first| encode(&first.items).0)
            .unwrap_or_default();
        let (mut tried, mut is_any_loaded, mut loads) = (Vec::new(), false, Vec::new());
        while let Some((items, original)) = pending.pop() {
            let (bytes, offsets) = encode(&items);
            let load = runner.load(&[&bytes[..], &next].concat(), bytes.len(), context);
            let pair = Pair {
                items: &items,
                offsets: &offsets,
                length: bytes.len(),
                load: &load,
            };
            match self.misreading(pair, release) {
                Some(draft) if is_any_loaded && is_steered_by_count(pair) => {
                    doubt.get_or_insert(draft.error_if(false));
                    continue;
                }
                Some(draft) => return Some(draft),
                None => {}
            }
            match &load.stop {
                Some(stop)
                    if is_structural(stop)
                        || (stop.certain_exception().is_some() && refuses_version(pair)) =>
                {
                    let message = format!(
                        "what {release} saved is refused: {}",
                        stop.describe(self.program)
                    );
                    return Some(
                        Draft::new(Rule::Throws, message, self.label(stop.span, "throws here"))
                            .fix("Keep reading the older layout for its version."),
                    );
                }
                Some(stop) if stop.is_exception() => refusals.push(stop.clone()),
                Some(stop) => self.give_up_at(stop),
                // Without trials, the type is one that is never saved.
                None if !trials.is_empty()
                    && let Some(draft) = self.save_and_reload(runner, &load, release) =>
                {
                    return Some(draft);
                }
                None => is_any_loaded = true,
            }
            for variant in collisions(pair).filter(|_| original.is_some()) {
                if tried.len() < MOST_VARIANTS && !tried.contains(&variant) {
                    let mut items = items.clone();
                    items[variant.0].value = Scalar::Bits(variant.1);
                    pending.insert(0, (items, None));
                    tried.push(variant);
                }
            }
            loads.extend(
                original
                    .filter(|_| load.stop.is_none())
                    .map(|record| (record, offsets, bytes.len(), load)),
            );
        }
        if let Some(stop) = refusals.first().filter(|_| !is_any_loaded) {
            self.give_up_at(stop);
        }
        let loaded: Vec<_> = loads
            .iter()
            .map(|(record, offsets, length, load)| {
                (
                    Pair {
                        items: &record.items,
                        offsets,
                        length: *length,
                        load,
                    },
                    &record.holds[..],
                )
            })
            .collect();
        self.judge_values(runner, trials, &loaded, release, context)
            .or(doubt)
    }

    /// What is wrong with an older release's records, whose bytes all line up.
    fn judge_values(
        &self,
        runner: &Runner<'_>,
        trials: &[Trial],
        loaded: &[(Pair<'_>, &[Held])],
        release: &str,
        context: Option<&Context>,
    ) -> Option<Draft> {
        let draft = self
            .change_of_meaning(runner, loaded, Age::OlderRelease)
            .or_else(|| self.dropped_member(trials, loaded));
        let Some(draft) = draft else {
            // The second record is the empty one, which overwrites the least.
            let (bytes, _) = encode(loaded.get(1).or(loaded.first())?.0.items);
            let load = |into| runner.load_into(into, &bytes, bytes.len(), context);
            return self.leftover(runner, trials, &format!("what {release} saved"), load);
        };
        let message = format!("in what {release} saved, {}", draft.message);
        let rule = if draft.rule == Rule::OrderMismatch {
            Rule::LayoutChanged
        } else {
            draft.rule
        };
        Some(Draft {
            rule,
            message,
            ..draft
        })
    }

    fn misreading(&self, pair: Pair<'_>, release: &str) -> Option<Draft> {
        let written = |write: usize| {
            pair.items
                .get(write)
                .or(pair.items.last())?
                .location
                .as_ref()
        };
        let was_written = |write, source| {
            Some(written(write)?.labelled(format!("{source} was written at that place")))
        };
        if let Some(divergence) = pair.divergence() {
            let mut draft = self.describe(pair, divergence, written(divergence.write));
            draft
                .labels
                .sort_by_key(|label| label.location.release().is_some());
            draft.field = draft.field.or_else(|| {
                pair.origin(divergence.write)
                    .map(|path| field_name(path).to_owned())
            });
            if let Some((read, write)) =
                mistaken_for_version(pair).filter(|&(_, write)| write < divergence.write)
            {
                let source = named(pair.origin(write), None);
                draft.message = format!("{source} is taken for a version");
                draft.labels =
                    vec![self.label(pair.load.reads[read].site.span, "read as a version")];
                draft = draft
                    .also(was_written(write, source))
                    .about(pair.origin(write));
            }
            let message = format!("in what {release} saved, {}", draft.message);
            return Some(Draft {
                rule: Rule::LayoutChanged,
                message,
                ..draft
            });
        }
        let (read, write, end) = exchange(pair)?;
        let (item, from, to) = (
            &pair.items[write],
            pair.origin(write),
            Some(&*pair.load.members[end].place.path),
        );
        let [source, target] = [from, to].map(|path| named(path, Some(item.wire)));
        let message = format!("what {release} saved as {source} is loaded into {target}");
        let draft = Draft::new(
            Rule::LayoutChanged,
            message,
            self.label(pair.load.reads[read].site.span, format!("read as {target}")),
        );
        let old = was_written(write, source.clone());
        Some(draft.also(old).about(to).example(format!(
            "saved {source} as {}, loads as {target} = {}",
            item.show(),
            pair.load.members[end].show(self.program)
        )))
    }
}

/// A read and its item, where a member's value steers the reader and goes nowhere else.
fn mistaken_for_version(pair: Pair<'_>) -> Option<(usize, usize)> {
    let reads = pair
        .load
        .steering()
        .filter_map(|test| pair.load.trace.sources(test.origin).next());
    let mut dropped = reads
        .filter(|&read| pair.load.reads[read].ends.is_empty())
        .filter_map(|read| Some((read, pair.item_at(read)?)));
    dropped.find(|&(_, write)| matches!(pair.items[write].source, Provenance::Number(_)))
}

/// Whether the reader took several items for a sign of another layout. The mod may never hold as many.
fn is_steered_by_count(pair: Pair<'_>) -> bool {
    let is_several = |write: usize| {
        pair.origin(write)
            .is_some_and(|path| path.ends_with(":Count"))
            && matches!(pair.items[write].value, Scalar::Bits(3..))
    };
    pair.load
        .steering()
        .any(|test| test.guards_transfer() && pair.items_behind(test).any(is_several))
}

/// Whether the branch that led to an exception tested a constant of the record.
fn refuses_version(pair: Pair<'_>) -> bool {
    let is_version = |write: usize| write == 0 || pair.items[write].source == Provenance::Constant;
    (pair.load.guard()).is_some_and(|test| pair.items_behind(test).any(is_version))
}

/// A read, its item and its end, where a member that both releases have gets another's value.
fn exchange(pair: Pair<'_>) -> Option<(usize, usize, usize)> {
    let load: &Load = pair.load;
    let copies = || (0..load.reads.len()).filter_map(|read| Some((read, pair.item_at(read)?)));
    let arrived: FxHashSet<_> = copies()
        .filter_map(|(read, write)| {
            pair.origin(write).filter(|path| {
                load.ends(&load.reads[read])
                    .any(|end| &*end.place.path == *path)
            })
        })
        .collect();
    let written: FxHashSet<_> = (0..pair.items.len())
        .filter_map(|write| pair.origin(write))
        .collect();
    copies()
        .filter(|&(_, write)| {
            pair.origin(write)
                .is_some_and(|path| !arrived.contains(path))
        })
        .find_map(|(read, write)| {
            let is_displaced = |&&end: &&usize| {
                let member = &load.members[end];
                load.trace
                    .sources(member.value.origin)
                    .all(|source| source == read)
                    && written.contains(&*member.place.path)
                    && !arrived.contains(&*member.place.path)
            };
            load.reads[read]
                .ends
                .iter()
                .find(is_displaced)
                .map(|&end| (read, write, end))
        })
}

/// Ordinary values of old members that the reader could take for a version: each an item and bits.
fn collisions(pair: Pair<'_>) -> impl Iterator<Item = (usize, u64)> {
    /// Beyond this a number is a marker, which old data is taken never to equal.
    const LARGEST: u64 = 100;
    pair.load
        .trace
        .comparisons
        .iter()
        .filter_map(move |comparison| {
            let write = pair.item_at(comparison.origin.copy_of()?)?;
            let is_free = matches!(pair.items[write].source, Provenance::Number(_));
            Some((
                write,
                comparison
                    .constant
                    .bits()
                    .filter(|&bits| is_free && bits <= LARGEST)?,
            ))
        })
}
