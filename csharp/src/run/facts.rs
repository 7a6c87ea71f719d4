//! What the source, anywhere in the project, assigns to a field.

use std::collections::BTreeSet;

use savegate_interpreter::{
    Body, CONSTRUCTOR, Code, Collection, Data, ExprKind, FieldId, Machine, Memory, Modifier,
    NoStream, Program, Ty,
};

use super::setters::Setters;

/// What the source says of a field.
#[derive(Default)]
pub(super) struct Facts {
    /// It always holds what its initializer gives.
    pub is_constant: bool,
    pub is_ever_assigned: bool,
    /// The one length at which an array is ever allocated.
    pub length: Option<usize>,
    /// Whether it has one length, which comes from code that cannot be followed.
    pub is_length_unknown: bool,
    pub values: Values,
}

/// Which values a number or an enum can have.
#[derive(Default)]
pub(super) enum Values {
    #[default]
    Any,
    /// Only what these let through.
    Guarded(Setters),
    /// Its type is not in the source, and is used as an enum.
    OfForeignEnum,
}

/// The numbers that the source gives a field, apart from while loading.
pub(super) struct Assigned {
    pub constants: Vec<u64>,
    /// Whether it is also given something else.
    pub varies: bool,
}

/// What code that depends on no variable gives, and the number of its items.
pub(super) fn evaluate(program: &Program, code: &Code) -> Option<(Data, usize)> {
    let mut memory = Memory::default();
    let value = Machine::new(program, &mut memory, &mut NoStream)
        .evaluate(code)
        .ok()?;
    match value.data {
        Data::Object(id) => (!memory.object(id).length.is_unknown())
            .then(|| (Data::Object(id), memory.object(id).items().len())),
        Data::Unknown(_) => None,
        data => Some((data, 0)),
    }
}

impl Values {
    fn of(program: &Program, id: FieldId) -> Self {
        let field = program.field(id);
        match field.ty {
            _ if field.is_static() => Self::Any,
            Ty::Unknown if program.is_cast_to_integer(id) => Self::OfForeignEnum,
            ty => (program.prim(ty).and_then(|_| Setters::of(program, id)))
                .map_or(Self::Any, Self::Guarded),
        }
    }
}

impl Facts {
    /// `at_set_up` is its length in a fresh instance, if it has one.
    pub(super) fn of(program: &Program, id: FieldId, at_set_up: Option<usize>) -> Self {
        let field = program.field(id);
        let (is_readonly, initializer) = (field.has(Modifier::Readonly), &field.decl.initializer);
        if field.decl.span.is_in_library() {
            return Self {
                is_constant: field.is_static() && is_readonly,
                length: at_set_up.filter(|&length| length > 0),
                is_ever_assigned: true,
                ..Self::default()
            };
        }
        if program.collection(field.ty).is_none() {
            let is_object = program.is_reference(field.ty) && field.ty != program.string();
            let is_constant = match initializer.as_ref().map(|value| &value.kind) {
                Some(_) if program.is_stateless(field.ty) => true,
                _ if !is_readonly => false,
                // A singleton starts blank, and holds state. A prepared object is a table.
                Some(ExprKind::New {
                    arguments,
                    initializer,
                    ..
                }) if is_object => field.is_static() && arguments.len() + initializer.len() > 0,
                _ if is_object => false,
                Some(_) => field.is_static() || program.assignments(id).is_empty(),
                None => field.is_static(),
            };
            return Self {
                is_constant,
                is_ever_assigned: true,
                values: Values::of(program, id),
                ..Self::default()
            };
        }
        let assignments = program.assignments(id);
        let codes = assignments
            .iter()
            .map(|assignment| assignment.value.as_ref())
            .chain(program.initializer(id).map(Some));
        let values: Vec<_> = codes
            .map(|code| evaluate(program, code?))
            .filter(|value| !matches!(value, Some((Data::Null, _))))
            .collect();
        let lengths: BTreeSet<_> = values
            .iter()
            .map(|value| value.as_ref().map(|(_, length)| *length))
            .collect();
        let length = lengths
            .first()
            .copied()
            .flatten()
            .filter(|_| lengths.len() == 1);
        let is_array = program.collection(field.ty) == Some(Collection::Array);
        let is_set_up = |body| is_array && is_only_set_up(program, body, 0);
        let length = length
            .or_else(|| at_set_up.filter(|_| program.bodies_assigning(id).all(is_set_up)))
            .or_else(|| is_array.then(|| program.fixed_length(id))?)
            .filter(|&length| length > 0);
        let takes_array = |body: Body<'_>| {
            (body.function).is_some_and(|id| program.function(id).parameters.contains(&field.ty))
        };
        let never_varies = program.bodies_assigning(id).all(|body| {
            (program.assignments_in(body.code, id)).all(|it| it.value.is_some())
                || (is_set_up(body) && !takes_array(body))
        });
        let is_length_unknown =
            never_varies && length.is_none() && at_set_up.is_none() && lengths.contains(&None);
        let is_filled = |code: &Code| {
            code.calls.iter().any(|&call| {
                matches!(
                    program.function(call).decl.name.as_str(),
                    "Add" | "AppendItem" | "set_Item"
                )
            })
        };
        let is_table =
            field.is_static() && is_readonly && program.initializer(id).is_some_and(is_filled);
        Self {
            is_constant: is_table,
            is_ever_assigned: !values.is_empty(),
            length,
            is_length_unknown,
            ..Self::default()
        }
    }
}

