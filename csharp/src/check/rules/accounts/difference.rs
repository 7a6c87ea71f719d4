//! A member that comes back at times. Each time that it does not needs a reason in the code.

use rustc_hash::FxHashSet;
use savegate_interpreter::{Data, Prim, Program, Ty, Wire};

use super::{Auditor, History, Outcome};
use crate::check::draft::Draft;
use crate::check::flow::{Arrival, Flow};
use crate::release::Scalar;
use crate::report::Rule;
use crate::run::{Member, Trial};

impl Auditor<'_> {
    /// Whether the member comes back other than by chance, as a default or a bound would.
    pub(super) fn comes_back(&self, history: History<'_>) -> bool {
        let program = self.checker.program;
        let back = history.iter().filter(|&flow| is_evidence(program, flow));
        if self.is_test_inverted(history) {
            return false;
        }
        let is_copy = |flow: Flow<'_>| {
            let is_default = flow.saved.bits() == Some(0) || flow.saved.bits() == Some(u64::MAX);
            flow.saved.bits().is_some()
                && !is_default
                && flow.read_index().is_some()
                && flow
                    .loaded
                    .is_some_and(|loaded| loaded.copy_of() == flow.read_index())
        };
        let mut values = FxHashSet::default();
        let mut is_second = |value| values.insert(value) && values.len() > 1;
        back.clone().any(is_copy)
            || (back.map(|flow| Scalar::of(&flow.saved.value.data)))
                .chain(
                    self.fixed_points(history)
                        .map(|bits| Some(Scalar::Bits(bits))),
                )
                .any(&mut is_second)
    }

    /// Whether negative numbers come back and no usual one does, as when a test for damage is the
    /// wrong way round.
    fn is_test_inverted(&self, history: History<'_>) -> bool {
        let program = self.checker.program;
        let number = |flow: Flow<'_>| Some(program.prim(flow.saved.ty)?.float(flow.saved.bits()?));
        let mut back = history.back().filter_map(number);
        let is_replaced = |flow: Flow<'_>| {
            flow.loaded.and_then(Member::bits) == history.first().loaded.and_then(Member::bits)
        };
        matches!(history.first().saved.ty, Ty::Prim(_))
            && back.clone().any(|value| value < 0.0 && value.is_finite())
            && !back.any(|value| value > 0.0 && value <= 100.0)
            && history
                .differing()
                .all(|flow| is_replaced(flow) && flow.is_tested_by_reader())
            && !self.fixed_points(history).any(|bits| {
                bits != 0 && Some(bits) != history.first().loaded.and_then(Member::bits)
            })
    }

    /// More numbers that come back, in case none that was generated lies in the member's range.
    fn fixed_points<'f>(&'f self, history: History<'f>) -> impl Iterator<Item = u64> + 'f {
        const MOST_LOADED: usize = 6;
        let program = self.checker.program;
        // Other members may decide whether it comes back, so a trial in which it did is the best start.
        let like = (history.back().chain(history.differing()))
            .find(|flow| flow.reaches_its_place())
            .or_else(|| history.differing().find(|flow| flow.is_tested_by_reader()));
        let prim = (program.prim(history.first().saved.ty))
            .filter(|_| matches!(history.first().saved.ty, Ty::Prim(_)));
        like.zip(prim).into_iter().flat_map(move |(like, prim)| {
            let mut seen = FxHashSet::default();
            let loaded = history.differing().filter_map(|flow| flow.loaded?.bits());
            let loaded: Vec<_> = loaded
                .filter(|&bits| seen.insert(bits))
                .take(MOST_LOADED)
                .collect();
            let usual = [1.0, 0.0, 2.0, 0.5].map(|number| prim.of_float(number));
            let candidates = loaded
                .into_iter()
                .chain(usual.into_iter().filter(move |&bits| seen.insert(bits)));
            candidates.filter(move |&bits| {
                let trial = self
                    .runner
                    .trial_with(like.trial, &like.saved.place.path, bits);
                // It may be loaded into another member.
                let place = like.loaded.map_or(like.path(), |loaded| &loaded.place.path);
                let is_back = |flow: &Flow<'_>| {
                    let mut loaded = flow
                        .load
                        .members
                        .iter()
                        .filter(|loaded| &*loaded.place.path == place);
                    flow.path() == like.path()
                        && is_evidence(program, flow.ending_in(program, loaded.next()))
                };
                trial.flows(program).iter().any(is_back)
            })
        })
    }

    /// Whether a finding says that an enum's member is lost, though each comes back once the other
    /// members of the instance are right for it.
    pub(super) fn is_refuted(&self, draft: &Draft) -> bool {
        const MOST_TRIED: usize = 4;
        let is_its_member =
            |history: &&History<'_>| draft.field.as_deref() == Some(history.first().path());
        let Some(history) = self
            .histories
            .iter()
            .find(is_its_member)
            .filter(|_| draft.rule == Rule::MeaningChanged)
        else {
            return false;
        };
        let lost: FxHashSet<_> = history
            .differing()
            .filter_map(|flow| flow.saved.bits())
            .collect();
        !lost.is_empty()
            && lost.into_iter().all(|bits| {
                history.back().take(MOST_TRIED).any(|like| {
                    let trial = self
                        .runner
                        .trial_with(like.trial, &like.saved.place.path, bits);
                    let flows = trial.flows(self.checker.program);
                    flows
                        .iter()
                        .any(|flow| flow.path() == like.path() && flow.arrival.is_back())
                })
            })
    }

    pub(super) fn explain_differences(&self, history: History<'_>) -> Outcome {
        let program = self.checker.program;
        let named_cause = (history.differing().find_map(|flow| self.narrowing(flow)))
            .or_else(|| self.lost_fraction(history));
        if let Some(draft) = named_cause {
            return Outcome::Changed(draft.into());
        }
        let mut outcome = Outcome::Restored;
        for flow in history.differing() {
            match (self.reason(history, flow), flow.arrival) {
                (Some(reason), _) if matches!(outcome, Outcome::Restored) => {
                    outcome = Outcome::Repaired(format!("{reason}: {}", flow.example(program)));
                }
                (Some(_), _) => {}
                (None, Arrival::Unknown(cause)) => return self.unknown(cause),
                (None, _) if flow.load.trace.is_partial && !flow.reaches_its_place() => {
                    return self.given_up(flow);
                }
                (None, _) => return Outcome::Changed(self.unexplained(flow).into()),
            }
        }
        outcome
    }

    /// What in the code makes this value differ.
    fn reason(&self, history: History<'_>, flow: Flow<'_>) -> Option<&'static str> {
        let (program, saved) = (self.checker.program, flow.saved);
        let is_known = flow.arrival == Arrival::Differs;
        let is_reached = is_known && flow.reaches_its_place();
        let is_plain_integer = matches!(saved.ty, Ty::Prim(prim) if Wire::Prim(prim).is_integer())
            && !flow.path().contains(':');
        let is_discrete = saved.ty == Ty::BOOL || program.is_enum(saved.ty);
        let is_cut_by_writer = is_reached
            && !flow.is_copied()
            && !is_discrete
            && saved.bits().is_some()
            && !(is_plain_integer && flow.is_ordinary() && flow.is_written_alone());
        Some(match () {
            () if is_taken_from_another_item(flow) => return None,
            () if matches!(saved.value.data, Data::Null) => "null is not kept",
            () if flow.is_tested_by_reader() => "the reader tests it",
            () if !is_known => return None,
            () if saved.ty != Ty::BOOL && flow.write.is_some() && flow.is_tested_by_writer() => {
                "the writer tests it"
            }
            () if self.runner.constraints.is_version(&saved.place) => "the reader sets the version",
            // The rule on meanings goes through such an enum's members one by one.
            () if is_reached && program.enum_members(saved.ty).next().is_some() => {
                "the code maps or masks it"
            }
            () if is_cut_by_writer => "the writer's format holds less",
            () if is_replaced_under_a_test(history, flow) => "it depends on another value",
            () => return None,
        })
    }

    fn unexplained(&self, flow: Flow<'_>) -> Draft {
        let name = flow.name();
        if is_taken_from_another_item(flow) {
            let message = format!("{name} loads with the value of another item");
            let draft = self.draft(
                flow,
                Rule::ValueLost,
                message,
                "read here, and then overwritten",
            );
            return draft.fix("Load each item into an object of its own.");
        }
        let message = format!("{name} does not always get its value back");
        self.draft(flow, Rule::ValueChanged, message, "read here")
            .error_if(false)
    }

    /// A value that is only copied, but for a cast that changes it.
    fn narrowing(&self, flow: Flow<'_>) -> Option<Draft> {
        let (save, write, loaded) = (&flow.trial.save, flow.write?, flow.loaded?);
        let wire = save.items[write].wire;
        let is_copied = flow.is_copied() && loaded.copy_of() == Some(flow.read_index()?);
        if !is_copied || wire == Wire::Entity || flow.saved.bits().and(loaded.bits()).is_none() {
            return None;
        }
        let cast = (save.trace.cast_of(flow.source))
            .or_else(|| flow.load.trace.cast_of(loaded.value.origin));
        let (span, narrow) = cast.map_or((save.writes[write].site.span, wire.name()), |cast| {
            (cast.span, cast.to.keyword())
        });
        let draft = (self.checker.narrowed(flow.saved, span, narrow))
            .also([self.checker.label(flow.read()?.site.span, "read here")])
            .involving(flow.sites())
            .example(flow.example(self.checker.program));
        Some(draft.error_if(self.checker.program.is_enum(flow.saved.ty)))
    }

    /// A float that only ever loads as a whole number.
    fn lost_fraction(&self, history: History<'_>) -> Option<Draft> {
        let program = self.checker.program;
        let floats = |flow: Flow<'_>| flow.saved.float(program).zip(flow.loaded?.float(program));
        let is_cut = |flow: &Flow<'_>| {
            let is_near = floats(*flow).is_some_and(|(saved, loaded)| (saved - loaded).abs() < 1.0);
            is_near && flow.reaches_its_place() && !(flow.is_copied() && flow.is_tested_by_reader())
        };
        let flow = history.differing().find(is_cut)?;
        let mut loaded = history.iter().filter_map(floats).map(|(_, loaded)| loaded);
        (!loaded.any(|value| value.fract().abs() > 0.0)).then(|| {
            let message = format!("{} loses its fraction", flow.name());
            let fix = "Scale before casting to an integer, and divide by a float such as `100f`.";
            self.draft(flow, Rule::ValueChanged, message, "read here")
                .fix(fix)
                .error_if(false)
        })
    }

    /// Whether a flag or an enum that the writer only tests is in the record all the same, as it is
    /// after `if (m_IsLit) bits |= 1`.
    pub(super) fn is_saved_by_test(&self, history: History<'_>) -> bool {
        let (program, first) = (self.checker.program, history.first());
        let is_assigned = |flow: Flow<'_>| {
            flow.loaded
                .is_some_and(|loaded| flow.load.trace.has_source(loaded.value.origin))
        };
        let is_discrete =
            program.prim(first.saved.ty) == Some(Prim::Bool) || program.is_enum(first.saved.ty);
        let Some(other) = history
            .iter()
            .filter_map(|flow| flow.saved.bits())
            .find(|&bits| Some(bits) != first.saved.bits())
        else {
            return false;
        };
        if history.differing().next().is_none() {
            return true;
        }
        is_discrete && !self.is_foreign(first) && {
            let trial = self
                .runner
                .trial_with(first.trial, &first.saved.place.path, other);
            let writes = |trial: &'_ Trial| {
                trial
                    .save
                    .items
                    .iter()
                    .map(|item| item.source.clone())
                    .collect::<Vec<_>>()
            };
            let is_same_layout = writes(&trial) == writes(first.trial);
            trial.bytes != first.trial.bytes && (is_same_layout || history.iter().all(is_assigned))
        }
    }
}

