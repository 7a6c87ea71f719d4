//! Where the values of a field come from, worked out without running any code.

use std::iter::once;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::Program;
use super::search::Body;
use crate::ir::{Expr, Op};
use crate::library::Intrinsic;
use crate::model::{FieldId, FunctionId, Ty};
use crate::source::Span;

/// How many expressions are looked at for one question.
const MOST_STEPS: usize = 400;

/// Stands for the argument of a caller that is not in the source.
static UNSEEN: LazyLock<Expr> = LazyLock::new(|| Expr::unknown(Ty::Unknown, Span::default()));

/// An expression, with the code that it lies in.
#[derive(Clone, Copy)]
pub(super) struct Term<'p> {
    body: Body<'p>,
    /// The function or the lambda whose slots it uses.
    frame: &'p Expr,
    pub expr: &'p Expr,
    /// The call through which the function was entered, if it was.
    call: Option<Call<'p>>,
}

#[derive(Clone, Copy)]
struct Call<'p> {
    body: Body<'p>,
    frame: &'p Expr,
    arguments: &'p [Expr],
}

/// What a question makes of one expression.
pub(super) enum Verdict<T> {
    Found(T),
    /// It is only a copy of others, if of anything.
    LookFurther,
}

impl<'p> Term<'p> {
    pub(super) fn at(self, expr: &'p Expr) -> Self {
        Self { expr, ..self }
    }

    fn whole(body: Body<'p>) -> Self {
        Self {
            body,
            frame: &body.code.body,
            expr: &body.code.body,
            call: None,
        }
    }

    /// Every expression of some code, and of the lambdas in it.
    pub(super) fn all_in(body: Body<'p>) -> impl Iterator<Item = Self> {
        let lambdas = body
            .code
            .body
            .walk()
            .filter_map(move |expr| match &expr.op {
                Op::Lambda(lambda) => Some(Self {
                    body: Body {
                        function: None,
                        ..body
                    },
                    frame: &lambda.body,
                    expr: &lambda.body,
                    call: None,
                }),
                _ => None,
            });
        let frames = once(Self::whole(body)).chain(lambdas);
        frames.flat_map(|root| root.frame.walk_frame().map(move |expr| root.at(expr)))
    }
}

impl Program {
    /// Follows copies back from a term. Gives what was found, and `None` for each dead end.
    pub(super) fn trace_back<'p, T>(
        &'p self,
        start: impl IntoIterator<Item = Term<'p>>,
        mut judge: impl FnMut(Term<'p>) -> Verdict<T>,
    ) -> impl Iterator<Item = Option<T>> {
        let (mut pending, mut seen) = (Vec::from_iter(start), FxHashSet::default());
        std::iter::from_fn(move || {
            loop {
                let term = pending.pop()?;
                let call = term.call.map(|call| call.arguments.as_ptr());
                if !seen.insert((std::ptr::from_ref(term.expr), call)) {
                    continue;
                }
                if let Verdict::Found(found) = judge(term) {
                    return Some(Some(found));
                }
                let earlier = (seen.len() < MOST_STEPS).then(|| self.copied_by(term));
                match earlier.filter(|terms| !terms.is_empty()) {
                    Some(terms) => pending.extend(terms),
                    None => return Some(None),
                }
            }
        })
    }

    /// The expressions whose value this one may have.
    fn copied_by<'p>(&'p self, term: Term<'p>) -> Vec<Term<'p>> {
        let inner: Vec<&Expr> = match &term.expr.op {
            Op::Convert { value, .. }
            | Op::Downcast { value, .. }
            | Op::Declare(_, value)
            | Op::Deref(value)
            | Op::Boxed(value) => vec![value],
            Op::Assign(parts) => vec![&parts[1]],
            Op::Block(steps) => steps.last().into_iter().collect(),
            Op::If(branch) => branch.arms.iter().collect(),
            Op::Local(slot) => return self.values_of_local(term, *slot),
            Op::Call {
                function,
                arguments,
                ..
            } if self.is_transparent(*function, arguments) => {
                let Term { body, frame, .. } = term;
                let callee = Term {
                    call: Some(Call {
                        body,
                        frame,
                        arguments,
                    }),
                    ..Term::whole(self.body(*function))
                };
                let returned = callee.frame.walk_frame().filter_map(|expr| match &expr.op {
                    Op::Return(value) => Some(callee.at(value)),
                    _ => None,
                });
                return returned.collect();
            }
            _ => return (term.expr.field()).map_or_else(Vec::new, |id| self.values_of(id)),
        };
        inner.into_iter().map(|expr| term.at(expr)).collect()
    }

