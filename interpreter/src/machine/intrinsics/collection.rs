//! The one kind of collection that the library's others are built on.

use super::Call;
use crate::machine::stop::Outcome;
use crate::machine::{Address, Cause, Data, Machine, ObjectId, Origin, Value};
use crate::model::Collection;
use crate::number::Prim;

/// A collection whose content is known.
#[derive(Clone, Copy)]
struct Items {
    id: ObjectId,
    first: usize,
    count: usize,
}

/// Applies `known` to the receiver's items. If they are not known, neither is the result.
#[inline]
fn with_items(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    known: impl FnOnce(&mut Machine<'_>, Items) -> Outcome,
) -> Outcome {
    let mut receiver = call.argument(machine, 0);
    match receiver.data {
        Data::Null => return Err(machine.throw("NullReferenceException", call.span)),
        Data::Object(id) => {
            let object = machine.memory.object(id);
            if object.length.is_unknown() {
                receiver = object.length.clone();
            } else if let Some(first) = object.first_item {
                let count = object.slots.len() - first;
                return known(machine, Items { id, first, count });
            }
        }
        _ => {}
    }
    machine.note_escape(&call.argument(machine, 1));
    Ok(call.unknown(machine, receiver))
}

/// Applies a change of length, unless it is not known whether or how that takes place.
fn resize(
    machine: &mut Machine<'_>,
    call: &Call<'_>,
    is_known: bool,
    change: impl FnOnce(&mut Machine<'_>, Items) -> Outcome<()>,
) -> Outcome {
    with_items(machine, call, |machine, items| {
        let speculation = machine.speculation.about(Address::new(items.id, 0));
        if is_known && speculation.is_none() {
            change(machine, items)?;
            machine.memory.object_mut(items.id).changes += 1;
        } else {
            let argument = call.argument(machine, 1);
            machine.note_escape(&argument);
            machine.lose_track(
                items.id,
                &speculation.map_or(argument, |cause| Data::Unknown(cause).into()),
            );
        }
        Ok(Value::NULL)
    })
}

/// The index in the call's argument, if it is known.
#[inline]
fn index(machine: &Machine<'_>, call: &Call<'_>, items: Items) -> Outcome<Option<usize>> {
    let Some(bits) = call.argument(machine, 1).data.bits() else {
        return Ok(None);
    };
    usize::try_from(bits)
        .ok()
        .filter(|&index| index < items.count)
        .map(Some)
        .ok_or_else(|| {
            let is_array = machine
                .program
                .collection(machine.memory.object(items.id).ty)
                == Some(Collection::Array);
            let name = if is_array {
                "IndexOutOfRangeException"
            } else {
                "ArgumentOutOfRangeException"
            };
            // An index that comes from generated data may be one that the mod never holds.
            let is_certain =
                machine.frame.has_stream && !call.argument(machine, 1).origin.is_some();
            machine.stop(Cause::thrown(name, is_certain), call.span)
        })
}

pub(super) fn count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_items(machine, call, |machine, items| {
        Ok(Data::Bits(items.count as u64).of(machine.memory.object(items.id).length.origin))
    })
}

pub(super) fn item(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    with_items(machine, call, |machine, items| {
        Ok(match index(machine, call, items)? {
            Some(index) => Data::Ref(Address::new(items.id, items.first + index)).into(),
            None => call.unknown(machine, call.argument(machine, 1)),
        })
    })
}

pub(super) fn append(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    resize(machine, call, true, |machine, items| {
        let item = call.argument(machine, 1);
        machine.reserve(item.slots(), call.span)?;
        machine.memory.object_mut(items.id).slots.push(item);
        Ok(())
    })
}

pub(super) fn remove(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let is_known = !call.argument(machine, 1).is_unknown();
    resize(machine, call, is_known, |machine, items| {
        machine.step(items.count as u64 / 64, call.span)?;
        if let Some(index) = index(machine, call, items)? {
            let object = machine.memory.object_mut(items.id);
            object.slots.remove(items.first + index);
        }
        Ok(())
    })
}

pub(super) fn set_count(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let count = call.argument(machine, 1);
    if let (Data::Object(id), Data::Bits(0)) = (call.argument(machine, 0).data, &count.data)
        && machine.speculation.cause().is_none()
    {
        // Whatever it held, it is known to be empty now.
        machine.memory.object_mut(id).length = Value::NULL;
    }
    resize(machine, call, !count.is_unknown(), |machine, items| {
        let wanted = usize::try_from(Prim::I32.int(count.data.bits().unwrap_or_default()));
        machine.memory.trace.bounds.extend(count.origin.known());
        let wanted = wanted.map_err(|_| machine.throw("OverflowException", call.span))?;
        let item = machine
            .program
            .item_type(machine.memory.object(items.id).ty)
            .unwrap_or_default();
        let zero = machine
            .memory
            .zero(machine.program, item, machine.blame(call.span));
        machine.reserve(
            wanted
                .saturating_sub(items.count)
                .saturating_mul(zero.slots()),
            call.span,
        )?;
        let object = machine.memory.object_mut(items.id);
        object.slots.resize(items.first + wanted, zero);
        object.length.origin = count.origin;
        Ok(())
    })
}

/// The index of an item, or of the pair with a key, or -1.
pub(super) fn find(machine: &mut Machine<'_>, call: &Call<'_>) -> Outcome {
    let (wanted, in_pairs) = (
        call.argument(machine, 1),
        call.argument(machine, 2).data.bits() == Some(1),
    );
    with_items(machine, call, |machine, items| {
        machine.step(items.count as u64 / 64, call.span)?;
        let object = machine.memory.object(items.id);
        for (index, item) in (0..).zip(object.items()) {
            let key = match &item.data {
                Data::Struct(pair) if in_pairs => &pair[0],
                _ => item,
            };
            match key.data.equals(&wanted.data) {
                Ok(true) => return Ok(Value::int(index)),
                Ok(false) => {}
                Err(cause) => return Ok(Data::Unknown(cause).of(wanted.first_origin())),
            }
        }
        let is_generated = object.length.origin != Origin::NONE;
        machine.memory.trace.missed_keys += usize::from(in_pairs);
        if !is_generated {
            return Ok(Value::int(-1));
        }
        // A generated key is never in a generated collection by chance, though a real one may be.
        let answer = machine.host.contains(machine.memory, items.id, &wanted);
        let Value { data, origin } = answer.unwrap_or(Value::NULL);
        let index = if data.bits() == Some(1) { 0 } else { -1 };
        Ok(Value::int(index).data.of(origin.derived()))
    })
}

/// How often the receiver has changed, or the collection that it is a view of.
pub(super) fn changes(machine: &Machine<'_>, call: &Call<'_>) -> u64 {
    let Data::Object(id) = call.argument(machine, 0).data else {
        return 0;
    };
    let memory = &*machine.memory;
    let object = memory.object(memory.object(id).viewed.unwrap_or(id));
    let is_tolerant = machine.program.def_of(object.ty).is_some_and(|definition| {
        definition.is_native || definition.name().starts_with("Concurrent")
    });
    if is_tolerant {
        0
    } else {
        object.changes.into()
    }
}

/// The game's runtime throws for any change, even those that later versions of .NET let pass.
pub(super) fn require_changes(machine: &Machine<'_>, call: &Call<'_>) -> Outcome {
    if call.argument(machine, 1).data.bits() == Some(changes(machine, call)) {
        return Ok(Value::NULL);
    }
    Err(machine.stop(Cause::collection_changed(), call.span))
}

pub(super) fn note_change(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    if let Data::Object(id) = call.argument(machine, 0).data
        && machine.speculation.cause().is_none()
    {
        machine.memory.object_mut(id).changes += 1;
    }
    Value::NULL
}

/// Marks a copy that stands for a view, such as a dictionary's keys.
pub(super) fn view(machine: &mut Machine<'_>, call: &Call<'_>) -> Value {
    let (view, viewed) = (call.argument(machine, 0), call.argument(machine, 1));
    if let (&Data::Object(view), Data::Object(viewed)) = (&view.data, viewed.data) {
        let root = machine.memory.object(viewed).viewed.unwrap_or(viewed);
        machine.memory.object_mut(view).viewed = Some(root);
    }
    view
}
