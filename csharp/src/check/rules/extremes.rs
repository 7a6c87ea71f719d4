//! Values that a mod meets only at times: long collections, negative numbers, text that holds a
//! separator, and an instance that has been saved before.

use std::collections::BTreeSet;
use std::sync::Arc;

use savegate_interpreter::{Data, Span, Ty, Value};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::flow::{Flow, lies_in};
use crate::check::usage;
use crate::release::{Item, Scalar};
use crate::report::Rule;
use crate::run::{Aspect, Member, Runner, Trial, member_name};

/// More items than a byte can count.
const LONG: u64 = 300;
/// A limit above this is taken for a guard against damage, which no city reaches.
const HIGHEST_LIMIT: u64 = 10_000;
/// Of the members that are each given a trial of their own.
const MOST_TRIED: usize = 8;

fn first_clean(trials: &[Trial]) -> Option<&Trial> {
    trials
        .iter()
        .find(|trial| trial.sample.is_ordinary && trial.clean_load().is_some())
}

impl Checker<'_> {
    /// A trial in which each of the instance's own collections is long.
    pub(super) fn trial_of_long_collections(
        &self,
        runner: &Runner<'_>,
        trials: &[Trial],
    ) -> Option<Trial> {
        let like = first_clean(trials)?;
        let is_outermost = |flow: &Flow<'_>| {
            flow.saved.aspect == Aspect::Length && !flow.is_item() && !flow.saved.place.is_world
        };
        let flows = like.flows(self.program);
        let lengths: Vec<_> = flows
            .iter()
            .filter(|flow| is_outermost(flow))
            .map(|flow| &flow.saved.place.path)
            .collect();
        (!lengths.is_empty()).then(|| runner.trial_with_lengths(like, &lengths, LONG))
    }

    pub(super) fn check_extremes(
        &mut self,
        runner: &Runner<'_>,
        trials: &[Trial],
        long: Option<&Trial>,
    ) {
        self.drafts.extend(self.refused_cast(trials));
        let Some(like) = first_clean(trials).filter(|_| !self.has_error()) else {
            return;
        };
        let flows = like.flows(self.program);
        if let Some(draft) = self.limit_on_count(runner, like, long) {
            self.drafts.retain(|known| known.field != draft.field);
            self.drafts.push(draft);
        }
        let drafts = [
            self.spreading_sign(runner, &flows),
            self.separator_in_text(runner, &flows),
            self.change_by_saving(runner, like),
        ];
        self.add_new_causes(drafts.into_iter().flatten());
    }

    pub(super) fn narrowed(&self, member: &Member, cast: Span, narrow: &str) -> Draft {
        let name = named(Some(&member.place.path), None);
        let ty = self.program.type_name(member.ty);
        let message = format!("{name} is of type {ty}, and does not fit in {narrow}");
        let label = self.label(cast, format!("narrowed to {narrow}"));
        Draft::new(Rule::NarrowingCast, message, label).about(Some(&member.place.path))
    }

    /// An enum's member that a checked conversion refuses never gets as far as a load.
    fn refused_cast(&self, trials: &[Trial]) -> Option<Draft> {
        trials.iter().find_map(|Trial { save, .. }| {
            let (stop, cast) = (save.stop.as_ref()?, save.trace.casts.last()?);
            let member = save.copied(cast.origin)?;
            let overflows = stop.is_caught_by(Some("OverflowException")) && cast.span == stop.span;
            (overflows && self.program.is_enum(member.ty)).then(|| {
                let example = format!(
                    "saving {} throws OverflowException",
                    member.show(self.program)
                );
                self.narrowed(member, cast.span, cast.to.keyword())
                    .example(example)
            })
        })
    }

    /// A reader that stops at a count which the writer can exceed.
    fn limit_on_count(
        &self,
        runner: &Runner<'_>,
        like: &Trial,
        long: Option<&Trial>,
    ) -> Option<Draft> {
        let comparisons = like.load.iter().flat_map(|load| &load.trace.comparisons);
        let limits: BTreeSet<(&Arc<str>, u64)> = comparisons
            .filter_map(|comparison| {
                let write = like.write_for(comparison.origin.copy_of()?)?;
                let length = like.save.copied(like.save.writes[write].origin)?;
                let limit = comparison
                    .constant
                    .bits()
                    .filter(|limit| (2..=HIGHEST_LIMIT).contains(limit))?;
                let is_tried = limit < LONG && !length.place.path.contains('[');
                (length.aspect == Aspect::Length && !is_tried)
                    .then_some((&length.place.path, limit))
            })
            .collect();
        long.and_then(|long| self.items_left_unread(long))
            .or_else(|| {
                let mut limits = limits.into_iter().take(MOST_TRIED);
                limits.find_map(|(length, limit)| {
                    self.items_left_unread(&runner.trial_with_lengths(like, &[length], limit + 1))
                })
            })
    }

    fn items_left_unread(&self, trial: &Trial) -> Option<Draft> {
        let (save, pair) = (
            &trial.save,
            trial
                .pair()
                .filter(|_| trial.decisive_unknown().is_none())?,
        );
        let parting = pair
            .divergence()
            .filter(|_| pair.load.stop.is_none())?
            .write;
        let item = save.members_in(save.writes.get(parting)?.origin).next()?;
        // The count that was written last, of the collections that the unread value lies in.
        let (write, length) = (0..parting).rev().find_map(|write| {
            let length = save.copied(save.writes[write].origin)?;
            let collection = length.place.path.strip_suffix(":Count")?;
            (item.place.path.starts_with(collection) && length.bits() > Some(4))
                .then_some((write, length))
        })?;
        let is_whole = save.items[write].value == Scalar::Bits(length.bits()?);
        let is_bounded = length.place.path.ends_with(":items:Count")
            || length
                .place
                .own_field()
                .is_none_or(|field| usage::is_bounded(self.program, field));
        let (written, read) = (
            save.writes[write].site,
            pair.load.reads[trial.read_for(write)?].site,
        );
        (is_whole && !is_bounded).then(|| {
            let name = member_name(&length.place.path);
            let message =
                format!("the reader stops short of the end of `{name}` once that is long");
            let example = format!(
                "with {} items, {} bytes are written, and {} are read",
                length.show(self.program),
                pair.length,
                pair.load.consumed
            );
            let draft = Draft::new(
                Rule::WrittenNotRead,
                message,
                self.label(read.span, "this count is limited"),
            )
            .also([self.label(written.span, "written with no limit")])
            .involving([written, read])
            .about(Some(name))
            .example(example)
            .fix("Read every item, and keep only those below the limit. Or limit the writer too.");
            Draft {
                is_noticed: true,
                ..draft
            }
        })
    }

    /// A packed number that keeps its sign, and spreads it over its neighbour.
    fn spreading_sign(&self, runner: &Runner<'_>, flows: &[Flow<'_>]) -> Option<Draft> {
        let signed = flows.iter().filter_map(|flow| match flow.saved.ty {
            Ty::Prim(prim)
                if prim.is_signed() && !prim.is_float() && flow.saved.aspect == Aspect::Value =>
            {
                (flow.arrival.is_back() && flow.companions().next().is_some())
                    .then_some((flow, prim))
            }
            _ => None,
        });
        signed.take(MOST_TRIED).find_map(|(like, prim)| {
            let trial = runner.trial_with(like.trial, &like.saved.place.path, prim.of_int(-3));
            let after = trial.flows(self.program);
            let negative = after
                .iter()
                .find(|flow| flow.path() == like.path() && flow.arrival.is_back())?;
            let was_back = |path: &str| {
                flows
                    .iter()
                    .any(|flow| flow.path() == path && flow.arrival.is_back())
            };
            let victim = after.iter().find(|flow| {
                flow.write == negative.write
                    && !flow.arrival.is_back()
                    && was_back(flow.path())
                    && flow.reaches_its_place()
                    && !flow.is_tested_by_reader()
            })?;
            let message = format!("a negative {} overwrites {}", like.name(), victim.name());
            let draft = Draft::new(
                Rule::ValueChanged,
                message,
                self.label(victim.write_site()?.span, "packed here"),
            )
            .involving(victim.sites())
            .about(Some(victim.path()))
            .example(format!(
                "with {} = -3, {}",
                like.name(),
                victim.example(self.program)
            ))
            .fix("Cast the lower part to an unsigned type, or mask it, before packing.");
            Some(draft.error_if(false))
        })
    }

    /// Text that is joined with other text, and may itself hold what separates the two.
    fn separator_in_text(&self, runner: &Runner<'_>, flows: &[Flow<'_>]) -> Option<Draft> {
        let written_text = |flow: &Flow<'_>| match &flow.trial.save.items[flow.write?].value {
            Scalar::Text(text) => Some(text.to_string()),
            Scalar::Bits(_) => None,
        };
        let mut seen = BTreeSet::new();
        let joined = flows.iter().filter(|flow| {
            matches!(flow.saved.value.data, Data::Text(_))
                && !flow.is_copied()
                && flow.arrival.is_back()
                && seen.insert(flow.path())
        });
        joined.take(MOST_TRIED).find_map(|like| {
            let whole = written_text(like)?;
            let separators: BTreeSet<_> = whole.chars().filter(|&c| !c.is_alphanumeric() && c != ' ').collect();
            let text = format!("Mill{}Lane", String::from_iter(&separators));
            let trial = runner.trial_with_text(like.trial, &like.saved.place.path, &text);
            let is_verbatim = |item: &Item| matches!(&item.value, Scalar::Text(whole) if whole.to_string().contains(&text));
            if separators.is_empty() || !trial.save.items.iter().any(is_verbatim) {
                return None;
            }
            let result = self.damage_to_text(&trial, like.path(), &text)?;
            let message = format!("{} is joined with other text, and may hold the separator", like.name());
            let draft = Draft::new(Rule::ValueChanged, message, self.label(like.write_site()?.span, "joined here"))
                .involving(like.sites())
                .about(Some(like.path()))
                .example(format!("saved {text:?}, {result}"))
                .fix("Write each string on its own, after a count if there are several.");
            Some(draft.error_if(false))
        })
    }

    /// What became of a string, unless it came back or could not be followed.
    fn damage_to_text(&self, trial: &Trial, path: &str, text: &str) -> Option<String> {
        if let Some(stop) = trial.stop() {
            let exception = stop.certain_exception().unwrap_or("an exception");
            return stop
                .is_exception()
                .then(|| format!("loading throws {exception}"));
        }
        let members = &trial.load.as_ref()?.members;
        let is_unknown =
            |loaded: &Member| loaded.value.is_unknown() && lies_in(path, &loaded.place.path);
        let loaded: Vec<_> = members
            .iter()
            .filter(|loaded| &*loaded.place.path == path)
            .take(2)
            .collect();
        let is_back = loaded
            .first()
            .is_some_and(|first| first.value.data.equals(&Value::text(text).data) == Ok(true));
        let shown: Vec<_> = loaded
            .iter()
            .map(|loaded| loaded.show(self.program))
            .collect();
        (!is_back && !members.iter().any(is_unknown))
            .then(|| format!("loads as [{}]", shown.join(", ")))
    }

    /// A second save of the same instance must write what the first did.
    fn change_by_saving(&self, runner: &Runner<'_>, like: &Trial) -> Option<Draft> {
        let (first, second) = (&like.save, runner.second_save(&like.sample));
        let is_known = |index: usize| {
            first.writes[index].unknown.is_none() && second.writes[index].unknown.is_none()
        };
        let index = (0..first.items.len().min(second.items.len())).find(|&index| {
            is_known(index) && first.items[index].value != second.items[index].value
        })?;
        let (before, after, site) = (
            &first.items[index],
            &second.items[index],
            first.writes[index].site,
        );
        let path = before.source.member().map(|path| &**path);
        let is_count = matches!((&before.value, &after.value), (Scalar::Bits(a), Scalar::Bits(b)) if a.wrapping_add(1) == *b);
        let message = format!("saving changes {}", named(path, Some(before.wire)));
        let draft = Draft::new(
            Rule::SaveChangesState,
            message,
            self.label(site.span, "written here"),
        )
        .involving([site])
        .about(path)
        .example(format!(
            "the first save writes {}, and the next {}",
            before.show(),
            after.show()
        ));
        // A count of saves may be meant, and the game may save a copy of a struct.
        Some(draft.error_if(!is_count && !self.program.is_struct(self.subject.ty())))
    }
}