/// Whether code runs only while an instance is prepared: it is a constructor, `OnCreate` or
/// `SetDefaults`, or is called by nothing else.
fn is_only_set_up(program: &Program, body: Body<'_>, depth: usize) -> bool {
    const DEEPEST: usize = 3;
    let Some(function) = body.function else {
        return true;
    };
    if [CONSTRUCTOR, "OnCreate", "SetDefaults"].contains(&&*program.function(function).decl.name) {
        return true;
    }
    let mut callers = program.callers(function).peekable();
    depth < DEEPEST
        && !program.has_unseen_callers(function)
        && callers.peek().is_some()
        && callers.all(|caller| is_only_set_up(program, caller, depth + 1))
}

/// Whether nothing that runs in the main menu can assign a system's field.
pub(super) fn is_unset_in_menu(program: &Program, id: FieldId) -> bool {
    let is_update = |body: Body<'_>| {
        let name = body.function.map(|id| &*program.function(id).decl.name);
        body.owner != program.def_id(program.field(id).env.owner)
            || matches!(name, Some("OnUpdate" | "OnStartRunning"))
    };
    program.bodies_assigning(id).all(|body| {
        let mut callers = body.function.into_iter().flat_map(|id| program.callers(id));
        is_only_set_up(program, body, 0) || !(is_update(body) || callers.any(is_update))
    })
}

impl Assigned {
    pub(super) fn to(program: &Program, id: FieldId) -> Self {
        let assignments = program
            .assignments(id)
            .into_iter()
            .filter(|assignment| !assignment.is_on_load);
        let codes = assignments
            .map(|assignment| assignment.value.as_ref())
            .chain(program.initializer(id).map(Some));
        let values: Vec<_> = codes
            .map(|code| evaluate(program, code?)?.0.bits())
            .collect();
        let constants: BTreeSet<_> = values.iter().flatten().copied().collect();
        Self {
            constants: constants.into_iter().collect(),
            varies: values.contains(&None),
        }
    }
}

/// A private number that nothing assigns, such as a slot that is kept for later.
pub(crate) fn is_never_set(program: &Program, id: FieldId) -> bool {
    let field = program.field(id);
    matches!(field.ty, Ty::Prim(_))
        && !field.has(Modifier::Visible)
        && !field.has(Modifier::Property)
        && !field.decl.span.is_in_library()
        && field.decl.initializer.is_none()
        && field.decl.attributes.is_empty()
        && !program.may_be_assigned(id)
}
