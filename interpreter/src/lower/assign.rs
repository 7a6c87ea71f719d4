//! Assignments.

use super::call::{Argument, Receiver};
use super::name::{Meaning, Property};
use super::{Binding, Lowerer, Operand};
use crate::ir::{Assignment, Code, Effect, Expr, Op};
use crate::library::Intrinsic;
use crate::model::{Form, Ty, TypeId};
use crate::number::BinaryOp;
use crate::source::Span;
use crate::syntax::ast::{self, CONSTRUCTOR, ExprKind, TypeRef};

impl Lowerer<'_> {
    pub(super) fn assign(&mut self, target: &ast::Expr, value: Operand<'_>, span: Span) -> Expr {
        match &target.kind {
            ExprKind::Declare(written, name) => self.local(name, written, value),
            ExprKind::Tuple(parts) => self.deconstruct(parts, value, span),
            // `x = ref y` points a reference elsewhere.
            _ if let Operand::Pending(
                place @ ast::Expr {
                    kind: ExprKind::Ref(_),
                    ..
                },
            ) = value
                && let Op::Deref(reference) = self.value(target).op =>
            {
                reference.assign(self.value(place))
            }
            _ if self.is_discard(target) => self.natural(value),
            _ => {
                let target = self.meaning(target);
                self.store(target, value, span)
            }
        }
    }

    /// Declares a variable.
    pub(super) fn local(&mut self, name: &str, written: &TypeRef, value: Operand<'_>) -> Expr {
        let is_by_ref = matches!(
            value,
            Operand::Pending(ast::Expr {
                kind: ExprKind::Ref(_),
                ..
            })
        );
        let value = match written {
            _ if is_by_ref => self.natural(value),
            TypeRef::Var => self.natural(value),
            _ => self.operand_as(value, self.resolve(written)),
        };
        self.declare(name, value, is_by_ref)
    }

    fn natural(&mut self, operand: Operand<'_>) -> Expr {
        match operand {
            Operand::Ready(value) => value,
            Operand::Pending(expr) => self.value(expr),
        }
    }

    pub(super) fn store(&mut self, target: Meaning, value: Operand<'_>, span: Span) -> Expr {
        let mut place = match target {
            Meaning::Property(property) => match self.setter_type(&property) {
                Some((owner, ty)) => return self.set(property, owner, ty, value, span),
                None => self.read(Meaning::Property(property), span),
            },
            other => self.read(other, span),
        };
        if let Op::Deref(item) = &mut place.op
            && let Op::Intrinsic {
                intrinsic: intrinsic @ Intrinsic::Item,
                ..
            } = &mut item.op
        {
            *intrinsic = Intrinsic::ItemToSet;
        }
        let field = place.field().map(|id| self.program.field(id));
        let value = self.assigned(
            field.map(|field| (field.env.owner, field.name())),
            place.ty,
            value,
        );
        if place.is_place() {
            Expr {
                span,
                ..place.assign(value)
            }
        } else {
            Expr::foreign(Effect::Keeps, vec![place, value], span)
        }
    }

    /// The value for a member, which is noted among the function's assignments.
    fn assigned(&mut self, member: Option<(TypeId, &str)>, ty: Ty, operand: Operand<'_>) -> Expr {
        let (variables, is_written) = (
            self.counts.variables,
            matches!(operand, Operand::Pending(_)),
        );
        let is_initializing = std::mem::take(&mut self.is_initializing);
        let value = self.operand_as(operand, ty);
        self.is_initializing = is_initializing;
        let is_closed = is_written && self.counts.variables == variables;
        if let Some((owner, name)) = member {
            self.note_assignment(owner, name, Some(&value).filter(|_| is_closed));
        }
        value
    }

    pub(super) fn note_assignment(&mut self, owner: TypeId, name: &str, value: Option<&Expr>) {
        let program = self.program;
        let is_reader = |binding: &Binding| match binding {
            Binding::Variable(place) => program.form(place.ty) == Form::Reader,
            _ => false,
        };
        let code = |value: &Expr| Code {
            body: value.clone(),
            slots: self.slots,
            assignments: Vec::new(),
            fields: Vec::new(),
            calls: Vec::new(),
            invocations: Vec::new(),
            enum_casts: Vec::new(),
        };
        let assignment = Assignment {
            owner: program.def_id(owner),
            name: name.to_owned(),
            value: value.map(code),
            is_on_load: self.bindings.iter().any(|(_, binding)| is_reader(binding)),
            is_on_set_up: [CONSTRUCTOR, "OnCreate", "SetDefaults"].contains(&self.method),
            is_on_construction: self.is_initializing
                || (self.method == CONSTRUCTOR && owner == self.env.owner),
        };
        self.assignments.push(assignment);
    }

    fn setter_type(&self, property: &Property) -> Option<(TypeId, Ty)> {
        let (program, name) = (self.program, format!("set_{}", property.name));
        let holder = Ty::Named(program.holder(property.receiver.ty())?);
        let setter = program.all_methods(holder, &name).next()?;
        let function = program.function(program.specialize(&setter, Vec::new()));
        Some((setter.env.owner, *function.parameters.last()?))
    }

    fn set(
        &mut self,
        property: Property,
        owner: TypeId,
        ty: Ty,
        value: Operand<'_>,
        span: Span,
    ) -> Expr {
        let Property {
            receiver,
            name,
            mut index,
        } = property;
        let value = self.assigned(Some((owner, &name)), ty, value);
        let (keep, value) = self.spill(value);
        index.push(Argument::of(keep));
        let setter = format!("set_{name}");
        let call = self.call_implied(receiver, &setter, &index, Effect::Changes, span);
        Expr::block(vec![call, value], span)
    }

    /// `target op= ..`. The new value is lowered with the old one as its receiver.
    pub(super) fn update(
        &mut self,
        target: &ast::Expr,
        span: Span,
        gives_old: bool,
        new: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let mut steps = Vec::new();
        let (from, to) = match self.meaning(target) {
            Meaning::Property(mut property) => {
                if let Receiver::Instance(value) = &mut property.receiver {
                    self.work_out_once(value, &mut steps);
                }
                for argument in &mut property.index {
                    if let Operand::Ready(index) = &mut argument.value {
                        let keep;
                        (keep, *index) = self.spill(index.clone());
                        steps.push(keep);
                    }
                }
                (
                    Meaning::Property(property.clone()),
                    Meaning::Property(property),
                )
            }
            other => {
                let mut place = self.read(other, target.span);
                if place.is_place() {
                    self.work_out_once(&mut place, &mut steps);
                }
                (Meaning::Value(place.clone()), Meaning::Value(place))
            }
        };
        let old = self.read(from, target.span);
        let (keep, old) = self.spill(old);
        let new = self.with_receiver(old.clone(), new);
        let new = self.cast(new, old.ty);
        steps.extend([keep, self.store(to, Operand::Ready(new), span)]);
        steps.extend(gives_old.then_some(old));
        Expr::block(steps, span)
    }

    /// Moves the calls that lead to a place into `steps`, so that the place can be used twice.
    fn work_out_once(&mut self, place: &mut Expr, steps: &mut Vec<Expr>) {
        match &mut place.op {
            Op::Local(_) | Op::Static(_) => {}
            Op::Field(inner, ..) | Op::Member(inner, ..) | Op::Deref(inner) => {
                self.work_out_once(inner, steps);
            }
            _ => {
                let keep;
                (keep, *place) = self.spill(place.clone());
                steps.push(keep);
            }
        }
    }

    pub(super) fn step(
        &mut self,
        target: &ast::Expr,
        op: BinaryOp,
        is_postfix: bool,
        span: Span,
    ) -> Expr {
        self.update(target, span, is_postfix, |this| {
            let old = this.value(&ExprKind::Receiver.at(span));
            this.binary(op, [old, Expr::bits(1, Ty::INT, span)], span)
        })
    }

    /// A tuple or a pair is taken apart field by field.
    fn deconstruct(&mut self, parts: &[ast::Argument], value: Operand<'_>, span: Span) -> Expr {
        let value = self.natural(value);
        let (keep, whole) = self.spill(value);
        let fields = self.program.instance_fields(whole.ty);
        let mut steps = vec![keep];
        for (position, part) in parts.iter().enumerate() {
            let value = match fields.get(position).filter(|_| fields.len() == parts.len()) {
                Some(&id) => self.field(&Receiver::Instance(whole.clone()), id, span),
                None => Expr::foreign(Effect::Keeps, vec![whole.clone()], span),
            };
            steps.push(self.assign(&part.value, Operand::Ready(value), span));
        }
        Expr::block(steps, span)
    }
}
