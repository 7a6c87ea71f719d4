//! Whether what a record held means the same once it is loaded.
//!
//! The record may be today's or an older release's. Members, and those of enums, go by their names.

use std::collections::BTreeMap;

use savegate_interpreter::{Ty, Wire};

use crate::check::align::Pair;
use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::usage;
use crate::release::{Held, Scalar};
use crate::report::Rule;
use crate::run::{Member, Runner, Trial, is_sentinel};

/// Whose writer wrote a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Age {
    Today,
    OlderRelease,
}

/// What one member held in one record, and what became of that.
#[derive(Clone, Copy)]
struct Fate<'a> {
    pair: Pair<'a>,
    holds: &'a [Held],
    held: &'a Held,
    loaded: &'a Member,
}

impl<'a> Fate<'a> {
    fn of(pair: Pair<'a>, holds: &'a [Held], held: &'a Held) -> Option<Self> {
        let mut namesakes = pair
            .load
            .members
            .iter()
            .filter(|member| member.place.path == held.path);
        let first = namesakes.next();
        // Items that were dropped or added leave no telling which is which.
        if held.path.contains('[')
            && first.is_some()
            && 1 + namesakes.count() != reads_of(pair, &held.path).count()
        {
            return None;
        }
        let renamed = || {
            let read = reads_of(pair, &held.path).next()?;
            pair.load
                .ends(&pair.load.reads[read])
                .find(|end| end.copy_of() == Some(read))
        };
        Some(Self {
            pair,
            holds,
            held,
            loaded: first.or_else(renamed)?,
        })
    }

    /// The loaded values among which the saved one should be, since a reader may sort items.
    fn candidates(self) -> impl Iterator<Item = u64> + 'a {
        let members = self.pair.load.members.iter();
        members
            .filter(move |member| member.place.path == self.loaded.place.path)
            .filter_map(Member::bits)
    }

    /// The read that the loaded value comes from, if that may have been the member's own.
    fn source(self) -> Option<usize> {
        let is_own = |&read: &usize| {
            self.pair.item_at(read).is_some_and(|write| {
                self.pair
                    .origin(write)
                    .is_none_or(|path| path == &*self.held.path)
            })
        };
        self.pair
            .load
            .trace
            .sources(self.loaded.value.origin)
            .find(is_own)
    }
}

/// The reads of what was written of one member alone.
fn reads_of<'a>(pair: Pair<'a>, path: &'a str) -> impl Iterator<Item = usize> + 'a {
    (0..pair.load.reads.len()).filter(move |&read| {
        pair.item_at(read)
            .is_some_and(|write| pair.origin(write) == Some(path))
    })
}

