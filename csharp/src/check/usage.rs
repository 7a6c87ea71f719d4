//! What the rest of the source does with a member or a type.
//!
//! That code is lowered, and never run. So these mostly soften or drop a finding of a run.

use rustc_hash::FxHashSet;
use savegate_interpreter::{
    Body, Code, Expr, FieldId, Form, FunctionId, Invocation, Op, Program, Span, Ty,
};

/// Every expression in the code that names a field.
fn around(program: &Program, field: FieldId) -> impl Iterator<Item = &Expr> {
    (program.bodies_using(field)).flat_map(|body| body.code.body.walk())
}

/// The name of the method or the accessor that an expression calls on a field.
fn called_on<'p>(program: &'p Program, expr: &Expr, field: FieldId) -> Option<&'p str> {
    let (function, arguments) = expr.call()?;
    let receiver = arguments.first()?;
    let receiver = match &receiver.op {
        Op::AddressOf(place) => place,
        _ => receiver,
    };
    (program.is_field(receiver, field)).then(|| program.function(function).decl.name.as_str())
}

pub(super) fn is_removed_from(program: &Program, collection: FieldId) -> bool {
    let mut called =
        around(program, collection).filter_map(|it| called_on(program, it, collection));
    called.any(|name| name.trim_start_matches("Try").starts_with("Remove"))
}

/// Whether a collection's length is compared with a limit, as opposed to an index or zero.
pub(super) fn is_bounded(program: &Program, collection: FieldId) -> bool {
    let is_length = |side: &Expr| {
        let mut called = side
            .walk()
            .filter_map(|part| called_on(program, part, collection));
        called.any(|name| matches!(name, "get_Count" | "get_Length" | "Count"))
    };
    let is_limit = |side: &Expr| {
        side.as_bits()
            .map_or(matches!(side.op, Op::Static(_)), |it| it != 0)
    };
    around(program, collection).any(|expr| match &expr.op {
        Op::Binary { operands, .. } if expr.ty == Ty::BOOL => {
            let [left, right] = &**operands;
            (is_limit(right) && is_length(left)) || (is_limit(left) && is_length(right))
        }
        _ => false,
    })
}

/// Whether some other method takes up what the holder has, and names the member if it can.
pub(super) fn is_applied_later(program: &Program, holder: FieldId, member: FieldId) -> bool {
    let overwrites = |expr: &Expr| match &expr.op {
        Op::Assign(parts) => program.is_field(&parts[0], holder),
        _ => matches!(
            called_on(program, expr, holder),
            Some("Clear" | "set_Item" | "Add" | "TryAdd" | "Remove")
        ),
    };
    let takes_up = |Code { body, fields, .. }: &Code| {
        let uses = body.walk().filter(|expr| program.is_field(expr, holder));
        uses.count() > body.walk().filter(|expr| overwrites(expr)).count()
            && (program.field(member).is_static()
                || fields.iter().any(|&id| program.is_same_field(id, member)))
    };
    let owner = program.def_id(program.field(holder).env.owner);
    program.bodies_using(holder).any(|body| {
        let name = body.function.map(|id| &*program.function(id).decl.name);
        body.owner == owner && name != Some("Deserialize") && takes_up(body.code)
    })
}

/// The calls that have to do with a type, each with the code that it lies in.
pub(super) fn calls_with(
    program: &Program,
    ty: Ty,
) -> impl Iterator<Item = (Body<'_>, &Invocation)> {
    let bodies = program.bodies_naming(program.type_name(ty));
    let calls = bodies.flat_map(|body| body.code.invocations.iter().map(move |call| (body, call)));
    calls.filter(move |(_, call)| call.types.contains(&ty))
}

/// Whether nothing makes a component, and something removes it.
pub(super) fn is_retired_component(program: &Program, ty: Ty) -> bool {
    const MAKING: [&str; 4] = [
        "AddComponent",
        "AddBuffer",
        "CreateEntity",
        "CreateArchetype",
    ];
    let name = program.type_name(ty);
    // The type may be named inside an argument, as in `typeof(T)`.
    let is_about =
        |call: &&Invocation| call.types.contains(&ty) || has_word(program, call.span, name);
    let calls = (program.bodies_naming(name)).flat_map(|body| &body.code.invocations);
    let called: Vec<_> = calls.filter(is_about).map(|call| &call.name).collect();
    called
        .iter()
        .any(|name| name.starts_with("RemoveComponent"))
        && !(called.iter()).any(|name| MAKING.iter().any(|making| name.starts_with(making)))
}

/// Whether a type is used, and only by methods that have a reader.
pub(super) fn is_only_read(program: &Program, ty: Ty) -> bool {
    let name = program.type_name(ty);
    let readers = program.bodies_naming(name).filter_map(|body| {
        let function = program.function(body.function?);
        let has_reader = (function.parameters.iter()).any(|&ty| program.form(ty) == Form::Reader);
        Some(function.decl.body.as_ref().filter(|_| has_reader)?.span)
    });
    let uses = readers.flat_map(|span| program.source(span).words(span));
    let in_readers = uses.filter(|word| *word == name).count();
    // The one that is left is its declaration.
    in_readers > 0 && program.places_of(name).count() == in_readers + 1
}

/// Whether a function or one that it calls names an enum's member, or a constant made with it.
pub(super) fn names(program: &Program, function: FunctionId, member: &str) -> bool {
    let constants = program.constants_naming(member);
    let words: Vec<_> = constants.chain([member]).collect();
    let (mut pending, mut seen) = (vec![function], FxHashSet::default());
    while let Some(function) = pending.pop() {
        let body = program.function(function).decl.body.as_ref();
        if let Some(body) = body.filter(|body| !body.span.is_in_library() && seen.insert(function))
        {
            if words.iter().any(|word| has_word(program, body.span, word)) {
                return true;
            }
            pending.extend(&program.code(function).calls);
        }
    }
    false
}

fn has_word(program: &Program, span: Span, word: &str) -> bool {
    program.source(span).words(span).any(|own| own == word)
}
