//! `IReader`, `IWriter` and their context.

use std::rc::Rc;

use super::Call;
use crate::ir::Expr;
use crate::machine::host::extend_chain;
use crate::machine::stop::Outcome;
use crate::machine::{Cause, Data, Machine, Origin, Site, Value};
use crate::model::{Ty, Wire};
use crate::number::Prim;
use crate::source::Span;

impl Machine<'_> {
    /// Makes sure that a call is certain to take place, on a reader or a writer of the game's.
    #[inline]
    fn site(&self, stream: &Data, whole: Ty, span: Span) -> Outcome<Site> {
        self.require_certainty()?;
        let is_buffer = |id| {
            self.program
                .is_named(self.memory.object(id).ty, "StreamBuffer")
        };
        if !matches!(stream, Data::Reader | Data::Writer)
            && !matches!(stream, &Data::Object(id) if is_buffer(id))
        {
            return Err(self.stop(
                Cause::Unsupported("uses a reader or a writer that is not the game's"),
                span,
            ));
        }
        Ok(Site {
            span: self.blame(span),
            key: extend_chain(self.frame.chain, span),
            whole,
            serializer: self.frame.serializer,
        })
    }

    #[inline]
    pub(in crate::machine) fn read_into(
        &mut self,
        wire: Wire,
        [reader, place]: &[Expr; 2],
        span: Span,
    ) -> Outcome {
        let (reader, reference) = (self.eval(reader)?, self.reference(place)?);
        let site = self.site(&reader.data, place.ty, span)?;
        let value = self.read(&reader.data, wire, &site)?;
        if let Some(field) = place.field() {
            self.note_store(field, value.origin);
        }
        self.store(&reference, value);
        Ok(Value::NULL)
    }

    #[inline]
    fn read(&mut self, stream: &Data, wire: Wire, site: &Site) -> Outcome {
        let value = if let &Data::Object(buffer) = stream {
            self.read_from_buffer(buffer, wire)
        } else {
            self.host.read(wire, site)
        };
        let value = value.map_err(|cause| self.stop(cause, site.span))?;
        self.memory.trace.transfers += usize::from(matches!(stream, Data::Reader));
        match (wire, &value.data) {
            (Wire::Entity, Data::Bits(bits)) => Ok(Value::entity(
                i32::try_from(bits.cast_signed()).unwrap_or(-1),
                1,
                value.origin,
            )),
            (_, Data::Text(text)) => self
                .reserve(text.units().len() / 16, site.span)
                .map(|()| value),
            _ => Ok(value),
        }
    }

    #[inline]
    fn write(
        &mut self,
        stream: &Data,
        wire: Wire,
        value: &Value,
        site: &Site,
    ) -> Result<(), Cause> {
        if let &Data::Object(buffer) = stream {
            return self.write_to_buffer(buffer, wire, value);
        }
        self.memory.trace.transfers += 1;
        self.host.write(wire, value, site)
    }

    #[inline]
    pub(in crate::machine) fn game_version(&self) -> Value {
        let version = self.host.context().map(|it| it.version().packed());
        self.of_game(version.unwrap_or(i64::MAX).cast_unsigned())
    }

    #[inline]
    pub(in crate::machine) fn has_tag(&mut self, name: &str) -> Value {
        let trace = &mut self.memory.trace;
        if trace.is_on && !trace.tags.iter().any(|known| known == name) {
            trace.tags.push(name.to_owned());
        }
        let is_listed = self.host.context().is_none_or(|it| it.has_tag(name));
        self.of_game(is_listed.into())
    }

    /// What the host says of the stream.
    #[inline]
    fn of_game(&self, bits: u64) -> Value {
        Data::Bits(bits).of(if self.memory.trace.is_on {
            Origin::GAME
        } else {
            Origin::NONE
        })
    }
}

fn site(machine: &Machine<'_>, call: &Call<'_>) -> Outcome<Site> {
    let whole = call
        .function
        .parameters
        .first()
        .copied()
        .unwrap_or_default();
    machine.site(&call.argument(machine, 0).data, whole, call.span)
}

