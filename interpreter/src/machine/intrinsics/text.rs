//! Strings.

use std::sync::Arc;

use savegate_core::Version;
use savegate_core::wire::Utf16String;

use super::Call;
use crate::lower::Program;
use crate::machine::stop::Outcome;
use crate::machine::{Data, Machine, Origin, Value};
use crate::model::{Form, Ty};
use crate::number::Prim;

/// Applies `known` to the string that is the first argument.
fn with_text(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    known: impl FnOnce(&mut Machine<'_>, &Utf16String, Origin) -> Outcome,
) -> Outcome {
    let text = call.argument(machine, 0);
    match &text.data {
        Data::Text(units) => machine
            .step(units.units().len() as u64 / 64, call.span)
            .and_then(|()| known(machine, units, text.origin)),
        Data::Null => Err(machine.throw("NullReferenceException", call.span)),
        _ => Ok(call.unknown(machine, text)),
    }
}

pub(super) fn try_parse(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (program, ty, text) = (
        machine.program,
        call.type_argument(0),
        call.argument(machine, 0),
    );
    let parsed = match &text.data {
        Data::Text(units) => parse(program, ty, units.to_string().trim()),
        _ => None,
    };
    // The names of a game enum's members are not known, and neither is the player's decimal mark.
    let may_parse = matches!(program.form(ty), Form::GameEnum(_))
        || program.prim(ty).is_none_or(Prim::is_float);
    if text.is_unknown() || (parsed.is_none() && may_parse) {
        let unknown = call.unknown(machine, text);
        machine.store(&call.argument(machine, 1), unknown.clone());
        return unknown;
    }
    machine.store(
        &call.argument(machine, 1),
        Data::Bits(parsed.unwrap_or(0)).of(text.origin),
    );
    Data::Bits(parsed.is_some().into()).of(text.origin.derived())
}

fn parse(program: &Program, ty: Ty, text: &str) -> Option<u64> {
    let prim = program.prim(ty)?;
    if prim == Prim::Bool {
        return text
            .to_ascii_lowercase()
            .parse::<bool>()
            .ok()
            .map(u64::from);
    }
    let number = text
        .parse()
        .ok()
        .filter(|&number| prim.holds(number))
        .map(|number| prim.of_int(number));
    let member = |name: &str| {
        program
            .enum_members(ty)
            .find(|(member, _)| *member == name.trim())
    };
    number.or_else(|| {
        text.split(',')
            .try_fold(0, |all, name| Some(all | member(name)?.1))
    })
}

pub(super) fn parse_version(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |machine, text, origin| {
        let version = text.to_string().parse::<Version>();
        Ok(version.map_or_else(
            |_| machine.unknown(origin, call.span),
            |version| Value::bits(version.packed().cast_unsigned()),
        ))
    })
}

pub(super) fn byte_count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |_, text, origin| {
        Ok(Data::Bits(text.to_string().len() as u64).of(origin.derived()))
    })
}

pub(super) fn unit_count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |_, text, origin| {
        Ok(Data::Bits(text.units().len() as u64).of(origin.derived()))
    })
}

pub(super) fn slice(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |machine, text, origin| {
        let bounds = [1, 2].map(|place| call.argument(machine, place).data.bits());
        let [Some(start), Some(length)] =
            bounds.map(|bits| usize::try_from(Prim::I32.int(bits?)).ok())
        else {
            return Ok(machine.unknown(origin, call.span));
        };
        let units: Vec<_> = text
            .units()
            .iter()
            .skip(start)
            .take(length)
            .copied()
            .collect();
        machine.reserve(units.len() / 16, call.span)?;
        Ok(Data::Text(Arc::new(units.into())).of(origin.derived()))
    })
}

pub(super) fn characters(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |machine, text, origin| {
        machine.reserve(text.units().len(), call.span)?;
        let (ty, origin) = (call.function.returns, origin.derived());
        let item = |&unit: &u16| Data::Bits(unit.into()).of(origin);
        let items = text.units().iter().map(item);
        let array = machine.memory.collection(machine.program, ty, items);
        machine.memory.object_mut(array).length.origin = origin;
        Ok(Data::Object(array).into())
    })
}

pub(super) fn from_characters(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let array = call.argument(machine, 0);
    if let Data::Object(id) = array.data
        && !machine.memory.object(id).length.is_unknown()
    {
        let items = machine.memory.object(id).items();
        let units: Option<Vec<_>> = items
            .iter()
            .map(|item| u16::try_from(item.data.bits()?).ok())
            .collect();
        let (origin, count) = (
            items
                .first()
                .map_or(Origin::NONE, |first| first.origin.derived()),
            items.len(),
        );
        machine.reserve(count / 16, call.span)?;
        if let Some(units) = units {
            return Ok(Data::Text(Arc::new(units.into())).of(origin));
        }
    }
    machine.note_escape(&array);
    Ok(call.unknown(machine, array))
}

pub(super) fn type_name(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (program, ty, is_full) = (
        machine.program,
        call.argument(machine, 0),
        call.argument(machine, 1).data.bits() == Some(1),
    );
    match ty.data {
        Data::Type(named) if let Some(id) = program.holder(named) => {
            let name = if is_full {
                &program.stored_name(program.def_id(id))
            } else {
                program.def(id).name()
            };
            Value::text(name).data.of(ty.origin.derived())
        }
        _ => call.unknown(machine, ty),
    }
}
