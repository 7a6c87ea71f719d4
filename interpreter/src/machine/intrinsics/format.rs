//! `ToString` and `Parse`, in the culture that they are given or else in the player's.

use super::Call;
use super::numerals::{self, Failure, Marks, Styles};
use crate::lower::Program;
use crate::machine::stop::{Outcome, Unwind};
use crate::machine::{Address, Data, Machine, Occasion, Origin, StandIns, Value};
use crate::model::{Form, FunctionId, Ty};
use crate::number::Prim;
use crate::source::Span;

/// Applies `use_marks` to the marks of an `IFormatProvider`. `None` if those make a difference,
/// and are not known.
fn in_culture<T: PartialEq>(
    machine: &mut Machine<'_>,
    provider: &Value,
    use_marks: impl Fn(Marks) -> T,
) -> Option<T> {
    let [invariant, german] = [Marks::INVARIANT, Marks::GERMAN].map(use_marks);
    // As the library's `Marks`.
    let marks = match provider.data {
        _ if invariant == german => return Some(invariant),
        Data::Null => 0,
        Data::Object(id) => machine.memory.object(id).slots.first()?.data.bits()?,
        _ => return None,
    };
    match marks {
        0 if machine.memory.stand_ins == StandIns::None => None,
        0 => {
            let site = machine.frame.site;
            (machine.memory.trace.documents.uses_culture).get_or_insert(site);
            let is_german = machine.memory.occasion == Occasion::GermanCity;
            Some(if is_german { german } else { invariant })
        }
        1 => Some(invariant),
        _ => Some(german),
    }
}

/// `Native.Format(value, format, provider)`.
pub(super) fn format(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let program = machine.program;
    let [mut value, pattern, provider] = [0, 1, 2].map(|index| call.argument(machine, index));
    let ty = machine.type_of(&value).unwrap_or(call.type_argument(0));
    let ty = program.without_nullable(ty);
    if let (Data::Object(id), false) = (&value.data, program.is_reference(ty)) {
        value = machine.memory.object(*id).slots[0].clone();
    }
    let format = match &pattern.data {
        Data::Text(format) => format.to_string(),
        Data::Null => String::new(),
        _ => return Ok(super::unknown_from_parameters(machine, call)),
    };
    let (bits, prim) = match (&value.data, program.prim(ty)) {
        (Data::Bits(bits), Some(prim)) if !matches!(prim, Prim::Bool | Prim::Char) => (*bits, prim),
        (Data::Struct(_) | Data::Object(_), _) => {
            return own_text(machine, [value, pattern, provider], ty, call.span);
        }
        _ => return Ok(machine.display(&value, ty, call.span)),
    };
    let text = match (program.is_enum(ty), &*format) {
        (true, "" | "G" | "g") => return Ok(machine.display(&value, ty, call.span)),
        (true, "D" | "d") => Some(prim.show(bits)),
        (true, _) => None,
        (false, _) => {
            let with = |marks| numerals::format(prim, bits, &format, marks);
            in_culture(machine, &provider, with).flatten()
        }
    };
    // Only a whole number's text is sure to hold all of it.
    let origin = if prim.is_float() {
        value.origin.derived()
    } else {
        value.origin
    };
    Ok(match text {
        Some(text) => Value::text(&text).data.of(origin),
        None => machine.unknown(value.origin.derived(), call.span),
    })
}

/// The `ToString` that takes a format and a provider if there is a format, or else the bare one.
fn to_string_of(program: &Program, ty: Ty, has_format: bool) -> Option<FunctionId> {
    let taking = |count| {
        let mut methods = program.all_methods(ty, "ToString");
        let method = methods.find(|method| {
            let decl = &method.decl;
            decl.body.is_some() && !decl.modifiers.is_static() && decl.parameters.len() == count
        })?;
        Some(program.specialize(&method, Vec::new()))
    };
    taking(2).filter(|_| has_format).or_else(|| taking(0))
}

