//! Conversions between types.

use super::{Lowerer, Operand};
use crate::ir::{Effect, Expr, Op};
use crate::model::{Form, FunctionId, Ty};
use crate::number::Prim;

const IMPLICIT: &[&str] = &["op_Implicit"];
const EXPLICIT: &[&str] = &["op_Implicit", "op_Explicit"];

impl Lowerer<'_> {
    /// Whether C# converts without a cast and without an operator. An unknown type might be any.
    pub(super) fn is_standard(&self, from: Ty, constant: Option<u64>, to: Ty) -> bool {
        let program = self.program;
        match (from, to) {
            _ if from == to => true,
            (Ty::Unknown, _) | (_, Ty::Unknown) => true,
            (Ty::Null, _) => program.is_reference(to),
            (Ty::Prim(from), Ty::Prim(to)) => {
                let may_narrow =
                    to != Prim::Char && (from == Prim::I32 || (from, to) == (Prim::I64, Prim::U64));
                from.widens_to(to)
                    || (may_narrow && constant.is_some_and(|bits| to.holds(from.int(bits))))
            }
            (Ty::Prim(from), _) if program.is_enum(to) => {
                from.integer().is_some() && constant == Some(0)
            }
            _ if program.form(to) == Form::Nullable => self.is_standard(
                program.without_nullable(from),
                constant,
                program.without_nullable(to),
            ),
            _ if self.are_tuples(from, to) => {
                let mut elements = program.arguments(from).iter().zip(program.arguments(to));
                elements.all(|(&from, &to)| self.is_standard(from, None, to))
            }
            _ => program.is_a(from, to),
        }
    }

    fn are_tuples(&self, a: Ty, b: Ty) -> bool {
        let program = self.program;
        [a, b].iter().all(|&ty| program.is_named(ty, "ValueTuple"))
            && program.arguments(a).len() == program.arguments(b).len()
    }

    pub(super) fn is_implicit(&self, from: Ty, constant: Option<u64>, to: Ty) -> bool {
        self.is_standard(from, constant, to)
            || self
                .conversion_operator(from, constant, to, IMPLICIT)
                .is_some()
    }

    pub(super) fn converts(&self, value: &Expr, to: Ty) -> bool {
        self.is_implicit(value.ty, value.as_bits(), to)
    }

    fn conversion_operator(
        &self,
        from: Ty,
        constant: Option<u64>,
        to: Ty,
        names: &[&str],
    ) -> Option<FunctionId> {
        let program = self.program;
        let (from, to) = (program.without_nullable(from), program.without_nullable(to));
        let are_numbers =
            |a, b| names == EXPLICIT && program.prim(a).and(program.prim(b)).is_some();
        let owners = program
            .ancestors(from)
            .iter()
            .chain(program.ancestors(to).first());
        let methods = owners.flat_map(|&owner| {
            names
                .iter()
                .flat_map(move |name| program.methods(owner, name))
        });
        let ranked = methods.filter_map(|method| {
            let id = program.specialize(&method, Vec::new());
            let (&takes, gives) = (
                program.function(id).parameters.first()?,
                program.function(id).returns,
            );
            let fits = ![takes, gives].contains(&Ty::Unknown)
                && (self.is_standard(from, constant, takes) || are_numbers(from, takes))
                && (self.is_standard(gives, None, to) || are_numbers(gives, to));
            fits.then_some((u8::from(takes != from) + u8::from(gives != to), id))
        });
        ranked
            .min_by_key(|(distance, _)| *distance)
            .map(|(_, id)| id)
    }

    /// The type of the one operand that all the others convert to.
    pub(super) fn common_type(&self, operands: &[Operand<'_>]) -> Option<Ty> {
        let values: Vec<_> = operands
            .iter()
            .filter_map(Operand::ready)
            .filter(|value| !matches!(value.op, Op::Throw(_)))
            .collect();
        let mut types: Vec<_> = values
            .iter()
            .map(|value| value.ty)
            .filter(|ty| !matches!(ty, Ty::Null | Ty::Unknown))
            .collect();
        types.dedup();
        types.retain(|&ty| values.iter().all(|value| self.converts(value, ty)));
        let widest = types
            .iter()
            .find(|&&ty| types.iter().all(|&other| self.is_implicit(other, None, ty)));
        widest.or(types.first()).copied()
    }

    /// An implicit conversion. Source that compiles asks only for those that exist.
    pub(super) fn convert(&mut self, value: Expr, to: Ty) -> Expr {
        self.conversion(value, to, IMPLICIT)
    }

    pub(super) fn cast(&mut self, value: Expr, to: Ty) -> Expr {
        self.conversion(value, to, EXPLICIT)
    }

    fn conversion(&mut self, value: Expr, to: Ty, operators: &[&str]) -> Expr {
        let (program, span) = (self.program, value.span);
        let [from, target] = [value.ty, to].map(|ty| program.without_nullable(ty));
        if to == Ty::Void {
            return value;
        }
        if from == target || matches!(from, Ty::Unknown | Ty::Null) {
            return value.typed(to);
        }
        if let Some((from, prim)) = program.prim(from).zip(program.prim(target)) {
            let checked = self.is_checked;
            return match value
                .as_bits()
                .and_then(|bits| from.cast(bits, prim, checked))
            {
                Some(bits) => Expr::bits(bits, to, span),
                None if from == prim => value.typed(to),
                None => Expr::new(
                    Op::Convert {
                        from,
                        to: prim,
                        checked,
                        value: Box::new(value),
                    },
                    to,
                    span,
                ),
            };
        }
        if self.are_tuples(from, target) {
            return self.convert_tuple(value, target).typed(to);
        }
        if to != Ty::Unknown && program.is_a(from, target) {
            return if program.is_reference(from) {
                value
            } else {
                value.typed(from).wrap(Op::Boxed)
            }
            .typed(to);
        }
        if let Some(function) = self
            .conversion_operator(from, value.as_bits(), target, operators)
            .filter(|_| to != Ty::Unknown)
        {
            let operator = program.function(function);
            let arguments = vec![self.cast(value, operator.parameters[0])];
            let call = Expr::new(
                Op::Call {
                    function,
                    is_virtual: false,
                    arguments,
                },
                operator.returns,
                span,
            );
            return self.cast(call, to);
        }
        if to != Ty::Unknown && program.is_reference(from) && operators == EXPLICIT {
            return downcast(value, to, true);
        }
        let effect = if program.prim(from).is_some() {
            Effect::None
        } else {
            Effect::Keeps
        };
        Expr::foreign(effect, vec![value], span).typed(to)
    }

    /// `as`: null if the value is not of this type.
    pub(super) fn try_cast(&mut self, value: Expr, to: Ty) -> Expr {
        let (program, span) = (self.program, value.span);
        let from = program.without_nullable(value.ty);
        if to == Ty::Unknown
            || from == Ty::Unknown
            || program.is_a(from, program.without_nullable(to))
        {
            self.cast(value, to)
        } else if program.is_reference(from) {
            downcast(value, to, false)
        } else {
            Expr::null(span).typed(to)
        }
    }
}

fn downcast(value: Expr, to: Ty, is_strict: bool) -> Expr {
    let (span, value) = (value.span, Box::new(value));
    Expr::new(Op::Downcast { value, is_strict }, to, span)
}

impl Operand<'_> {
    pub(super) fn ready(&self) -> Option<&Expr> {
        match self {
            Self::Ready(value) => Some(value),
            Self::Pending(_) => None,
        }
    }
}