impl Checker<'_> {
    pub(super) fn check_meaning(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        let clean = trials
            .iter()
            .filter(|trial| trial.sample.is_ordinary && trial.clean_load().is_some());
        let holds: Vec<_> = clean
            .filter_map(|trial| Some((trial.pair()?, trial.save.holds(self.program))))
            .collect();
        let records: Vec<_> = holds
            .iter()
            .map(|(pair, holds)| (*pair, &holds[..]))
            .collect();
        if let Some(draft) = self
            .change_of_meaning(runner, &records, Age::Today)
            .filter(|_| !self.has_error())
        {
            // It says more than a guess about the same member does.
            self.drafts.retain(|known| known.field != draft.field);
            let fix = "Give every member its value back, or name in the reader those that it is to change.";
            self.drafts.push(if draft.is_error() {
                draft.fix(fix)
            } else {
                draft
            });
        }
    }

    pub(super) fn change_of_meaning(
        &self,
        runner: &Runner<'_>,
        records: &[(Pair<'_>, &[Held])],
        age: Age,
    ) -> Option<Draft> {
        let mut by_path: BTreeMap<&str, Vec<Fate<'_>>> = BTreeMap::new();
        for &(pair, holds) in records {
            for fate in holds.iter().filter_map(|held| Fate::of(pair, holds, held)) {
                by_path.entry(&fate.held.path).or_default().push(fate);
            }
        }
        // A single flag makes the clearest example.
        for fates in by_path.values_mut() {
            fates.sort_by_key(|fate| fate.held.names().count());
        }
        let any = |judge: &dyn Fn(&[Fate<'_>]) -> Option<Draft>| {
            by_path.values().find_map(|fates| judge(fates))
        };
        any(&|fates| self.takes_another(fates, &by_path))
            .or_else(|| any(&|fates| self.misnamed(runner, fates, age)))
            .or_else(|| any(&|fates| self.migrated_only_alone(fates)))
            .or_else(|| any(&|fates| self.renamed_and_defaulted(fates)))
    }

    /// The names that a member held and its enum still has, each with whether it came back.
    fn names<'a>(&'a self, fate: Fate<'a>) -> impl Iterator<Item = (&'a str, bool)> {
        let (program, ty) = (self.program, fate.loaded.ty);
        fate.held
            .names()
            .filter(move |name| !is_sentinel(program, ty, name))
            .filter_map(move |name| {
                let (_, bits) = program
                    .enum_members(ty)
                    .find(|(member, _)| *member == name)?;
                let mut values = fate.candidates().peekable();
                values.peek()?;
                Some((
                    name,
                    values.any(|value| {
                        if program.is_flags(ty) {
                            value & bits == bits
                        } else {
                            value == bits
                        }
                    }),
                ))
            })
    }

    fn misnamed(&self, runner: &Runner<'_>, fates: &[Fate<'_>], age: Age) -> Option<Draft> {
        let names = || {
            fates.iter().flat_map(|&fate| {
                self.names(fate)
                    .map(move |(name, is_back)| (fate, name, is_back))
            })
        };
        names()
            .filter(|(.., is_back)| !is_back)
            .find_map(|(fate, name, _)| {
                // A constant that is assigned under a test of the member has no source, yet comes of it.
                let tested = || {
                    let is_singled_out = names()
                        .all(|(_, other, is_back)| other != name || !is_back)
                        && names()
                            .filter(|(.., is_back)| *is_back)
                            .any(|(other, ..)| other.loaded.bits() != fate.loaded.bits());
                    reads_of(fate.pair, &fate.held.path)
                        .find(|&read| fate.pair.load.reads[read].is_tested && is_singled_out)
                };
                let read = fate.source().or_else(tested)?;
                let is_named_by = |method| usage::names(self.program, method, name);
                // Today's writer may leave a member out, if it writes more than a mere copy.
                let is_left_out = age == Age::Today
                    && fate
                        .pair
                        .item_at(read)
                        .is_some_and(|write| fate.pair.items[write].source.copied().is_none())
                    && is_named_by(runner.methods.serialize);
                let is_meant = is_left_out
                    || (fate.loaded.copy_of().is_none() && is_named_by(runner.methods.deserialize));
                let message = format!(
                    "`{}.{name}` does not load as itself",
                    self.program.type_name(fate.loaded.ty)
                );
                (!is_meant).then(|| self.draft_of(fate, read, Rule::MeaningChanged, message))
            })
    }

    /// A member that is saved by a name which is gone, and loads as one that the enum always had.
    fn renamed_and_defaulted(&self, fates: &[Fate<'_>]) -> Option<Draft> {
        let was_held = |name: &str| fates.iter().any(|fate| fate.held.value == name);
        fates.iter().find_map(|&fate| {
            let (name, ty) = (&fate.held.value, fate.loaded.ty);
            let members = || self.program.enum_members(ty).map(|(member, _)| member);
            let read = reads_of(fate.pair, &fate.held.path).next()?;
            let item = &fate.pair.items[fate.pair.item_at(read)?];
            let is_expected = || {
                let mut comparisons = fate.pair.load.trace.comparisons.iter();
                comparisons.any(|test| Scalar::of(&test.constant).as_ref() == Some(&item.value))
            };
            let is_defaulted = item.wire == Wire::Text
                && fate.held.names().count() == 1
                && members().all(|member| member != name)
                && was_held(&fate.loaded.show(self.program))
                && !is_expected();
            let new = members().find(|member| {
                is_defaulted && !was_held(member) && !is_sentinel(self.program, ty, member)
            })?;
            let message = format!("`{name}` is saved by its name, which the enum no longer has");
            let fix = format!("If it is now `{new}`, make the reader map the old name to that.");
            let draft = self.draft_of(fate, read, Rule::MeaningChanged, message);
            Some(draft.fix(fix).error_if(false))
        })
    }

    /// A flag that is changed when it stands alone, and left as it is beside another.
    fn migrated_only_alone(&self, fates: &[Fate<'_>]) -> Option<Draft> {
        let is_migrated = |fate: &&Fate<'_>| {
            self.program.is_flags(fate.loaded.ty)
                && fate.held.names().count() == 1
                && fate.loaded.copy_of().is_none()
                && !self.names(**fate).any(|(_, is_back)| is_back)
        };
        fates.iter().filter(is_migrated).find_map(|alone| {
            let (name, target) = (&alone.held.value, alone.loaded.bits()?);
            let is_missed = |fate: &&Fate<'_>| {
                fate.held.names().count() > 1
                    && fate.held.names().any(|other| other == name)
                    && (fate.loaded.copy_of().is_some()
                        || fate
                            .loaded
                            .bits()
                            .is_some_and(|bits| bits & target != target))
            };
            let fate = *fates.iter().find(is_missed)?;
            let read = reads_of(fate.pair, &fate.held.path)
                .find(|&read| fate.pair.load.reads[read].is_tested)?;
            let message = format!(
                "`{name}` becomes `{}` only when no other flag is set",
                alone.loaded.show(self.program)
            );
            Some(
                self.draft_of(fate, read, Rule::MeaningChanged, message)
                    .fix("Test the flag with `&`, and not with `==`.")
                    .error_if(false),
            )
        })
    }

    /// A member that in every record loads as what another one held.
    fn takes_another(
        &self,
        fates: &[Fate<'_>],
        all: &BTreeMap<&str, Vec<Fate<'_>>>,
    ) -> Option<Draft> {
        let loaded = |fate: &Fate<'_>| Some(fate.loaded.held(self.program)?.value);
        let changed = *fates
            .iter()
            .find(|fate| loaded(fate).is_some_and(|value| value != fate.held.value))?;
        let read = changed
            .source()
            .filter(|_| changed.loaded.place.path == changed.held.path)?;
        let takes = |other: &str| {
            fates.iter().all(|fate| {
                fate.holds
                    .iter()
                    .any(|held| &*held.path == other && loaded(fate).as_ref() == Some(&held.value))
            })
        };
        // One that is worked out from another leaves that other as it was.
        let is_displaced = |theirs: &[Fate<'_>]| {
            theirs
                .iter()
                .any(|fate| loaded(fate).as_ref() != Some(&fate.held.value))
        };
        let (other, _) = all.iter().find(|(other, theirs)| {
            takes(other) && (changed.loaded.ty != Ty::BOOL || is_displaced(theirs))
        })?;
        let message = format!(
            "{} is loaded from the bits of {}",
            named(Some(&changed.held.path), None),
            named(Some(other), None)
        );
        Some(self.draft_of(changed, read, Rule::OrderMismatch, message))
    }

    fn draft_of(&self, fate: Fate<'_>, read: usize, rule: Rule, message: String) -> Draft {
        let site = fate.pair.load.reads[read].site;
        let written = fate
            .pair
            .item_at(read)
            .and_then(|write| fate.pair.items[write].location.as_ref());
        Draft::new(rule, message, self.label(site.span, "read here"))
            .also(written.map(|location| location.labelled("written here")))
            .involving([site])
            .about(Some(&fate.loaded.place.path))
            .example(format!(
                "saved {}, loads as {}",
                fate.held.value,
                fate.loaded.show(self.program)
            ))
    }
}
