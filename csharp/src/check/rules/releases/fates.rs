//! Where each member of an older release ends up, and what its records leave in each new one.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{Program, Span};

use super::{Loaded, Today};
use crate::check::checker::Checker;
use crate::release::{Held, Layout, SavedType, leaf_name};
use crate::report::Label;
use crate::report::comparison::{Fate, MemberHistory};
use crate::run::{Aspect, Load, Member, field_name, member_name};

#[derive(Default)]
pub(super) struct Fates {
    pub members: Vec<MemberHistory>,
    /// See [`Replay::retired`](crate::check::history::Replay::retired).
    pub retired: Vec<(String, Label)>,
}

/// What the loads did with one older member's value.
#[derive(Default)]
struct Course<'a> {
    /// The members that got something of it.
    ends: BTreeSet<&'a str>,
    /// Whether it was ever more than copied, in a way that a known value does not explain.
    is_changed: bool,
    /// Whether it steered the reader, or was handed to code that cannot be followed.
    is_used: bool,
    /// Whether what a member got of it is not known.
    is_unknown: bool,
    read: Option<Span>,
}

impl Fates {
    /// For a member with a finding, whose value may arrive and yet mean something else.
    pub(super) fn doubt(&mut self, field: &str) {
        for MemberHistory { name, fate } in &mut self.members {
            if *fate == Fate::Kept && field_name(name) == field {
                let into = vec![name.clone()];
                *fate = Fate::Converted { into };
            }
        }
    }

    /// For a layout that is the same as today's, where a repair is no conversion.
    pub(super) fn keep_all(&mut self, today: &SavedType) {
        let saved = today.members();
        for member in &mut self.members {
            let is_added = matches!(member.fate, Fate::Added { .. });
            if !is_added && saved.contains(&&*member.name) {
                member.fate = Fate::Kept;
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn fates(&self, today: Today<'_>, old: &SavedType, loads: &[Loaded<'_>]) -> Fates {
        let mut fates = Fates::default();
        if loads.is_empty() {
            return fates;
        }
        let (old_names, new_names) = (old.members(), today.saved.members());
        let mut courses = follow_items(loads, &Layout::of(today.saved.records()));
        follow_values(self.program, loads, &old_names, &mut courses);
        // Code that was not followed may have put a value anywhere.
        let is_whole =
            self.unchecked.is_none() && loads.iter().all(|loaded| !loaded.load.trace.is_partial);
        for &name in &old_names {
            let course = courses.remove(name).unwrap_or_default();
            let is_saved = today.trials.is_empty() || new_names.contains(&name);
            let fate = match Vec::from_iter(course.ends)[..] {
                _ if course.is_unknown => Fate::Unknown,
                [] if course.is_used || !is_whole => Fate::Unknown,
                [] => Fate::Dropped,
                // Whatever takes it from there runs after the load.
                [only] if only == name && !is_saved => Fate::Unknown,
                ref ends if !course.is_changed && ends.contains(&name) => Fate::Kept,
                [only] if !course.is_changed && !old_names.contains(&only) => {
                    let to = only.to_owned();
                    if leaf_name(only) == leaf_name(name) {
                        Fate::Moved { to }
                    } else {
                        Fate::Renamed { to }
                    }
                }
                ref ends => Fate::Converted {
                    into: ends.iter().map(ToString::to_string).collect(),
                },
            };
            if let Some(read) = course.read
                && !is_saved
                && matches!(fate, Fate::Unknown | Fate::Dropped)
            {
                let label = self.label(read, "read here");
                fates.retired.push((name.to_owned(), label));
            }
            let name = name.to_owned();
            fates.members.push(MemberHistory { name, fate });
        }
        let filled: FxHashSet<_> = (loads.iter().flat_map(|loaded| loaded.load.filled()))
            .map(|end| member_name(&end.place.path))
            .collect();
        let added =
            (new_names.iter()).filter(|name| !old_names.contains(name) && !filled.contains(*name));
        fates.members.extend(added.map(|name| MemberHistory {
            name: (*name).to_owned(),
            fate: Fate::Added {
                value: left_in(self.program, loads, name),
            },
        }));
        fates
    }
}

/// Follows each item that comes from one member, by the trace.
fn follow_items<'a>(loads: &'a [Loaded<'_>], today: &Layout<'_>) -> FxHashMap<&'a str, Course<'a>> {
    let mut courses: FxHashMap<_, Course<'_>> = FxHashMap::default();
    for pair in loads.iter().map(Loaded::pair) {
        for (index, read) in pair.load.reads.iter().enumerate() {
            let item = pair.item_at(index).map(|write| &pair.items[write]);
            let Some((item, path)) = item.and_then(|item| Some((item, item.source.member()?)))
            else {
                continue;
            };
            let course = courses.entry(member_name(path)).or_default();
            course.read.get_or_insert(read.site.span);
            course.is_used |= read.is_tested || read.has_escaped;
            let mut ends: Vec<_> = pair.load.ends(read).collect();
            // A member that is worked out from this one does not change it.
            if ends.iter().any(|end| end.place.path == *path) {
                ends.retain(|end| end.place.path == *path);
            }
            for end in ends {
                let is_retyped =
                    (today.wire_of(&end.place.path)).is_some_and(|wire| wire != item.wire);
                course.ends.insert(member_name(&end.place.path));
                course.is_unknown |= end.value.is_unknown();
                course.is_changed |=
                    item.source.copied().is_some() && (is_retyped || end.copy_of() != Some(index));
            }
        }
    }
    courses
}

/// Follows each member that was packed, spelt out or left out, by its value.
fn follow_values<'a>(
    program: &Program,
    loads: &'a [Loaded<'_>],
    old_names: &[&str],
    courses: &mut FxHashMap<&'a str, Course<'a>>,
) {
    let mut values: FxHashMap<&str, Vec<(&Held, &Load)>> = FxHashMap::default();
    for Loaded { record, load, .. } in loads {
        for held in record.described() {
            values.entry(&held.path).or_default().push((held, load));
        }
    }
    for (path, values) in values {
        let always_holds_it = |path: &str| {
            values.iter().all(|(held, load)| {
                first_at(load, path).is_some_and(|member| has_value(program, member, held))
            })
        };
        let (name, (_, load)) = (member_name(path), values[0]);
        let is_read = |member: &Member| load.trace.has_source(member.value.origin);
        let heir = || {
            let mut paths = load.filled().map(|member| &*member.place.path);
            paths.find(|path| !old_names.contains(&member_name(path)) && always_holds_it(path))
        };
        let course = courses.entry(name).or_default();
        if always_holds_it(path) {
            course.ends.insert(name);
        } else if first_at(load, path).is_some_and(is_read) {
            course.ends.insert(name);
            course.is_changed = true;
        } else if let Some(heir) = heir() {
            course.ends.insert(member_name(heir));
        } else {
            course.is_changed = true;
        }
    }
}

