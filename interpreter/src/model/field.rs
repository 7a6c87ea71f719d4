//! Fields and constants.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Env, Model, Ty, TypeId, lazy};
use crate::syntax::ast::{FieldDecl, Modifier, TypeKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldId(pub(crate) u32);

/// A field, a constant, an enum's member or an automatic property.
#[derive(Debug)]
pub struct Field {
    pub decl: Arc<FieldDecl>,
    pub env: Env,
    pub ty: Ty,
    /// Its place among an instance's fields.
    pub slot: usize,
    /// The nearest field before it that has an initializer, and how many fields back that lies.
    /// With none, how many come before it.
    pub(crate) counts_from: (Option<FieldId>, usize),
}

impl Field {
    pub fn name(&self) -> &str {
        &self.decl.name
    }

    pub fn has(&self, modifier: Modifier) -> bool {
        self.decl.modifiers.has(modifier)
    }

    pub fn has_attribute(&self, name: &str) -> bool {
        self.decl.attributes.iter().any(|it| it.name == name)
    }

    pub fn is_static(&self) -> bool {
        self.decl.modifiers.is_static()
    }
}

#[derive(Default)]
pub(super) struct Fields {
    /// What the type itself declares.
    declared: Vec<FieldId>,
    /// What an instance holds, starting with what it inherits.
    instance: Vec<FieldId>,
    by_name: FxHashMap<String, FieldId>,
}

impl Model {
    #[inline]
    pub fn field(&self, id: FieldId) -> &Field {
        &self.fields[id.0 as usize]
    }

    pub fn declared_fields(&self, id: TypeId) -> &[FieldId] {
        &self.fields_of(id).declared
    }

    #[inline]
    pub fn instance_fields(&self, ty: Ty) -> &[FieldId] {
        match ty {
            Ty::Named(id) => &self.fields_of(id).instance,
            _ => &[],
        }
    }

    /// The field of this name that the type itself declares.
    pub(crate) fn field_named(&self, id: TypeId, name: &str) -> Option<FieldId> {
        let declared = self.declared_fields(id);
        match self
            .entry(id)
            .key
            .labels
            .iter()
            .position(|label| label.as_deref() == Some(name))
        {
            Some(element) => declared.get(element).copied(),
            None => self.fields_of(id).by_name.get(name).copied(),
        }
    }

    #[inline]
    fn fields_of(&self, id: TypeId) -> &Fields {
        lazy::once(&self.entry(id).fields, || {
            let inherited = self
                .base_class(id)
                .map(|base| self.fields_of(base).instance.clone());
            let mut fields = Fields {
                instance: inherited.unwrap_or_default(),
                ..Fields::default()
            };
            let mut counts_from = (None, 0);
            for part in &self.def(id).parts {
                let env = Env::new(id, part);
                for decl in &part.fields {
                    let field = FieldId(lazy::id(self.fields.push(Field {
                        decl: Arc::clone(decl),
                        env: env.clone(),
                        ty: if part.kind == TypeKind::Enum {
                            Ty::Named(id)
                        } else {
                            self.resolve(&decl.ty, &env)
                        },
                        slot: fields.instance.len(),
                        counts_from,
                    })));
                    counts_from = match decl.initializer {
                        Some(_) => (Some(field), 1),
                        None => (counts_from.0, counts_from.1 + 1),
                    };
                    fields.by_name.entry(decl.name.clone()).or_insert(field);
                    fields.declared.push(field);
                    if !decl.modifiers.is_static() {
                        fields.instance.push(field);
                    }
                }
            }
            fields
        })
    }

    /// Why a struct's values cannot be made, to follow a quote of its name.
    pub(crate) fn excess(&self, ty: Ty) -> Option<&'static str> {
        const MOST: usize = 4096;
        let is_inline = |ty: &Ty| self.is_struct(*ty);
        let (mut pending, mut count) = (Vec::from_iter(Some(ty).filter(is_inline)), 0);
        while let Some(outer) = pending.pop() {
            let fields = self.instance_fields(outer);
            let held = (fields.iter()).map(|&id| self.without_nullable(self.field(id).ty));
            count += fields.len();
            if held.clone().any(|inner| inner == ty) {
                return Some("is a struct that holds itself, which does not compile");
            } else if count > MOST {
                return Some("has more than the limit of 4,096 fields, with the structs in it");
            }
            pending.extend(held.filter(is_inline));
        }
        None
    }

    /// How many bytes a value takes in memory, if it holds nothing but numbers.
    pub(crate) fn size_of(&self, ty: Ty) -> Option<usize> {
        self.size_and_alignment(ty).map(|(size, _)| size)
    }

    fn size_and_alignment(&self, ty: Ty) -> Option<(usize, usize)> {
        if let Some(prim) = self.prim(ty) {
            return Some((prim.size(), prim.size()));
        }
        let fields = Some(self.instance_fields(ty))
            .filter(|fields| self.is_struct(ty) && !fields.is_empty())?;
        let (mut end, mut widest) = (0usize, 1);
        for &field in fields {
            let (size, alignment) = lazy::nested(|| self.size_and_alignment(self.field(field).ty))?;
            (end, widest) = (
                end.checked_next_multiple_of(alignment)?.checked_add(size)?,
                widest.max(alignment),
            );
        }
        Some((end.checked_next_multiple_of(widest)?, widest))
    }
}
