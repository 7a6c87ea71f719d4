//! `new`, initializers, collections and tuples.

use super::call::{Argument, Receiver};
use super::name::{Meaning, Property};
use super::{Lowerer, Operand};
use crate::ir::{Effect, Expr, Op};
use crate::model::Ty;
use crate::source::Span;
use crate::syntax::ast::{self, CONSTRUCTOR, ExprKind, Name, TypeRef};

impl Lowerer<'_> {
    /// Runs a constructor of the place's type on it.
    pub(super) fn construct(
        &mut self,
        place: &Expr,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Option<Expr> {
        let program = self.program;
        // `new S()` never calls a struct's constructor whose parameters are merely optional.
        let must_be_bare = arguments.is_empty() && program.is_struct(place.ty);
        let constructors = program.methods(program.holder(place.ty)?, CONSTRUCTOR);
        let eligible = constructors.filter(|it| {
            !it.decl.modifiers.is_static() && (!must_be_bare || it.decl.parameters.is_empty())
        });
        let chosen = self.choose(eligible.collect(), &Name::plain(CONSTRUCTOR), arguments)?;
        // A new object is no variable, so what is made from constants stays a constant.
        let variables = self.counts.variables;
        let call = self.emit_call(&Receiver::Base(place.clone()), &chosen, arguments, span);
        self.counts.variables = variables;
        Some(call)
    }

    pub(super) fn new_instance(&mut self, ty: Ty, arguments: &[Argument<'_>], span: Span) -> Expr {
        // A string is no object here, so it cannot be filled in by a constructor.
        if ty == self.program.string()
            && let Some(text) = self.call_method(
                &Receiver::Static(ty),
                &Name::plain("Create"),
                arguments,
                span,
            )
        {
            return text;
        }
        let is_class = self.program.is_reference(ty);
        let (keep, instance) = self.spill(if is_class {
            Expr::new(Op::Allocate, ty, span)
        } else {
            self.default(ty, span)
        });
        match self.construct(&instance, arguments, span) {
            Some(call) => Expr::block(vec![keep, call, instance], span),
            None if arguments.is_empty() && !is_class => self.default(ty, span),
            None => self
                .foreign_call(None, arguments, Effect::Keeps, span)
                .typed(ty),
        }
    }

    pub(super) fn new_object(
        &mut self,
        ty: Ty,
        written: &[ast::Argument],
        initializer: &[ast::Expr],
        span: Span,
    ) -> Expr {
        let arguments = self.arguments(written);
        let instance = self.new_instance(ty, &arguments, span);
        self.initialized(instance, initializer, span)
    }

    /// A struct is copied when it is stored. A record's copy is made field by field.
    pub(super) fn copy_with(
        &mut self,
        original: &ast::Expr,
        entries: &[ast::Expr],
        span: Span,
    ) -> Expr {
        let mut copy = self.value(original);
        if self.program.is_reference(copy.ty) {
            let (keep_original, original) = self.spill(copy);
            let (keep, object) = self.spill(Expr::new(Op::Allocate, original.ty, span));
            let mut steps = vec![keep_original, keep];
            for &id in self.program.instance_fields(original.ty) {
                let [to, from] = [&object, &original]
                    .map(|it| self.field(&Receiver::Instance(it.clone()), id, span));
                steps.push(to.assign(from));
            }
            steps.push(object);
            copy = Expr::block(steps, span);
        }
        self.initialized(copy, entries, span)
    }

    fn initialized(&mut self, instance: Expr, entries: &[ast::Expr], span: Span) -> Expr {
        if entries.is_empty() {
            return instance;
        }
        let (keep, instance) = self.spill(instance);
        let mut steps = vec![keep];
        self.initialize(&instance, entries, &mut steps);
        steps.push(instance);
        Expr::block(steps, span)
    }

    fn initialize(&mut self, instance: &Expr, entries: &[ast::Expr], steps: &mut Vec<Expr>) {
        let receiver = Receiver::Instance(instance.clone());
        for entry in entries {
            let span = entry.span;
            let (name, parts) = match &entry.kind {
                ExprKind::Assign(target, value) => {
                    let target = self.initializer_target(&receiver, target);
                    if let ExprKind::Items(inner) = &value.kind
                        && self.program.quote(value.span).starts_with('{')
                    {
                        let member = self.read(target, span);
                        self.initialize(&member, inner, steps);
                    } else {
                        self.is_initializing = true;
                        steps.push(self.store(target, Operand::Pending(value), span));
                        self.is_initializing = false;
                    }
                    continue;
                }
                ExprKind::Items(parts) if self.program.quote(span).starts_with('{') => {
                    ("Add", &parts[..])
                }
                ExprKind::Spread(items) => ("AddRange", std::slice::from_ref(&**items)),
                _ => ("Add", std::slice::from_ref(entry)),
            };
            let arguments: Vec<_> = parts
                .iter()
                .map(|part| Argument {
                    name: None,
                    is_by_ref: false,
                    value: self.operand(part),
                })
                .collect();
            steps.push(self.call_on_new(instance, name, &arguments, span));
        }
    }

    fn initializer_target(&mut self, receiver: &Receiver, target: &ast::Expr) -> Meaning {
        let index: Vec<_> = match &target.kind {
            ExprKind::Name(name) => {
                let variables = self.counts.variables;
                let member = self.member_or_foreign(receiver.clone(), name, target.span);
                self.counts.variables = variables;
                return member;
            }
            ExprKind::Index(_, index) => index
                .iter()
                .map(|argument| self.value(&argument.value))
                .collect(),
            ExprKind::Items(index) => index.iter().map(|argument| self.value(argument)).collect(),
            _ => Vec::new(),
        };
        Meaning::Property(Property {
            receiver: receiver.clone(),
            name: "Item".to_owned(),
            index: index.into_iter().map(Argument::of).collect(),
        })
    }

    fn call_on_new(
        &mut self,
        instance: &Expr,
        name: &str,
        arguments: &[Argument<'_>],
        span: Span,
    ) -> Expr {
        let (receiver, variables) = (Receiver::Instance(instance.clone()), self.counts.variables);
        let call = self.call_method(&receiver, &Name::plain(name), arguments, span);
        self.counts.variables = variables;
        call.unwrap_or_else(|| self.foreign_call(Some(receiver), arguments, Effect::Changes, span))
    }

    /// `[a, b]` as a collection of this type.
    pub(super) fn collection(&mut self, ty: Ty, items: &[ast::Expr], span: Span) -> Expr {
        let program = self.program;
        let concrete = match (program.collection(ty), program.item_type(ty)) {
            (None, Some(item)) => program.library_type("List", &[item]),
            (Some(_), _) => ty,
            (None, None) => Ty::Unknown,
        };
        let instance = self.new_instance(concrete, &[], span);
        self.initialized(instance, items, span)
    }

    pub(super) fn new_array(
        &mut self,
        element: Option<&TypeRef>,
        length: Option<&ast::Expr>,
        items: &[ast::Expr],
        span: Span,
    ) -> Expr {
        let items: Vec<_> = items.iter().map(|item| self.operand(item)).collect();
        let element = element.map_or_else(
            || self.common_type(&items).unwrap_or_default(),
            |ty| self.resolve(ty),
        );
        let ty = self.program.library_type("Array", &[element]);
        if let Some(length) = length.filter(|_| items.is_empty()) {
            let length = self.value(length);
            let length = Argument::of(self.cast(length, Ty::INT));
            let (keep, array) = self.spill(Expr::new(Op::Allocate, ty, span));
            return Expr::block(
                vec![
                    keep,
                    self.call_on_new(&array, "SetCount", &[length], span),
                    array,
                ],
                span,
            );
        }
        let items = items
            .into_iter()
            .map(|item| self.operand_as(item, element))
            .collect();
        self.array_of(ty, items, span)
    }

    pub(super) fn array_of(&mut self, ty: Ty, items: Vec<Expr>, span: Span) -> Expr {
        let (keep, array) = self.spill(Expr::new(Op::Allocate, ty, span));
        let mut steps = vec![keep];
        steps.extend(
            items
                .into_iter()
                .map(|item| self.call_on_new(&array, "AppendItem", &[Argument::of(item)], span)),
        );
        steps.push(array);
        Expr::block(steps, span)
    }

    pub(super) fn tuple(&mut self, elements: &[ast::Argument], wanted: Ty, span: Span) -> Expr {
        let program = self.program;
        let types = if program.is_named(wanted, "ValueTuple") {
            program.arguments(wanted)
        } else {
            &[]
        };
        let element = |(position, element): (usize, &ast::Argument)| match types.get(position) {
            Some(&ty) => self.value_as(&element.value, ty),
            None => self.value(&element.value),
        };
        let values: Vec<_> = elements.iter().enumerate().map(element).collect();
        let label = |element: &ast::Argument| match &element.value.kind {
            ExprKind::Name(name) | ExprKind::Member(_, name) if element.name.is_none() => {
                Some(name.text.clone())
            }
            _ => element.name.clone(),
        };
        let ty = program.tuple(
            elements.iter().map(label).collect(),
            values.iter().map(|value| value.ty).collect(),
        );
        self.struct_of(ty, values, span)
    }

    pub(super) fn convert_tuple(&mut self, value: Expr, to: Ty) -> Expr {
        let (program, span) = (self.program, value.span);
        if program.arguments(value.ty) == program.arguments(to) {
            return value;
        }
        let (keep, whole) = self.spill(value);
        let fields = program.instance_fields(whole.ty).iter();
        let values = fields
            .map(|&id| self.field(&Receiver::Instance(whole.clone()), id, span))
            .collect();
        Expr::block(vec![keep, self.struct_of(to, values, span)], span)
    }

    fn struct_of(&mut self, ty: Ty, values: Vec<Expr>, span: Span) -> Expr {
        if ty == Ty::Unknown {
            return Expr::foreign(Effect::Keeps, values, span);
        }
        let (keep, whole) = self.spill(self.default(ty, span));
        let mut steps = vec![keep];
        for (&id, value) in self.program.instance_fields(ty).iter().zip(values) {
            let place = self.field(&Receiver::Instance(whole.clone()), id, span);
            let value = self.cast(value, place.ty);
            steps.push(place.assign(value));
        }
        steps.push(whole);
        Expr::block(steps, span)
    }
}
