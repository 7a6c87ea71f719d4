//! Numbers and enums.

use super::Call;
use crate::machine::comparer::known;
use crate::machine::stop::Outcome;
use crate::machine::{Address, Data, Machine, StandIns, Value};
use crate::model::{Form, Ty};
use crate::number::Prim;

/// The first argument, out of its box if it is in one, with the primitive that holds it.
fn number(machine: &Machine<'_>, call: &Call<'_>) -> Result<(Value, u64, Prim), Value> {
    let (mut value, mut ty) = (call.argument(machine, 0), call.function.parameters[0]);
    if let Data::Object(id) = value.data {
        let boxed = machine.memory.object(id);
        (value, ty) = (
            boxed.slots.first().cloned().unwrap_or(Value::NULL),
            boxed.ty,
        );
    }
    match value
        .data
        .bits()
        .zip(machine.program.prim(machine.program.without_nullable(ty)))
    {
        Some((bits, prim)) => Ok((value, bits, prim)),
        None => Err(call.unknown(machine, value)),
    }
}

pub(super) fn map_float(machine: &Machine<'_>, call: &Call<'_>, function: fn(f64) -> f64) -> Value {
    let apply = |(value, bits, _): (Value, _, _)| {
        Data::Bits(function(f64::from_bits(bits)).to_bits()).of(value.origin.derived())
    };
    number(machine, call).map_or_else(|unknown| unknown, apply)
}

pub(super) fn reinterpret(machine: &Machine<'_>, call: &Call<'_>) -> Value {
    let to = machine.program.prim(call.type_argument(1));
    match (number(machine, call), to) {
        (Ok((value, bits, _)), Some(to)) => Data::Bits(reinterpreted(bits, to)).of(value.origin),
        (Ok((value, ..)) | Err(value), _) => call.unknown(machine, value),
    }
}

/// A reference to a variable as another type. Where the bits would differ, it is to a copy.
pub(super) fn alias(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (program, reference) = (machine.program, call.argument(machine, 0));
    let types = [call.type_argument(0), call.type_argument(1)];
    let [from, to] = types.map(|ty| program.prim(ty));
    if types[0] == types[1]
        || (from.is_some() && from == to)
        || types.iter().all(|&ty| program.is_stream(ty))
    {
        return reference;
    }
    let value = machine.follow(reference, call.span);
    let copy = match value.data.bits().zip(from.and(to)) {
        Some((bits, to)) => Data::Bits(reinterpreted(bits, to)).of(value.origin),
        None => call.unknown(machine, value),
    };
    // What is stored through the reference goes astray.
    machine.memory.trace.is_partial = true;
    Data::Ref(Address::new(machine.memory.cell(types[1], copy), 0)).into()
}

fn reinterpreted(bits: u64, to: Prim) -> u64 {
    match to {
        Prim::F32 => Prim::U32.of_int(bits.into()),
        Prim::F64 => bits,
        _ => to.of_int(bits.into()),
    }
}

/// `Convert.ToInt32` and its relatives, which round, and throw if the value does not fit.
pub(super) fn change_type(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let (to, is_boxed) = match (call.argument(machine, 1).data, call.type_argument(1)) {
        (Data::Type(Ty::Prim(to)), _) => (to, true),
        (_, Ty::Prim(to)) => (to, false),
        _ => return Ok(super::unknown_from_parameters(machine, call)),
    };
    let (value, mut bits, from) = match number(machine, call) {
        Ok(number) => number,
        Err(unknown) => return Ok(unknown),
    };
    if from.is_float() && !to.is_float() {
        bits = from.of_float(from.float(bits).round_ties_even());
    }
    let converted = match to {
        Prim::Bool => Some(
            value
                .data
                .bits()
                .is_some_and(|bits| from.float(bits) != 0.0)
                .into(),
        ),
        _ => from.cast(bits, to, true),
    };
    let Some(converted) = converted else {
        machine.note_cast(value.origin, to, call.span);
        return Err(machine.throw("OverflowException", call.span));
    };
    let converted = Data::Bits(converted).of(value.origin);
    Ok(if is_boxed {
        machine.boxed(converted, Ty::Prim(to))
    } else {
        converted
    })
}

pub(super) fn underlying_type(machine: &Machine<'_>, call: &Call<'_>) -> Value {
    let given = call.argument(machine, 0);
    match given.data {
        Data::Type(ty) if let Some(prim) = machine.program.prim(ty) => {
            Data::Type(Ty::Prim(prim)).into()
        }
        _ => call.unknown(machine, given),
    }
}

pub(super) fn compare(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let (a, b, ty) = (
        call.argument(machine, 0),
        call.argument(machine, 1),
        call.type_argument(0),
    );
    let sign = match (a.data.bits().zip(b.data.bits()), ty) {
        // The narrow integers give their difference.
        (Some((a, b)), Ty::Prim(prim)) if prim.size() < 4 => Ok(prim.int(a) - prim.int(b)),
        _ => known(machine.order(&a, &b, ty, call.span))?.map(|order| (order as i8).into()),
    };
    let origin = machine
        .memory
        .trace
        .merge(a.first_origin(), b.first_origin());
    Ok(sign
        .map_or_else(Data::Unknown, |sign| Value::int(sign).data)
        .of(origin))
}

pub(super) fn box_enum(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let value = call.argument(machine, 1);
    machine.reserve(0, call.span)?;
    Ok(match (call.argument(machine, 0).data, value.data.bits()) {
        (Data::Type(ty), Some(bits)) if let Some(prim) = machine.program.prim(ty) => {
            machine.boxed(Data::Bits(prim.of_int(bits.into())).of(value.origin), ty)
        }
        _ => call.unknown(machine, value),
    })
}

pub(super) fn enum_values(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let program = machine.program;
    let ty = if let Data::Type(ty) = call.argument(machine, 0).data {
        ty
    } else {
        call.type_argument(0)
    };
    let mut values: Vec<_> = program.known_members(ty).map(|(_, bits)| bits).collect();
    // A later build's enum may have more members.
    let is_open = matches!(program.form(ty), Form::GameEnum(_))
        && (values.is_empty() || machine.memory.stand_ins == StandIns::None);
    if !program.is_enum(ty) || is_open {
        return Ok(call.unknown(machine, Value::NULL));
    }
    values.sort_unstable();
    machine.reserve(values.len(), call.span)?;
    let (ty, items) = (call.function.returns, values.into_iter().map(Value::bits));
    let array = machine.memory.collection(program, ty, items);
    Ok(Data::Object(array).into())
}
