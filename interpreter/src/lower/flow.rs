//! Loops.

use super::call::{Argument, Receiver};
use super::{Lowerer, Operand};
use crate::ir::{Effect, Expr, Loop, Op};
use crate::model::{Collection, Ty};
use crate::number::BinaryOp;
use crate::source::Span;
use crate::syntax::ast::{self, Stmt};

/// How `foreach` gets through a collection.
struct Iteration {
    start: Vec<Expr>,
    has_next: Expr,
    item: Expr,
    advance: Expr,
}

impl Lowerer<'_> {
    pub(super) fn repetition(
        &mut self,
        condition: Option<&ast::Expr>,
        step: &[ast::Expr],
        body: &Stmt,
        tests_first: bool,
        span: Span,
    ) -> Expr {
        let repetition = Loop {
            condition: condition.map_or(Expr::boolean(true, span), |condition| {
                self.value_as(condition, Ty::BOOL)
            }),
            body: self.statement(body),
            step: Expr::block(
                step.iter()
                    .map(|step| self.value_as(step, Ty::Void))
                    .collect(),
                span,
            ),
            tests_first,
        };
        Expr::new(Op::Loop(Box::new(repetition)), Ty::Void, span)
    }

    pub(super) fn for_each(
        &mut self,
        variable: &ast::Expr,
        items: &ast::Expr,
        body: &Stmt,
        span: Span,
    ) -> Expr {
        let mut items = self.value(items);
        if items.ty == self.program.string() {
            items = self.call_on(items, "ToCharArray", &[]);
        }
        // Only these types can hold a query, whose items are made as they are asked for.
        let may_be_query = self.program.is_named(items.ty, "IEnumerable")
            || self.program.descends_from(items.ty, "Query`1");
        if may_be_query && span.is_in_library() {
            items = self.call_on(items, "Items", &[]);
        }
        let is_lazy = may_be_query && !span.is_in_library();
        let Iteration {
            mut start,
            has_next,
            mut item,
            advance,
        } = match self.program.item_type(items.ty) {
            Some(item) if !is_lazy && !self.has_own_enumerator(items.ty) => {
                self.by_index(items, item)
            }
            _ => self.by_enumerator(items),
        };
        if let ast::ExprKind::Declare(written, _) = &variable.kind
            && *written != ast::TypeRef::Var
        {
            item = self.cast(item, self.resolve(written));
        }
        let body = vec![
            self.assign(variable, Operand::Ready(item), variable.span),
            self.statement(body),
        ];
        let repetition = Loop {
            condition: has_next,
            body: Expr::block(body, span),
            step: advance,
            tests_first: true,
        };
        start.push(Expr::new(Op::Loop(Box::new(repetition)), Ty::Void, span));
        Expr::block(start, span)
    }

    fn has_own_enumerator(&self, ty: Ty) -> bool {
        let mut enumerators = self.program.all_methods(ty, "GetEnumerator");
        enumerators.any(|method| !method.decl.span.is_in_library())
    }

    fn by_index(&mut self, items: Expr, item: Ty) -> Iteration {
        let span = items.span;
        let is_guarded =
            !span.is_in_library() && self.program.collection(items.ty) != Some(Collection::Array);
        let (keep_items, items) =
            self.spill(items.typed(self.program.library_type("IEnumerable", &[item])));
        let (keep_index, index) = self.spill(Expr::bits(0, Ty::INT, span));
        let count = self.call_on(items.clone(), "get_Count", &[]);
        let next = self.binary(
            BinaryOp::Add,
            [index.clone(), Expr::bits(1, Ty::INT, span)],
            span,
        );
        let mut start = vec![keep_items, keep_index];
        let mut has_next = self.binary(BinaryOp::Less, [index.clone(), count], span);
        if is_guarded {
            let changes = self.call_on(items.clone(), "CountChanges", &[]);
            let (keep_changes, changes) = self.spill(changes);
            let guard = self.call_on(items.clone(), "RequireChanges", &[Argument::of(changes)]);
            start.push(keep_changes);
            has_next = Expr::block(vec![guard, has_next], span);
        }
        Iteration {
            start,
            has_next,
            item: self.call_on(items, "get_Item", &[Argument::of(index.clone())]),
            advance: index.assign(next),
        }
    }

    fn by_enumerator(&mut self, items: Expr) -> Iteration {
        let span = items.span;
        let enumerator = self.call_on(items, "GetEnumerator", &[]);
        let (keep, enumerator) = self.spill(enumerator);
        Iteration {
            start: vec![keep],
            has_next: self
                .call_on(enumerator.clone(), "MoveNext", &[])
                .typed(Ty::BOOL),
            item: self.call_on(enumerator, "get_Current", &[]),
            advance: Expr::nothing(span),
        }
    }

    pub(super) fn call_on(&mut self, value: Expr, name: &str, arguments: &[Argument<'_>]) -> Expr {
        let (span, receiver) = (value.span, Receiver::Instance(value));
        self.call_implied(receiver, name, arguments, Effect::Keeps, span)
    }
}
