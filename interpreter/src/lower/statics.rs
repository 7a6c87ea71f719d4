//! The static fields whose values depend on the order in which they are initialized.

use rustc_hash::FxHashSet;

use super::Program;
use crate::ir::Code;
use crate::model::{FieldId, FunctionId, TypeId, lazy};
use crate::syntax::ast::{CONSTRUCTOR, Modifier};

impl Program {
    pub(crate) fn static_constructor(&self, owner: TypeId) -> Option<FunctionId> {
        let mut constructors = self.methods(owner, CONSTRUCTOR);
        let found = constructors.find(|it| it.decl.modifiers.is_static())?;
        Some(self.specialize(&found, Vec::new()))
    }

    /// A type's static fields that must be initialized together, in the order of the text. Each
    /// of its others can wait until it is used.
    pub(crate) fn ordered_statics(&self, owner: TypeId) -> &[FieldId] {
        lazy::once::<Vec<_>>(self.ordered_statics.get(owner.0), || {
            let mut ordered = Vec::new();
            for &id in self.declared_fields(owner) {
                let field = self.field(id);
                if field.is_static()
                    && !field.has(Modifier::Const)
                    && let Some(code) = self.initializer(id)
                {
                    let mut used = self.statics_in(code, owner);
                    used.retain(|&other| other >= id || !self.is_settled(other));
                    ordered.extend(used.first().map(|_| id));
                    ordered.extend(used);
                }
            }
            if let Some(constructor) = self.static_constructor(owner) {
                ordered.extend(self.statics_in(self.code(constructor), owner));
            }
            ordered.sort_unstable();
            ordered.dedup();
            ordered
        })
    }

    /// Whether a field keeps the value of its initializer for good.
    fn is_settled(&self, id: FieldId) -> bool {
        let field = self.field(id);
        field.has(Modifier::Readonly)
            && field.decl.initializer.is_some()
            && (!self.is_reference(field.ty) || field.ty == self.string())
    }

    /// The static fields of `owner` that the code names, itself or through the type's methods.
    fn statics_in(&self, code: &Code, owner: TypeId) -> Vec<FieldId> {
        let (mut fields, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![code]);
        while let Some(code) = pending.pop() {
            fields.extend(code.fields.iter().filter(|&&id| {
                let field = self.field(id);
                field.env.owner == owner && field.is_static()
            }));
            // A generic method can call endlessly many instances of itself.
            let is_new = |id: &&FunctionId| {
                let function = self.function(**id);
                function.env.owner == owner && seen.insert(function.decl.span)
            };
            pending.extend(code.calls.iter().filter(is_new).map(|&id| self.code(id)));
        }
        fields
    }
}