    /// Whether a call stands for what the function returns, and not for an `out` argument. Of the
    /// library's functions, only a static property does.
    fn is_transparent(&self, id: FunctionId, arguments: &[Expr]) -> bool {
        let decl = &self.function(id).decl;
        if decl.span.is_in_library() {
            arguments.is_empty()
        } else {
            !decl.parameters.iter().any(|it| it.passing.is_by_ref())
        }
    }

    fn values_of_local<'p>(&'p self, term: Term<'p>, slot: usize) -> Vec<Term<'p>> {
        let is_local = |place: &Expr| match &place.op {
            // An `out` argument declares its variable in place.
            Op::Deref(block) => (block.parts().first())
                .is_some_and(|first| matches!(first.op, Op::Declare(other, _) if other == slot)),
            op => matches!(op, Op::Local(other) if *other == slot),
        };
        let own = term.frame.walk_frame().filter_map(|expr| match &expr.op {
            Op::Declare(declared, value) if *declared == slot => Some(&**value),
            _ => expr.value_given_to(is_local),
        });
        let mut terms: Vec<_> = own.map(|expr| term.at(expr)).collect();
        let function = term.body.function.filter(|&id| {
            let decl = &self.function(id).decl;
            let first = usize::from(!decl.modifiers.is_static());
            (first..first + decl.parameters.len()).contains(&slot)
        });
        if let Some(Call {
            body,
            frame,
            arguments,
        }) = term.call.filter(|_| function.is_some())
        {
            terms.extend(arguments.get(slot).map(|expr| Term {
                body,
                frame,
                expr,
                call: None,
            }));
        } else if let Some(function) = function {
            terms.extend(self.has_unseen_callers(function).then(|| term.at(&UNSEEN)));
            let callers = self.callers(function).flat_map(Term::all_in);
            terms.extend(callers.filter_map(|caller| {
                let (called, arguments) = caller.expr.call()?;
                let is_ours = self.span_of(called) == self.span_of(function);
                Some(caller.at(arguments.get(slot).filter(|_| is_ours)?))
            }));
        }
        terms
    }