/// The site of a call that moves about in the stream, which a buffer does not follow.
fn seeking_site(machine: &Machine<'_>, call: &Call<'_>) -> Outcome<Site> {
    if matches!(call.argument(machine, 0).data, Data::Object(_)) {
        return Err(machine.stop(Cause::Unsupported("moves about in a buffer"), call.span));
    }
    site(machine, call)
}

pub(super) fn read(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let site = site(machine, call)?;
    let value = read_as(machine, &call.argument(machine, 0).data, site.whole, &site)?;
    machine.store(&call.argument(machine, 1), value);
    Ok(Value::NULL)
}

fn read_as(machine: &mut Machine<'_>, stream: &Data, ty: Ty, site: &Site) -> Outcome {
    let program = machine.program;
    if let Some(wire) = Wire::of(program, ty) {
        return machine.read(stream, wire, site);
    }
    let mut whole = machine.memory.zero(program, ty, site.span);
    if let Data::Struct(lanes) = &mut whole.data {
        for (lane, &field) in Rc::make_mut(lanes)
            .iter_mut()
            .zip(program.instance_fields(ty))
        {
            *lane = read_as(machine, stream, program.field(field).ty, site)?;
        }
    }
    Ok(whole)
}

pub(super) fn write(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let site = site(machine, call)?;
    let (stream, value) = (call.argument(machine, 0), call.argument(machine, 1));
    write_as(machine, &stream.data, site.whole, &value, &site).map(|()| Value::NULL)
}

fn write_as(
    machine: &mut Machine<'_>,
    stream: &Data,
    ty: Ty,
    value: &Value,
    site: &Site,
) -> Outcome<()> {
    let program = machine.program;
    let written = match (Wire::of(program, ty), &value.data) {
        (Some(Wire::Text), Data::Null) => {
            return Err(machine.throw("NullReferenceException", site.span));
        }
        (_, Data::Null) => return Err(machine.throw("InvalidOperationException", site.span)),
        (Some(Wire::Entity), _) => machine.write(stream, Wire::Entity, &value.position(), site),
        (Some(wire), data) => {
            if let Data::Text(text) = data {
                machine.reserve(text.units().len() / 16, site.span)?;
            }
            machine.write(stream, wire, value, site)
        }
        (None, data) => {
            for (slot, &field) in program.instance_fields(ty).iter().enumerate() {
                let lane = match data {
                    Data::Struct(lanes) => lanes.get(slot).unwrap_or(value),
                    _ => value,
                };
                write_as(machine, stream, program.field(field).ty, lane, site)?;
            }
            return Ok(());
        }
    };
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
    let (site, count) = (seeking_site(machine, call)?, known_int(machine, call, 1)?);
    let origin = call.argument(machine, 1).origin;
    machine.memory.trace.bounds.extend(origin.known());
    machine
        .host
        .skip(count, &site)
        .map_err(|cause| machine.stop(cause, site.span))?;
    machine.memory.trace.transfers += 1;
    Ok(Value::NULL)
}

pub(super) fn patch(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    seeking_site(machine, call)?;
    let (position, value) = (known_int(machine, call, 1)?, known_int(machine, call, 2)?);
    machine
        .host
        .patch(usize::try_from(position).unwrap_or(usize::MAX), value);
    Ok(Value::NULL)
}

pub(super) fn position(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    seeking_site(machine, call)?;
    Ok(Value::int(machine.host.position() as i128))
}

pub(super) fn context(stream: &Value) -> Value {
    let is_saving = matches!(stream.data, Data::Writer);
    Data::Context { is_saving }.into()
}

pub(super) fn purpose(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let is_saving = matches!(
        call.argument(machine, 0).data,
        Data::Context { is_saving: true }
    );
    machine.memory.trace.uses_purpose = true;
    let [saving, loading] = machine.memory.occasion.purposes();
    Value::bits(if is_saving { saving } else { loading })
}

pub(super) fn has_tag(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (program, tag) = (machine.program, call.argument(machine, 1));
    let name_of = |bits| program.member_name(call.type_argument(0), bits);
    match tag.data.bits().and_then(name_of) {
        Some(name) => machine.has_tag(name),
        None => call.unknown(machine, tag),
    }
}
