//! Patterns, and the two kinds of `switch`.

use super::call::Receiver;
use super::expression::{is_null, logical};
use super::name::Meaning;
use super::{Lowerer, Operand};
use crate::ir::{Case, Expr, Op, Switch};
use crate::model::{Resolved, Ty};
use crate::number::BinaryOp;
use crate::source::Span;
use crate::syntax::ast::{self, Logic, Name, Pattern, Section, TypeRef, UnaryOp};

impl Lowerer<'_> {
    /// Whether `value`, which can be evaluated repeatedly, matches.
    pub(super) fn pattern(&mut self, pattern: &Pattern, value: &Expr) -> Expr {
        let span = value.span;
        match pattern {
            Pattern::Any => Expr::boolean(true, span),
            Pattern::Compare(op, constant) => match self.meaning(constant) {
                Meaning::Container(Resolved::Type(ty)) => {
                    self.type_test(value, Some(ty), None, &[])
                }
                meaning => {
                    let constant = self.read(meaning, constant.span);
                    let span = constant.span;
                    match (constant.ty, op) {
                        (Ty::Null, BinaryOp::Equal) => is_null(value.clone()),
                        (Ty::Null, _) => self.unary(UnaryOp::Not, is_null(value.clone()), span),
                        _ => self
                            .binary(*op, [value.clone(), constant], span)
                            .typed(Ty::BOOL),
                    }
                }
            },
            Pattern::Type {
                ty,
                name,
                properties,
            } => {
                let ty = (*ty != TypeRef::Var).then(|| self.resolve(ty));
                self.type_test(value, ty, name.as_deref(), properties)
            }
            Pattern::Not(inner) => {
                let inner = self.pattern(inner, value);
                self.unary(UnaryOp::Not, inner, span)
            }
            Pattern::Logical(logic, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.pattern(side, value));
                logical(*logic, left, right, span)
            }
            Pattern::Unsupported => Expr::unknown(Ty::BOOL, span),
        }
    }

    fn type_test(
        &mut self,
        value: &Expr,
        ty: Option<Ty>,
        name: Option<&str>,
        properties: &[(String, Pattern)],
    ) -> Expr {
        let span = value.span;
        let narrowed = match ty {
            Some(ty) => self.try_cast(value.clone(), ty),
            None => value.clone().typed(self.program.without_nullable(value.ty)),
        };
        let (keep, narrowed) = self.spill(narrowed);
        self.bind(name.unwrap_or("_"), narrowed.clone());
        let mut test = match ty {
            Some(_) => self.unary(UnaryOp::Not, is_null(narrowed.clone()), span),
            None => Expr::boolean(true, span),
        };
        for (name, pattern) in properties {
            let member = self.member_or_foreign(
                Receiver::Instance(narrowed.clone()),
                &Name::plain(name),
                span,
            );
            let member = self.read(member, span);
            let (keep, member) = self.spill(member);
            test = logical(
                Logic::And,
                test,
                Expr::block(vec![keep, self.pattern(pattern, &member)], span),
                span,
            );
        }
        Expr::block(vec![keep, test], span)
    }

    fn case(&mut self, case: &ast::Case, value: &Expr) -> Expr {
        let test = self.pattern(&case.pattern, value);
        match &case.guard {
            Some(guard) => logical(Logic::And, test, self.value_as(guard, Ty::BOOL), guard.span),
            None => test,
        }
    }

    pub(super) fn switch_statement(
        &mut self,
        value: &ast::Expr,
        sections: &[Section],
        span: Span,
    ) -> Expr {
        let (keep, value) = self.spill_value(value);
        self.switches.push(value.clone());
        let (mut cases, mut default, mut body) = (Vec::new(), None, Vec::new());
        for section in sections {
            let (start, test) = (
                body.len(),
                section.case.as_ref().map(|case| self.case(case, &value)),
            );
            match section.case.as_ref().map(|case| &case.pattern) {
                Some(Pattern::Compare(BinaryOp::Equal, constant)) => {
                    body.push(self.case_label(Some(constant), Op::Label, span));
                }
                Some(_) => {}
                None => body.push(self.case_label(None, Op::Label, span)),
            }
            let ((), summary) = self.measured(|this| this.statements(&section.body, &mut body));
            match test {
                Some(test) => cases.push(Case {
                    test,
                    start,
                    summary,
                }),
                None => default = Some(start),
            }
        }
        self.switches.pop();
        let switch = Switch {
            cases,
            default: default.unwrap_or(body.len()),
            body,
        };
        Expr::block(
            vec![
                keep,
                Expr::new(Op::Switch(Box::new(switch)), Ty::Void, span),
            ],
            span,
        )
    }

    /// The label of a case of the innermost `switch`, or a jump to it.
    pub(super) fn case_label(
        &mut self,
        constant: Option<&ast::Expr>,
        op: fn(usize) -> Op,
        span: Span,
    ) -> Expr {
        let value = constant.map(|constant| self.value(constant).op);
        let name = format!(
            "{:?} {value:?}",
            self.switches.last().map(|tested| tested.span)
        );
        Expr::new(op(self.label(&name)), Ty::Void, span)
    }

    pub(super) fn switch_expression(
        &mut self,
        value: &ast::Expr,
        arms: &[(ast::Case, ast::Expr)],
        wanted: Option<Ty>,
        span: Span,
    ) -> Expr {
        let (keep, value) = self.spill_value(value);
        let (mut cases, mut results): (_, Vec<Operand<'_>>) = (Vec::new(), Vec::new());
        for (start, (case, result)) in arms.iter().enumerate() {
            let test = self.case(case, &value);
            let (result, summary) = self.measured(|this| this.operand(result));
            cases.push(Case {
                test,
                start,
                summary,
            });
            results.push(result);
        }
        let ty = self.common_type(&results).or(wanted).unwrap_or_default();
        let mut body: Vec<_> = results
            .into_iter()
            .map(|result| self.operand_as(result, ty).wrap(Op::Return))
            .collect();
        body.push(Expr::new(
            Op::Throw(["SwitchExpressionException".to_owned()].into()),
            Ty::Null,
            span,
        ));
        let switch = Expr::new(
            Op::Switch(Box::new(Switch {
                cases,
                default: arms.len(),
                body,
            })),
            ty,
            span,
        );
        Expr::block(vec![keep, switch.wrap(Op::Inline)], span)
    }
}
