//! Strings.

use std::sync::Arc;

use savegate_core::Version;
use savegate_core::wire::Utf16String;

use super::Call;
use crate::machine::stop::Outcome;
use crate::machine::{Data, Machine, Origin, Value};
use crate::number::Prim;

/// Applies `known` to the string that is the first argument.
fn with_text(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    known: impl FnOnce(&mut Machine<'_>, &Utf16String, Origin) -> Outcome,
) -> Outcome {
    let text = call.argument(machine, 0);
    match &text.data {
        Data::Text(units) => known(machine, units, text.origin),
        Data::Null => Err(machine.throw("NullReferenceException", call.span)),
        _ => Ok(call.unknown(machine, text)),
    }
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
    with_text(machine, call, |machine, text, origin| {
        machine.step(text.units().len() as u64 / 64, call.span)?;
        Ok(Data::Bits(text.to_string().len() as u64).of(origin.derived()))
    })
}

pub(super) fn unit_count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |_, text, origin| {
        Ok(Data::Bits(text.units().len() as u64).of(origin.derived()))
    })
}

/// The number in an argument, if it is known. One that is negative lies past every string's end.
fn offset(machine: &Machine<'_>, call: &Call<'_>, place: usize) -> Option<usize> {
    let number = Prim::I32.int(call.argument(machine, place).data.bits()?);
    Some(usize::try_from(number).unwrap_or(usize::MAX))
}

pub(super) fn unit_at(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |machine, text, origin| {
        let Some(index) = offset(machine, call, 1) else {
            return Ok(machine.unknown(origin, call.span));
        };
        let unit = text.units().get(index);
        let unit = unit.ok_or_else(|| machine.throw("IndexOutOfRangeException", call.span))?;
        Ok(Data::Bits((*unit).into()).of(origin.derived()))
    })
}

pub(super) fn slice(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |machine, text, origin| {
        let [Some(start), Some(length)] = [1, 2].map(|place| offset(machine, call, place)) else {
            return Ok(machine.unknown(origin, call.span));
        };
        let units = text
            .units()
            .get(start..)
            .and_then(|rest| rest.get(..length));
        let units = units.ok_or_else(|| machine.throw("ArgumentOutOfRangeException", call.span))?;
        machine.reserve(units.len() / 16, call.span)?;
        Ok(Data::Text(Arc::new(units.to_vec().into())).of(origin.derived()))
    })
}

/// Where a part first lies from some offset on, unit for unit, or -1.
pub(super) fn find(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_text(machine, call, |machine, text, origin| {
        let part = call.argument(machine, 1);
        let origin = machine.memory.trace.merge(origin, part.origin);
        let (part, start) = match (&part.data, offset(machine, call, 2)) {
            (Data::Null, _) => return Err(machine.throw("ArgumentNullException", call.span)),
            (Data::Text(part), Some(start)) => (part.units(), start),
            _ => return Ok(machine.unknown(origin, call.span)),
        };
        let rest = text.units().get(start..);
        let rest = rest.ok_or_else(|| machine.throw("ArgumentOutOfRangeException", call.span))?;
        let found = (0..=rest.len()).find(|&at| rest[at..].starts_with(part));
        machine.step(found.unwrap_or(rest.len()) as u64 / 64, call.span)?;
        Ok(Data::Bits(found.map_or(u64::MAX, |at| (start + at) as u64)).of(origin))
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
        let mut origins: Vec<_> = items.iter().map(|item| item.origin).collect();
        let count = origins.len();
        origins.dedup();
        let origin = (origins.into_iter().rev()).fold(Origin::NONE, |rest, part| {
            machine.memory.trace.merge(part, rest)
        });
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
