//! `using`, where the project's own `Dispose` is to be called. The library's do nothing.

use super::Lowerer;
use super::expression::is_null;
use crate::ir::{Expr, Op, Try};
use crate::model::Ty;
use crate::source::Span;
use crate::syntax::ast::Stmt;

impl Lowerer<'_> {
    pub(super) fn is_using(&self, span: Span) -> bool {
        let source = self.program.source(span);
        let starts_with_word = source
            .code
            .get(span.range())
            .is_some_and(|it| it.starts_with('u'));
        starts_with_word && source.words(span).next() == Some("using")
    }

    /// The statement that gets some resources, then `rest` with the disposal of each after it.
    pub(super) fn using(&mut self, header: &Stmt, rest: &[Stmt]) -> Expr {
        let (span, mut steps) = (header.span, Vec::new());
        let resources = match self.statement(header) {
            Expr {
                op: Op::Block(declarations),
                ty: Ty::Void,
                ..
            } => declarations,
            value => vec![value],
        };
        let mut disposals = Vec::new();
        for resource in resources {
            let (keep, resource) = match resource.op {
                Op::Declare(slot, _) => (
                    resource.clone(),
                    Expr::new(Op::Local(slot), resource.ty, span),
                ),
                _ => self.spill(resource),
            };
            steps.push(keep);
            disposals.extend(self.disposal(resource));
        }
        let mut body = Vec::new();
        self.statements(rest, &mut body);
        let mut body = Expr::block(body, span);
        for finally in disposals.into_iter().rev() {
            let attempt = Try {
                body,
                catches: Vec::new(),
                finally,
            };
            body = Expr::new(Op::Try(Box::new(attempt)), Ty::Void, span);
        }
        steps.push(body);
        Expr::block(steps, span).typed(Ty::Void)
    }

    fn disposal(&mut self, resource: Expr) -> Option<Expr> {
        let (program, span) = (self.program, resource.span);
        let mut methods = program.all_methods(resource.ty, "Dispose");
        methods.find(|it| !it.decl.span.is_in_library())?;
        let call = self.call_on(resource.clone(), "Dispose", &[]);
        Some(Expr::choice(is_null(resource), Expr::nothing(span), call))
    }
}
