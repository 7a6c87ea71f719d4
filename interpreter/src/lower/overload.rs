//! Choosing among overloads, and inferring their type arguments.

use std::cmp::Ordering;

use super::call::Argument;
use super::{Lowerer, Operand};
use crate::model::{Definition, Form, FunctionId, Method, Ty};
use crate::syntax::ast::{Constraint, ExprKind, Name, Passing, TypeRef};

/// A function that can take the arguments of a call.
pub(super) struct Candidate {
    pub function: FunctionId,
    /// For each argument, the parameter that it goes to, and the type that it takes on.
    pub targets: Vec<(usize, Ty)>,
    /// Whether the last arguments are gathered into a `params` array.
    pub is_expanded: bool,
}

/// For each type parameter, the types that the arguments suggest.
type Bounds = Vec<Vec<Ty>>;

impl Lowerer<'_> {
    pub(super) fn choose(
        &mut self,
        methods: Vec<Method>,
        name: &Name,
        arguments: &[Argument<'_>],
    ) -> Option<Candidate> {
        let mut candidates = Vec::new();
        for method in methods {
            let is_variadic = method
                .decl
                .parameters
                .last()
                .is_some_and(|last| last.passing == Passing::Params);
            let normal = self.candidate(&method, name, arguments, false);
            candidates.extend(normal.or_else(|| {
                is_variadic.then(|| self.candidate(&method, name, arguments, true))?
            }));
        }
        let is_unknown = |argument: &Argument<'_>| {
            argument
                .value
                .ready()
                .is_some_and(|value| value.ty == Ty::Unknown)
        };
        if candidates.len() > 1 && arguments.iter().any(is_unknown) {
            return None;
        }
        candidates.into_iter().reduce(|best, next| {
            if self.compare(&next, &best, arguments).is_lt() {
                next
            } else {
                best
            }
        })
    }

    fn candidate(
        &mut self,
        method: &Method,
        name: &Name,
        arguments: &[Argument<'_>],
        is_expanded: bool,
    ) -> Option<Candidate> {
        let (program, parameters) = (self.program, &method.decl.parameters);
        let last = parameters.len().saturating_sub(1);
        let place = |(position, argument): (usize, &Argument<'_>)| {
            let place = match &argument.name {
                Some(name) => parameters
                    .iter()
                    .position(|parameter| parameter.name == *name)?,
                None if is_expanded => position.min(last),
                None => position,
            };
            let parameter = parameters.get(place)?;
            // Decompilers print `ref` for `out`, and an extension takes its receiver either way.
            (parameter.passing.is_by_ref() == argument.is_by_ref || parameter.is_receiver)
                .then_some(place)
        };
        let places: Vec<_> = arguments
            .iter()
            .enumerate()
            .map(place)
            .collect::<Option<_>>()?;
        let is_given = |place| {
            places.contains(&place)
                || parameters[place].default.is_some()
                || (is_expanded && place == last)
        };
        if !(0..parameters.len()).all(is_given) {
            return None;
        }
        let type_arguments = match name.arguments.len() {
            0 if !method.decl.type_parameters.is_empty() => {
                self.infer(method, arguments, &places, is_expanded)?
            }
            count if count == method.decl.type_parameters.len() => {
                name.arguments.iter().map(|ty| self.resolve(ty)).collect()
            }
            _ => return None,
        };
        if !self.meets_constraints(method, &type_arguments) {
            return None;
        }
        let function = program.specialize(method, type_arguments);
        let target = |place: usize| match program.function(function).parameters[place] {
            array if is_expanded && place == last => {
                (place, program.item_type(array).unwrap_or_default())
            }
            ty => (place, ty),
        };
        let targets: Vec<_> = places.into_iter().map(target).collect();
        let fits = arguments
            .iter()
            .zip(&targets)
            .all(|(argument, &(_, ty))| self.accepts(argument, ty));
        fits.then_some(Candidate {
            function,
            targets,
            is_expanded,
        })
    }

    fn accepts(&self, argument: &Argument<'_>, ty: Ty) -> bool {
        let program = self.program;
        match &argument.value {
            Operand::Ready(place) if argument.is_by_ref => {
                place.ty == ty
                    || place.ty == Ty::Unknown
                    || (program.is_named(ty, "ValueTuple") && self.converts(place, ty))
            }
            Operand::Ready(value) => self.converts(value, ty),
            Operand::Pending(expr) => match &expr.kind {
                ExprKind::Lambda(names, _) => {
                    ty == Ty::Unknown
                        || self
                            .delegate(ty)
                            .is_some_and(|invoke| invoke.parameters.len() == names.len())
                }
                ExprKind::Name(_) | ExprKind::Member(..) if !argument.is_by_ref => {
                    ty == Ty::Unknown || self.delegate(ty).is_some()
                }
                ExprKind::Items(_) => ty == Ty::Unknown || program.item_type(ty).is_some(),
                _ => true,
            },
        }
    }

    fn meets_constraints(&self, method: &Method, type_arguments: &[Ty]) -> bool {
        let program = self.program;
        let meets = |ty: Ty, constraint: &Constraint| match constraint {
            _ if ty == Ty::Unknown => !method.decl.span.is_in_library(),
            Constraint::Struct => {
                !program.is_reference(ty)
                    || program
                        .def_of(ty)
                        .is_some_and(|definition| definition.is_native)
            }
            Constraint::Class => program.is_reference(ty),
            Constraint::Type(bound) => {
                let bound = program.resolve(bound, &method.env_with(type_arguments));
                let has_hidden_bases = program.def_of(ty).is_none_or(Definition::is_library);
                // The library does not list such interfaces as `IEquatable` for its types.
                let is_unlisted = has_hidden_bases
                    && ["IEquatable", "IComparable", "IFormattable", "IDisposable"]
                        .iter()
                        .any(|name| program.is_named(bound, name));
                bound == Ty::Unknown
                    || is_unlisted
                    || program.is_a(ty, bound)
                    || program.is_stream(ty) && program.form(ty) == program.form(bound)
            }
        };
        // A reader or a writer is a struct in the game, and an interface here.
        let mut parameters = method.decl.type_parameters.iter().zip(type_arguments);
        parameters.all(|(parameter, &ty)| {
            parameter.constraints.iter().all(|constraint| {
                meets(ty, constraint)
                    || matches!(constraint, Constraint::Struct) && program.is_stream(ty)
            })
        })
    }

    fn infer(
        &mut self,
        method: &Method,
        arguments: &[Argument<'_>],
        places: &[usize],
        is_expanded: bool,
    ) -> Option<Vec<Ty>> {
        let parameters = &method.decl.parameters;
        let mut bounds: Bounds = vec![Vec::new(); method.decl.type_parameters.len()];
        let written = |place: usize| match &parameters[place].ty {
            TypeRef::Array(item) if is_expanded && place + 1 == parameters.len() => item,
            ty => ty,
        };
        let mut variables = bounds.clone();
        for (argument, &place) in arguments.iter().zip(places) {
            if let Some(value) = argument.value.ready() {
                self.suggest(method, written(place), value.ty, &mut bounds);
                if value.as_bits().is_none() {
                    self.suggest(method, written(place), value.ty, &mut variables);
                }
            }
        }
        // The library's generic functions stand for families of overloads, which let a constant
        // such as the 0 in `max(unsigned, 0)` take the other operand's type.
        let fix = |this: &Self, bounds: &[Ty], variables: &[Ty]| {
            let widest = |types: &[Ty]| {
                types
                    .iter()
                    .copied()
                    .find(|&ty| types.iter().all(|&other| this.is_implicit(other, None, ty)))
            };
            let is_unsigned =
                |ty: &Ty| matches!(ty, Ty::Prim(prim) if !prim.is_signed() && !prim.is_float());
            widest(bounds).or_else(|| widest(variables).filter(is_unsigned))
        };
        for (argument, &place) in arguments.iter().zip(places) {
            if let Operand::Pending(expr) = argument.value
                && let TypeRef::Path { parts, .. } = written(place)
                && let Some(result) = parts
                    .last()
                    .filter(|last| last.text == "Func")
                    .and_then(|last| last.arguments.last())
            {
                let so_far: Vec<_> = bounds
                    .iter()
                    .map(|types| fix(self, types, &[]).unwrap_or_default())
                    .collect();
                let delegate = self
                    .program
                    .resolve(written(place), &method.env_with(&so_far));
                let returned = match &expr.kind {
                    ExprKind::Lambda(names, body) => self.lambda_result(names, body, delegate),
                    ExprKind::Name(_) | ExprKind::Member(..)
                        if let Some((names, body)) = self.forwarding(expr, delegate) =>
                    {
                        self.lambda_result(&names, &body, delegate)
                    }
                    _ => continue,
                };
                self.suggest(method, result, returned, &mut bounds);
            }
        }
        bounds
            .iter()
            .zip(&variables)
            .map(|(types, variables)| fix(self, types, variables))
            .collect()
    }

    /// Matches a parameter's type, as it is written, against an argument's.
    fn suggest(&self, method: &Method, written: &TypeRef, actual: Ty, bounds: &mut Bounds) {
        let program = self.program;
        let (name, inner) = match written {
            TypeRef::Array(item) => ("Array", std::slice::from_ref(&**item)),
            TypeRef::Nullable(inner) => {
                return self.suggest(method, inner, program.without_nullable(actual), bounds);
            }
            TypeRef::Path { parts, .. } if let Some(last) = parts.last() => {
                (last.text.as_str(), &last.arguments[..])
            }
            _ => return,
        };
        if let Some(parameter) = method
            .decl
            .type_parameters
            .iter()
            .position(|parameter| parameter.name == name)
        {
            return bounds[parameter].extend(Some(actual).filter(|&ty| ty != Ty::Null));
        }
        // A `NativeList` converts to a `NativeArray`, but inference does not look at conversions.
        let matching = program
            .ancestors(actual)
            .iter()
            .find(|&&ancestor| program.def(ancestor).name() == name);
        let arguments =
            matching.map_or(&[][..], |&ancestor| program.arguments(Ty::Named(ancestor)));
        for (written, &actual) in inner.iter().rev().zip(arguments.iter().rev()) {
            self.suggest(method, written, actual, bounds);
        }
    }

    /// `Less` if `a` is the better function.
    fn compare(&self, a: &Candidate, b: &Candidate, arguments: &[Argument<'_>]) -> Ordering {
        let program = self.program;
        let conversions = arguments.iter().zip(a.targets.iter().zip(&b.targets));
        let mut verdicts = conversions.map(|(argument, (&(_, a), &(_, b)))| {
            let own = argument.value.ready().map(|value| value.ty);
            let rank = |ty: Ty, other: Ty| {
                let is_unsigned = matches!(ty, Ty::Prim(prim) if !prim.is_signed());
                (
                    ty == Ty::Unknown,
                    own != Some(ty),
                    !self.is_implicit(ty, None, other),
                    is_unsigned,
                    program.form(ty) == Form::Lanes,
                )
            };
            rank(a, b).cmp(&rank(b, a))
        });
        let generality = |candidate: &Candidate| {
            let function = program.function(candidate.function);
            let is_bare = |ty: &TypeRef| {
                let TypeRef::Path { parts, .. } = ty else {
                    return false;
                };
                function
                    .decl
                    .type_parameters
                    .iter()
                    .any(|parameter| parameter.name == parts[0].text)
            };
            let bare = function
                .decl
                .parameters
                .iter()
                .filter(|parameter| is_bare(&parameter.ty))
                .count();
            (
                !function.type_arguments.is_empty(),
                candidate.is_expanded,
                function.parameters.len(),
                bare,
            )
        };
        verdicts
            .find(|verdict| verdict.is_ne())
            .unwrap_or_else(|| generality(a).cmp(&generality(b)))
    }
}