    /// What the project's source gives a field, its initializer included.
    fn values_of(&self, id: FieldId) -> Vec<Term<'_>> {
        let field = self.field(id);
        if field.decl.span.is_in_library() {
            return Vec::new();
        }
        let initial = self.initializer(id).map(|code| {
            Term::whole(Body {
                owner: self.def_id(field.env.owner),
                function: None,
                code,
            })
        });
        let terms = self.bodies_assigning(id).flat_map(Term::all_in);
        let assigned = terms.filter_map(|term| {
            let value = term.expr.value_given_to(|place| self.is_field(place, id))?;
            Some(term.at(value))
        });
        initial.into_iter().chain(assigned).collect()
    }

    /// Whether an expression is this field, of any instance.
    pub fn is_field(&self, expr: &Expr, id: FieldId) -> bool {
        expr.field().is_some_and(|own| self.is_same_field(own, id))
    }

    /// The length of every array that the source gives a field, if that is always the same.
    pub fn fixed_length(&self, id: FieldId) -> Option<usize> {
        let lengths = self.trace_back(self.values_of(id), |term| match &term.expr.op {
            Op::Constant(_) | Op::Default | Op::Throw(_) => Verdict::Found(None),
            Op::Block(steps) if let Some(length) = self.allocated(term, steps) => {
                Verdict::Found(Some(length))
            }
            _ => Verdict::LookFurther,
        });
        let lengths = lengths.filter(|length| *length != Some(None));
        usize::try_from(the_only(lengths.map(|length| length?.flatten()))?).ok()
    }

    /// If these steps make an array: its length, if that is known.
    #[allow(
        clippy::option_option,
        reason = "no array is not an array of any length"
    )]
    fn allocated(&self, term: Term<'_>, steps: &[Expr]) -> Option<Option<u64>> {
        let [first, calls @ .., _] = steps else {
            return None;
        };
        let Op::Declare(_, made) = &first.op else {
            return None;
        };
        // A collection expression adds its items to an array that a constructor has made.
        let is_new = match &made.op {
            Op::Block(inner) => self.allocated(term, inner).is_some(),
            op => matches!(op, Op::Allocate),
        };
        if !is_new || self.collection(first.ty).is_none() {
            return None;
        }
        let is_item = |step: &Expr| {
            let name = step.call().map(|(id, _)| &*self.function(id).decl.name);
            matches!(name, Some("AppendItem" | "Add"))
        };
        Some(match calls {
            _ if calls.iter().all(is_item) => Some(calls.len() as u64),
            [sizing] if let Some((_, [_, length] | [_, length, _, _])) = sizing.call() => {
                self.constant_value(term.at(length), 0)
            }
            _ => None,
        })
    }

    /// The one number that an expression ever is.
    fn constant_value(&self, term: Term<'_>, depth: usize) -> Option<u64> {
        const DEEPEST: usize = 6;
        let values = self.trace_back(once(term), |term| match &term.expr.op {
            Op::Constant(_) => Verdict::Found(term.expr.as_bits()),
            Op::Binary {
                op, prim, operands, ..
            } if depth < DEEPEST => {
                let operand = |index| self.constant_value(term.at(&operands[index]), depth + 1);
                let operands = operand(0).and_then(|left| Some([left, operand(1)?]));
                Verdict::Found(operands.and_then(|both| op.apply(*prim, both, true).ok()))
            }
            Op::Convert { from, .. } if from.is_float() => Verdict::Found(None),
            _ => Verdict::LookFurther,
        });
        the_only(values.map(Option::flatten))
    }

    /// Whether code that writes casts a field to an integer. If its type is missing, that is an enum.
    pub fn is_cast_to_integer(&self, id: FieldId) -> bool {
        let holders = self.holders_near(id).into_iter();
        let writing = holders.filter(|holder| {
            let mut words = self.source(holder.span).words(holder.span);
            words.any(|word| word.starts_with("Write"))
        });
        let mut bodies = writing.filter_map(|holder| self.lowered(holder));
        bodies.any(|Body { code, .. }| {
            let mut uses = code.body.walk().filter(|expr| self.is_field(expr, id));
            uses.any(|expr| code.enum_casts.contains(&(expr.span, Ty::Unknown)))
        })
    }

    /// The enum whose members the source uses as indices of an array or a list.
    pub fn index_enum(&self, id: FieldId) -> Option<Ty> {
        let terms = self.bodies_using(id).flat_map(Term::all_in);
        let mut indices = terms.filter_map(|term| match &term.expr.op {
            Op::Intrinsic {
                intrinsic: Intrinsic::Item | Intrinsic::ItemToSet,
                arguments,
                ..
            } if self.is_field(&arguments[0], id) => Some(term.at(&arguments[1])),
            _ => None,
        });
        indices.find_map(|index| {
            let cast = |term: Term<'_>| {
                let mut casts = term.body.code.enum_casts.iter();
                let cast = casts
                    .find(|(span, ty): &&(Span, Ty)| *span == term.expr.span && *ty != Ty::Unknown);
                cast.map_or(Verdict::LookFurther, |&(_, ty)| Verdict::Found(ty))
            };
            self.trace_back(once(index), cast).flatten().next()
        })
    }
}

/// The value that all are, unless one is missing or differs.
fn the_only(mut values: impl Iterator<Item = Option<u64>>) -> Option<u64> {
    let first = values.next()??;
    values.all(|value| value == Some(first)).then_some(first)
}
