//! Whole bodies: methods, constructors and initializers.

use super::call::Receiver;
use super::{Lowerer, Program};
use crate::ir::{Code, Expr, Op};
use crate::model::{Field, Function, Ty};
use crate::source::Span;
use crate::syntax::ast::{CONSTRUCTOR, MethodDecl};

pub(super) fn function(program: &Program, function: &Function) -> Code {
    let decl = &function.decl;
    let mut lowerer = Lowerer::new(program, &function.env);
    lowerer.returns = Some(function.returns);
    lowerer.has_this = !decl.modifiers.is_static();
    lowerer.method = &decl.name;
    lowerer.slots = lowerer.has_this.into();
    for (parameter, &ty) in decl.parameters.iter().zip(&function.parameters) {
        let local = Expr::new(Op::Local(lowerer.new_slot()), ty, decl.span);
        let place = local.referent_if(parameter.passing.is_by_ref());
        lowerer.bind(&parameter.name, place);
    }
    let owner = function.env.owner;
    let excess = lowerer.has_this.then(|| program.excess(Ty::Named(owner)));
    let body = if let Some(why) = excess.flatten() {
        lowerer.unsupported(why, program.def(owner).span())
    } else if decl.name == CONSTRUCTOR && lowerer.has_this {
        let mut steps = lowerer.constructor_prologue(decl);
        steps.push(lowerer.body(decl));
        Expr::block(steps, decl.span)
    } else {
        lowerer.body(decl)
    };
    lowerer.finish(body)
}

pub(super) fn initializer(program: &Program, field: &Field) -> Option<Code> {
    let mut lowerer = Lowerer::new(program, &field.env);
    let value = lowerer.value_as(field.decl.initializer.as_ref()?, field.ty);
    Some(lowerer.finish(value))
}

impl Lowerer<'_> {
    pub(super) fn body(&mut self, decl: &MethodDecl) -> Expr {
        match &decl.body {
            Some(body) => self.statement(self.program.unit(body.span).statements(body)),
            None => self.unsupported("has no body in the source", decl.span),
        }
    }

    /// A struct's methods get `this` by reference.
    pub(super) fn this(&mut self, span: Span) -> Expr {
        let ty = Ty::Named(self.env.owner);
        self.counts.variables += 1;
        let local = Expr::new(Op::Local(0), ty, span);
        if !self.has_this {
            return Expr::unknown(ty, span);
        }
        local.referent_if(self.program.is_struct(ty))
    }

    /// Another constructor of the same type, or else the initializers and one of the base class.
    fn constructor_prologue(&mut self, decl: &MethodDecl) -> Vec<Expr> {
        let (program, owner, span) = (self.program, self.env.owner, decl.span);
        let arguments = decl
            .chain
            .as_ref()
            .map(|chain| self.arguments(&chain.arguments))
            .unwrap_or_default();
        let this = self.this(span);
        if decl.chain.as_ref().is_some_and(|chain| !chain.to_base)
            && let Some(call) = self.construct(&this, &arguments, span)
        {
            return vec![call];
        }
        let mut steps = Vec::new();
        for &id in program.declared_fields(owner) {
            let field = program.field(id);
            if let Some(value) = field
                .decl
                .initializer
                .as_ref()
                .filter(|_| !field.is_static())
            {
                let env = std::mem::replace(&mut self.env, field.env.clone());
                let value = self.value_as(value, field.ty);
                self.env = env;
                steps.push(
                    self.field(&Receiver::Instance(this.clone()), id, value.span)
                        .assign(value),
                );
            }
        }
        if let Some(base) = program.base_class(owner) {
            steps.extend(self.construct(&this.typed(Ty::Named(base)), &arguments, span));
        }
        steps
    }
}
