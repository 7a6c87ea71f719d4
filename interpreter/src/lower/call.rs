//! Calls.

use super::name::Meaning;
use super::overload::Candidate;
use super::{Binding, Lowerer, Operand};
use crate::ir::{Effect, Expr, Invocation, Op};
use crate::library::Intrinsic;
use crate::model::{Form, Method, Resolved, Ty};
use crate::source::{Span, has_word};
use crate::syntax::ast::{self, ExprKind, Modifier, Name, TypeKind};

/// What a member is looked up on.
#[derive(Clone)]
pub(super) enum Receiver {
    Static(Ty),
    Instance(Expr),
    /// `base`, whose members are not dispatched.
    Base(Expr),
}

impl Receiver {
    pub(super) fn ty(&self) -> Ty {
        match self {
            Self::Static(ty) => *ty,
            Self::Instance(value) | Self::Base(value) => value.ty,
        }
    }
}

#[derive(Clone)]
pub(super) struct Argument<'s> {
    pub name: Option<String>,
    pub is_by_ref: bool,
    /// If it is passed by reference: the place, or the `out var` or `_` that has no type yet.
    pub value: Operand<'s>,
}

impl Argument<'_> {
    pub(super) fn of(value: Expr) -> Self {
        Self {
            name: None,
            is_by_ref: false,
            value: Operand::Ready(value),
        }
    }
}

