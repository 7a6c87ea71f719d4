//! Whether a second save and load changes nothing more.
//!
//! A reader may repair or migrate what it reads. But what it has once put right must then stay.

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_interpreter::{Collection, Prim, Program, Ty};

use crate::check::checker::Checker;
use crate::check::diagnose::named;
use crate::check::draft::Draft;
use crate::check::flow::{Arrival, Flow};
use crate::release::Scalar;
use crate::report::Rule;
use crate::run::{Aspect, Load, Member, Runner, Trial};

/// How many trials in which one member differs get a second save and load.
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
    pub(super) fn check_settling<'a>(&mut self, runner: &Runner<'_>, by_path: &'a [Vec<Flow<'a>>]) {
        if self.has_error() {
            return;
        }
        let mut tried: Vec<&Trial> = Vec::new();
        for flows in by_path {
            let mut changed: Vec<_> = (flows.iter())
                .filter(|flow| flow.write.is_some() || flow.loaded.is_some())
                .filter(|flow| {
                    matches!(flow.arrival, Arrival::Differs | Arrival::Moved)
                        && !flow.saved.place.is_world
                })
                .collect();
            changed.dedup_by(|a, b| std::ptr::eq(a.trial, b.trial));
            let (ordinary, mut extreme): (Vec<&Flow<'_>>, Vec<_>) =
                changed.into_iter().partition(|flow| flow.is_ordinary());
            // Of extremes only a large number counts that the writer takes apart.
            extreme.retain(|flow: &&Flow<'_>| {
                !flow.is_copied()
                    && flow.saved.aspect == Aspect::Value
                    && matches!(flow.saved.ty, Ty::Prim(prim) if !prim.is_float())
            });
            for flow in ordinary
                .into_iter()
                .take(MOST_ALIKE)
                .chain(extreme.into_iter().take(MOST_ALIKE))
            {
                if !tried.iter().any(|trial| std::ptr::eq(*trial, flow.trial)) {
                    tried.push(flow.trial);
                    if let Some(draft) = self.unsettled(runner, flow.trial, flow.load) {
                        return self.drafts.push(draft);
                    }
                }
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
            .filter(|path| seen.insert(*path));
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

/// The first value under a path that differs, unless only by rounding or by the order of a hash.
fn change<'a>(
    program: &Program,
    before: &[&'a Member],
    after: &[&'a Member],
) -> Option<(&'a Member, &'a Member)> {
    let differs = |a: &Member, b: &Member| Arrival::of(program, a, Some(b)) == Arrival::Differs;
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
