//! Expressions.

use std::sync::Arc;

use super::call::{Argument, Receiver};
use super::{Lowerer, Operand};
use crate::ir::{Branch, Constant, Effect, Expr, Op, Summary};
use crate::model::{Form, Ty};
use crate::source::Span;
use crate::syntax::ast::{self, ExprKind, Logic, TypeRef};

/// Lambdas and local functions are lowered at each use, which nesting could make endless.
const MOST_EXPRESSIONS: usize = 200_000;

impl Lowerer<'_> {
    pub(super) fn value(&mut self, expr: &ast::Expr) -> Expr {
        self.hinted(expr, None)
    }

    pub(super) fn value_as(&mut self, expr: &ast::Expr, ty: Ty) -> Expr {
        let value = self.hinted(expr, Some(ty));
        self.convert(value, ty)
    }

    pub(super) fn operand<'s>(&mut self, expr: &'s ast::Expr) -> Operand<'s> {
        match expr.kind {
            ExprKind::Default(None)
            | ExprKind::New { ty: None, .. }
            | ExprKind::Items(_)
            | ExprKind::Lambda(..) => Operand::Pending(expr),
            _ => match self.value(expr) {
                value if value.ty == Ty::Unknown && self.is_method_group(expr) => {
                    Operand::Pending(expr)
                }
                value => Operand::Ready(value),
            },
        }
    }

    pub(super) fn operand_as(&mut self, operand: Operand<'_>, ty: Ty) -> Expr {
        match operand {
            Operand::Ready(value) => self.convert(value, ty),
            Operand::Pending(expr) => self.value_as(expr, ty),
        }
    }

    fn hinted(&mut self, expr: &ast::Expr, wanted: Option<Ty>) -> Expr {
        self.counts.expressions += 1;
        if self.counts.expressions > MOST_EXPRESSIONS {
            return self.unsupported(
                "lies past the limit of 200,000 expressions in a method",
                expr.span,
            );
        }
        crate::with_stack(|| self.expression(expr, wanted))
    }

    fn expression(&mut self, expr: &ast::Expr, wanted: Option<Ty>) -> Expr {
        let (program, span, target) = (self.program, expr.span, wanted.unwrap_or_default());
        match &expr.kind {
            ExprKind::Literal(prim, bits) => Expr::bits(*bits, Ty::Prim(*prim), span),
            ExprKind::Text(units) => self.text(units.to_vec(), span),
            ExprKind::Interpolation(pieces) => {
                let pieces = pieces.iter().map(|piece| self.value(piece)).collect();
                self.concat(pieces, span)
            }
            ExprKind::Null => Expr::null(span),
            ExprKind::This | ExprKind::Base => self.this(span),
            ExprKind::Name(_) | ExprKind::Type(_) | ExprKind::Member(..) | ExprKind::Index(..) => {
                self.named_value(expr, target)
            }
            ExprKind::Receiver => self
                .receivers
                .last()
                .cloned()
                .unwrap_or_else(|| Expr::unknown(target, span)),
            ExprKind::Call(callee, arguments) => {
                self.call(callee, arguments, wanted == Some(Ty::Void), span)
            }
            ExprKind::IfNotNull(value, rest) => self.if_not_null(value, rest, wanted),
            ExprKind::Unary(op, value) => {
                let value = self.value(value);
                self.unary(*op, value, span)
            }
            ExprKind::Binary(op, left, right) => {
                let operands = self.pair(left, right);
                self.binary(*op, operands, span)
            }
            ExprKind::Logical(Logic::Coalesce, left, right) => self.coalesce(left, right),
            ExprKind::Logical(logic, left, right) => {
                let [left, right] = [left, right].map(|side| self.value_as(side, Ty::BOOL));
                logical(*logic, left, right, span)
            }
            ExprKind::Assign(target, value) => self.assign(target, Operand::Pending(value), span),
            ExprKind::Update(target, value) => {
                self.update(target, span, false, |this| this.value(value))
            }
            ExprKind::Step {
                target,
                op,
                is_postfix,
            } => self.step(target, *op, *is_postfix, span),
            ExprKind::Conditional(parts) => self.conditional(parts, wanted, span),
            ExprKind::Switch(value, arms) => self.switch_expression(value, arms, wanted, span),
            ExprKind::Is(value, pattern) => {
                let (keep, value) = self.spill_value(value);
                Expr::block(vec![keep, self.pattern(pattern, &value)], span)
            }
            ExprKind::As(value, written) => {
                let value = self.value(value);
                self.try_cast(value, self.resolve(written))
            }
            ExprKind::Cast(written, value) => Expr {
                span,
                ..self.written_cast(written, value, span)
            },
            ExprKind::Checked(is_checked, value) => {
                self.checked(*is_checked, |this| this.value(value))
            }
            ExprKind::Default(written) => {
                self.default(written.as_ref().map_or(target, |ty| self.resolve(ty)), span)
            }
            ExprKind::SizeOf(written) => self.size_of(self.resolve(written), span),
            ExprKind::TypeOf(written) => Expr::new(
                Op::Constant(Constant::Type(self.resolve(written))),
                program.library_type("Type", &[]),
                span,
            ),
            ExprKind::New {
                ty,
                arguments,
                initializer,
            } => {
                let ty = ty.as_ref().map_or(target, |ty| self.resolve(ty));
                self.new_object(program.without_nullable(ty), arguments, initializer, span)
            }
            ExprKind::With(original, entries) => self.copy_with(original, entries, span),
            ExprKind::NewArray {
                element,
                length,
                items,
            } => self.new_array(element.as_ref(), length.as_deref(), items, span),
            ExprKind::Items(items) => self.collection(target, items, span),
            ExprKind::Tuple(elements) => self.tuple(elements, target, span),
            ExprKind::Lambda(parameters, body) => self.lambda(parameters, body, target, span),
            ExprKind::Ref(place) => self.value(place).wrap(Op::AddressOf),
            ExprKind::Throw(exception) => self.throw(exception.as_deref(), span),
            ExprKind::Declare(..)
            | ExprKind::FromEnd(_)
            | ExprKind::Spread(_)
            | ExprKind::Unsupported => self.passed_over(span),
        }
    }

    /// What a name holds, or a delegate for it if it is a method's.
    fn named_value(&mut self, expr: &ast::Expr, target: Ty) -> Expr {
        let meaning = self.meaning(expr);
        let value = self.read(meaning, expr.span);
        if value.ty == Ty::Unknown
            && let Some((names, body)) = self.forwarding(expr, target)
            && self.is_method_group(expr)
        {
            return self.lambda(&names, &body, target, expr.span);
        }
        value
    }

    fn written_cast(&mut self, written: &TypeRef, value: &ast::Expr, span: Span) -> Expr {
        // A decompiler's `(T)(ref x)` is `x`.
        if let ExprKind::Ref(place) = &value.kind {
            return self.value(place);
        }
        let ty = self.resolve(written);
        let mut value = self.hinted(value, Some(ty));
        let is_plain_value = self.program.prim(ty).is_some() || self.program.is_struct(ty);
        if is_plain_value && self.program.form(value.ty) == Form::Nullable {
            value = self.call_on(value, "get_Value", &[]);
        }
        // A type that is not in the source, and is cast to an integer or from one, is an enum.
        let is_integer = |ty| matches!(ty, Ty::Prim(prim) if prim.integer().is_some());
        if is_integer(ty) && (self.program.is_enum(value.ty) || value.ty == Ty::Unknown) {
            self.enum_casts.push((span, value.ty));
        } else if ty == Ty::Unknown && is_integer(value.ty) {
            let native = Receiver::Static(self.program.library_type("Native", &[]));
            let number = [Argument::of(value)];
            return (self.call_implied(native, "ForeignEnum", &number, Effect::None, span))
                .typed(ty);
        }
        self.cast(value, ty)
    }

    fn size_of(&self, ty: Ty, span: Span) -> Expr {
        let known = |size| Expr::bits(size as u64, Ty::INT, span);
        self.program
            .size_of(ty)
            .map_or(Expr::unknown(Ty::INT, span), known)
    }

    pub(super) fn text(&self, units: Vec<u16>, span: Span) -> Expr {
        Expr::new(
            Op::Constant(Constant::Text(Arc::new(units.into()))),
            self.program.string(),
            span,
        )
    }

    pub(super) fn default(&self, ty: Ty, span: Span) -> Expr {
        match self.program.prim(ty) {
            Some(_) => Expr::bits(0, ty, span),
            None => Expr::new(Op::Default, ty, span),
        }
    }

    pub(super) fn checked<T>(&mut self, is_checked: bool, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_checked, is_checked);
        let lowered = lower(self);
        self.is_checked = outer;
        lowered
    }

    pub(super) fn with_receiver<T>(
        &mut self,
        receiver: Expr,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.receivers.push(receiver);
        let lowered = lower(self);
        self.receivers.pop();
        lowered
    }

    /// Two operands, of which one may take its type from the other, as in `x == default`.
    fn pair(&mut self, left: &ast::Expr, right: &ast::Expr) -> [Expr; 2] {
        match [self.operand(left), self.operand(right)] {
            [Operand::Ready(left), Operand::Ready(right)] => [left, right],
            [Operand::Ready(left), right] => {
                let right = self.operand_as(right, left.ty);
                [left, right]
            }
            [left, Operand::Ready(right)] => [self.operand_as(left, right.ty), right],
            both => both.map(|operand| self.operand_as(operand, Ty::Unknown)),
        }
    }

    fn conditional(
        &mut self,
        [condition, yes, no]: &[ast::Expr; 3],
        wanted: Option<Ty>,
        span: Span,
    ) -> Expr {
        let condition = self.value_as(condition, Ty::BOOL);
        let [(yes, yes_summary), (no, no_summary)] =
            [yes, no].map(|arm| self.measured(|this| this.operand(arm)));
        let arms = [no, yes];
        let ty = self.common_type(&arms).or(wanted).unwrap_or_default();
        let [no, yes] = arms.map(|arm| self.operand_as(arm, ty));
        match condition.as_bits() {
            Some(0) => no,
            Some(_) => yes,
            None => {
                let branch = Branch {
                    condition,
                    arms: [no, yes],
                    summaries: [no_summary, yes_summary],
                };
                Expr::new(Op::If(Box::new(branch)), ty, span)
            }
        }
    }

    fn coalesce(&mut self, left: &ast::Expr, right: &ast::Expr) -> Expr {
        let (keep, left) = self.spill_value(left);
        let present = left.clone().typed(self.program.without_nullable(left.ty));
        let arms = [Operand::Ready(present), self.operand(right)];
        let ty = self.common_type(&arms).unwrap_or(left.ty);
        let [present, fallback] = arms.map(|arm| self.operand_as(arm, ty));
        let span = left.span;
        Expr::block(
            vec![keep, Expr::choice(is_null(left), fallback, present)],
            span,
        )
    }

    fn if_not_null(&mut self, value: &ast::Expr, rest: &ast::Expr, wanted: Option<Ty>) -> Expr {
        let (keep, value) = self.spill_value(value);
        let present = value.clone().typed(self.program.without_nullable(value.ty));
        let (rest, summary) =
            self.measured(|this| this.with_receiver(present, |this| this.hinted(rest, wanted)));
        let (ty, span) = (self.program.nullable(rest.ty), rest.span);
        let branch = Branch {
            condition: is_null(value),
            arms: [rest, Expr::null(span)],
            summaries: [summary, Summary::default()],
        };
        Expr::block(
            vec![keep, Expr::new(Op::If(Box::new(branch)), ty, span)],
            span,
        )
    }

    /// An exception is only its class. What it is given is not evaluated.
    fn throw(&mut self, exception: Option<&ast::Expr>, span: Span) -> Expr {
        let mut names = Vec::new();
        if let Some(ExprKind::New {
            ty: Some(written @ TypeRef::Path { parts, .. }),
            ..
        }) = exception.map(|new| &new.kind)
        {
            names.extend(parts.last().map(|last| last.text.clone()));
            if let Ty::Named(id) = self.resolve(written) {
                names.extend(
                    self.program
                        .lineage(id)
                        .iter()
                        .map(|&base| self.program.def(base).name().to_owned()),
                );
                names.extend(self.program.missing_bases(id).map(|(name, _)| name.clone()));
            }
        }
        Expr::new(Op::Throw(names.into()), Ty::Null, span)
    }
}

pub(super) fn is_null(value: Expr) -> Expr {
    let span = value.span;
    Expr::new(
        Op::Equal(Box::new([value, Expr::null(span)])),
        Ty::BOOL,
        span,
    )
}

pub(super) fn logical(logic: Logic, left: Expr, right: Expr, span: Span) -> Expr {
    let is_or = logic == Logic::Or;
    let decided = Expr::boolean(is_or, span);
    let chosen = match left.as_bits() {
        Some(bits) if (bits != 0) == is_or => decided,
        Some(_) => right,
        None if is_or => Expr::choice(left, decided, right),
        None => Expr::choice(left, right, decided),
    };
    Expr { span, ..chosen }
}
