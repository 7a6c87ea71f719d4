//! Handing values and references to a function.

use super::call::Argument;
use super::overload::Candidate;
use super::{Lowerer, Operand};
use crate::ir::{Expr, Op};
use crate::model::{Ty, nested};
use crate::source::Span;
use crate::syntax::ast::{self, CONSTRUCTOR, ExprKind, Modifier, TypeRef};

impl Lowerer<'_> {
    pub(super) fn arguments<'s>(&mut self, written: &'s [ast::Argument]) -> Vec<Argument<'s>> {
        let argument = |argument: &'s ast::Argument| {
            let expr = &argument.value;
            let value = match &expr.kind {
                ExprKind::Declare(TypeRef::Var, _) => Operand::Pending(expr),
                ExprKind::Declare(written, _) => {
                    Operand::Ready(self.out_variable(expr, self.resolve(written)))
                }
                _ if self.is_discard(expr) => Operand::Pending(expr),
                _ => self.operand(expr),
            };
            Argument {
                name: argument.name.clone(),
                is_by_ref: argument.passing.is_by_ref(),
                value,
            }
        };
        written.iter().map(argument).collect()
    }

    pub(super) fn is_discard(&self, expr: &ast::Expr) -> bool {
        matches!(&expr.kind, ExprKind::Name(name) if name.text == "_")
            && self.binding("_").is_none()
    }

    /// Declares the variable of an `out` argument, and gives it as a place.
    fn out_variable(&mut self, expr: &ast::Expr, ty: Ty) -> Expr {
        let (declaration, local) = self.spill(self.default(ty, expr.span));
        if let ExprKind::Declare(_, name) = &expr.kind {
            self.bind(name, local.clone());
        }
        // Only a struct can be filled in parts.
        if self.program.is_struct(ty) {
            Expr::block(vec![declaration, local.wrap(Op::AddressOf)], expr.span).wrap(Op::Deref)
        } else {
            local
        }
    }

    /// One value for each parameter.
    pub(super) fn bind_arguments(
        &mut self,
        chosen: &Candidate,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Vec<Expr> {
        let function = self.program.function(chosen.function);
        let (mut bound, mut early) = (Vec::new(), Vec::new());
        let mut arguments = arguments.to_vec();
        // Named arguments are worked out in the order in which they are written.
        if !chosen.targets.is_sorted_by_key(|(place, _)| place) {
            for argument in arguments.iter_mut().filter(|argument| !argument.is_by_ref) {
                if let Operand::Ready(value) = &mut argument.value
                    && value.as_bits().is_none()
                {
                    let keep;
                    (keep, *value) = self.spill(value.clone());
                    early.push(keep);
                }
            }
        }
        for (place, (parameter, &ty)) in function
            .decl
            .parameters
            .iter()
            .zip(&function.parameters)
            .enumerate()
        {
            let given = arguments
                .iter()
                .zip(&chosen.targets)
                .filter(|(_, (target, _))| *target == place);
            let mut values: Vec<_> = given
                .map(|(argument, &(_, ty))| self.pass(argument, ty, parameter.passing.is_by_ref()))
                .collect();
            bound.push(
                if chosen.is_expanded && place + 1 == function.parameters.len() {
                    self.array_of(ty, values, span)
                } else {
                    values.pop().unwrap_or_else(|| {
                        let mut callee = Lowerer {
                            slots: self.slots,
                            ..Lowerer::new(self.program, &function.env)
                        };
                        let value = parameter.default.as_ref().map_or_else(
                            || Expr::unknown(ty, span),
                            |default| callee.default_argument(default, ty),
                        );
                        self.slots = callee.slots;
                        value
                    })
                },
            );
        }
        if let Some(first) = bound.first_mut().filter(|_| !early.is_empty()) {
            early.push(first.clone());
            *first = Expr::block(early, span);
        }
        bound
    }

    /// A default is a constant, or a struct's zero.
    fn default_argument(&mut self, written: &ast::Expr, ty: Ty) -> Expr {
        match written.kind {
            ExprKind::New { .. } => self.default(ty, written.span),
            _ => nested(|| Some(self.value_as(written, ty)))
                .unwrap_or_else(|| Expr::unknown(ty, written.span)),
        }
    }

    pub(super) fn pass(&mut self, argument: &Argument<'_>, ty: Ty, is_by_ref: bool) -> Expr {
        match (&argument.value, is_by_ref) {
            (Operand::Ready(place), true) => {
                if let Some(field) = place.field().map(|id| self.program.field(id)) {
                    self.note_assignment(field.env.owner, field.name(), None);
                }
                self.address_of(place.clone())
            }
            (Operand::Pending(expr), true) => self.out_variable(expr, ty).wrap(Op::AddressOf),
            (value, false) => self.operand_as(value.clone(), ty),
        }
    }

    /// A reference to a place, or else to a copy of the value.
    pub(super) fn address_of(&mut self, value: Expr) -> Expr {
        if value.is_place() || matches!(value.op, Op::Foreign(..)) {
            return value.wrap(Op::AddressOf);
        }
        self.address_of_copy(value)
    }

    /// Whether C# calls a struct's method on a copy, though the struct has a place here.
    pub(super) fn gives_copy(&self, value: &Expr) -> bool {
        let program = self.program;
        let is_shielded = |id| {
            let field = program.field(id);
            field.has(Modifier::Property)
                || (field.has(Modifier::Readonly) && self.method != CONSTRUCTOR)
        };
        match &value.op {
            _ if value.span.is_in_library() => false,
            Op::Field(whole, _, id) => is_shielded(*id) || self.gives_copy(whole),
            Op::Static(id) | Op::Member(_, _, id) => is_shielded(*id),
            // Only an array's indexer gives a reference.
            Op::Deref(item) if let Op::Intrinsic { arguments, .. } = &item.op => {
                arguments.first().is_some_and(|items| {
                    program.item_type(items.ty).is_some() && !program.is_named(items.ty, "Array")
                })
            }
            _ => false,
        }
    }

    pub(super) fn address_of_copy(&mut self, value: Expr) -> Expr {
        let span = value.span;
        let (keep, copy) = self.spill(value);
        Expr::block(vec![keep, copy.wrap(Op::AddressOf)], span)
    }
}
