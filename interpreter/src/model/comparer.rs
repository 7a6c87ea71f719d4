//! What a type's own code says of when two of its values are equal, and which comes first.

use super::{FunctionId, Model, Ty, TypeId, lazy};
use crate::syntax::ast::Modifier;

/// The methods that .NET's default comparers call.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Comparer {
    pub equals: Option<FunctionId>,
    pub hash: Option<FunctionId>,
    pub compare: Option<FunctionId>,
    /// Whether it is a record, which is compared by its fields even if it is a class.
    pub is_record: bool,
}

impl Model {
    #[inline]
    pub(crate) fn comparer(&self, ty: Ty) -> Comparer {
        let Ty::Named(id) = ty else {
            return Comparer::default();
        };
        *lazy::once(&self.entry(id).comparer, || {
            let is_record = self.is_record(id);
            let object = self.library_type("Object", &[]);
            let typed = |interface, name| {
                let mut ancestors = self.lineage(id).iter().map(|&it| Ty::Named(it));
                ancestors.find_map(|own| {
                    let is_declared = self.is_a(ty, self.library_type(interface, &[own]));
                    (is_declared || is_record).then(|| self.method_taking(ty, name, &[own]))?
                })
            };
            let untyped = |name| self.method_taking(ty, name, &[object]);
            Comparer {
                equals: typed("IEquatable", "Equals").or_else(|| untyped("Equals")),
                hash: self.method_taking(ty, "GetHashCode", &[]),
                compare: typed("IComparable", "CompareTo").or_else(|| untyped("CompareTo")),
                is_record,
            }
        })
    }

    fn method_taking(&self, ty: Ty, name: &str, parameters: &[Ty]) -> Option<FunctionId> {
        let callable = self.all_methods(ty, name).filter(|method| {
            let decl = &method.decl;
            decl.body.is_some()
                && decl.type_parameters.is_empty()
                && !decl.modifiers.has(Modifier::Static)
                && !decl.parameters.iter().any(|it| it.passing.is_by_ref())
        });
        callable
            .map(|method| self.specialize(&method, Vec::new()))
            .find(|&id| self.function(id).parameters == parameters)
    }

    fn is_record(&self, id: TypeId) -> bool {
        let name = self.def(id).span();
        let before = self.source(name).code.get(..name.start as usize);
        let mut keywords = before.unwrap_or_default().split_whitespace().rev();
        keywords.find(|word| !matches!(*word, "class" | "struct")) == Some("record")
    }
}
