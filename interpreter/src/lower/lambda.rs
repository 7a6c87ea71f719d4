//! Lambdas and local functions. A lambda has a frame of its own, and a local function has none.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::call::Argument;
use super::overload::Candidate;
use super::{Binding, Lowerer};
use crate::ir::{Expr, Lambda, Op};
use crate::model::{Form, Function, Ty};
use crate::source::Span;
use crate::syntax::ast::{self, ExprKind, Name, Passing, Stmt, StmtKind};

impl<'a> Lowerer<'a> {
    /// The signature of a delegate type.
    pub(super) fn delegate(&self, ty: Ty) -> Option<&'a Function> {
        let program = self.program;
        let owner = program
            .holder(ty)
            .filter(|_| program.form(ty) == Form::Delegate)?;
        Some(
            program.function(
                program.specialize(&program.methods(owner, "Invoke").next()?, Vec::new()),
            ),
        )
    }

    pub(super) fn lambda(&mut self, names: &[String], body: &Stmt, ty: Ty, span: Span) -> Expr {
        match self.delegate(ty) {
            Some(invoke) => {
                let (lambda, _) =
                    self.lambda_body(names, body, &invoke.parameters, Some(invoke.returns));
                Expr::new(Op::Lambda(Arc::new(lambda)), ty, span)
            }
            None => self.passed_over(span),
        }
    }

    /// Whether an expression that is not known as a value is the name of a method.
    pub(super) fn is_method_group(&mut self, expr: &ast::Expr) -> bool {
        let (receivers, name) = match &expr.kind {
            ExprKind::Name(name) => match self.binding(&name.text) {
                Some(binding) => return matches!(binding, Binding::Function(_)),
                None => (self.implicit_receivers(expr.span), name),
            },
            // Lowering a longer receiver a second time could take exponential time.
            ExprKind::Member(container, name)
                if matches!(
                    container.kind,
                    ExprKind::Name(_) | ExprKind::This | ExprKind::Type(_)
                ) =>
            {
                (self.receiver(container).into_iter().collect(), name)
            }
            _ => return false,
        };
        let holders = receivers
            .iter()
            .filter_map(|it| self.program.holder(it.ty()));
        holders
            .flat_map(|holder| self.program.all_methods(Ty::Named(holder), &name.text))
            .next()
            .is_some()
    }

    /// The parameters and the body of a lambda of this type that calls a method group.
    pub(super) fn forwarding(&self, expr: &ast::Expr, ty: Ty) -> Option<(Vec<String>, Stmt)> {
        let (span, count) = (expr.span, self.delegate(ty)?.parameters.len());
        let names: Vec<_> = (0..count).map(|place| format!("<{place}>")).collect();
        let argument = |name: &String| ast::Argument {
            name: None,
            passing: Passing::Value,
            value: ExprKind::Name(Name::plain(name)).at(span),
        };
        let call = ExprKind::Call(Box::new(expr.clone()), names.iter().map(argument).collect());
        Some((names, StmtKind::Return(Some(call.at(span))).at(span)))
    }

    /// The type of what a lambda returns.
    pub(super) fn lambda_result(&mut self, names: &[String], body: &Stmt, ty: Ty) -> Ty {
        let parameters = self
            .delegate(ty)
            .map_or(&[][..], |invoke| &invoke.parameters);
        self.lambda_body(names, body, parameters, None)
            .1
            .unwrap_or_default()
    }

    fn lambda_body(
        &mut self,
        names: &[String],
        body: &Stmt,
        types: &[Ty],
        returns: Option<Ty>,
    ) -> (Lambda, Option<Ty>) {
        let span = body.span;
        let outer = (self.bindings.clone(), std::mem::replace(&mut self.slots, 1));
        let captures = self.capture(span);
        let (body, summary, returns) = self.nested_function(returns, |this| {
            for (name, &ty) in names.iter().zip(types) {
                let slot = this.new_slot();
                this.bind(name, Expr::new(Op::Local(slot), ty, span));
            }
            let (body, summary) = this.measured(|this| this.statement(body));
            (body, summary, this.returns)
        });
        let lambda = Lambda {
            captures,
            body,
            slots: self.slots,
            uses_stream: summary.transfers,
        };
        (self.bindings, self.slots) = outer;
        (lambda, returns)
    }

    /// Gives a slot of the new frame to each variable that the code of `span` may use.
    fn capture(&mut self, span: Span) -> Vec<Expr> {
        let words: FxHashSet<_> = self.program.source(span).words(span).collect();
        let may_use_any = (self.bindings.iter())
            .any(|(name, it)| matches!(it, Binding::Function(_)) && words.contains(&**name));
        let mut captures = vec![if self.has_this {
            Expr::new(Op::Local(0), Ty::Named(self.env.owner), span)
        } else {
            Expr::null(span)
        }];
        for (name, binding) in &mut self.bindings {
            let Binding::Variable(place) = binding else {
                continue;
            };
            if !place.is_place() || !(may_use_any || words.contains(&**name)) {
                *place = Expr::unknown(place.ty, span);
                continue;
            }
            let inner = Expr::new(Op::Local(captures.len()), place.ty, span).wrap(Op::Deref);
            captures.push(std::mem::replace(place, inner).wrap(Op::AddressOf));
        }
        self.slots = captures.len();
        captures
    }

    /// The variables that code which is not lowered names, as operands that can be changed.
    pub(super) fn variables_in(&self, span: Span) -> Vec<Expr> {
        let operand = |word| match self.binding(word)? {
            Binding::Variable(place) if self.program.is_reference(place.ty) => Some(place.clone()),
            Binding::Variable(place) => Some(place.clone().wrap(Op::AddressOf)),
            _ => None,
        };
        self.program
            .source(span)
            .words(span)
            .filter_map(operand)
            .collect()
    }

    /// A call of a local function, which is expanded in place.
    pub(super) fn inline(
        &mut self,
        chosen: &Candidate,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Expr {
        const DEEPEST: usize = 8;
        let function = self.program.function(chosen.function);
        let values = self.bind_arguments(chosen, arguments, span);
        if self.inlining.contains(&function.decl.span) {
            return self.unsupported("is a recursive call of a local function", span);
        } else if self.inlining.len() >= DEEPEST {
            return self.unsupported(
                "nests local functions more deeply than the limit of 8",
                span,
            );
        }
        self.inlining.push(function.decl.span);
        let caller = std::mem::replace(&mut self.env, function.env.clone());
        let steps = self.nested_function(Some(function.returns), |this| {
            let parameters = function.decl.parameters.iter().zip(values);
            let mut steps: Vec<_> = parameters
                .map(|(parameter, value)| {
                    this.declare(&parameter.name, value, parameter.passing.is_by_ref())
                })
                .collect();
            steps.push(
                this.body(&function.decl)
                    .wrap(Op::Inline)
                    .typed(function.returns),
            );
            steps
        });
        self.env = caller;
        self.inlining.pop();
        Expr::block(steps, span)
    }

    fn nested_function<T>(&mut self, returns: Option<Ty>, lower: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, jumps) = (
            std::mem::replace(&mut self.returns, returns),
            self.counts.jumps,
        );
        let lowered = self.scoped(lower);
        (self.returns, self.counts.jumps) = (outer, jumps);
        lowered
    }
}
