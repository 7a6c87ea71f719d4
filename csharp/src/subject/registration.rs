//! Which of a system's hooks the game calls, going by what the mod registers with `UpdateSystem`.

use savegate_interpreter::{Body, DefId, Invocation, Program, Ty};

/// When the game calls a hook, against the moment at which the data is read or written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Timing {
    #[default]
    Never,
    Before,
    After,
}

/// The timing of each hook that is called only through a wrapper system of its own name.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Wrapped {
    pub pre_deserialize: Timing,
    pub post_deserialize: Timing,
    pub pre_serialize: Timing,
}

const REGISTERING: [&str; 3] = ["UpdateAt", "UpdateBefore", "UpdateAfter"];

/// The calls of `UpdateSystem`, in code that has this word.
fn registrations<'p>(program: &'p Program, word: &str) -> impl Iterator<Item = &'p Invocation> {
    let calls = (program.bodies_naming(word)).flat_map(|body| &body.code.invocations);
    calls.filter(|call| REGISTERING.contains(&call.name.as_str()))
}

/// The member of `SystemUpdatePhase` that a registration names, unless it is worked out.
fn phase<'p>(program: &'p Program, registration: &Invocation) -> Option<&'p str> {
    let span = registration.last_argument?;
    let words: Vec<_> = program.source(span).words(span).collect();
    match words[..] {
        [.., "SystemUpdatePhase", phase] => Some(phase),
        _ => None,
    }
}

/// Whether the registrations are in the source at all. A library leaves them to its mod.
fn registers_systems(program: &Program) -> bool {
    (REGISTERING.iter()).any(|name| program.places_of(name).next().is_some())
        || program.places_of("IMod").next().is_some()
}

/// Whether any system may be registered in this phase.
pub(crate) fn may_use_phase(program: &Program, name: &str) -> bool {
    let mut calls = registrations(program, name);
    !registers_systems(program)
        || calls.any(|call| phase(program, call).is_none_or(|it| it == name))
}

/// Whether code belongs to a system that is told of a load, or is called straight from one.
pub(crate) fn may_run_after_load(program: &Program, body: Body<'_>) -> bool {
    let is_told = |owner: DefId| {
        let mut owners = std::iter::successors(Some(owner), |&id| program.definition(id).outer);
        owners.any(|id| {
            let ty = Ty::Named(program.example_of(id));
            let hooks = ["PostDeserialize", "OnGameLoaded", "OnGameLoadingComplete"];
            let mut methods = hooks.iter().flat_map(|name| program.all_methods(ty, name));
            let mut calls = registrations(program, program.definition(id).name());
            program.descends_from(ty, "ComponentSystemBase")
                && (methods.any(|it| !it.decl.span.is_in_library())
                    || calls.any(|call| {
                        call.types.first() == Some(&ty)
                            && phase(program, call) == Some("Deserialize")
                    }))
        })
    };
    let mut callers = body.function.into_iter().flat_map(|id| program.callers(id));
    is_told(body.owner) || callers.any(|caller| is_told(caller.owner))
}

impl Wrapped {
    pub(super) fn of(program: &Program, system: Ty) -> Self {
        Self {
            pre_deserialize: timing(program, system, "PreDeserialize", Timing::Before),
            post_deserialize: timing(program, system, "PostDeserialize", Timing::After),
            pre_serialize: timing(program, system, "PreSerialize", Timing::Before),
        }
    }
}

/// Where the source leaves it open, a hook is taken to run as its name means it to.
fn timing(program: &Program, system: Ty, hook: &str, meant: Timing) -> Timing {
    if !program
        .all_methods(system, hook)
        .any(|it| it.decl.body.is_some())
    {
        return Timing::Never;
    }
    // The argument of a generic helper is not known.
    let wraps = |ty: Ty| {
        program.ancestors(ty).iter().any(|&wrapper| {
            program.def(wrapper).name() == hook
                && matches!(program.arguments(Ty::Named(wrapper)), &[held] if held == system || held == Ty::Unknown)
        })
    };
    let own_phase = hook.trim_start_matches("Pre").trim_start_matches("Post");
    let mut calls = REGISTERING
        .iter()
        .flat_map(|name| registrations(program, name));
    if let Some(call) = calls.find(|call| call.types.first().copied().is_some_and(wraps)) {
        return match (phase(program, call), call.name.as_str()) {
            (Some(phase), _) if phase != own_phase => Timing::Never,
            _ if call.type_arguments > 1 => meant,
            (_, "UpdateBefore") => Timing::Before,
            _ => Timing::After,
        };
    }
    // The mod may register a wrapper through a helper of its own, or call the hook by itself.
    let calls_hook = |body: Body<'_>| {
        let is_own = (program.ancestors(system).iter()).any(|&id| program.def_id(id) == body.owner);
        let mut called = body.code.calls.iter().map(|&id| program.function(id));
        let mut types = body.code.invocations.iter().flat_map(|call| &call.types);
        types.any(|&ty| wraps(ty))
            || (!is_own
                && called.any(|function| {
                    function.decl.name == hook
                        && program.is_a(system, Ty::Named(function.env.owner))
                }))
    };
    if !registers_systems(program) || program.bodies_naming(hook).any(calls_hook) {
        meant
    } else {
        Timing::Never
    }
}
