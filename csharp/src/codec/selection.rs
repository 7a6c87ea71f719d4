//! Which fields a type's records have.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use savegate_core::{self as core, EnumShape};
use savegate_interpreter::{
    Definition, FieldId, Form, FunctionId, Modifier, Prim, Program, Ty, TypeKind,
};

use super::view::{Fields, Member, View};

/// Bounds on a type's description, since each of many nested types may hold many others.
const MOST_FUNCTIONS: usize = 2000;
const MOST_FIELDS: usize = 4096;
const DEEPEST: usize = 16;

/// The fields that `method` names on an instance of `ty`, itself or in what it calls.
pub(super) fn named_by(program: &Program, ty: Ty, method: FunctionId) -> FxHashSet<FieldId> {
    let (mut fields, mut seen, mut pending) =
        (FxHashSet::default(), FxHashSet::default(), vec![method]);
    while let Some(id) = pending.pop().filter(|_| seen.len() < MOST_FUNCTIONS) {
        if !seen.insert(id) {
            continue;
        }
        let function = program.function(id);
        if program.ancestors(ty).contains(&function.env.owner) {
            pending.push(program.dispatch(id, ty));
        }
        let code = program.code(id);
        fields.extend(&code.fields);
        pending.extend(&code.calls);
    }
    fields
}

/// The fields to show, at any depth.
#[derive(Debug, Default)]
pub(super) struct Selection {
    pub fields: FxHashSet<FieldId>,
    /// The enums that are stored in a narrower, signed integer than their own. Shown at their own
    /// width, their negative members would not be the number on the wire.
    pub narrowed: FxHashMap<FieldId, Prim>,
}

impl Selection {
    /// The selected fields of `ty` that a record can hold, then the selected static fields.
    pub(super) fn of_subject(&self, program: &Program, ty: Ty) -> Fields {
        let is_variable = |id: &&FieldId| {
            let field = program.field(**id);
            field.is_static() && !field.has(Modifier::Const) && !field.decl.span.is_in_library()
        };
        let mut statics: Vec<FieldId> = self.fields.iter().filter(is_variable).copied().collect();
        statics.sort_by_key(|id| program.field(*id).decl.span);
        Describer::new(program, self).fields(ty, &statics)
    }
}

/// The view of a type that a reader takes whole, such as `float3`.
pub(super) fn of_whole(program: &Program, ty: Ty) -> Option<View> {
    Describer::new(program, &Selection::default()).view(ty, None)
}

/// An enum whose values are those of `stored`.
pub(super) fn enumeration(program: &Program, ty: Ty, stored: Prim) -> Option<View> {
    let declared = program.prim(ty)?;
    let members = program
        .known_members(ty)
        .map(|(name, bits)| (name, declared.int(bits)));
    let shape = EnumShape::new(program.type_name(ty), stored.integer()?, members);
    Some(View::Enum {
        shape: Arc::new(if program.is_flags(ty) {
            shape.flags()
        } else {
            shape
        }),
        declared,
        stored,
    })
}

struct Describer<'a> {
    program: &'a Program,
    selection: &'a Selection,
    /// The types being described. One that holds itself has no schema.
    open: Vec<Ty>,
    count: usize,
}

impl<'a> Describer<'a> {
    fn new(program: &'a Program, selection: &'a Selection) -> Self {
        Self {
            program,
            selection,
            open: Vec::new(),
            count: 0,
        }
    }

    fn view(&mut self, ty: Ty, narrowed: Option<Prim>) -> Option<View> {
        let program = self.program;
        self.count += 1;
        if self.count > MOST_FIELDS || self.open.len() >= DEEPEST || self.open.contains(&ty) {
            return None;
        }
        Some(match (ty, program.form(ty)) {
            (Ty::Prim(prim), _) => View::Prim(prim),
            _ if program.is_enum(ty) => enumeration(program, ty, narrowed.or(program.prim(ty))?)?,
            (_, Form::Entity) => View::Entity,
            (_, Form::Text) => View::Text,
            _ if ty == program.library_type_in("Colossal", "Hash128") => View::Hash,
            _ if ty == program.library_type_in("Colossal", "Version") => View::Version,
            (_, Form::Lanes) => {
                let lanes = program.instance_fields(ty);
                let lane = self.view(program.field(*lanes.first()?).ty, None)?.into();
                match lanes.len() {
                    1 => View::Wrapper(lane),
                    count => View::Lanes(lane, count),
                }
            }
            (_, Form::Nullable) => {
                View::Nullable(self.view(program.without_nullable(ty), narrowed)?.into())
            }
            _ if program.collection(ty).is_some() => {
                self.open.push(ty);
                let item = program
                    .item_type(ty)
                    .and_then(|item| self.view(item, narrowed));
                self.open.pop();
                View::Collection(ty, item?.into())
            }
            (_, Form::Plain)
                if matches!(program.kind(ty), Some(TypeKind::Struct | TypeKind::Class)) =>
            {
                View::Record(
                    Some(self.fields(ty, &[])).filter(|fields| !fields.members.is_empty())?,
                )
            }
            _ => return None,
        })
    }

    fn fields(&mut self, ty: Ty, statics: &[FieldId]) -> Fields {
        let (program, selection) = (self.program, self.selection);
        let is_library = program.def_of(ty).is_some_and(Definition::is_library);
        let own = program.instance_fields(ty).iter();
        let own = own.filter(|id| is_library || selection.fields.contains(id));

        let (mut schema, mut members) = (Vec::<core::Member>::new(), Vec::new());
        self.open.push(ty);
        for &id in own.chain(statics) {
            let field = program.field(id);
            let Some(view) = self.view(field.ty, selection.narrowed.get(&id).copied()) else {
                continue;
            };
            let mut name = field.name().to_owned();
            if field.is_static() {
                name = format!("{}.{name}", program.def(field.env.owner).name());
            }
            // A base class may have a private field of the same name.
            let name = core::json::unused_key(&name, |key| {
                schema.iter().any(|earlier| earlier.name() == key)
            });
            schema.push(core::Member::new(name, view.shape()));
            let slot = (!field.is_static()).then_some(field.slot);
            members.push(Member {
                field: id,
                slot,
                view,
            });
        }
        self.open.pop();
        Fields {
            ty,
            schema: schema.into_iter().collect(),
            members,
        }
    }
}
