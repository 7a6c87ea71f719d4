//! Statements.

use std::sync::Arc;

use super::{Binding, Lowerer, Operand};
use crate::ir::{Branch, Catch, Expr, Op, Try};
use crate::model::Ty;
use crate::source::Span;
use crate::syntax::ast::{self, ExprKind, Stmt, StmtKind, TypeRef};

impl Lowerer<'_> {
    pub(super) fn statement(&mut self, stmt: &Stmt) -> Expr {
        crate::with_stack(|| self.statement_kind(&stmt.kind, stmt.span))
    }

    /// Appends statements that share a scope.
    pub(super) fn statements(&mut self, statements: &[Stmt], steps: &mut Vec<Expr>) {
        for stmt in statements {
            if let StmtKind::Function(decl) = &stmt.kind {
                self.bindings
                    .push((decl.name.clone(), Binding::Function(Arc::clone(decl))));
            }
        }
        for (index, mut stmt) in statements.iter().enumerate() {
            if matches!(stmt.kind, StmtKind::Locals { .. }) && self.is_using(stmt.span) {
                return steps.push(crate::with_stack(|| {
                    self.using(stmt, &statements[index + 1..])
                }));
            }
            while let StmtKind::Labelled(name, inner) = &stmt.kind {
                steps.push(Expr::new(Op::Label(self.label(name)), Ty::Void, stmt.span));
                stmt = inner;
            }
            steps.push(self.statement(stmt));
        }
    }

    pub(super) fn label(&mut self, name: &str) -> usize {
        self.labels
            .iter()
            .position(|label| label == name)
            .unwrap_or_else(|| {
                self.labels.push(name.to_owned());
                self.labels.len() - 1
            })
    }

    fn statement_kind(&mut self, kind: &StmtKind, span: Span) -> Expr {
        let op = match kind {
            StmtKind::Block(parts)
                if let [header, body @ ..] = &parts[..]
                    && self.is_using(span) =>
            {
                return self.scoped(|this| this.using(header, body));
            }
            StmtKind::Block(statements) => {
                let mut steps = Vec::new();
                self.scoped(|this| this.statements(statements, &mut steps));
                Op::Block(steps)
            }
            StmtKind::Expr(expr) => return self.value_as(expr, Ty::Void),
            StmtKind::Locals {
                ty,
                is_const,
                variables,
            } => Op::Block(
                variables
                    .iter()
                    .filter_map(|(name, value)| {
                        self.variable(name, ty, value.as_ref(), *is_const, span)
                    })
                    .collect(),
            ),
            StmtKind::Function(_) => return Expr::nothing(span),
            StmtKind::If(condition, yes, no) => {
                let condition = self.value_as(condition, Ty::BOOL);
                let [(yes, yes_summary), (no, no_summary)] = [Some(yes), no.as_ref()].map(|arm| {
                    self.measured(|this| {
                        arm.map_or(
                            Expr::nothing(Span {
                                end: span.start,
                                ..span
                            }),
                            |arm| this.scoped(|this| this.statement(arm)),
                        )
                    })
                });
                Op::If(Box::new(Branch {
                    condition,
                    arms: [no, yes],
                    summaries: [no_summary, yes_summary],
                }))
            }
            StmtKind::Loop {
                condition,
                step,
                body,
                tests_first,
            } => {
                return self.scoped(|this| {
                    this.repetition(condition.as_ref(), step, body, *tests_first, span)
                });
            }
            StmtKind::ForEach {
                variable,
                items,
                body,
            } => return self.scoped(|this| this.for_each(variable, items, body, span)),
            StmtKind::Switch(value, sections) => {
                return self.scoped(|this| this.switch_statement(value, sections, span));
            }
            StmtKind::Try {
                body,
                catches,
                finally,
            } => Op::Try(Box::new(Try {
                body: self.statement(body),
                catches: catches
                    .iter()
                    .map(|catch| self.scoped(|this| this.catch(catch)))
                    .collect(),
                finally: finally
                    .as_ref()
                    .map_or(Expr::nothing(span), |finally| self.statement(finally)),
            })),
            StmtKind::Checked(is_checked, body) => {
                return self.checked(*is_checked, |this| this.statement(body));
            }
            StmtKind::Labelled(_, inner) => return self.statement(inner),
            StmtKind::Return(value) => {
                let value = value
                    .as_ref()
                    .map_or(Expr::nothing(span), |value| self.result(value));
                self.jump(Op::Return(Box::new(value)))
            }
            StmtKind::Break => self.jump(Op::Break),
            StmtKind::Continue => self.jump(Op::Continue),
            StmtKind::Goto(name) => {
                let label = self.label(name);
                self.jump(Op::Goto(label))
            }
            StmtKind::GotoCase(constant) => self.case_label(constant.as_ref(), Op::Goto, span).op,
            StmtKind::SyntaxError => return self.unsupported("is a syntax error", span),
            StmtKind::TooDeep => return self.unsupported("nests more than 160 levels deep", span),
            StmtKind::Unsupported => return self.unsupported("is not supported", span),
        };
        Expr::new(op, Ty::Void, span)
    }

    fn jump(&mut self, op: Op) -> Op {
        self.counts.jumps += 1;
        op
    }

    fn result(&mut self, value: &ast::Expr) -> Expr {
        match self.returns {
            Some(ty) if !matches!(value.kind, ExprKind::Ref(_)) => self.value_as(value, ty),
            _ => {
                let value = self.value(value);
                self.returns.get_or_insert(value.ty);
                value
            }
        }
    }

    fn variable(
        &mut self,
        name: &str,
        ty: &TypeRef,
        value: Option<&ast::Expr>,
        is_const: bool,
        span: Span,
    ) -> Option<Expr> {
        match value {
            Some(value) if is_const => {
                let value = self.value_as(value, self.resolve(ty));
                self.bindings
                    .push((name.to_owned(), Binding::Constant(value)));
                None
            }
            Some(value) => Some(self.local(name, ty, Operand::Pending(value))),
            None => Some(self.declare(name, self.default(self.resolve(ty), span), false)),
        }
    }

    fn catch(&mut self, catch: &ast::Catch) -> Catch {
        let span = catch.body.span;
        if let Some(name) = &catch.variable {
            self.bindings.push((
                name.clone(),
                Binding::Constant(Expr::unknown(Ty::Unknown, span)),
            ));
        }
        Catch {
            exception: catch.exception.clone(),
            filter: catch
                .filter
                .as_ref()
                .map_or(Expr::boolean(true, span), |filter| {
                    self.value_as(filter, Ty::BOOL)
                }),
            body: self.statement(&catch.body),
        }
    }
}