/// What a type's own `ToString` gives. That mostly goes to a log, so it is not traced.
fn own_text(machine: &mut Machine<'_>, mut arguments: [Value; 3], ty: Ty, span: Span) -> Outcome {
    let (program, value) = (machine.program, arguments[0].clone());
    let has_format = !matches!(arguments[1].data, Data::Null);
    let Some(method) = to_string_of(program, ty, has_format) else {
        return Ok(machine.unknown(value.first_origin().derived(), span));
    };
    if let Data::Struct(_) = value.data {
        arguments[0] = Data::Ref(Address::new(machine.memory.cell(ty, value.clone()), 0)).into();
    }
    let (base, count) = (
        machine.memory.stack.len(),
        program.function(method).parameters.len(),
    );
    (machine.memory.stack).extend(arguments.into_iter().take(1 + count));
    let was_on = std::mem::take(&mut machine.memory.trace.is_on);
    let outcome = machine.enter(method, base, span);
    machine.memory.trace.is_on = was_on;
    let parts = machine.memory.origins_in(&value).into_iter();
    let origin = parts.fold(Origin::NONE, |all, part| {
        machine.memory.trace.merge(all, part)
    });
    match outcome {
        Ok(text) => Ok(text.data.of(origin)),
        Err(Unwind::Stop(stop)) if stop.is_exception() => Ok(machine.unknown(origin, span)),
        Err(unwind) => Err(unwind),
    }
}

/// `Native.TryParse(text, out value, ignoresCase, styles, provider)`.
pub(super) fn try_parse(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (program, ty) = (machine.program, call.type_argument(0));
    let [text, place, ignores_case, styles, provider] =
        [0, 1, 2, 3, 4].map(|index| call.argument(machine, index));
    let parsed = match (&text.data, ignores_case.data.bits(), styles.data.bits()) {
        (Data::Text(units), Some(ignores_case), Some(styles)) => {
            let (text, styles) = (units.to_string(), Styles(styles));
            let with = |marks| parse(program, ty, &text, ignores_case == 1, styles, marks);
            in_culture(machine, &provider, with).unwrap_or(Err(Failure::Unknown))
        }
        (Data::Null, ..) => Err(Failure::Malformed),
        _ => Err(Failure::Unknown),
    };
    // A later build's enum may have more members.
    let may_parse = matches!(program.form(ty), Form::GameEnum(_));
    if parsed.is_err_and(|failure| may_parse || failure == Failure::Unknown) {
        let unknown = call.unknown(machine, text);
        machine.store(&place, unknown.clone());
        return unknown;
    }
    machine.store(&place, Data::Bits(parsed.unwrap_or(0)).of(text.origin));
    Data::Bits(parsed.map_or_else(|failure| failure as u64, |_| 0)).of(text.origin.derived())
}

fn parse(
    program: &Program,
    ty: Ty,
    text: &str,
    ignores_case: bool,
    styles: Styles,
    marks: Marks,
) -> Result<u64, Failure> {
    let starts_number = |c: char| c.is_ascii_digit() || c == '+' || c == '-';
    let parsed = match program.prim(ty).ok_or(Failure::Unknown)? {
        Prim::Bool => {
            let word = text.trim_matches(|c: char| c.is_whitespace() || c == '\0');
            word.to_ascii_lowercase()
                .parse::<bool>()
                .ok()
                .map(u64::from)
        }
        Prim::Char => (text.parse::<char>().ok().map(u64::from)).filter(|&unit| unit >> 16 == 0),
        prim if !program.is_enum(ty) => return numerals::parse(prim, text, styles, marks),
        prim if text.trim().starts_with(starts_number) => {
            return numerals::parse(prim, text.trim(), Styles::INTEGER, marks);
        }
        _ => text.split(',').try_fold(0, |all, name| {
            let (_, bits) = program.known_members(ty).find(|(member, _)| {
                *member == name.trim()
                    || (ignores_case && member.to_uppercase() == name.trim().to_uppercase())
            })?;
            Some(all | bits)
        }),
    };
    parsed.ok_or(Failure::Malformed)
}

/// `Native.ParseAs(type, text, ignoresCase)`: the member of an enum as an object, or null.
pub(super) fn parse_as(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let [ty, text, ignores_case] = [0, 1, 2].map(|index| call.argument(machine, index));
    let (&Data::Type(ty), Data::Text(units)) = (&ty.data, &text.data) else {
        return call.unknown(machine, text);
    };
    let (program, ignores_case) = (machine.program, ignores_case.data.bits() == Some(1));
    let (styles, marks) = (Styles::INTEGER, Marks::INVARIANT);
    match parse(program, ty, &units.to_string(), ignores_case, styles, marks) {
        Ok(bits) => machine.boxed(Data::Bits(bits).of(text.origin), ty),
        Err(Failure::Malformed) if !matches!(program.form(ty), Form::GameEnum(_)) => {
            Data::Null.of(text.origin.derived())
        }
        Err(_) => call.unknown(machine, text),
    }
}