/// What a load left at a path. Of a collection it is the first item.
pub(super) fn first_at<'a>(load: &'a Load, path: &str) -> Option<&'a Member> {
    (load.members.iter()).find(|member| *member.place.path == *path)
}

/// A number stays the same when its type changes.
pub(super) fn has_value(program: &Program, member: &Member, held: &Held) -> bool {
    let value = (member.held(program)).map_or_else(|| member.show(program), |own| own.value);
    let numbers = [&value, &held.value].map(|text| text.parse::<f64>().ok().map(f64::to_bits));
    value == held.value || matches!(numbers, [Some(ours), Some(theirs)] if ours == theirs)
}

/// What every load leaves in a member that is not read, or else in the collection or the object
/// that it would lie in.
fn left_in(program: &Program, loads: &[Loaded<'_>], name: &str) -> Option<String> {
    let holder = name.split(['[', '.']).next()?;
    [name, holder].into_iter().find_map(|name| {
        let mut values = (loads.iter()).filter_map(|loaded| value_of(program, &loaded.load, name));
        let first = values.next()?;
        Some(values.all(|other| other == first).then_some(first))
    })?
}

fn value_of(program: &Program, load: &Load, name: &str) -> Option<String> {
    let show = |member: &Member| match (member.aspect, member.bits()) {
        (Aspect::Length, Some(0)) => Some("empty".to_owned()),
        (Aspect::Value, _) if !member.value.is_unknown() => Some(member.show(program)),
        _ => None,
    };
    let mut seen = FxHashSet::default();
    let lanes: Vec<_> = (load.members.iter())
        .filter(|member| member_name(&member.place.path) == name && seen.insert(&member.place.path))
        .map(show)
        .collect::<Option<_>>()?;
    match &lanes[..] {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(format!("({})", lanes.join(", "))),
    }
}
