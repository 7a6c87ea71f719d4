//! What can be wrong with an older release's values, once its bytes line up.

use rustc_hash::FxHashSet;
use savegate_core::Context;

use super::fates::{first_at, has_value};
use super::{Loaded, Today};
use crate::check::align::Pair;
use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::matching::OldType;
use crate::check::mend::starting_value;
use crate::check::rules::meaning::Age;
use crate::release::{Held, Layout, SavedType, encode, leaf_name};
use crate::report::Rule;
use crate::report::comparison::{Fate, MemberHistory};
use crate::run::{Member, field_name, member_name};

impl Checker<'_> {
    /// The first error, or else one warning for each member.
    pub(super) fn judge_values(
        &self,
        today: Today<'_>,
        old: OldType<'_>,
        loads: &[Loaded<'_>],
        members: &[MemberHistory],
        game: Option<&Context>,
    ) -> Vec<Draft> {
        let saved_by = format!("what {} saved", old.release.name());
        let records: Vec<_> = (loads.iter())
            .map(|loaded| (loaded.pair(), &loaded.record.holds[..]))
            .collect();
        let in_old_save = |draft: Draft| Draft {
            message: format!("in {saved_by}, {}", draft.message),
            rule: match draft.rule {
                Rule::OrderMismatch => Rule::LayoutChanged,
                rule => rule,
            },
            ..draft
        };
        let leftover = || {
            // The second record is the empty one, which overwrites the least.
            let (bytes, _) = encode(&loads.get(1).or(loads.first())?.record.items);
            let load = |into| today.runner.load_into(into, &bytes, bytes.len(), game);
            self.leftover(today.runner, today.trials, &saved_by, load)
        };
        let mut drafts: Vec<_> = (self.exchanged(loads).into_iter())
            .chain(self.change_of_meaning(today.runner, &records, Age::OlderRelease))
            .chain(self.shifted_items(today.saved, old.saved, loads))
            .chain(self.dropped_members(today.trials, loads))
            .chain(self.reinterpreted(today.saved, old.saved, loads))
            .chain(self.renamed_in_text(today.saved, old.saved, loads, members))
            .chain(self.left_zero(loads, members))
            .map(in_old_save)
            .collect();
        if !drafts.iter().any(Draft::is_error) {
            drafts.extend(leftover());
        }
        if let Some(error) = drafts.iter().position(Draft::is_error) {
            return vec![drafts.swap_remove(error)];
        }
        let mut fields = FxHashSet::default();
        drafts.retain(|draft| fields.insert(draft.field.clone()));
        drafts
    }

    /// A member that both releases have, and that gets another's value. One that gets its own in
    /// some record is only being sorted.
    fn exchanged(&self, loads: &[Loaded<'_>]) -> Option<Draft> {
        let arrived: FxHashSet<_> = (loads.iter().map(Loaded::pair))
            .flat_map(|pair| {
                let is_back = move |&(read, path): &(usize, &str)| {
                    (pair.load.ends(&pair.load.reads[read])).any(|end| *end.place.path == *path)
                };
                reads_of_members(pair).filter(is_back).map(|(_, path)| path)
            })
            .collect();
        loads.iter().map(Loaded::pair).find_map(|pair| {
            let written: FxHashSet<_> = (0..pair.items.len())
                .filter_map(|write| pair.origin(write))
                .collect();
            let mut astray = reads_of_members(pair).filter(|(_, path)| !arrived.contains(path));
            astray.find_map(|(read, from)| {
                let end = pair.load.ends(&pair.load.reads[read]).find(|end| {
                    (pair.load.trace.sources(end.value.origin)).all(|source| source == read)
                        && written.contains(&*end.place.path)
                        && !arrived.contains(&*end.place.path)
                })?;
                let [source, target] = [from, &end.place.path].map(|path| named(Some(path), None));
                let message = format!("{source} is loaded into {target}");
                self.misplaced(pair, read, end, Rule::LayoutChanged, message)
            })
        })
    }

    /// An item of an array that an enum indexes, which is now found under another of its members.
    fn shifted_items(
        &self,
        today: &SavedType,
        old: &SavedType,
        loads: &[Loaded<'_>],
    ) -> Option<Draft> {
        let longest = loads.iter().max_by_key(|loaded| loaded.load.reads.len())?;
        let (pair, load) = (longest.pair(), &longest.load);
        old.indexes.iter().find_map(|(array, old_positions)| {
            let positions = today.indexes.get(array)?;
            let (_, path) = reads_of_members(pair)
                .find(|(_, path)| field_name(path) == array && path.contains('['))?;
            old_positions.iter().find_map(|(name, &old_position)| {
                let mut reads = reads_of_members(pair).filter(|(_, other)| *other == path);
                let (read, _) = reads.nth(old_position)?;
                let items = (load.members.iter()).filter(|member| *member.place.path == *path);
                let (position, end) =
                    (items.enumerate()).find(|(_, item)| item.copy_of() == Some(read))?;
                if position == *positions.get(name)? {
                    return None;
                }
                let owner = positions.iter().find(|(_, own)| **own == position);
                let owner = owner.map_or("no member".to_owned(), |(name, _)| format!("`{name}`"));
                let message =
                    format!("the item of `{array}` for `{name}` loads as that for {owner}");
                self.misplaced(pair, read, end, Rule::MeaningChanged, message)
            })
        })
    }

    fn misplaced(
        &self,
        pair: Pair<'_>,
        read: usize,
        end: &Member,
        rule: Rule,
        message: String,
    ) -> Option<Draft> {
        let item = &pair.items[pair.item_at(read)?];
        let [source, target] =
            [item.source.member()?, &end.place.path].map(|path| named(Some(path), Some(item.wire)));
        let read = self.label(pair.load.reads[read].site.span, format!("read as {target}"));
        let written = (item.location.as_ref())
            .map(|location| location.labelled(format!("{source} was written at that place")));
        let (saved, loaded) = (item.show(), end.show(self.program));
        let draft = Draft::new(rule, message, read).also(written);
        let example = format!("saved {source} as {saved}, loads as {target} = {loaded}");
        Some(draft.about(Some(&end.place.path)).example(example))
    }

    /// The members that were written in a form that now stands for another value: left out as a
    /// default that has changed, or worked out in another way under the same version.
    fn reinterpreted(
        &self,
        today: &SavedType,
        old: &SavedType,
        loads: &[Loaded<'_>],
    ) -> Vec<Draft> {
        let [old_layout, layout] = [old, today].map(|saved| Layout::of(saved.records()));
        let has_same_versions = layout.has_constants_of(&old_layout);
        let is_always_restored = |held: &Held| {
            let mut records = today.records().iter();
            records.all(|record| record.implied.iter().any(|own| own.path == held.path))
        };
        let judge = |loaded: &Loaded<'_>, held: &Held| {
            let (load, path) = (&loaded.load, &*held.path);
            let member = first_at(load, path).filter(|member| !member.value.is_unknown())?;
            let is_renamed = self.program.is_enum(member.ty)
                && !(self.program.enum_members(member.ty)).any(|(name, _)| name == held.value);
            if is_renamed || has_value(self.program, member, held) {
                return None;
            }
            let read = load.trace.sources(member.value.origin).next();
            let message = match read {
                None if is_left_out(loaded, path)
                    && loads.iter().any(|other| is_filled(other, path)) =>
                {
                    format!(
                        "{} is left out when it is {}",
                        named(Some(path), None),
                        held.value
                    )
                }
                Some(_) if has_same_versions && is_always_restored(held) => {
                    format!("{} is written in another way", named(Some(path), None))
                }
                _ => return None,
            };
            let site = read
                .map_or(load.reads.last(), |read| load.reads.get(read))?
                .site;
            let value = member.show(self.program);
            let message = format!("{message}, so {} now loads as {value}", held.value);
            let draft = Draft::new(
                Rule::MeaningChanged,
                message,
                self.label(site.span, "read here"),
            )
            .example(format!("saved {}, loads as {value}", held.value))
            .fix("Write a new version, and keep the old meaning for the older one.");
            Some(draft.about(Some(path)).involving([site]).error_if(false))
        };
        let judge = &judge;
        (loads.iter())
            .flat_map(|loaded| {
                let members = loaded.record.described();
                members.filter_map(move |held| judge(loaded, held))
            })
            .collect()
    }

    /// A member of a text such as JSON that is dropped, while a new one beside it gets nothing.
    fn renamed_in_text(
        &self,
        today: &SavedType,
        old: &SavedType,
        loads: &[Loaded<'_>],
        members: &[MemberHistory],
    ) -> Option<Draft> {
        let holder = |name: &str| name.strip_suffix(leaf_name(name)).map(str::to_owned);
        let mut dropped = (members.iter())
            .filter(|member| member.fate == Fate::Dropped && old.is_inside_text(&member.name));
        dropped.find_map(|gone| {
            let new = members.iter().find(|new| {
                matches!(new.fate, Fate::Added { .. })
                    && today.is_inside_text(&new.name)
                    && holder(&new.name) == holder(&gone.name)
            })?;
            let (loaded, held) = loads.iter().find_map(|loaded| {
                let mut implied = loaded.record.described();
                Some((
                    loaded,
                    implied.find(|held| member_name(&held.path) == gone.name)?,
                ))
            })?;
            let declared = first_at(&loaded.load, &new.name).and_then(|new| new.place.own_field());
            let span = declared.map_or(loaded.load.reads.last()?.site.span, |field| {
                self.program.field(field).decl.span
            });
            let message = format!(
                "`{}` is ignored, and the new `{}` gets nothing",
                gone.name, new.name
            );
            let fix = format!(
                "If it was renamed, keep its name in the text, as `[JsonProperty({:?})]` does.",
                leaf_name(&gone.name)
            );
            let draft = Draft::new(Rule::ValueLost, message, self.label(span, "gets nothing"))
                .example(format!("saved `{}` as {}", gone.name, held.value));
            Some(draft.fix(fix).about(Some(&new.name)).error_if(false))
        })
    }

    /// The new members that no older record assigns, and that a new instance does not start as zero.
    fn left_zero(&self, loads: &[Loaded<'_>], members: &[MemberHistory]) -> Vec<Draft> {
        let judge = |name: &str| {
            let load = &loads.first()?.load;
            let mut lanes = (load.members.iter())
                .filter(|member| member_name(&member.place.path) == name)
                .peekable();
            let member = *lanes.peek()?;
            let field = member.place.own_field()?;
            let is_untouched = lanes.all(|lane| lane.bits() == Some(0))
                && load.trace.stores_to(field).next().is_none();
            let start = is_untouched.then(|| starting_value(self.program, field))??;
            let message = format!(
                "the new `{name}` is left zero, but a new instance starts with `{}`",
                self.program.quote(start)
            );
            let declared = self.label(self.program.field(field).decl.span, "zero in an older save");
            let draft = Draft::new(Rule::NewMemberZero, message, declared)
                .also([self.label(start, "the game does not run this when it loads")]);
            Some(draft.about(Some(name)).error_if(false))
        };
        (members.iter())
            .filter(|member| matches!(member.fate, Fate::Added { .. }))
            .filter_map(|member| judge(&member.name))
            .collect()
    }
}

/// Each read of an item that comes from one member, with that member's path.
fn reads_of_members(pair: Pair<'_>) -> impl Iterator<Item = (usize, &str)> {
    (0..pair.load.reads.len())
        .filter_map(move |read| Some((read, pair.origin(pair.item_at(read)?)?)))
}

fn is_left_out(loaded: &Loaded<'_>, path: &str) -> bool {
    let mut copied = (loaded.record.items.iter()).filter_map(|item| item.source.copied());
    !copied.any(|other| **other == *path)
}

fn is_filled(loaded: &Loaded<'_>, path: &str) -> bool {
    loaded.load.filled().any(|end| *end.place.path == *path)
}
