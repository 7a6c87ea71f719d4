//! Whether a second save and load changes nothing more.
//!
//! A reader may repair or migrate what it reads. But what it has once put right must then stay.

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{Collection, Data, Prim, Program, Ty};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::release::Scalar;
use crate::report::Rule;
use crate::run::{Aspect, Load, Member, Runner, Trial, is_named_load_count, is_named_version};

/// Of trials whose values do not all come back, and that show nothing new in that.
const MOST_ALIKE: usize = 3;

/// The values under each path, in order.
fn by_path(members: &[Member]) -> FxHashMap<&str, Vec<&Member>> {
    let mut paths: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for member in members {
        paths.entry(&*member.place.path).or_default().push(member);
    }
    paths
}

impl Checker<'_> {
    pub(super) fn check_settling(&mut self, runner: &Runner<'_>, trials: &[Trial]) {
        if self.has_error() {
            return;
        }
        let mut times: FxHashMap<&str, usize> = FxHashMap::default();
        for trial in trials.iter().filter(|trial| trial.sample.is_ordinary) {
            let Some(load) = trial.clean_load() else {
                continue;
            };
            let mut is_new = false;
            for path in changed_paths(trial, load) {
                let count = times.entry(path).or_default();
                *count += 1;
                is_new |= *count <= MOST_ALIKE;
            }
            if is_new && let Some(draft) = self.unsettled(runner, trial, load) {
                return self.drafts.push(draft);
            }
        }
    }

    fn unsettled(&self, runner: &Runner<'_>, trial: &Trial, load: &Load) -> Option<Draft> {
        let (program, second) = (self.program, runner.trial_after(load));
        let reload = second
            .clean_load()
            .filter(|reload| !load.trace.is_partial && !reload.trace.is_partial)?;
        let (before, after) = (by_path(&load.members), by_path(&reload.members));
        let mut seen = FxHashSet::default();
        let mut paths = second
            .save
            .saved_members()
            .map(|member| &*member.place.path)
            .filter(|path| seen.insert(*path) && !is_named_version(path));
        paths.find_map(|path| {
            let (once, twice) = change(program, before.get(path)?, after.get(path)?)?;
            // A float that is cut to steps may slip by one, and then stay.
            if program.prim(once.ty).is_some_and(Prim::is_float) {
                let third = runner.trial_after(reload);
                change(
                    program,
                    &after[path],
                    by_path(&third.clean_load()?.members).get(path)?,
                )?;
            }
            let is_count = matches!(once.ty, Ty::Prim(_))
                && once.aspect == Aspect::Value
                && once.bits().map(|bits| bits.wrapping_add(1)) == twice.bits()
                && once.ty != Ty::BOOL;
            if is_count && is_named_load_count(path) {
                return None;
            }
            let write = second.write_of(path);
            let is_copied =
                write.is_some_and(|write| second.save.writes[write].origin.copy_of().is_some());
            let written = write.map(|write| second.save.writes[write].site);
            let read = reload
                .trace
                .sources(twice.value.origin)
                .next()
                .or_else(|| second.read_for(write?))
                .map(|read| reload.reads[read].site);
            let read_label = self.label(
                read.map_or_else(
                    || program.span_of(runner.methods.deserialize),
                    |site| site.span,
                ),
                "read here",
            );
            let saved = trial.save.members.iter().find(|it| {
                it.place.path == once.place.path && it.place.ordinal == once.place.ordinal
            });
            let example = format!(
                "{}loads as {}, and after the next save as {}",
                saved
                    .map(|saved| format!("saved {}, ", saved.show(program)))
                    .unwrap_or_default(),
                once.show(program),
                twice.show(program)
            );
            let draft = Draft::new(
                Rule::Unsettled,
                format!(
                    "{} changes with every save and load",
                    named(Some(path), None)
                ),
                read_label,
            )
            .also(written.map(|site| self.label(site.span, "written here")));
            Some(
                draft
                    .involving(written.into_iter().chain(read))
                    .about(Some(path))
                    .example(example)
                    .error_if(!(is_count && is_copied)),
            )
        })
    }
}

/// The paths of the saved members that do not come back as they were.
fn changed_paths<'a>(trial: &'a Trial, load: &Load) -> FxHashSet<&'a str> {
    let key = |member: &'_ Member| (member.place.path.clone(), member.place.ordinal);
    let loaded: FxHashMap<_, _> = load
        .members
        .iter()
        .map(|member| (key(member), &member.value.data))
        .collect();
    let is_changed = |member: &&Member| {
        let is_back = |data: &&Data| data.equals(&member.value.data) != Ok(false);
        !member.place.is_world
            && member.aspect != Aspect::Presence
            && !loaded.get(&key(member)).is_some_and(is_back)
    };
    trial
        .save
        .saved_members()
        .filter(is_changed)
        .map(|member| &*member.place.path)
        .collect()
}

/// The first value under a path that differs, unless only by rounding or by the order of a hash.
fn change<'a>(
    program: &Program,
    before: &[&'a Member],
    after: &[&'a Member],
) -> Option<(&'a Member, &'a Member)> {
    const ROUNDING: f64 = 1e-4;
    let differs = |a: &Member, b: &Member| match (program.prim(a.ty), a.bits().zip(b.bits())) {
        (Some(prim), Some((a, b))) if prim.is_float() => {
            let (a, b) = (prim.float(a), prim.float(b));
            (a - b).abs() > ROUNDING * a.abs().max(b.abs())
        }
        _ => a.value.data.equals(&b.value.data) == Ok(false),
    };
    let (a, b) = before.iter().zip(after).find(|(a, b)| differs(a, b))?;
    let is_hashed = |field| {
        matches!(
            program.collection(program.field(field).ty),
            Some(Collection::Set | Collection::Map)
        )
    };
    let values = |members: &[&Member]| {
        members
            .iter()
            .map(|it| Scalar::of(&it.value.data))
            .collect::<FxHashSet<_>>()
    };
    let is_reordered =
        a.place.fields.into_iter().flatten().any(is_hashed) && values(before) == values(after);
    (!is_reordered).then_some((a, b))
}
