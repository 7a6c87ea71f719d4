//! What a name, a member access or an index refers to.

use super::call::{Argument, Receiver};
use super::{Binding, Lowerer};
use crate::ir::{Constant, Effect, Expr, Op};
use crate::model::{FieldId, Form, Resolved, Ty};
use crate::number::BinaryOp;
use crate::source::Span;
use crate::syntax::ast::{self, ExprKind, Modifier, Name, TypeRef};

pub(super) enum Meaning {
    Value(Expr),
    Property(Property),
    Container(Resolved),
}

/// A property or an indexer, which is still to be read or assigned.
#[derive(Clone)]
pub(super) struct Property {
    pub receiver: Receiver,
    pub name: String,
    pub index: Vec<Argument<'static>>,
}

impl Lowerer<'_> {
    pub(super) fn meaning(&mut self, expr: &ast::Expr) -> Meaning {
        let span = expr.span;
        let meaning = match &expr.kind {
            ExprKind::Name(name) => self.simple_name(name, span),
            ExprKind::Type(TypeRef::Path { parts, rooted }) => self
                .program
                .resolve_path(parts, *rooted, &self.env)
                .map(Meaning::Container),
            ExprKind::Type(written) => {
                Some(Meaning::Container(Resolved::Type(self.resolve(written))))
            }
            ExprKind::Member(container, name) => match self.receiver(container) {
                Ok(receiver) => Some(self.member_or_foreign(receiver, name, span)),
                Err(namespace) => self
                    .program
                    .resolve_in(&namespace, name, &self.env)
                    .map(Meaning::Container),
            },
            ExprKind::Index(container, index) => Some(self.index(container, index)),
            _ => Some(Meaning::Value(self.value(expr))),
        };
        meaning.unwrap_or_else(|| Meaning::Value(Expr::unknown(Ty::Unknown, span)))
    }

    /// The part before a dot, unless it is a namespace.
    pub(super) fn receiver(&mut self, expr: &ast::Expr) -> Result<Receiver, Resolved> {
        if matches!(expr.kind, ExprKind::Base) {
            let base = self
                .program
                .base_class(self.env.owner)
                .map_or(Ty::Unknown, Ty::Named);
            return Ok(Receiver::Base(self.this(expr.span).typed(base)));
        }
        match crate::with_stack(|| self.meaning(expr)) {
            Meaning::Container(Resolved::Type(ty)) => Ok(Receiver::Static(ty)),
            Meaning::Container(namespace) => Err(namespace),
            meaning => Ok(Receiver::Instance(self.read(meaning, expr.span))),
        }
    }

    pub(super) fn read(&mut self, meaning: Meaning, span: Span) -> Expr {
        match meaning {
            Meaning::Value(value) => value,
            Meaning::Property(Property {
                receiver,
                name,
                index,
            }) => self.call_implied(receiver, &format!("get_{name}"), &index, Effect::None, span),
            Meaning::Container(_) => Expr::unknown(Ty::Unknown, span),
        }
    }

    /// Everything that a name without a dot can be a member of, the nearest first.
    pub(super) fn implicit_receivers(&mut self, span: Span) -> Vec<Receiver> {
        let program = self.program;
        let mut receivers: Vec<_> = program
            .enclosing_types(self.env.owner)
            .map(|id| Receiver::Static(Ty::Named(id)))
            .collect();
        if self.has_this {
            let counts = self.counts;
            receivers[0] = Receiver::Instance(self.this(span));
            self.counts = counts;
        }
        receivers.extend(
            program
                .static_imports(&self.env)
                .into_iter()
                .map(Receiver::Static),
        );
        receivers
    }

    fn simple_name(&mut self, name: &Name, span: Span) -> Option<Meaning> {
        match self.binding(&name.text).cloned() {
            Some(Binding::Variable(place)) => {
                self.counts.variables += 1;
                return Some(Meaning::Value(Expr { span, ..place }));
            }
            Some(Binding::Constant(value)) => return Some(Meaning::Value(Expr { span, ..value })),
            Some(Binding::Function(_)) => return Some(Meaning::Value(self.passed_over(span))),
            None => {}
        }
        let receivers = self.implicit_receivers(span);
        let member = receivers
            .iter()
            .find_map(|receiver| self.member(receiver, name, span));
        member
            .or_else(|| {
                self.program
                    .resolve_name(name, &self.env)
                    .map(Meaning::Container)
            })
            .or_else(|| {
                receivers
                    .iter()
                    .find_map(|receiver| self.gate_or_tag(receiver.ty(), &name.text, span))
            })
    }

    pub(super) fn member_or_foreign(
        &mut self,
        receiver: Receiver,
        name: &Name,
        span: Span,
    ) -> Meaning {
        let ty = receiver.ty();
        self.member(&receiver, name, span)
            .or_else(|| {
                self.program
                    .resolve_in(&Resolved::Type(ty), name, &self.env)
                    .map(Meaning::Container)
            })
            .or_else(|| self.swizzle(&receiver, &name.text, span))
            .or_else(|| self.gate_or_tag(ty, &name.text, span))
            .or_else(|| {
                let mut members = self.program.known_members(ty);
                let (_, bits) = members.find(|(member, _)| *member == name.text)?;
                Some(Meaning::Value(Expr::bits(bits, ty, span)))
            })
            .or_else(|| {
                // A property may have the name of a type, as in `Version.x` beside `int Version`.
                let namesake = Name::plain(self.program.source(span).words(span).next()?);
                match self.program.resolve_name(&namesake, &self.env)? {
                    Resolved::Type(other) if matches!(ty, Ty::Prim(_)) => {
                        self.gate_or_tag(other, &name.text, span)
                    }
                    _ => None,
                }
            })
            .unwrap_or_else(|| {
                let value = self.foreign_call(Some(receiver), &[], Effect::None, span);
                Meaning::Value(if self.program.is_enum(ty) {
                    value.typed(ty)
                } else {
                    value
                })
            })
    }

    /// Some lanes of a vector, such as `xyyz`. There are too many for the library to declare each.
    fn swizzle(&self, receiver: &Receiver, lanes: &str, span: Span) -> Option<Meaning> {
        let (program, name) = (self.program, format!("Swizzle{}", lanes.len()));
        if program.form(receiver.ty()) != Form::Lanes {
            return None;
        }
        let vector = program.holder(receiver.ty())?;
        program.methods(vector, &format!("get_{name}")).next()?;
        let index = |lane: char| {
            let field = program.field(program.field_named(vector, &lane.to_string())?);
            Some(Argument::of(Expr::bits(field.slot as u64, Ty::INT, span)))
        };
        Some(Meaning::Property(Property {
            receiver: receiver.clone(),
            index: lanes.chars().map(index).collect::<Option<_>>()?,
            name,
        }))
    }

    fn member(&mut self, receiver: &Receiver, name: &Name, span: Span) -> Option<Meaning> {
        let program = self.program;
        let lineage = program.lineage(
            program
                .holder(receiver.ty())
                .filter(|_| name.arguments.is_empty())?,
        );
        let has_instance = !matches!(receiver, Receiver::Static(_));
        for &owner in lineage {
            if let Some(id) = program.field_named(owner, &name.text) {
                let field = program.field(id);
                // A virtual automatic property is a field only within its own accessors.
                let is_virtual = field.has(Modifier::Virtual) || field.has(Modifier::Override);
                if !is_virtual || span == field.decl.span {
                    return (has_instance || field.is_static())
                        .then(|| Meaning::Value(self.field(receiver, id, span)));
                }
            }
            let mut accessors = ["get", "set"].into_iter().filter_map(|kind| {
                program
                    .methods(owner, &format!("{kind}_{}", name.text))
                    .next()
            });
            if let Some(accessor) = accessors.next() {
                let is_static = accessor.decl.modifiers.is_static();
                self.counts.variables += usize::from(!is_static);
                let property = Property {
                    receiver: receiver.clone(),
                    name: name.text.clone(),
                    index: Vec::new(),
                };
                return (has_instance || is_static).then_some(Meaning::Property(property));
            }
        }
        None
    }

    pub(super) fn field(&mut self, receiver: &Receiver, id: FieldId, span: Span) -> Expr {
        let (program, field) = (self.program, self.program.field(id));
        if field.has(Modifier::Const) {
            // Among an enum's own members, the others are plain numbers.
            let is_sibling = field.env.owner == self.env.owner && program.is_enum(field.ty);
            let ty = program
                .prim(field.ty)
                .filter(|_| is_sibling)
                .map_or(field.ty, Ty::Prim);
            let known = |constant: &Constant| Expr::new(Op::Constant(constant.clone()), ty, span);
            return program
                .constant(id)
                .map_or_else(|| Expr::unknown(ty, span), known);
        }
        if let Some(gate) = self.declared_gate(id, span) {
            return gate;
        }
        self.fields.push(id);
        self.counts.variables += usize::from(!field.is_static() || !field.has(Modifier::Readonly));
        let op = match receiver {
            Receiver::Instance(value) | Receiver::Base(value) if !field.is_static() => {
                let access = if program.is_struct(value.ty) {
                    Op::Field
                } else {
                    Op::Member
                };
                access(Box::new(value.clone()), field.slot, id)
            }
            _ => Op::Static(id),
        };
        let place = Expr::new(op, field.ty, span);
        if field.has(Modifier::Fixed) {
            self.fixed_buffer(place, id)
        } else {
            place
        }
    }

    /// A `fixed` buffer is an array that is allocated when it is first used.
    fn fixed_buffer(&mut self, place: Expr, id: FieldId) -> Expr {
        let (field, span) = (self.program.field(id), place.span);
        let Some(allocation) = &field.decl.initializer else {
            return place;
        };
        let env = std::mem::replace(&mut self.env, field.env.clone());
        let array = self.value_as(allocation, field.ty);
        self.env = env;
        let is_null = Op::Equal(Box::new([place.clone(), Expr::null(Span::default())]));
        let is_null = Expr::new(is_null, Ty::BOOL, Span::default());
        Expr {
            span,
            ..Expr::choice(is_null, place.clone().assign(array), place)
        }
    }

    fn index(&mut self, container: &ast::Expr, index: &[ast::Argument]) -> Meaning {
        let container = self.value(container);
        let index = index.iter().map(|argument| match &argument.value.kind {
            ExprKind::FromEnd(distance) => {
                let length = self.member_or_foreign(
                    Receiver::Instance(container.clone()),
                    &Name::plain("Length"),
                    distance.span,
                );
                let operands = [self.read(length, distance.span), self.value(distance)];
                self.binary(BinaryOp::Subtract, operands, argument.value.span)
            }
            _ => self.value(&argument.value),
        });
        let index = index.map(Argument::of).collect();
        Meaning::Property(Property {
            receiver: Receiver::Instance(container),
            name: "Item".to_owned(),
            index,
        })
    }
}