impl Lowerer<'_> {
    pub(super) fn call(
        &mut self,
        callee: &ast::Expr,
        written: &[ast::Argument],
        is_statement: bool,
        span: Span,
    ) -> Expr {
        let (receiver, name) = match &callee.kind {
            ExprKind::Name(name)
                if name.text == "nameof"
                    && let [named] = written =>
            {
                let word = self
                    .program
                    .source(span)
                    .words(named.value.span)
                    .last()
                    .unwrap_or_default();
                return self.text(word.encode_utf16().collect(), span);
            }
            ExprKind::Member(container, name) => (
                Some(
                    self.receiver(container)
                        .unwrap_or(Receiver::Static(Ty::Unknown)),
                ),
                Some(name),
            ),
            ExprKind::Name(name) => (None, Some(name)),
            _ => (None, None),
        };
        let arguments = self.arguments(written);
        if let Some(name) = name {
            self.note_invocation(receiver.as_ref(), name, &arguments, written, span);
        }
        let resolved = match (&receiver, name) {
            (Some(receiver), Some(name)) => self.call_member(receiver, name, &arguments, span),
            (_, Some(name)) => self.call_name(name, &arguments, span),
            _ => None,
        };
        if let Some(call) = resolved {
            return call;
        }
        let meaning = match (&receiver, name) {
            (Some(receiver), Some(name)) => {
                self.member_or_foreign(receiver.clone(), name, callee.span)
            }
            _ => self.meaning(callee),
        };
        // A decompiler's `(T)(ref x)` reads as a call of `T`.
        if let (
            Meaning::Container(Resolved::Type(_)),
            [
                Argument {
                    is_by_ref: true,
                    value: Operand::Ready(place),
                    ..
                },
            ],
        ) = (&meaning, &arguments[..])
        {
            return place.clone();
        }
        let delegate = self.read(meaning, callee.span);
        if self.program.form(delegate.ty) == Form::Delegate
            && let Some(call) = self.call_method(
                &Receiver::Instance(delegate),
                &Name::plain("Invoke"),
                &arguments,
                span,
            )
        {
            return call;
        }
        let effect = match is_statement {
            _ if self.is_logging(callee.span)
                && receiver
                    .as_ref()
                    .and_then(|it| self.program.item_type(it.ty()))
                    .is_none() =>
            {
                Effect::None
            }
            true => Effect::Changes,
            false => Effect::Keeps,
        };
        let call = self.foreign_call(receiver, &arguments, effect, span);
        // Whatever the receiver is, this much is known.
        if name.is_some_and(|name| name.text == "ToString") {
            call.typed(self.program.string())
        } else {
            call
        }
    }

    fn note_invocation(
        &mut self,
        receiver: Option<&Receiver>,
        name: &Name,
        arguments: &[Argument<'_>],
        written: &[ast::Argument],
        span: Span,
    ) {
        let explicit = name.arguments.iter().map(|ty| self.resolve(ty));
        let held = receiver.map_or(&[][..], |it| self.program.arguments(it.ty()));
        let given = (arguments.iter()).filter_map(|argument| Some(argument.value.ready()?.ty));
        self.invocations.push(Invocation {
            name: name.text.clone(),
            types: explicit.chain(held.iter().copied()).chain(given).collect(),
            type_arguments: name.arguments.len(),
            last_argument: written.last().map(|last| last.value.span),
            span,
        });
    }

    fn is_logging(&self, callee: Span) -> bool {
        const SIGNS: [&str; 7] = ["log", "logger", "debug", "trace", "console", "info", "warn"];
        let mut names = self.program.source(callee).words(callee);
        names.any(|name| has_word(name, &SIGNS))
    }

    fn call_name(&mut self, name: &Name, arguments: &[Argument<'_>], span: Span) -> Option<Expr> {
        match self.binding(&name.text).cloned() {
            Some(Binding::Function(decl)) => {
                let chosen = self.choose(
                    vec![Method {
                        decl,
                        env: self.env.clone(),
                    }],
                    name,
                    arguments,
                )?;
                Some(self.inline(&chosen, arguments, span))
            }
            Some(_) => None,
            None => {
                let receivers = self.implicit_receivers(span);
                let declared = receivers
                    .iter()
                    .find_map(|receiver| self.call_method(receiver, name, arguments, span));
                declared.or_else(|| self.call_extension(receivers.first()?, name, arguments, span))
            }
        }
    }

    fn call_member(
        &mut self,
        receiver: &Receiver,
        name: &Name,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Option<Expr> {
        // Decompilers print constructors and conversions of types that they lack as calls.
        match (receiver, name.text.as_str(), arguments) {
            (Receiver::Instance(place), "_002Ector", _) => {
                return self.construct(place, arguments, span);
            }
            (
                &Receiver::Static(ty),
                "op_Implicit" | "op_Explicit",
                [
                    Argument {
                        value: Operand::Ready(value),
                        ..
                    },
                ],
            ) if value.ty != ty => {
                return Some(self.cast(value.clone(), ty));
            }
            _ => {}
        }
        self.call_method(receiver, name, arguments, span)
            .or_else(|| self.call_extension(receiver, name, arguments, span))
    }

    /// A method that the receiver's type declares or inherits.
    pub(super) fn call_method(
        &mut self,
        receiver: &Receiver,
        name: &Name,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Option<Expr> {
        let program = self.program;
        let is_callable = |method: &Method| {
            let modifiers = method.decl.modifiers;
            !modifiers.has(Modifier::Explicit)
                && (modifiers.is_static() || !matches!(receiver, Receiver::Static(_)))
        };
        let chosen = program
            .lineage(program.holder(receiver.ty())?)
            .iter()
            .find_map(|&owner| {
                self.choose(
                    program
                        .methods(owner, &name.text)
                        .filter(is_callable)
                        .collect(),
                    name,
                    arguments,
                )
            })?;
        Some(self.emit_call(receiver, &chosen, arguments, span))
    }

    /// A method that the language calls by itself. If it is not found, it is foreign code.
    pub(super) fn call_implied(
        &mut self,
        receiver: Receiver,
        name: &str,
        arguments: &[Argument<'_>],
        effect: Effect,
        span: Span,
    ) -> Expr {
        self.call_method(&receiver, &Name::plain(name), arguments, span)
            .unwrap_or_else(|| self.foreign_call(Some(receiver), arguments, effect, span))
    }

    fn call_extension(
        &mut self,
        receiver: &Receiver,
        name: &Name,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Option<Expr> {
        let program = self.program;
        let (Receiver::Instance(value), false) = (receiver, receiver.ty() == Ty::Unknown) else {
            return None;
        };
        let groups = program.extension_classes(&name.text, &self.env);
        let arguments: Vec<_> = [Argument::of(value.clone())]
            .into_iter()
            .chain(arguments.iter().cloned())
            .collect();
        // An extension of a type that is not known is not known to apply.
        let applies = |method: &Method| {
            let extended = || program.function(program.example_call(method)).parameters[0];
            method.decl.is_extension()
                && (!method.decl.type_parameters.is_empty() || extended() != Ty::Unknown)
        };
        let chosen = groups.into_iter().find_map(|classes| {
            let methods = classes
                .into_iter()
                .flat_map(|class| program.methods(class, &name.text));
            self.choose(methods.filter(applies).collect(), name, &arguments)
        })?;
        Some(self.emit_call(&Receiver::Static(Ty::Unknown), &chosen, &arguments, span))
    }

    pub(super) fn emit_call(
        &mut self,
        receiver: &Receiver,
        chosen: &Candidate,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Expr {
        let program = self.program;
        let id = match receiver {
            Receiver::Instance(value) if program.is_struct(value.ty) => {
                program.dispatch(chosen.function, value.ty)
            }
            _ => chosen.function,
        };
        let function = program.function(id);
        let (owner, modifiers) = (Ty::Named(function.env.owner), function.decl.modifiers);
        let this = match receiver {
            Receiver::Instance(value) | Receiver::Base(value) if !modifiers.is_static() => {
                self.counts.variables += 1;
                let is_copy = matches!(receiver, Receiver::Instance(_)) && self.gives_copy(value);
                Some(if program.is_struct(owner) && is_copy {
                    self.address_of_copy(value.clone())
                } else if program.is_struct(owner) {
                    self.address_of(value.clone())
                } else if program.is_reference(value.ty) {
                    value.clone()
                } else {
                    self.convert(value.clone(), owner)
                })
            }
            _ => None,
        };
        let may_be_overridden = program.kind(owner) == Some(TypeKind::Interface)
            || [Modifier::Virtual, Modifier::Abstract, Modifier::Override]
                .into_iter()
                .any(|word| modifiers.has(word));
        let is_virtual = may_be_overridden
            && this.is_some()
            && matches!(receiver, Receiver::Instance(_))
            && !program.is_struct(owner)
            && !program.is_stream(owner);
        let arguments = this
            .into_iter()
            .chain(self.bind_arguments(chosen, arguments, span))
            .collect();
        self.counts.transfers +=
            usize::from(function.takes_stream && function.decl.name != "get_context");
        self.counts.calls += 1;
        self.calls.push(id);
        let is_modelled = modifiers.has(Modifier::Extern) && function.decl.span.is_in_library();
        let op = match Intrinsic::named(&function.decl.name).filter(|_| is_modelled) {
            Some(intrinsic) => self
                .fast_path(function, arguments)
                .unwrap_or_else(|arguments| Op::Intrinsic {
                    intrinsic,
                    function: id,
                    arguments,
                }),
            None => Op::Call {
                function: id,
                is_virtual,
                arguments,
            },
        };
        Expr::new(op, function.returns, span).referent_if(function.decl.returns_ref)
    }

    pub(super) fn foreign_call(
        &mut self,
        receiver: Option<Receiver>,
        arguments: &[Argument<'_>],
        effect: Effect,
        span: Span,
    ) -> Expr {
        let mut operands = Vec::new();
        if let Some(Receiver::Instance(value)) = receiver {
            let may_change = effect == Effect::Changes && self.program.is_struct(value.ty);
            operands.push(if may_change {
                self.address_of(value)
            } else {
                value
            });
        }
        for argument in arguments {
            operands.push(match &argument.value {
                _ if argument.is_by_ref => self.pass(argument, Ty::Unknown, true),
                Operand::Ready(value) => value.clone(),
                Operand::Pending(expr) => self.value_as(expr, Ty::Unknown),
            });
            // A lambda in a call whose result is dropped is there for what it changes.
            if let Operand::Pending(
                lambda @ ast::Expr {
                    kind: ExprKind::Lambda(..),
                    ..
                },
            ) = argument.value
                && effect == Effect::Changes
            {
                operands.extend(self.variables_in(lambda.span));
            }
        }
        self.counts.transfers += operands
            .iter()
            .filter(|operand| self.program.is_stream(operand.ty))
            .count();
        self.counts.calls += usize::from(effect != Effect::None);
        Expr::foreign(effect, operands, span)
    }
}
