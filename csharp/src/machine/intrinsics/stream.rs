//! `IReader`, `IWriter` and their context.

use super::Call;
use crate::machine::halt::Outcome;
use crate::machine::host::extend_chain;
use crate::machine::{Cause, Data, Machine, Origin, Site, Value, Wire};
use crate::model::{Form, Ty};
use crate::number::Prim;

/// Makes sure that the call is certain to take place, on the game's own reader or writer.
#[inline]
fn site(machine: &Machine<'_>, call: &Call<'_>) -> Outcome<Site> {
    machine.require_certainty()?;
    match machine
        .memory
        .stack
        .get(call.base)
        .map(|stream| &stream.data)
    {
        Some(Data::Reader | Data::Writer) => Ok(Site {
            span: machine.blame(call.span),
            key: extend_chain(machine.frame.chain, call.span),
            whole: call
                .function
                .parameters
                .first()
                .copied()
                .unwrap_or_default(),
            serializer: machine.frame.serializer,
        }),
        _ => Err(machine.stop(
            Cause::Unsupported("uses a reader or a writer that is not the game's"),
            call.span,
        )),
    }
}

/// How a type goes on the wire, unless it goes lane by lane.
#[inline]
fn wire_of(machine: &Machine<'_>, ty: Ty) -> Option<Wire> {
    match (ty, machine.program.form(ty)) {
        (Ty::Prim(prim), _) => Some(Wire::Prim(prim)),
        (_, Form::Text) => Some(Wire::Text),
        (_, Form::Entity) => Some(Wire::Entity),
        _ => None,
    }
}

pub(super) fn read(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let site = site(machine, call)?;
    let value = read_as(machine, site.whole, &site)?;
    machine.store(&call.argument(machine, 1), value);
    Ok(Value::NULL)
}

fn read_as(machine: &mut Machine<'_>, ty: Ty, site: &Site) -> Outcome {
    let program = machine.program;
    let Some(wire) = wire_of(machine, ty) else {
        let mut whole = machine.memory.zero(program, ty, site.span);
        if let Data::Struct(lanes) = &mut whole.data {
            for (lane, &field) in std::rc::Rc::make_mut(lanes)
                .iter_mut()
                .zip(program.instance_fields(ty))
            {
                *lane = read_as(machine, program.field(field).ty, site)?;
            }
        }
        return Ok(whole);
    };
    let value = machine
        .host
        .read(wire, site)
        .map_err(|cause| machine.stop(cause, site.span))?;
    machine.memory.trace.transfers += 1;
    match (wire, &value.data) {
        (Wire::Entity, Data::Bits(bits)) => Ok(Value::entity(
            i32::try_from(bits.cast_signed()).unwrap_or(-1),
            1,
            value.origin,
        )),
        (_, Data::Text(text)) => machine
            .reserve(text.units().len() / 16, site.span)
            .map(|()| value),
        _ => Ok(value),
    }
}

pub(super) fn write(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let site = site(machine, call)?;
    write_as(machine, site.whole, &call.argument(machine, 1), &site).map(|()| Value::NULL)
}

fn write_as(machine: &mut Machine<'_>, ty: Ty, value: &Value, site: &Site) -> Outcome<()> {
    let program = machine.program;
    let written = match (wire_of(machine, ty), &value.data) {
        (Some(Wire::Text), Data::Null) => {
            return Err(machine.throw("NullReferenceException", site.span));
        }
        (_, Data::Null) => return Err(machine.throw("InvalidOperationException", site.span)),
        (Some(Wire::Entity), _) => machine.host.write(Wire::Entity, &value.position(), site),
        (Some(wire), data) => {
            if let Data::Text(text) = data {
                machine.reserve(text.units().len() / 16, site.span)?;
            }
            machine.host.write(wire, value, site)
        }
        (None, data) => {
            return program.instance_fields(ty).iter().enumerate().try_for_each(
                |(slot, &field)| {
                    let lane = if let Data::Struct(lanes) = data {
                        lanes.get(slot)
                    } else {
                        None
                    };
                    write_as(
                        machine,
                        program.field(field).ty,
                        lane.unwrap_or(value),
                        site,
                    )
                },
            );
        }
    };
    machine.memory.trace.transfers += 1;
    written.map_err(|cause| machine.stop(cause, site.span))
}

fn known_int(machine: &Machine<'_>, call: &Call<'_>, index: usize) -> Outcome<i32> {
    match call.argument(machine, index).data {
        Data::Unknown(cause) => Err(machine.stop(Cause::Unknown, cause)),
        data => {
            Ok(i32::try_from(Prim::I32.int(data.bits().unwrap_or_default())).unwrap_or_default())
        }
    }
}

pub(super) fn skip(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let (site, count) = (site(machine, call)?, known_int(machine, call, 1)?);
    let origin = call.argument(machine, 1).origin;
    machine
        .memory
        .trace
        .bounds
        .extend(Some(origin).filter(|origin| origin.is_some()));
    machine
        .host
        .skip(count, &site)
        .map_err(|cause| machine.stop(cause, site.span))?;
    machine.memory.trace.transfers += 1;
    Ok(Value::NULL)
}

pub(super) fn patch(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    site(machine, call)?;
    let (position, value) = (known_int(machine, call, 1)?, known_int(machine, call, 2)?);
    machine
        .host
        .patch(usize::try_from(position).unwrap_or(usize::MAX), value);
    Ok(Value::NULL)
}

pub(super) fn position(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    site(machine, call)?;
    Ok(Value::int(machine.host.position() as i128))
}

pub(super) fn context(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let is_saving = matches!(call.argument(machine, 0).data, Data::Writer);
    Ok(Data::Context { is_saving }.into())
}

pub(super) fn version(machine: &mut Machine<'_>, _: &Call<'_>) -> Outcome {
    let origin = if machine.memory.trace.is_on {
        Origin::GAME
    } else {
        Origin::NONE
    };
    let packed = Data::Bits(machine.host.version().cast_unsigned()).of(origin);
    Ok(Data::Struct([packed, Value::bits(0)].into()).into())
}

pub(super) fn purpose(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    const SAVE_GAME: u64 = 0;
    const LOAD_GAME: u64 = 2;
    let is_saving = matches!(
        call.argument(machine, 0).data,
        Data::Context { is_saving: true }
    );
    Ok(Value::bits(if is_saving { SAVE_GAME } else { LOAD_GAME }))
}

pub(super) fn has_tag(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let tag = call.argument(machine, 1);
    let origin = if machine.memory.trace.is_on {
        Origin::GAME
    } else {
        Origin::NONE
    };
    Ok(
        match tag
            .data
            .bits()
            .and_then(|bits| machine.program.member_name(call.type_argument(0), bits))
        {
            Some(name) => Data::Bits(machine.host.has_tag(name).into()).of(origin),
            None => call.unknown(machine, tag),
        },
    )
}