/// Whether a value came back that would have shown a fault. A large float hides a small one.
fn is_evidence(program: &Program, flow: Flow<'_>) -> bool {
    let largest = if flow.arrival == Arrival::Rounded {
        1e3
    } else {
        1e7
    };
    flow.arrival.is_back()
        && flow
            .saved
            .float(program)
            .is_none_or(|value| value.abs() < largest)
}

/// Whether its read ends nowhere, and its place holds a copy of another item's.
fn is_taken_from_another_item(flow: Flow<'_>) -> bool {
    let source = || {
        let write = flow.trial.write_for(flow.loaded?.copy_of()?)?;
        flow.trial.save.items[write].source.member()
    };
    flow.is_item()
        && flow.read().is_some()
        && flow.ends().next().is_none()
        && source().is_some_and(|path| &**path == flow.path())
}

/// Whether the reader took an arm here that it took in no trial where the value came through.
fn is_replaced_under_a_test(history: History<'_>, flow: Flow<'_>) -> bool {
    let value = |flow: Flow<'_>| flow.loaded.map(|loaded| Scalar::of(&loaded.value.data));
    let mut untaken: FxHashSet<_> = flow.load.trace.arms.iter().collect();
    let mut witnesses: Vec<_> = history
        .back()
        .filter(|&other| value(other) != value(flow))
        .map(|other| other.load)
        .collect();
    witnesses.dedup_by(|a, b| std::ptr::eq(*a, *b));
    for arm in witnesses.iter().flat_map(|load| &load.trace.arms) {
        untaken.remove(arm);
    }
    !untaken.is_empty()
}
